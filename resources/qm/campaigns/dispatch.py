"""Hands trials to the worker threads, and takes in what came of them."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.extending import Served, earlier_trials
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.probes.state.layers import used_scratch_log
from qmeval.campaign.records.decisions import Cause, RunDecision, run_decisions
from qmeval.campaign.records.plan import Slot
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Trace
from qmeval.store.formats import now
from resources.qm.campaigns.schedule import Draw, Schedule
from resources.qm.campaigns.spending import Spending
from resources.qm.campaigns.states import states_needed
from resources.qm.trials.conversation import INTERRUPTED
from resources.qm.trials.journal import Entry
from resources.qm.trials.trial import Outcome


class Progress(NamedTuple):
    grade: Grade
    done: int
    """Slots, like `total`."""
    total: int
    cost_usd: float


class Listeners(NamedTuple):
    on_trial: Callable[[Progress], None] | None = None
    on_decision: Callable[[RunDecision], None] | None = None


class Dispatcher:
    def __init__(
        self, campaign: Campaign, cases: Mapping[str, LoadedCase], spending: Spending, listeners: Listeners
    ) -> None:
        self._plan, self._cases, self._spending, self._listeners = campaign.plan, cases, spending, listeners
        self._decisions = run_decisions(campaign.path)
        earlier = list(self._decisions)
        self._recorded = set(map(_key, earlier))
        self._schedule = Schedule(
            self._plan, {name: each.case for name, each in cases.items()}, spending.prices, earlier
        )
        self._served = Served(self._plan)
        for grade, probes in earlier_trials(campaign):
            self._schedule.carry(grade, probes)
            self._served.add(grade, probes)
        self._graders = {name: Grader(loaded) for name, loaded in cases.items()}
        self._changed = threading.Condition()
        self._left_over: deque[Entry] = deque()
        self._adopted: set[str] = set()
        self._running = 0
        self._shared_is_free = True
        self._halted = False
        self._capped = any(decision.kind == "stop_campaign" for decision in earlier)
        self.traced: set[str] = set()

    def resume(self, traces: Iterable[Trace], unfinished: Iterable[Entry]) -> None:
        for trace in traces:
            self._schedule.take(trace.slot)
            self._spending.start(sum(bool(turn.request) for turn in trace.turns))
            self._judge(trace)
        for entry in unfinished:
            self._left_over.append(entry)
            if entry.id not in self.traced and entry.before:
                self._adopted.add(entry.id)
                self._schedule.take(entry.intent.slot)
                self._spending.start(self._turns(entry.intent.slot))
        self._skip()

    def next(self) -> Entry | Draw | None:
        """Blocks until there is work, or will be none. What another process left comes first."""
        with self._changed:
            while not self._halted:
                if work := self._next_left_over() or self._next_draw():
                    self._running += 1
                    self._shared_is_free &= not self._schedule.is_shared(_slot_of(work))
                    return work
                if not self._running:
                    break
                self._changed.wait()
            return None

    def finish(self, work: Entry | Draw, trial: str, outcome: Outcome) -> None:
        slot = _slot_of(work)
        with self._changed:
            self._running -= 1
            self._shared_is_free |= self._schedule.is_shared(slot)
            self._changed.notify_all()
            if outcome.trace:
                grade = self._judge(outcome.trace)
                self._skip()
                if on_trial := self._listeners.on_trial:
                    on_trial(Progress(grade, self._schedule.done, self._schedule.total, self._spending.usd))
            elif isinstance(work, Draw) or trial in self._adopted:
                self._schedule.give_back(slot)
                self._spending.start(-self._turns(slot))
            for decision in _left_for_sweep(slot, trial, outcome):
                self._record(decision)

    def halt(self) -> None:
        with self._changed:
            self._halted = True
            self._changed.notify_all()

    def _next_left_over(self) -> Entry | None:
        free = (entry for entry in self._left_over if self._shared_is_free or not entry.place.shared)
        if entry := next(free, None):
            self._left_over.remove(entry)
        return entry

    def _next_draw(self) -> Draw | None:
        slot = self._schedule.upcoming(shared_is_free=self._shared_is_free)
        if slot is None or self._capped or self._spending.must_wait(self._running):
            return None
        if why := self._spending.reason_to_stop(self._turns(slot), self._running):
            self._capped = True
            self._record(RunDecision(at=now(), kind="stop_campaign", cause=why[0], detail=why[1]))
            return None
        self._spending.start(self._turns(slot))
        return self._schedule.take(slot)

    def _judge(self, trace: Trace) -> Grade:
        slot = trace.slot
        candidate, probes = self._plan.candidate(slot.candidate), read_probes(trace)
        grade = self._graders[slot.case].grade(probes, candidate)
        self.traced.add(trace.id)
        self._spending.add(candidate, probes)
        if self._schedule.is_shared(slot) and used_scratch_log(trace, trace.scope):
            self._capped = True
            self._record(_left_in_scratch_log(trace.scope))
        for fault in (fault for fault in probes.faults if fault.state):
            needing = [name for name, loaded in self._cases.items() if fault.state in states_needed(loaded)]
            if decision := self._schedule.close(needing, fault.detail, grade):
                self._record(decision)
        if change := self._served.change(grade, probes):
            self._record(self._schedule.stop_changed(grade, change))
        if decision := self._schedule.judge(grade, probes, interrupted=trace.fault == INTERRUPTED):
            self._record(decision)
        return grade

    def _skip(self) -> None:
        for decision in self._schedule.skips():
            self._record(decision)

    def _record(self, decision: RunDecision) -> None:
        if _key(decision) not in self._recorded:
            self._recorded.add(_key(decision))
            self._decisions.append(decision)
            if on_decision := self._listeners.on_decision:
                on_decision(decision)

    def _turns(self, slot: Slot) -> int:
        return len(self._cases[slot.case].case.messages(slot.lang, control=slot.control))


def _key(decision: RunDecision) -> tuple[Cause, str | None]:
    """What is recorded once, however often a resume comes to it."""
    return decision.cause, decision.candidate if decision.cause in ("skipped", "changed") else decision.trial


def _slot_of(work: Entry | Draw) -> Slot:
    return work.slot if isinstance(work, Draw) else work.intent.slot


def _left_in_scratch_log(scope: str) -> RunDecision:
    detail = (
        f"What a trial saved in {scope} went to qm's scratch log, which qmeval cannot clean and qm may promote to real "
        "memory, so no more trials are run. Remove it from memory/log in the workspaces of that scope and of the "
        "account that spoke, and use --copy-of."
    )
    return RunDecision(at=now(), kind="stop_campaign", cause="cleanup_failed", detail=detail)


def _left_for_sweep(slot: Slot, trial: str, outcome: Outcome) -> list[RunDecision]:
    reasons: dict[Cause, str] = {}
    if outcome.still_running:
        reasons["still_running"] = f"qm is still running a turn of trial {trial}. Run `qmeval sweep` once it has ended."
    if outcome.problems:
        problems = "; ".join(problem.rstrip(".") for problem in outcome.problems)
        reasons["cleanup_failed"] = f"After trial {trial}, {problems}. `qmeval sweep` tries again."
    if outcome.doubts:
        reasons["cleanup_failed"] = " ".join([reasons.get("cleanup_failed", f"Trial {trial}:"), *outcome.doubts])
    return [
        RunDecision(at=now(), kind="left_for_sweep", cause=cause, detail=detail, candidate=slot.candidate, trial=trial)
        for cause, detail in reasons.items()
    ]
