"""A query's rows, as a table, JSON or CSV."""

import sys
from decimal import Decimal

import msgspec

from pipeline.terminal.console import console, note, safe, shortened, table
from pipeline.terminal.json_output import print_json
from qmeval.files.inert_text import write_csv
from qmeval.views.query import Rows

TABLE_ROWS = 200
_CELL_LENGTH = 200
_COLUMN_WIDTH = 12


def print_table(found: Rows) -> None:
    shown = found.rows[:TABLE_ROWS]
    figures = [
        name
        for place, name in enumerate(found.columns)
        if any(type(row[place]) in (int, float, Decimal) for row in shown)
    ]
    cells = [[_shown(value) for value in row] for row in shown]
    output = console()
    # Squeezed into the window, `SELECT *` would come out a letter to a line. Let it overflow, for `less -S`.
    if len(found.columns) * _COLUMN_WIDTH > output.width:
        output.width = sum(
            max(safe(cell).cell_len for cell in each) + 2 for each in zip(found.columns, *cells, strict=True)
        )
    output.print(table(found.columns, cells, right=figures))
    if len(found.rows) > TABLE_ROWS:
        note(f"These are the first {TABLE_ROWS} rows. --csv and --json print them all.")


def print_objects(found: Rows) -> None:
    print_json([dict(zip(found.columns, row, strict=True)) for row in found.rows])


def print_csv(found: Rows) -> None:
    write_csv(sys.stdout, found.columns, ([_flat(value) for value in row] for row in found.rows))


def _flat(value: object) -> object:
    if isinstance(value, bool | list | tuple | dict):
        return msgspec.json.encode(value).decode()
    return value


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6g}" if abs(value) < 1e6 else f"{value:.0f}"
    return "NULL" if value is None else shortened(str(_flat(value)), _CELL_LENGTH)
