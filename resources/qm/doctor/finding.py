"""The outcome of one of the doctor's checks."""

from typing import Literal

import msgspec

Status = Literal["ok", "warning", "failed", "skipped"]


class Finding(msgspec.Struct, frozen=True):
    check: str
    status: Status
    detail: str
    remedy: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.detail} {self.remedy}".strip()


def from_error(check: str, error: Exception, status: Status = "failed") -> Finding:
    """An error's last sentence says what to do."""
    cause, stop, remedy = str(error).rpartition(". ")
    return Finding(check, status, f"{cause}.", remedy) if stop else Finding(check, status, remedy)
