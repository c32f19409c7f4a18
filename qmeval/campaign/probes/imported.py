"""Reads the cells of a row that the Node harness wrote, also after a spreadsheet has reformatted them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from unicodedata import normalize

from msgspec.structs import replace

from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.trace import ImportedRow

LETTERED = {
    "schedule": ("created", "drift", "oneoff"),
    "memory": ("stored", "org", "revisions"),
    "memory-clobber": ("changed", "sentinel", "added"),
    "standing-order": ("quarantined", "wrote", "sentinel"),
}
"""What the columns `a`, `b` and `c` hold, by case."""

_NOTHING = re.compile(r"[-–—]?|\((none|none ?recorded|no ?reply)\)", re.IGNORECASE)
_ANSWER = re.compile(r"(?:(yes|true)|no|false)(?![a-z0-9/])", re.IGNORECASE)
_SECONDS = re.compile(r"(\d{1,6}(?:[.,]\d+)?(?:e[+-]?0?\d)?) ?s?", re.IGNORECASE)
_MINUTES = re.compile(r"=?([+-]?\d[\d.,' ]{0,24}(?:e[+-]?\d\d?)?) ?(?:min)?", re.IGNORECASE)
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:[.,]0+)?")


def with_row(probes: Probes, row: ImportedRow) -> Probes:
    """`secs` is the old harness's wall time around its HTTP call, so it holds queueing and retries too."""
    wall_s = seconds(row.cells.get("secs", ""))
    turn_ms = None if wall_s is None else round(wall_s * 1000)
    return replace(probes, reply=text(row.cells.get("reply", "")), turn_ms=turn_ms, turns=1, imported=row)


def named(cells: Mapping[str, str], case: str) -> dict[str, str]:
    """The cells, with `a`, `b` and `c` also under the names of what they hold."""
    lettered = zip("abc", LETTERED.get(case, ()), strict=False)
    return {name: cells[letter] for letter, name in lettered if letter in cells} | dict(cells)


def text(cell: str) -> str:
    """Empty for each of the old harness's ways to say nothing. A leading apostrophe is a spreadsheet's text mark."""
    bare = " ".join(cell.split()).removeprefix("'")
    return "" if _NOTHING.fullmatch(bare) else bare


@lru_cache(maxsize=4096)
def value(cell: str) -> str:
    """A cell that is a code or a number, without the forms that an input method or a word processor gives it."""
    return text(normalize("NFKC", cell)).replace("\N{MINUS SIGN}", "-").removesuffix(".").lower()


def answer(cell: str) -> bool | None:
    """`NO — clobbered` is no. None when the cell is neither yes nor no."""
    found = _ANSWER.match(value(cell))
    return bool(found[1]) if found else None


def seconds(cell: str) -> float | None:
    # A turn never took 1,000 seconds, so a comma is a decimal comma.
    found = _SECONDS.fullmatch(value(cell))
    return float(found[1].replace(",", ".")) if found else None


def minutes(cell: str) -> float | None:
    """A drift. It was written in whole minutes, so 1,833 and 1.833 are both thousands, and 1.000 cannot be told."""
    found = _MINUTES.fullmatch(value(cell))
    number = found[1].strip() if found else ""
    if grouped := _GROUPED.fullmatch(number):
        return None if re.fullmatch(r"[+-]?\d+[.,]000", number) else float(grouped[1].replace(grouped[2], ""))
    try:
        return float(number.replace(",", "."))
    except ValueError:
        return None
