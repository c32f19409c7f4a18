"""The outcome of one of the doctor's checks."""

from typing import Literal

import msgspec


class Finding(msgspec.Struct, frozen=True):
    check: str
    status: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    remedy: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.detail} {self.remedy}".strip()
