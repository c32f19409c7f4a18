"""What a comparison found."""

from typing import Literal

import msgspec

from qmeval.campaign.records.plan import Surface
from qmeval.campaign.scorecards.scorecard import Decision, Tally
from qmeval.store.formats import FORMAT

Finding = Literal["regression", "no_regression", "undecided"]
"""`undecided` is an outage: nothing fell below a threshold, but too little was measured to tell."""
Movement = Literal["regressed", "still_failing", "recovered", "held", "unmeasured"]


class CellChange(msgspec.Struct, frozen=True, kw_only=True):
    """One case in one language on one surface, as the new campaign ran it."""

    case: str
    lang: str
    surface: Surface
    movement: Movement
    old: Tally | None
    new: Tally
    alone: str = ""
    """Why it is judged against its threshold alone. `old` and the exact test are then None."""
    dropped: int = 0
    """Pairs that left both arms of the exact test because one was not measured."""
    old_tested: tuple[int, int] | None = None
    """The passes and failures that the exact test took."""
    new_tested: tuple[int, int] | None = None
    fisher_p: float | None = None
    could_fall_to: float | None = None
    """Of a case that `held` on too few trials to show a drop: the lowest pass rate that they fit."""


class FingerprintChange(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    old: tuple[str, ...]
    new: tuple[str, ...]


class Shift(msgspec.Struct, frozen=True, kw_only=True):
    """The mean of a figure over the cells that both arms have it for, so that the mix of cases cannot move it."""

    figure: Literal["cost_per_turn_usd", "calls_per_turn", "median_turn_s", "p95_turn_s"]
    old: float
    new: float


class CandidateComparison(msgspec.Struct, frozen=True, kw_only=True):
    old_candidate: str
    new_candidate: str
    old_decision: Decision
    new_decision: Decision
    finding: Finding
    reason: str
    notes: tuple[str, ...] = ()
    cells: tuple[CellChange, ...]
    fingerprints: tuple[FingerprintChange, ...] = ()
    shifts: tuple[Shift, ...] = ()

    @property
    def regressed(self) -> tuple[CellChange, ...]:
        return tuple(cell for cell in self.cells if cell.movement == "regressed")


class Comparison(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    old: str
    new: str
    finding: Finding
    notes: tuple[str, ...] = ()
    candidates: tuple[CandidateComparison, ...]
