"""What a watch list remembers. It is kept in the results folder, so that it outlives Dagster's own storage."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock

from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import Place
from qmeval.store import formats
from qmeval.watches.alerts import Alert
from qmeval.watches.signals import Signal

_FIRST_WAIT_S, _LONGEST_WAIT_S = 5, 3600


class Reason(msgspec.Struct, frozen=True, kw_only=True):
    """Why a campaign is wanted."""

    kind: Literal["schedule", "change"]
    detail: str
    model: str | None = None
    """The only model to run. None for all of them."""
    replaces: str | None = None
    """The org's default before a switch."""
    not_before: datetime | None = None


class Launch(msgspec.Struct, kw_only=True):
    """A campaign or a scan that has its id, and is asked of Dagster until it has been judged."""

    campaign: str
    reasons: tuple[Reason, ...] = ()
    confirms: str | None = None
    places: tuple[Place, ...] = ()
    """What a confirmation runs again."""
    attempts: int = 0
    alive_at: datetime | None = None
    """When it was last asked for, or seen to be running."""


class Spent(msgspec.Struct, frozen=True, kw_only=True):
    at: datetime
    turns: int
    usd: float


class Delivery(msgspec.Struct, kw_only=True):
    alert: Alert
    attempts: int = 0
    tried_at: datetime | None = None

    def is_due(self, now: datetime) -> bool:
        """After each failure it waits twice as long."""
        wait_s: int = min(_FIRST_WAIT_S * 2 ** min(self.attempts - 1, 20), _LONGEST_WAIT_S)
        return self.tried_at is None or (now - self.tried_at).total_seconds() >= wait_s


class WatchState(msgspec.Struct, kw_only=True):
    """Changed in place, and only under the lock."""

    format: int = formats.FORMAT
    signals: dict[str, Signal] = {}
    checked_at: datetime | None = None
    turns_read_ms: int | None = None
    """How far qm's turns have been read, by its clock."""
    ran_since_check: bool = False
    asked: dict[str, list[datetime]] = {}
    """The requests for a version in the last day, by model."""
    scheduled_through: datetime
    wanted: list[Reason] = []
    launch: Launch | None = None
    spent: list[Spent] = []
    reported: list[Place] = []
    """Confirmed regressions that have not recovered, and are not reported again."""
    undecided: dict[str, int] = {}
    """By candidate, the campaigns in a row that decided nothing."""
    troubles: dict[str, tuple[datetime, str]] = {}
    """By step, since when it has been failing, and its last error."""
    trouble_reported: bool = False
    outbox: list[Delivery] = []
    scanned_until: int | None = None
    """For a watch on real traffic: where its next scan starts, by qm's clock."""
    still_running: tuple[str, ...] = ()
    """The turns before that which the next scan must read too."""


@dataclass(frozen=True)
class StateFile:
    path: Path

    @classmethod
    def of(cls, results: Results, watch: str) -> "StateFile":
        # No campaign's id starts with an underscore.
        return cls(results.path / "_watches" / f"{watch}.json")

    @classmethod
    def all(cls, results: Results) -> "list[StateFile]":
        return [cls(path) for path in sorted(cls.of(results, "any").path.parent.glob("*.json"))]

    def read(self) -> WatchState:
        return formats.read_json(self.path, WatchState)

    def save(self, state: WatchState) -> None:
        if not self.path.exists() or self.read() != state:
            formats.write_json(self.path, state)

    @contextmanager
    def held(self, now: datetime) -> Iterator[WatchState]:
        """Saves the state when the block ends well. A list that is seen for the first time wants its baseline."""
        with formats.writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock")):
            first = [Reason(kind="change", detail="a new watch list")]
            state = self.read() if self.path.exists() else WatchState(scheduled_through=now, wanted=first)
            yield state
            self.save(state)
