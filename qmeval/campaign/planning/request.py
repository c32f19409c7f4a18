"""What a campaign is asked to try, before any file is read."""

from pathlib import Path

import msgspec

from qmeval.campaign.cases.suites import suite_path
from qmeval.campaign.planning.candidates import FILE_NAME
from qmeval.campaign.records.plan import Options, Trigger
from qmeval.errors import InputError


class Request(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    models: tuple[str, ...] = ()
    """Names from the candidates file, or bare model ids. Empty tests the org's default."""
    harness: str | None = None
    candidates_file: str | None = None
    cases: tuple[str, ...] = ()
    suites: tuple[str, ...] = ()
    langs: tuple[str, ...] = ()
    """Empty runs each case in its own languages."""
    surfaces: tuple[str, ...] = ()
    """Empty means web."""
    repeats: int | None = None
    controls_only: bool = False
    seed: int | None = None
    options: Options = Options()
    trigger: Trigger = Trigger()

    def resolved(self) -> "Request":
        """With absolute paths, so that it means the same in another process and another working folder."""
        file = Path(self.candidates_file or FILE_NAME).expanduser()
        return msgspec.structs.replace(
            self,
            candidates_file=str(file.resolve()) if self.candidates_file or file.is_file() else None,
            suites=tuple(str(suite_path(suite)) for suite in self.suites),
        )

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def from_json(text: str) -> "Request":
        try:
            return msgspec.json.decode(text, type=Request)
        except msgspec.DecodeError as error:
            raise InputError(f"The campaign's request cannot be read: {error}. Mend the run's config.") from None
