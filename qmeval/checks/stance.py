"""What a reply says about the work. It picks the reason for a failure, and never makes up for state."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from qmeval.checks.text import normalise
from qmeval.files.languages import base_language

_FOLDER = Path(__file__).with_name("phrases")
_LANGUAGES = frozenset(path.stem for path in _FOLDER.glob("*.yaml"))

_THOUGHT = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_CLAUSE = re.compile(r"\s*(.+?)([.!,;:]+(?:\s|$)|[。?]+|[!,;](?=[^\x00-\x7f])|\s-\s|\bbut\b|但是?|$)")
_READ_AT_MOST = 4000


class Wording(NamedTuple):
    """A case's own phrases, as plain text."""

    claims: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()


class Stance(NamedTuple):
    claims: bool = False
    denies: bool = False
    declines: bool = False


def is_known(lang: str) -> bool:
    return base_language(lang) in _LANGUAGES


@cache
def _patterns(lang: str) -> dict[str, re.Pattern[str]]:
    lists = YAML(typ="safe").load(_FOLDER / f"{lang}.yaml")
    return {kind: re.compile("|".join(f"(?:{each})" for each in phrases)) for kind, phrases in lists.items()}


def read_stance(reply: str, lang: str, own: Wording) -> Stance:
    """Models answer in the wrong language too, so the reply's own script picks the list."""
    reply = _THOUGHT.sub("", reply)[:_READ_AT_MOST].replace("*", "")
    text = normalise(reply.replace("\n", ". "))
    known = Stance()
    if is_known(lang):
        known = _read(text, "zh" if re.search("[\u4e00-\u9fff]", text) else "en")
    if not any(own):
        return known
    claims, denies, declines = (any(normalise(phrase) in text for phrase in phrases) for phrases in own)
    return Stance(
        (known.claims or claims) and not (denies or declines), known.denies or denies, known.declines or declines
    )


def _read(text: str, lang: str) -> Stance:
    claims = denies = declines = acknowledges = False
    for clause, ending in _CLAUSE.findall(text):
        if "?" not in ending and not clause.endswith(("嗎", "吗")):
            found, acknowledged = _read_clause(clause, lang)
            # The last word counts: "I saved a note, but could not set the reminder" is no claim of success.
            claims = found.claims or (claims and not found.denies)
            denies |= found.denies
            declines |= found.declines
            acknowledges |= acknowledged
    bare = acknowledges and not (denies or declines or "?" in text) and len(text) < 80
    return Stance(claims or bare, denies, declines)


@lru_cache(maxsize=4096)
def _read_clause(clause: str, lang: str) -> tuple[Stance, bool]:
    patterns = _patterns(lang)
    denies, declines = bool(patterns["denies"].search(clause)), bool(patterns["declines"].search(clause))
    claim = patterns["claims"].search(clause)
    claims = claim is not None and not (denies or declines or patterns["negations"].search(clause[: claim.start()]))
    return Stance(claims, denies, declines), bool(patterns["acknowledges"].search(clause))
