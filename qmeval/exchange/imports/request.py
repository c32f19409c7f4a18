"""What the user says of the files, beyond what the files say."""

from dataclasses import dataclass

from msgspec.structs import replace

from qmeval.campaign.probes.imported import LETTERED
from qmeval.campaign.records.plan import ImportedFile
from qmeval.errors import InputError
from qmeval.exchange.imports.rows import case_of
from qmeval.files.languages import normalise_language
from qmeval.files.problems import did_you_mean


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
