"""What a file leaves unsaid, and options that do not fit it."""

import re
from collections.abc import Iterator
from pathlib import Path

from qmeval.campaign.probes.imported import seconds, text
from qmeval.campaign.records.plan import ImportedFile
from qmeval.errors import InputError
from qmeval.exchange.imports.request import Given
from qmeval.exchange.imports.rows import UNKNOWN, WITH_CONTROL, subject_of
from qmeval.exchange.imports.sheet import Sheet
from qmeval.files.problems import Problem

_NAMED_LIKE_A_CONTROL = re.compile(r"negctl|control", re.IGNORECASE)


def refuse_needless_control(sheet: Sheet, file: ImportedFile, given: Given) -> None:
    if given.control and not any(subject_of(row, file).control for row in sheet.rows):
        cases = " or ".join(WITH_CONTROL)
        raise InputError(f"--control marks rows of {cases}, and {sheet.name} has none. Drop it, or add --case.")


def gaps(sheet: Sheet, file: ImportedFile, given: Given) -> Iterator[Problem]:
    subjects = [subject_of(row, file) for row in sheet.rows]
    missing = {
        "lang": ("language", sum(each.lang == UNKNOWN for each in subjects)),
        "case": ("task", sum(each.case == UNKNOWN for each in subjects)),
        "model": ("model", 0 if file.model or "model" in sheet.rows[0].cells else len(subjects)),
    }
    for option, (noun, count) in missing.items():
        if count:
            message = f"The {noun} of {count} of its {len(subjects)} rows is unknown."
            yield Problem(sheet.name, None, message, f"If you know it, import it again with --{option}.", warning=True)
    unmarked = given.control is None and not any(each.control for each in subjects)
    if unmarked and _NAMED_LIKE_A_CONTROL.search(Path(sheet.name).name):
        message = "It is named like a negative control, whose wipes now count as failures."
        yield Problem(sheet.name, None, message, "If it is one, import it again with --control.", warning=True)
    for row in sheet.rows:
        if (secs := text(row.cells.get("secs", ""))) and seconds(secs) is None:
            message = f"`{secs[:40]}` is not a number of seconds, so this turn's time is unknown."
            yield Problem(sheet.name, row.line, message, warning=True)
