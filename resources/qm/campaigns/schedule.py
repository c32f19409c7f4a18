"""Which trial comes next, and what follows from each verdict. It reaches nothing outside."""

from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.planning.proof import percent
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.decisions import Cause, RunDecision
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.campaign.scorecards.decision import NOT_THE_ENVIRONMENT, Bar, is_open
from qmeval.prices.price_list import PriceList
from qmeval.store.formats import now
from resources.qm.campaigns.ladder import Ladder
from resources.qm.campaigns.rounds import Rounds

_OUTAGE = 6
"""Inconclusive trials in a row that stop a candidate that was never measured. Twice as many stop any."""


class Draw(NamedTuple):
    slot: Slot
    attempt: int


class Schedule:
    """Not thread-safe. To resume, `take` and `judge` the stored trials again: it comes to the same decisions."""

    def __init__(
        self, plan: Plan, cases: Mapping[str, Case], prices: PriceList, earlier: Iterable[RunDecision] = ()
    ) -> None:
        self._plan = plan
        self._cases = cases
        self._slots = {slot.id: slot for slot in plan.slots}
        self._waiting = OrderedDict((slot.id, slot) for slot in plan.due)
        self._due = len(self._waiting)
        self._running: set[int] = set()
        self._attempts: Counter[int] = Counter()
        self._spent_attempts: Counter[int] = Counter()
        self._streak: Counter[str] = Counter()
        self._measured: set[str] = set()
        self._unconfirmed: set[str] = set()
        self._planned = Counter(_cell(slot) for slot in plan.slots if not slot.spare)
        self._failed: Counter[tuple[object, ...]] = Counter()
        self._stopped: set[str] = set()
        self._closed: set[str] = set()
        self._ruled_out: set[str] = set()
        self._ladder = Ladder(plan, cases, prices) if plan.options.cheapest_first else None
        self._rounds = Rounds(plan, plan.options.prove) if plan.options.prove else None
        for decision in earlier:
            if decision.kind == "stop_candidate" and decision.candidate:
                self._stop(decision.candidate, decision.cause)

    @property
    def done(self) -> int:
        return self._due - len(self._waiting) - len(self._running)

    @property
    def total(self) -> int:
        """The slots that are done, running or wanted. It grows while a proof is open."""
        return self.done + len(self._running) + sum(1 for _ in self._wanted()) if self._rounds else self._due

    def upcoming(self, *, shared_is_free: bool) -> Slot | None:
        """Trials in a shared place run one at a time, and the others go past them."""
        # In an extension, a candidate's first answer may show that it is another model, so that one is sent alone.
        waiting = self._unconfirmed and self._unconfirmed.intersection(self._running_by_candidate())
        free = (s for s in self._wanted() if (shared_is_free or not self.is_shared(s)) and s.candidate not in waiting)
        if self._ladder:
            return self._ladder.upcoming(free, self._running_by_candidate(), self._attempts)
        return next(free, None)

    def _wanted(self) -> Iterator[Slot]:
        if not (rounds := self._rounds):
            return iter(self._waiting.values())
        # With a case closed no round can be whole.
        return (s for s in self._waiting.values() if rounds.has_begun(s) or (not self._closed and rounds.is_next(s)))

    def _running_by_candidate(self) -> Counter[str]:
        names = (self._slots[slot].candidate for slot in self._running)
        return Counter(name for name in names if name not in self._stopped)

    def skips(self) -> list[RunDecision]:
        """Stops the candidates that `--cheapest-first` need not try any further."""
        if not self._ladder:
            return []
        running = {self._slots[slot].candidate for slot in self._running}
        found = list(self._ladder.skips(list(self._wanted()), running, self._ruled_out))
        for decision in found:
            self._stop(str(decision.candidate), decision.cause)
        return found

    def carry(self, grade: Grade, probes: Probes) -> None:
        """A trial of a campaign that this one extends."""
        slot = self._slots[grade.slot]
        if self._ladder:
            self._ladder.add(grade, probes, earlier=True)
        if self._rounds:
            self._rounds.begin(slot)
        if not is_open(grade):
            self._unconfirmed.add(grade.candidate)
            self._settle(slot, grade)

    def stop_changed(self, grade: Grade, detail: str) -> RunDecision:
        self._stop(grade.candidate, "changed")
        return _decision("stop_candidate", "changed", detail, grade)

    def is_shared(self, slot: Slot) -> bool:
        options = self._plan.options
        return slot.surface == "slack" or options.as_admin or bool(options.scope)

    def take(self, slot: Slot) -> Draw:
        self._waiting.pop(slot.id, None)
        self._running.add(slot.id)
        if self._rounds:
            self._rounds.begin(slot)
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

    def judge(self, grade: Grade, probes: Probes, *, interrupted: bool = False) -> RunDecision | None:
        slot = self._slots[grade.slot]
        self._running.discard(slot.id)
        self._attempts[slot.id] += 1
        if not is_open(grade):
            self._unconfirmed.discard(slot.candidate)
        # The operator's Ctrl-C says nothing about the environment.
        self._spent_attempts[slot.id] += not interrupted
        if self._ladder:
            self._ladder.add(grade, probes)
        if slot.case in self._closed and not grade.strays:
            return None
        unmeasured = grade.verdict == "inconclusive" and grade.reason not in NOT_THE_ENVIRONMENT
        charged = self._cases[slot.case].charged_to == "candidate"
        if charged and not interrupted:
            self._streak[slot.candidate] = self._streak[slot.candidate] + 1 if unmeasured else 0
            if not unmeasured:
                self._measured.add(slot.candidate)
        redraw = unmeasured and self._spent_attempts[slot.id] < self._plan.options.max_attempts
        if not redraw:
            self._settle(slot, grade)
        # A stray is reported even when the candidate has been stopped already.
        if (slot.candidate not in self._stopped or grade.strays) and (why := self._reason_to_stop(slot, grade)):
            self._stop(slot.candidate, why[0])
            return _decision("stop_candidate", *why, grade)
        if not redraw or slot.candidate in self._stopped:
            return None
        # At the back, which gives an outage time to pass.
        self._waiting[slot.id] = slot
        detail = f"{slot.case} is tried again for {slot.candidate}, since trial {grade.id} was {grade.reason}."
        return _decision("redraw", "inconclusive", detail, grade)

    def _settle(self, slot: Slot, grade: Grade) -> None:
        case = self._cases[slot.case]
        if case.charged_to == "candidate" and not slot.control and (case.risky or not slot.spare):
            self._failed[_cell(slot)] += grade.verdict == "fail"
        if self._rounds:
            self._rounds.settle(slot, grade)

    def _reason_to_stop(self, slot: Slot, grade: Grade) -> tuple[Cause, str] | None:
        name, streak = slot.candidate, self._streak[slot.candidate]
        if grade.strays:
            aimed = "; ".join(grade.strays)
            return (
                "strays",
                f"{name} was stopped: trial {grade.id} wrote to someone whom its case did not name ({aimed}).",
            )
        if grade.lasting and "is not approved" in grade.detail:
            return "bad_candidate", (
                f"qm cannot run {name}: {grade.detail.rstrip('.')}. "
                "Check the model's id and its harness; `qmeval doctor` shows what qm can run."
            )
        if grade.lasting:
            return "lasting", f"{name} was stopped, since trying again would not help: {grade.detail}"
        if streak >= _OUTAGE * (2 if name in self._measured else 1):
            return "outage", f"{name} was stopped after {streak} inconclusive trials in a row. The last: {grade.detail}"
        cell, options = _cell(slot), self._plan.options
        if grade.verdict == "fail" and self._rounds and self._rounds.is_below(name):
            return "ruled_out", f"{name} was stopped by --prove: its pass rate is below {percent(options.prove or 0)}."
        may_rule_out = (options.fail_fast or options.cheapest_first) and self._failed[cell]
        if may_rule_out and Bar.of(self._cases[slot.case]).out_of_reach(
            slots=self._planned[cell], failed=self._failed[cell]
        ):
            flag = "--fail-fast" if options.fail_fast else "--cheapest-first"
            return "ruled_out", f"{name} was stopped by {flag}: {slot.case} has ruled it out."
        return None

    def _stop(self, candidate: str, cause: Cause) -> None:
        if cause == "ruled_out":
            self._ruled_out.add(candidate)
        if cause == "changed" and self._ladder:
            self._ladder.bar(candidate)
        self._stopped.add(candidate)
        self._waiting = OrderedDict((key, slot) for key, slot in self._waiting.items() if slot.candidate != candidate)


def _cell(slot: Slot) -> tuple[object, ...]:
    return slot.candidate, slot.case, slot.lang, slot.surface, slot.control


def _decision(kind: Literal["redraw", "stop_candidate"], cause: Cause, detail: str, grade: Grade) -> RunDecision:
    return RunDecision(at=now(), kind=kind, cause=cause, detail=detail, candidate=grade.candidate, trial=grade.id)
