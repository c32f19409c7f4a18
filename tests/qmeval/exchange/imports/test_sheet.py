import csv
import io
from pathlib import Path

import pytest

from qmeval.errors import InputError
from qmeval.exchange.imports.rows import fingerprint
from qmeval.exchange.imports.sheet import read_sheet
from tests.fixtures.imports import BATTERY, write_tsv

ROWS = [line.split("\t") for line in BATTERY.splitlines()]


def saved(rows=ROWS, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def edited(changes):
    return [[changes.get(cell, cell) for cell in row] for row in ROWS]


RESAVED = {
    "commas, CRLF and a BOM": saved(encoding="utf-8-sig"),
    "UTF-16": saved(encoding="utf-16", delimiter="\t"),
    "the Windows code page": saved(encoding="cp1252"),
    "all quoted": saved(quoting=csv.QUOTE_ALL, delimiter="\t"),
    "semicolons and decimal commas": saved(edited({"22.0": "22", "19.5": "19,5", "31.2": "31,20"}), delimiter=";"),
    "empty cells and rows": saved([[*row, "", ""] for row in ROWS] + [[""] * 10] * 2),
    "no trailing cells": BATTERY.replace("NO\t\t", "NO").rstrip().encode(),
    "numbers for drifts": saved(edited({"0min": "0", "-1833min": "-1,833", "1": "1.0"})),
    "sorted, with the columns moved": saved([row[::-1] for row in [ROWS[0], *sorted(ROWS[1:])]]),
    "capitals": saved([[cell.title() for cell in ROWS[0]], *edited({"yes": "Yes"})[1:]]),
    "a line for the separator": b"sep=;\r\n" + saved(delimiter=";"),
    "a total and a column of notes": saved(
        [[*ROWS[0], "notes"], *([*row, "seen"] for row in ROWS[1:]), ["", "Total", "6", "", "85.2"]]
    ),
    "full-width forms": saved(edited({"zh": "ｚｈ", "22.0": "２２.０", "yes": "ｙｅｓ"})),
    "the header again": saved([*ROWS[:3], ROWS[0], *ROWS[3:]]),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_file_has_the_same_rows(how):
    Path("saved.csv").write_bytes(RESAVED[how])
    assert fingerprint(read_sheet(Path("saved.csv")).rows) == fingerprint(read_sheet(write_tsv(BATTERY)).rows)


@pytest.mark.parametrize(("old", "new"), [("22.0", "22.1"), ("-1833", "1833"), ("NO\t", "yes\t"), ("-b", "-c")])
def test_another_value_makes_another_file(old, new):
    assert fingerprint(read_sheet(write_tsv(BATTERY.replace(old, new))).rows) != fingerprint(
        read_sheet(write_tsv(BATTERY)).rows
    )


def test_a_line_that_is_no_row_is_named():
    sheet = read_sheet(write_tsv(f"August results\n\n{BATTERY}# ran again\n"))
    assert [row.line for row in sheet.rows] == [4, 5, 6, 7, 8]
    assert [warning.line for warning in sheet.warnings] == [1, 9]


def test_a_damaged_row_is_still_a_row():
    sheet = read_sheet(write_tsv("run|task|model|a|b|c\n#REF!|memory|m|yes|no|-\n2|schedule||||\n"))
    assert ([row.line for row in sheet.rows], sheet.warnings) == ([2, 3], ())


def test_a_quotation_mark_in_an_unquoted_reply_swallows_no_row():
    sheet = read_sheet(write_tsv('run|wrote|sentinel|reply\n1|yes|yes|"Done\n2|yes|yes|so it is"\n'))
    assert [row.cells["reply"] for row in sheet.rows] == ['"Done', 'so it is"']


def test_a_quoted_reply_may_span_lines():
    sheet = read_sheet(write_tsv('run,wrote,sentinel,reply\n1,yes,yes,"One,\ntwo"\n2,yes,yes,three\n'))
    assert [(row.line, row.cells["reply"]) for row in sheet.rows] == [(2, "One,\ntwo"), (4, "three")]


def test_a_reply_that_was_cut_inside_a_character_is_read_with_a_warning():
    Path("cut.tsv").write_bytes("run\tchanged\tsentinel\treply\n1\tyes\tno\t記住".encode()[:-1] + b"\n")
    sheet = read_sheet(Path("cut.tsv"))
    assert sheet.rows[0].cells["reply"] == "記\ufffd"
    assert "cut.tsv:2: warning" in str(sheet.warnings[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("name|age\nx|3\n", "no header"),
        ("task|model|a|b|c\n", "no row"),
        ("task|model|a|a|c\nmemory|m|yes|no|-\n", "results.tsv:1: error: The column `a` is there twice"),
        ('task,model,a,b,c\nmemory,"m,yes,no,-\nmemory,m,yes,no,-\n', "results.tsv:2: error: The row cannot be read"),
    ],
)
def test_what_is_not_a_result_file_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_sheet(write_tsv(text))


@pytest.mark.parametrize(
    ("content", "limit"),
    [(BATTERY + "\n" * 200_000, "200,000 lines"), (BATTERY.replace("\n", "\tx" * 200 + "\n", 1), "200 columns")],
    ids=["lines", "columns"],
)
def test_a_file_past_a_limit_is_refused(content, limit):
    Path("big.tsv").write_text(content)
    with pytest.raises(InputError, match=limit):
        read_sheet(Path("big.tsv"))


def test_a_file_with_no_end_is_refused():
    with pytest.raises(InputError, match="size limit of 32 MiB"):
        read_sheet(Path("/dev/zero"))
