"""Fills the templates. Whatever is put into one is escaped, and has its control characters made visible."""

import base64
import hashlib
import re
import shlex
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from qmeval.campaign.grades.meanings import FLAG_MEANINGS, MEANINGS
from qmeval.campaign.rollups.rollup import dollars
from qmeval.files.durations import format_duration
from qmeval.files.inert_text import cut, visible
from qmeval.report.text import WHOLE, language_of
from qmeval.store import formats
from qmeval.stored_names import plain_name
from qmeval.wording import counted

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("elements.js", "grid.js", "list.js", "trial.js", "address.js")
_READS_RESULTS = re.compile(r"qmeval (run|report|review|regrade|verify|explain|show|versus|scan)\b")
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=s\b)")


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(written_at=formats.now(), **values)


def with_data(html: str, data: object) -> bytes:
    """Fills the page's data element, in bytes, since as text a large campaign would take several times the memory.

    The JSON has no `<`, so that no text can end the script element or open a comment in it.
    """
    before, opening, after = html.encode().partition(b'<script type="application/json" id="data">')
    return b"".join([before, opening, formats.encode(data).replace(b"<", rb"\u003c"), after])


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
        undefined=StrictUndefined,
        optimized=False,  # Each template is used once, so compiling is most of the cost.
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, commands, script = _joined("report.css"), _joined("commands.js"), _joined(*_SCRIPTS)
    policy = (
        f"default-src 'none'; style-src {_source(style)}; script-src {_source(commands)} {_source(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    environment.globals |= {"style": style, "commands": commands, "script": script, "policy": policy}
    environment.globals |= {"trials_link": _trials_link, "command": _command}
    environment.globals |= {"meanings": MEANINGS, "kinds": FLAG_MEANINGS}
    environment.filters |= {
        "counted": counted,
        "cut": cut,
        "dollars": dollars,
        "drift": _drift,
        "fit": WHOLE.fit,
        "language_of": language_of,
        "minute": lambda moment: moment[:16].replace("T", " "),
        "percent": lambda share: "–" if share is None else f"{share:.0%}",
        "prose": _prose,
        "seconds": lambda amount: "–" if amount is None else f"{amount:.{2 if amount < 1 else 1}f} s",
    }
    return environment


def _joined(*names: str) -> Markup:
    return Markup("\n".join((_TEMPLATES / name).read_text("utf-8") for name in names))


def _command(*words: str) -> Markup:
    return Markup("<code data-command>%s</code>") % visible(shlex.join(["qmeval", *words]))


def _source(text: str) -> str:
    """What lets a browser use exactly this inline text, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _trials_link(**filters: str) -> str:
    return "#trials?" + urlencode({name: visible(value) for name, value in filters.items()}, quote_via=quote)


def _prose(sentence: str) -> Markup:
    """A sentence of ours, with its `commands` set as code."""
    parts = _BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", visible(plain_name(sentence))).split("`")
    return Markup().join(_code(part) if odd % 2 else part for odd, part in enumerate(parts))


def _code(text: str) -> Markup:
    return Markup("<code data-command>%s</code>" if _READS_RESULTS.match(text) else "<code>%s</code>") % text


def _drift(seconds: float) -> str:
    rounded = round(seconds) if abs(seconds) < 3600 else 60 * round(seconds / 60)
    return f"{format_duration(abs(rounded))} {'late' if rounded > 0 else 'early'}" if rounded else "on time"
