"""A result file as rows of cells, whether the Node harness or a spreadsheet saved it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from qmeval.campaign.probes.imported import answer
from qmeval.campaign.records.trace import ImportedRow
from qmeval.files.problems import Problem, ProblemsError
from qmeval.files.text import read_text

_OBSERVED = frozenset(["a", "b", "c", "created", "drift", "oneoff", "stored", "org", "sentinel", "added", "wrote"])
_OTHERS = frozenset(["tier", "lang", "task", "scope", "run", "model", "harness", "secs", "status", "reply", "changed"])
COLUMNS = _OBSERVED | _OTHERS | {"quarantined", "served", "variant"}
_HEADER_WITHIN = 30
MOST_BYTES, MOST_LINES, _MOST_COLUMNS = 32 << 20, 200_000, 200

Record = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    """The path as it was typed."""
    rows: tuple[ImportedRow, ...]
    warnings: tuple[Problem, ...] = ()


def read_sheet(path: Path) -> Sheet:
    """Every line is a header, a row, blank, or named in a warning."""
    name = str(path).encode(errors="replace").decode()
    text, warnings = _text(path, name)
    if text.count("\n") > MOST_LINES:
        raise ProblemsError([Problem(name, None, f"The file is over the limit of {MOST_LINES:,} lines.", "Split it.")])
    header: list[str] = []
    rows = []
    for line, cells in _records(text, _delimiter(text, name), name):
        if len(cells) > _MOST_COLUMNS and header[-1:] != ["reply"]:
            message = f"This line is over the limit of {_MOST_COLUMNS} columns."
            raise ProblemsError([Problem(name, line, message, "Remove those that the Node harness did not write.")])
        if len(cells) <= _MOST_COLUMNS and _is_header(cells):
            header = _header(cells, name, line)
        elif header and _is_row(by_column := _by_column(header, cells)):
            rows.append(ImportedRow(file=name, line=line, cells=by_column))
        elif not cells[0].lower().startswith("sep="):
            why = "has no model and no result" if header else "stands above the header"
            warnings.append(Problem(name, line, f"This line {why}, so it is not imported.", warning=True))
    if not rows:
        raise ProblemsError([Problem(name, None, "There is no row under the header.", "Leave this file out.")])
    return Sheet(name, tuple(rows), tuple(warnings))


def _text(path: Path, name: str) -> tuple[str, list[Problem]]:
    try:
        return read_text(path, max_bytes=MOST_BYTES), []
    except ProblemsError as error:
        if (line := error.problems[0].line) is None:
            raise
    # The old harness cut its replies by bytes, in the middle of a character.
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), "replace").replace("\r\n", "\n").replace("\r", "\n")
    return text, [Problem(name, line, "Bytes that are not UTF-8 are read as �, here and below.", warning=True)]


def _delimiter(text: str, name: str) -> str:
    for line in text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]:
        for delimiter in "\t,;|":
            if _is_header(line.split(delimiter, _MOST_COLUMNS)):
                return delimiter
    message = "There is no header of the Node harness's results, such as `lang task run model secs a b c`."
    advice = "Put it on the first line, and save the file as text with tabs, commas or semicolons between the cells."
    raise ProblemsError([Problem(name, None, message, advice)])


def _column(cell: str) -> str:
    bare = re.sub(r"[\W_]", "", cell[:40].lower())
    return bare if bare in COLUMNS else cell.strip()


def _is_header(cells: list[str]) -> bool:
    # Few rows get as far as the second test, which matters in a long file.
    if any(cell in ("yes", "no") for cell in cells):
        return False
    names = set(map(_column, cells))
    return bool(names & _OBSERVED) and len(names & COLUMNS) >= 3


def _header(cells: list[str], name: str, line: int) -> list[str]:
    header = [_column(cell) or f"column {place}" for place, cell in enumerate(cells, 1)]
    if twice := [column for column in header if header.count(column) > 1]:
        raise ProblemsError([Problem(name, line, f"The column `{twice[0]}` is there twice.", "Remove or rename one.")])
    return header


def _by_column(header: list[str], cells: list[str]) -> dict[str, str]:
    if header[-1] == "reply" and len(cells) > len(header):
        cells = [*cells[: len(header) - 1], " ".join(cells[len(header) - 1 :])]
    extra = {f"extra {place}": cell for place, cell in enumerate(cells[len(header) :], 1)}
    return dict(zip(header, cells + [""] * len(header), strict=False)) | extra


def _is_row(cells: dict[str, str]) -> bool:
    """A total, a line of units or a comment is none. A row whose task crashed has only its task and its run."""
    model, run = (cells.get(name, "").strip() for name in ("model", "run"))
    crashed = run.isdecimal() and cells.get("task", "").strip().lower() in ("schedule", "memory", "clobber")
    return bool(model) or crashed or any(answer(cell) is not None for name, cell in cells.items() if name in _OBSERVED)


def _records(text: str, delimiter: str, name: str) -> list[Record]:
    try:
        records = list(_quoted(text, delimiter, name))
    except ProblemsError:
        if delimiter != "\t":
            raise
        # The old harness quoted nothing, so a reply may well begin with a quotation mark.
        records = [(line, each.split("\t")) for line, each in enumerate(text.split("\n"), 1)]
    for _, cells in records:
        while cells and not cells[-1].strip():
            cells.pop()
    return [record for record in records if record[1]]


def _quoted(text: str, delimiter: str, name: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and any(_holds_a_row(cell, delimiter) for cell in cells):
                raise csv.Error("a quotation mark takes in the rows below")
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        problem = Problem(name, line, f"The row cannot be read: {error}.", "Mend its quotation marks.")
        raise ProblemsError([problem]) from None


def _holds_a_row(cell: str, delimiter: str) -> bool:
    later_lines = cell.split("\n")[1:]
    return any(line.count(delimiter) >= 3 and "yes" in line.lower().split(delimiter) for line in later_lines) or (
        delimiter == "\t" and delimiter in cell
    )
