"""Which trial comes next, and what follows from each verdict. It reaches nothing outside."""

from collections import Counter, OrderedDict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.records.decisions import Cause, RunDecision
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.campaign.scorecards.decision import Bar
from qmeval.store.formats import now

_OUTAGE = 6
"""Inconclusive trials in a row that stop a candidate that was never measured. Twice as many stop any."""
_NOT_THE_ENVIRONMENT = ("grader_error", "not_exercised", "detector_blind", "unjudged", "retracted")


class Draw(NamedTuple):
    slot: Slot
    attempt: int


class Schedule:
    """Not thread-safe. To resume, `take` and `judge` the stored trials again: it comes to the same decisions."""

    def __init__(self, plan: Plan, cases: Mapping[str, Case], earlier: Iterable[RunDecision] = ()) -> None:
        self._plan = plan
        self._cases = cases
        self._slots = {slot.id: slot for slot in plan.slots}
        self._waiting = OrderedDict(self._slots)
        self._running: set[int] = set()
        self._attempts: Counter[int] = Counter()
        self._spent_attempts: Counter[int] = Counter()
        self._streak: Counter[str] = Counter()
        self._measured: set[str] = set()
        self._planned = Counter(_cell(slot) for slot in plan.slots)
        self._failed: Counter[tuple[object, ...]] = Counter()
        self._stopped: set[str] = set()
        self._closed: set[str] = set()
        for decision in earlier:
            if decision.kind == "stop_candidate" and decision.candidate:
                self._stop(decision.candidate)

    @property
    def done(self) -> int:
        return len(self._slots) - len(self._waiting) - len(self._running)

    @property
    def finished(self) -> bool:
        return not self._waiting and not self._running

    def upcoming(self, *, shared_is_free: bool) -> Slot | None:
        """Trials in a shared place run one at a time, and the others go past them."""
        return next((slot for slot in self._waiting.values() if shared_is_free or not self.is_shared(slot)), None)

    def is_shared(self, slot: Slot) -> bool:
        options = self._plan.options
        return slot.surface == "slack" or options.as_admin or bool(options.scope)

    def take(self, slot: Slot) -> Draw:
        self._waiting.pop(slot.id, None)
        self._running.add(slot.id)
        return Draw(slot, self._attempts[slot.id] + 1)

    def give_back(self, slot: Slot) -> None:
        """No trial came of it."""
        self._running.discard(slot.id)
        if slot.candidate not in self._stopped and slot.case not in self._closed:
            self._waiting[slot.id] = slot

    def close(self, cases: Iterable[str], why: str, grade: Grade) -> RunDecision | None:
        """These cases cannot be measured on this deployment, with any candidate. The other cases go on."""
        new = {slot.case for slot in self._slots.values()}.intersection(cases) - self._closed
        if not new:
            return None
        self._closed |= new
        self._waiting = OrderedDict((key, slot) for key, slot in self._waiting.items() if slot.case not in new)
        detail = f"No more trials of {', '.join(sorted(new))} are run: {why.rstrip('.')}."
        return RunDecision(at=now(), kind="stop_cases", cause="unmeasurable", detail=detail, trial=grade.id)

    def judge(self, grade: Grade, *, interrupted: bool = False) -> RunDecision | None:
        slot = self._slots[grade.slot]
        self._running.discard(slot.id)
        self._attempts[slot.id] += 1
        # The operator's Ctrl-C says nothing about the environment.
        self._spent_attempts[slot.id] += not interrupted
        if slot.case in self._closed and not grade.strays:
            return None
        unmeasured = grade.verdict == "inconclusive" and grade.reason not in _NOT_THE_ENVIRONMENT
        charged = self._cases[slot.case].charged_to == "candidate"
        if charged and not interrupted:
            self._streak[slot.candidate] = self._streak[slot.candidate] + 1 if unmeasured else 0
            self._failed[_cell(slot)] += grade.verdict == "fail" and not slot.control
            if not unmeasured:
                self._measured.add(slot.candidate)
        # A stray is reported even when the candidate has been stopped already.
        if (slot.candidate not in self._stopped or grade.strays) and (why := self._reason_to_stop(slot, grade)):
            self._stop(slot.candidate)
            return _decision("stop_candidate", *why, grade)
        redraw = unmeasured and self._spent_attempts[slot.id] < self._plan.options.max_attempts
        if not redraw or slot.candidate in self._stopped:
            return None
        # At the back, which gives an outage time to pass.
        self._waiting[slot.id] = slot
        detail = f"{slot.case} is tried again for {slot.candidate}, since trial {grade.id} was {grade.reason}."
        return _decision("redraw", "inconclusive", detail, grade)

    def _reason_to_stop(self, slot: Slot, grade: Grade) -> tuple[Cause, str] | None:
        name, streak = slot.candidate, self._streak[slot.candidate]
        if grade.strays:
            aimed = "; ".join(grade.strays)
            return "strays", f"{name} was stopped: trial {grade.id} reached beyond what its case named ({aimed})."
        if grade.lasting and "is not approved" in grade.detail:
            return "bad_candidate", (
                f"qm cannot run {name}: {grade.detail.rstrip('.')}. "
                "Check the model's id and its harness; `qmeval doctor` shows what qm can run."
            )
        if grade.lasting:
            return "lasting", f"{name} was stopped, since trying again would not help: {grade.detail}"
        if streak >= _OUTAGE * (2 if name in self._measured else 1):
            return "outage", f"{name} was stopped after {streak} inconclusive trials in a row. The last: {grade.detail}"
        cell = _cell(slot)
        may_rule_out = self._plan.options.fail_fast and self._failed[cell]
        if may_rule_out and Bar.of(self._cases[slot.case]).out_of_reach(
            slots=self._planned[cell], failed=self._failed[cell]
        ):
            return "ruled_out", f"{name} was stopped by --fail-fast: {slot.case} has ruled it out."
        return None

    def _stop(self, candidate: str) -> None:
        self._stopped.add(candidate)
        self._waiting = OrderedDict((key, slot) for key, slot in self._waiting.items() if slot.candidate != candidate)


def _cell(slot: Slot) -> tuple[object, ...]:
    return slot.candidate, slot.case, slot.lang, slot.surface, slot.control


def _decision(kind: Literal["redraw", "stop_candidate"], cause: Cause, detail: str, grade: Grade) -> RunDecision:
    return RunDecision(at=now(), kind=kind, cause=cause, detail=detail, candidate=grade.candidate, trial=grade.id)
