"""Writing CSV in which a model's text stays text."""

import csv
from collections.abc import Iterable, Sequence
from typing import TextIO

# A terminal obeys these when the file is printed. Tabs and line ends are data.
_VISIBLE = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n\r"} | dict.fromkeys(
    range(0x7F, 0xA0), 0xFFFD
)
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe. A number such as -30 stays a number."""
    if not isinstance(value, str):
        return value
    text = value.translate(_VISIBLE)
    return "'" + text if text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS) else text


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(file)
    writer.writerow(map(inert, header))
    writer.writerows(map(inert, row) for row in rows)
