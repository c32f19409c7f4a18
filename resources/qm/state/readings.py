"""What a trial has read of qm's state, before its turns and after them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from qmeval.campaign.records.trace import Observation, Tables
from resources.qm.pins import Pin
from resources.qm.state.authorship import Authorship


class Baseline(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The state at one moment. qm keeps the history of notebooks, so a mark in it stands in for their text."""

    format: int
    tables: Tables = {}
    marks: dict[str, int] = {}
    """The id of each notebook's newest revision, by scope."""
    last_write: int = 0
    """The id of the last write to the channel's standing order."""
    last_logged: int | None = None
    """The time of qm's newest audit row. It tells later edits of crons from earlier ones by qm's own clock."""
    pin: Pin | None = None
    observations: dict[str, Observation] = {}
    crons_restored: bool = False
    """Only in the journals of the first release. It is a stamp now."""


class Crons(NamedTuple):
    ours: list[str]
    """Planted by the trial or made by the model, whether or not they still exist."""
    touched: list[str]
    """People's own, which the model acted on."""
    unrecorded: Sequence[str] = ()
    """Those of `touched` of which we hold no copy, as when they were made after the trial began."""
    disputed: Sequence[str] = ()
    """Those that both the model and the real account's owner asked for, which qm keeps as one, or either may have."""

    @property
    def involved(self) -> set[str]:
        """The only ones whose rows a trace keeps."""
        return {*self.ours, *self.touched, *self.disputed}


class Snapshot(NamedTuple):
    rows: Tables
    found: Baseline
    """The place before anything was planted."""
    before: Baseline
    marks: dict[str, int]
    """From where each notebook was read."""
    by: Authorship
    crons: Crons
    planted: bool = True
    """False if the set-up failed or was abandoned."""
    undone_early: bool = False
    """Then the rows no longer show what the model did."""
