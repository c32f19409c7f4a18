"""What a scan is asked to read."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from qmeval.errors import InputError
from qmeval.files.durations import parse_duration

DEFAULT_SINCE = "7d"


@dataclass(frozen=True)
class ScanRequest:
    since: int
    """In epoch milliseconds, like `until`."""
    until: int | None = None
    scopes: Sequence[str] = ()
    dms: bool = False
    judge: str | None = None
    watch: str = ""
    carried: Sequence[str] = ()


class ScanListener:
    """Hears how a scan goes."""

    def on_page(self, done: int, total: int, flagged: int) -> None: ...


def read_moment(text: str, option: str) -> int:
    """Epoch milliseconds, from how long ago it was or from an ISO time, which is in UTC unless it says otherwise."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.strip())
        return max(round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000), 0)
    try:
        return max(round((time.time() - parse_duration(text)) * 1000), 0)
    except ValueError as error:
        raise InputError(
            f"{option}: {error} A date such as 2026-03-01 or 2026-03-01T09:00+08:00 will do too."
        ) from None
