"""What a row is a trial of, and when two rows or two files are the same."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from qmeval.campaign.probes.imported import answer, minutes, seconds, text, value
from qmeval.campaign.records.plan import ImportedFile, Surface
from qmeval.campaign.records.trace import ImportedRow
from qmeval.exchange.imports.sheet import COLUMNS
from qmeval.files.languages import normalise_language
from qmeval.store.formats import digest

UNKNOWN = "unknown"
CONTROL_SUFFIX = "-control"
"""Marks a control's task in an exported file. The old harness had no such mark."""
WITH_CONTROL = ("memory-clobber", "standing-order")

_TASKS = {"clobber": "memory-clobber", "standing-order-clobber": "standing-order"}
_TELLING_COLUMNS = {
    "created": "schedule",
    "drift": "schedule",
    "wrote": "standing-order",
    "quarantined": "standing-order",
    "stored": "memory",
    "changed": "memory-clobber",
}


class Subject(NamedTuple):
    model: str
    harness: str | None
    case: str
    lang: str
    surface: Surface
    control: bool


def case_of(task: str) -> str:
    """The case's id for one of the old harness's tasks. Empty for what cannot be an id."""
    name = task.strip().lower().removesuffix(".mjs").replace(" ", "-")
    return _TASKS.get(name, name) if re.fullmatch(r"\w[\w.-]{0,79}", name) else ""


def subject_of(row: ImportedRow, file: ImportedFile) -> Subject:
    """What the row says goes before what the user said of its file."""
    cells = row.cells
    task = value(cells.get("task", ""))
    marked = task.endswith(CONTROL_SUFFIX)
    tier_two = value(cells.get("tier", "")) in ("t2", "2")
    if task:
        case = case_of(task.removesuffix(CONTROL_SUFFIX))
    else:
        told = (case for column, case in _TELLING_COLUMNS.items() if column in cells)
        case = "standing-order" if tier_two else next(told, file.case or "")
    return Subject(
        model=text(cells["model"]) or UNKNOWN if "model" in cells else file.model or UNKNOWN,
        harness=text(cells.get("harness", "")) or None,
        case=case or UNKNOWN,
        lang=_language(cells.get("lang", "")) or file.lang or UNKNOWN,
        surface="slack" if tier_two or (case == "standing-order" and not task) else "web",
        control=marked or (file.control and case in WITH_CONTROL),
    )


def _language(cell: str) -> str:
    try:
        lang = normalise_language(value(cell))
    except ValueError:
        return ""
    return "" if lang == UNKNOWN else lang


def row_key(cells: Mapping[str, str]) -> str:
    """The same for a row however it was saved, and whatever notes somebody put beside it."""
    meanings = ((name, _meaning(name, cell)) for name, cell in cells.items() if name in COLUMNS)
    return digest({name: meaning for name, meaning in meanings if meaning != ""})


def fingerprint(rows: Iterable[ImportedRow]) -> str:
    """Of a whole file, in any order. Equal rows in two different files are two runs that went the same way."""
    return digest(sorted(row_key(row.cells) for row in rows))


@lru_cache(maxsize=4096)
def _meaning(name: str, cell: str) -> str | float | bool:
    if name != "reply":
        for read in (answer, seconds if name == "secs" else minutes):
            if (found := read(cell)) is not None:
                return found
    return re.sub(r"[\W_]", "", value(cell))
