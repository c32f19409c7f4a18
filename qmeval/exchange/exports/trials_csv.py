"""CSV for a spreadsheet: a row per trial."""

import csv
from typing import TextIO

from msgspec.structs import astuple

from qmeval.exchange.exports.scored import Scored, TrialRow
from qmeval.files.inert_text import cut, no_formula

# Excel spills a cell of over 32,767 UTF-16 units into the rows below, and a character may take two.
_LONGEST_CELL = 16_000


def write_csv(scored: Scored, out: TextIO) -> None:
    labels = {score.name: _cell(scored.label(score.name)) for score in scored.card.candidates}
    # Without a byte-order mark Excel reads the file in the local code page, which garbles Chinese.
    out.write("\ufeff")
    csv.writer(out).writerow([*(name.removesuffix("_id") for name in TrialRow.__struct_fields__), "label"])
    # All text is quoted, so that a `;=` in a reply starts no cell where the semicolon separates.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([*map(_cell, astuple(trial)), labels[trial.candidate]] for trial in scored.trials())


def _cell(value: object) -> object:
    if isinstance(value, str):
        return no_formula(cut(value, _LONGEST_CELL))
    if isinstance(value, bool):
        return str(value).lower()
    return int(value) if isinstance(value, float) and value.is_integer() else value
