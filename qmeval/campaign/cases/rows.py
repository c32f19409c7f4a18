"""A case's rows, from a file as a spreadsheet saves it. Every cell stays text."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from qmeval.files.forms import as_keyword
from qmeval.files.problems import Problem, ProblemsError

MAX_ROWS = 1000
MAX_COLUMNS = 50
_HEADER_WITHIN = 30
_TOTAL = re.compile(r"(grand_|sub_?)?totals?|sum|[合總总小][計计]")
_ONE_COLUMN = "\x1f"
_NAME_THEM = "Name the columns in the first row, and use each in the case as {column}."


class Rows(NamedTuple):
    rows: list[dict[str, str]]
    lines: list[int]


def read_rows(text: str, path: Path, used: Collection[str], without_header: str = _NAME_THEM) -> Rows:
    """The header is the line that names most of the values that the case `used`, so a title may stand above it."""
    spellings = {_folded(name): name for name in used}
    delimiter, first, header = _header(text, path, spellings.keys(), without_header)
    names = [spellings.get(_folded(cell), _folded(cell)) for cell in header]
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise _refusal(path, first, f"The column `{twice[0]}` is there twice.", "Remove or rename one.")
    found = Rows([], [])
    for line, cells in _records(text, delimiter, path, skip=first):
        if list(map(_folded, cells)) == list(map(_folded, header)):
            continue
        if len(cells) > len(header):
            message = f"This row has {len(cells)} cells, and the header has {len(header)}."
            raise _refusal(path, line, message, f"Put a cell that holds `{delimiter}` in double quotes.")
        if len(found.rows) == MAX_ROWS:
            raise _refusal(path, line, f"The file is over the limit of {MAX_ROWS:,} rows.", "Split it.")
        found.rows.append({name: cell for name, cell in zip(names, cells, strict=False) if name and cell})
        found.lines.append(line)
    if not found.rows:
        raise _refusal(path, first, "There is no row under the header.", "Add one.")
    if _TOTAL.fullmatch(_folded(next(iter(found.rows[-1].values()), ""))):
        raise _refusal(path, found.lines[-1], "The last row looks like a total.", "Remove it, or move it up if not.")
    return found


def _folded(name: str) -> str:
    """`Start time` is the column of `{start_time}`."""
    return "_".join(re.findall(r"[^\W_]+", as_keyword(name[:80])))


def _header(text: str, path: Path, used: Collection[str], advice: str) -> tuple[str, int, list[str]]:
    candidates = []
    for line, each in enumerate(islice(io.StringIO(text), _HEADER_WITHIN), 1):
        for delimiter in ",;\t|":
            cells = _trimmed(next(csv.reader([each[:10_000]], delimiter=delimiter, skipinitialspace=True), []))
            named = len({_folded(cell) for cell in cells}.intersection(used))
            # With one column nothing shows the separator, so each line is a cell, commas and all.
            candidates.append((named, len(cells), -line, delimiter if delimiter in each else _ONE_COLUMN, cells))
    named, width, line, delimiter, cells = max(candidates, key=lambda each: each[:3], default=(0, 0, 0, "", []))
    if not named:
        wanted = ", ".join(f"`{name}`" for name in sorted(used)) or "a column"
        raise _refusal(path, 1, f"There is no header that names {wanted} of the case.", advice)
    if width > MAX_COLUMNS:
        raise _refusal(path, -line, f"The file is over the limit of {MAX_COLUMNS} columns.", "Remove some.")
    return delimiter, -line, cells


def _records(text: str, delimiter: str, path: Path, skip: int) -> Iterator[tuple[int, list[str]]]:
    lines = islice(io.StringIO(text), skip, None)
    reader = csv.reader(
        (line.rstrip(" \n") + "\n" for line in lines), delimiter=delimiter, strict=True, skipinitialspace=True
    )
    line = skip + 1
    try:
        for cells in reader:
            if (cells := _trimmed(cells)) and not all(re.fullmatch(r"(:?-{3,}:?|```)?", cell) for cell in cells):
                yield line, cells
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise _refusal(path, line, f"The row cannot be read: {error}.", "Mend its quotation marks.") from None


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _refusal(path: Path, line: int, message: str, suggestion: str) -> ProblemsError:
    return ProblemsError([Problem(str(path), line, message, suggestion)])
