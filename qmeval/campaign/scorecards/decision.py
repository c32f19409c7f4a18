"""From trials to slots, and from slots to a decision. Any failing trial fails its slot."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Grade, Overruled, Reason, Verdict
from qmeval.campaign.planning.proof import Proof, percent, weigh_proof
from qmeval.campaign.records.plan import Plan, Slot, Surface
from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, UNMEASURED, ControlScore, Decision, Status, Tally
from qmeval.statistics import wilson

CellKey = tuple[str, str, str, Surface]
"""Candidate, case, language and surface."""

NOT_THE_ENVIRONMENT = ("grader_error", "not_exercised", "detector_blind", "unjudged", "retracted")
_OUTAGES = ("provider_error", "wrong_model", "rate_limited", "sandbox_broken", "setup_failed", "qm_error")
"""The reasons that cannot come of how a model works, as a timeout can."""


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


def is_open(trial: Trial | Grade) -> bool:
    """Whether its slot may be run again. A trial that could not be graded or judged may be a failure, so not that."""
    return trial.verdict == "inconclusive" and (trial.reason == "retracted" or trial.reason not in NOT_THE_ENVIRONMENT)


def outlived(campaigns: Sequence[Sequence[Trial]]) -> set[str]:
    """The outages in slots that their own campaign gave up, and a later one measured. They selected nothing."""
    first_measured: dict[int, int] = {}
    for place, trials in enumerate(campaigns):
        for trial in trials:
            if trial.verdict != "inconclusive":
                first_measured.setdefault(trial.slot, place)
    return {
        trial.id
        for place, trials in enumerate(campaigns)
        for trial in trials
        if trial.reason in _OUTAGES and first_measured.get(trial.slot, place) > place
    }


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
    ungraded: set[int] = field(default_factory=set)
    """Slots with a trial that a judge or a mended check may yet decide."""
    outages: Counter[int] = field(default_factory=Counter)
    """By slot."""
    excused: int = 0
    """The trials that are `outlived`."""
    sizes: tuple[int, ...] = ()
    """Those of the plans that this one extends."""
    held: "CellCount | None" = None
    """Under a proof, the count without the spare slots."""
    proof: Proof | None = None

    def add(self, trial: Trial, reviewed: bool, excused: bool = False) -> None:
        if trial.reason == "retracted":
            self.retracted += 1
            return
        self.verdicts[trial.verdict, trial.reason] += 1
        self.overruled += trial.overruled is not None
        if trial.reason == "unjudged":
            self.unjudged.append(trial.id)
        if trial.verdict == "inconclusive":
            self.excused += excused
            self.outages[trial.slot] += trial.reason in _OUTAGES
            if not is_open(trial):
                self.ungraded.add(trial.slot)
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

    @property
    def open_slots(self) -> list[int]:
        """Those that an extension would run."""
        return [slot for slot, outcome in self.slots.items() if outcome == UNMEASURED and slot not in self.ungraded]


@dataclass(frozen=True)
class Counts:
    cells: dict[CellKey, CellCount]
    controls: tuple[ControlScore, ...]


def count_trials(
    plan: Plan, trials: Iterable[Trial], reviewed: Collection[str] = (), excused: Collection[str] = ()
) -> Counts:
    """Starts from the plan, so that a slot that was never tried is counted as unmeasured."""
    if not (rate := plan.options.prove):
        return _count(plan, plan.slots, trials, reviewed, excused)
    trials = list(trials)
    own = [slot for slot in plan.slots if not slot.spare]
    rounds: Counter[str] = Counter()
    for slot in (*own, *(plan.slots[trial.slot] for trial in trials)):
        rounds[slot.candidate] = max(rounds[slot.candidate], slot.round)
    # A round that the proof did not need is no unmeasured slot.
    begun = [slot for slot in plan.slots if slot.round <= rounds[slot.candidate]]
    counts = _count(plan, begun, trials, reviewed, excused)
    held = _count(plan, own, (trial for trial in trials if not plan.slots[trial.slot].spare), reviewed, excused)
    outcomes: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for key, count in counts.cells.items():
        outcomes[key[0]] += ((at, it) for slot, it in count.slots.items() if (at := plan.slots[slot].round))
    proofs = {name: _proof(rate, rounds[name], each) for name, each in outcomes.items()}
    for key, count in counts.cells.items():
        count.held = held.cells[key]
        count.proof = proofs[key[0]] if plan.slots[next(iter(count.slots))].round else None
    return counts


def _proof(rate: float, rounds: int, outcomes: Sequence[tuple[int, str]]) -> Proof:
    size = sum(at == 1 for at, _ in outcomes)
    passed = sum(outcome == PASSED for _, outcome in outcomes)
    return weigh_proof(rate, size, rounds, passed, (at for at, outcome in outcomes if outcome == FAILED))


def _count(
    plan: Plan, slots: Iterable[Slot], trials: Iterable[Trial], reviewed: Collection[str], excused: Collection[str]
) -> Counts:
    cells: dict[CellKey, CellCount] = {}
    controls: dict[str, list[Trial]] = {}
    cell_of: dict[int, CellCount] = {}
    control_of: dict[int, list[Trial]] = {}
    for slot in sorted(slots, key=lambda slot: slot.repeat):
        key = (slot.candidate, slot.case, slot.lang, slot.surface)
        if slot.control:
            control_of[slot.id] = controls.setdefault(slot.case, [])
            continue
        if key not in cells:
            cells[key] = CellCount(sizes=plan.extends.sizes if plan.extends else ())
        cells[key].slots[slot.id] = UNMEASURED
        cell_of[slot.id] = cells[key]
    for trial in trials:
        if trial.slot in cell_of:
            cell_of[trial.slot].add(trial, trial.id in reviewed, trial.id in excused)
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
    risky: bool = False

    @classmethod
    def of(cls, case: Case) -> "Bar":
        return cls(case.share, case.slots(), case.risky)

    def needed(self, slots: int) -> int:
        return ceil(self.share * slots)

    def out_of_reach(self, slots: int, failed: int) -> bool:
        """True once even a pass in every other slot would not do."""
        return slots - failed < self.needed(slots)

    def held_to(self, count: CellCount) -> CellCount:
        """The slots that the threshold is about. Those that a proof adds are the proof's, unless the case is risky."""
        return count.held if count.held and not self.risky else count

    def weigh(self, count: CellCount) -> tuple[Status, str]:
        """`judge`, and then what an extension or a proof adds. Neither ever makes a threshold easier to meet."""
        held, proof = self.held_to(count), count.proof
        status, why = self.judge(tally([held]), held.excused)
        if status == "missed":
            return status, why
        for size in count.sizes:
            then = [outcome for slot, outcome in held.slots.items() if slot < size]
            if self.out_of_reach(len(then), failed := then.count(FAILED)):
                return "missed", f"failed {failed} of the first {len(then)}, and {self.needed(len(then))} must pass"
            # An earlier slot that still has no verdict could be the failure that the added repeats would hide.
            if status == "met" and (passed := then.count(PASSED)) < self.needed(len(then)):
                status, why = "open", f"passed {passed} of the first {len(then)}, and {self.needed(len(then))} must"
        if proof and proof.shown == "below" and (failed := count.outcomes.count(FAILED)):
            return "missed", f"failed {failed}, which puts the pass rate below {percent(proof.rate)}"
        if proof and proof.shown != "above" and status == "met":
            return "open", f"a pass rate above {percent(proof.rate)} is not shown"
        if count.unjudged and status == "met":
            return "open", f"{len(count.unjudged)} unjudged"
        return status, why

    def judge(self, tally: Tally, excused: int = 0) -> tuple[Status, str]:
        """The status, and what keeps it from being `met`."""
        needed = self.needed(tally.slots)
        if self.out_of_reach(tally.slots, tally.failed):
            planned = " planned" * (tally.measured < tally.slots)
            return "missed", f"failed {tally.failed} of {tally.slots}{planned}, and {needed} must pass"
        # Unlike an outage, an unjudged trial is the model's own work, and may be a failure.
        if unjudged := tally.inconclusive_reasons.get("unjudged"):
            return "open", f"{tally.coverage}, {unjudged} unjudged"
        if tally.passed < needed or tally.measured < min(self.repeats, tally.slots):
            return "open", tally.coverage
        if tally.measured < self.repeats:
            return "open", f"{tally.measured} of the {self.repeats} repeats that the case needs"
        # Trying again until the environment holds would otherwise select the easy turns.
        if 2 * (tally.inconclusive - excused) > tally.trials - excused:
            return "open", f"{tally.inconclusive} of {tally.trials} trials inconclusive"
        return "met", ""


def decide(statuses: Iterable[Status]) -> Decision:
    """One missed threshold rules a candidate out. It passes when there is a threshold and every one is met."""
    found = set(statuses)
    if "missed" in found:
        return "ruled_out"
    return "passed" if found == {"met"} else "undecided"
