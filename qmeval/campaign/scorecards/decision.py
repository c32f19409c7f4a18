"""From trials to slots, and from slots to a decision. Any failing trial fails its slot."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Overruled, Reason, Verdict
from qmeval.campaign.records.plan import Plan, Surface
from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, UNMEASURED, ControlScore, Decision, Status, Tally
from qmeval.statistics import wilson

CellKey = tuple[str, str, str, Surface]
"""Candidate, case, language and surface."""


class Trial(msgspec.Struct, frozen=True, gc=False):
    """As much of a grade as scoring needs."""

    id: str
    slot: int
    verdict: Verdict
    reason: Reason | None = None
    disagrees: bool = False
    drift_s: float | None = None
    overruled: Overruled | None = None
    row: int | None = None
    wording: int | None = None


@dataclass
class CellCount:
    slots: dict[int, str] = field(default_factory=dict)
    """Each slot's outcome by its id, in the order of the repeats."""
    verdicts: Counter[tuple[Verdict, Reason | None]] = field(default_factory=Counter)
    variants: dict[int, tuple[int | None, int | None]] = field(default_factory=dict)
    """The row and wording of each measured slot that has either."""
    retracted: int = 0
    overruled: int = 0
    unjudged: list[str] = field(default_factory=list)
    disagreements: int = 0
    drifts: list[float] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    reviewed: bool = False

    def add(self, trial: Trial, reviewed: bool) -> None:
        if trial.reason == "retracted":
            self.retracted += 1
            return
        self.verdicts[trial.verdict, trial.reason] += 1
        self.overruled += trial.overruled is not None
        if trial.reason == "unjudged":
            self.unjudged.append(trial.id)
        if trial.verdict == "inconclusive":
            return
        if self.slots[trial.slot] != FAILED:
            self.slots[trial.slot] = FAILED if trial.verdict == "fail" else PASSED
        if trial.row or trial.wording:
            self.variants[trial.slot] = (trial.row, trial.wording)
        self.disagreements += trial.disagrees
        self.reviewed |= reviewed
        if trial.drift_s is not None:
            self.drifts.append(trial.drift_s)
        if trial.verdict == "fail" and not reviewed:
            self.unread.append(trial.id)

    @property
    def outcomes(self) -> str:
        return "".join(self.slots.values())


@dataclass(frozen=True)
class Counts:
    cells: dict[CellKey, CellCount]
    controls: tuple[ControlScore, ...]


def count_trials(plan: Plan, trials: Iterable[Trial], reviewed: Collection[str] = ()) -> Counts:
    """Starts from the plan, so that a slot that was never tried is counted as unmeasured."""
    cells: dict[CellKey, CellCount] = {}
    controls: dict[str, list[Trial]] = {}
    cell_of: dict[int, CellCount] = {}
    control_of: dict[int, list[Trial]] = {}
    for slot in sorted(plan.slots, key=lambda slot: slot.repeat):
        key = (slot.candidate, slot.case, slot.lang, slot.surface)
        if slot.control:
            control_of[slot.id] = controls.setdefault(slot.case, [])
            continue
        if key not in cells:
            cells[key] = CellCount()
        cells[key].slots[slot.id] = UNMEASURED
        cell_of[slot.id] = cells[key]
    for trial in trials:
        if trial.slot in cell_of:
            cell_of[trial.slot].add(trial, trial.id in reviewed)
        elif trial.reason != "retracted":
            control_of[trial.slot].append(trial)
    order = {revision.id: place for place, revision in enumerate(plan.cases)}
    return Counts(
        {key: cells[key] for key in sorted(cells, key=lambda key: (order[key[1]], key[2:]))},
        tuple(_control(case, controls[case]) for case in sorted(controls, key=order.__getitem__)),
    )


def tally(counts: Sequence[CellCount]) -> Tally:
    outcomes = "".join(count.outcomes for count in counts)
    passed, failed = outcomes.count(PASSED), outcomes.count(FAILED)
    verdicts: Counter[tuple[Verdict, Reason | None]] = Counter()
    for count in counts:
        verdicts.update(count.verdicts)

    def reasons(wanted: Verdict) -> dict[str, int]:
        return {str(reason): n for (verdict, reason), n in verdicts.most_common() if verdict == wanted}

    causes = reasons("inconclusive")
    return Tally(
        slots=len(outcomes),
        measured=passed + failed,
        passed=passed,
        failed=failed,
        interval=wilson(passed, passed + failed) if passed + failed else None,
        trials=verdicts.total(),
        inconclusive=sum(causes.values()),
        quarantined=causes.get("quarantined", 0),
        retracted=sum(count.retracted for count in counts),
        overruled=sum(count.overruled for count in counts),
        disagreements=sum(count.disagreements for count in counts),
        fail_reasons=reasons("fail"),
        inconclusive_reasons=causes,
    )


def _control(case: str, trials: Sequence[Trial]) -> ControlScore:
    seen = sum(trial.verdict == "pass" for trial in trials)
    return ControlScore(case=case, status="seen" if seen else "not exercised", trials=len(trials), seen=seen)


@dataclass(frozen=True)
class Bar:
    """What a case asks of a candidate in each language and on each surface."""

    share: Fraction
    repeats: int

    @classmethod
    def of(cls, case: Case) -> "Bar":
        return cls(case.share, case.slots())

    def needed(self, slots: int) -> int:
        return ceil(self.share * slots)

    def out_of_reach(self, slots: int, failed: int) -> bool:
        """True once even a pass in every other slot would not do."""
        return slots - failed < self.needed(slots)

    def judge(self, tally: Tally) -> tuple[Status, str]:
        """The status, and what keeps it from being `met`."""
        needed = self.needed(tally.slots)
        if self.out_of_reach(tally.slots, tally.failed):
            return "missed", f"failed {tally.failed} of {tally.slots}, and {needed} must pass"
        # Unlike an outage, an unjudged trial is the model's own work, and may be a failure.
        if unjudged := tally.inconclusive_reasons.get("unjudged"):
            return "open", f"{tally.coverage}, {unjudged} unjudged"
        if tally.passed < needed or tally.measured < min(self.repeats, tally.slots):
            return "open", tally.coverage
        if tally.measured < self.repeats:
            return "open", f"{tally.measured} of the {self.repeats} repeats that the case needs"
        # Trying again until the environment holds would otherwise select the easy turns.
        if 2 * tally.inconclusive > tally.trials:
            return "open", f"{tally.inconclusive} of {tally.trials} trials inconclusive"
        return "met", ""


def decide(statuses: Iterable[Status]) -> Decision:
    """One missed threshold rules a candidate out. It passes when there is a threshold and every one is met."""
    found = set(statuses)
    if "missed" in found:
        return "ruled_out"
    return "passed" if found == {"met"} else "undecided"
