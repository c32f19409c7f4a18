"""What the user says of the files, what the files leave unsaid, and options that do not fit them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from qmeval.campaign.probes.imported import LETTERED, seconds, text
from qmeval.campaign.records.plan import ImportedFile
from qmeval.errors import InputError
from qmeval.exchange.imports.rows import UNKNOWN, WITH_CONTROL, case_of, subject_of
from qmeval.exchange.imports.sheet import Sheet
from qmeval.files.languages import normalise_language
from qmeval.files.problems import Problem, did_you_mean


@dataclass(frozen=True)
class Given:
    """None leaves a thing as an earlier import of the same file had it."""

    lang: str | None = None
    case: str | None = None
    model: str | None = None
    control: bool | None = None

    def checked(self) -> "Given":
        try:
            lang = None if self.lang is None else normalise_language(self.lang)
        except ValueError as error:
            raise InputError(f"--lang: {error}") from None
        case = None if self.case is None else case_of(self.case)
        if self.case is not None and case not in LETTERED:
            raise InputError(f"--case: the Node harness had no `{self.case}`. {did_you_mean(self.case, LETTERED)}")
        if self.model is not None and not self.model.strip():
            raise InputError("--model is empty. Give the id of the model that the file is about, or leave it out.")
        return Given(lang, case, self.model and self.model.strip(), self.control)

    def over(self, file: ImportedFile) -> ImportedFile:
        return replace(file, **{name: value for name, value in vars(self).items() if value is not None})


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
