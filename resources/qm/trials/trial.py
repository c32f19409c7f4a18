"""The steps of one trial, from whichever of them the journal says that it has reached."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Fault, Row, Trace
from qmeval.errors import QmevalError, StorageError
from resources.qm.locks import Lock, LockBusyError
from resources.qm.state import crons, stamps
from resources.qm.state.place import Place
from resources.qm.state.readings import Snapshot
from resources.qm.state.sessions import has_ended, result_of
from resources.qm.surfaces.slack import SlackSurface
from resources.qm.surfaces.web import WebSurface
from resources.qm.trials.conversation import Conversation, StillRunningError
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.link import Link
from resources.qm.trials.planting import plant
from resources.qm.trials.poll import INTERVAL_S
from resources.qm.trials.record import make_trace
from resources.qm.trials.script import Script
from resources.qm.trials.snapshot import take_snapshot
from resources.qm.trials.undo import Removed, apply, undo_state

_LATE_AUDIT_S = 2
_ASK_FOR_LOCK_S = 0.5
_ABANDONED_MS = 3_600_000


@dataclass
class Outcome:
    trace: Trace | None = None
    """None when no turn was sent, or the trial already had its trace."""
    still_running: bool = False
    problems: list[str] = field(default_factory=list)
    removed: Removed = field(default_factory=Removed)
    doubts: list[str] = field(default_factory=list)


class Trial:
    def __init__(
        self,
        link: Link,
        campaign: Campaign | None,
        journal: Journal,
        entry: Entry,
        script: Script,
        stop: threading.Event,
    ) -> None:
        """With no campaign, the trial can only be undone."""
        self._link, self._campaign, self._journal, self._entry, self._script = link, campaign, journal, entry, script
        self._surface = (SlackSurface if script.on_slack else WebSurface)(link, journal, entry, script)
        self._stop = stop
        self._outcome = Outcome()
        self._owes_a_trace = False
        self._patient = True

    def perform(self, locks: Sequence[Lock] = (), known_fault: Fault | None = None) -> Outcome:
        with self._leaving_nothing_needless():
            fault = known_fault or plant(self._link, self._journal, self._entry, self._script)
            conversation = self._conversation(sending=True, patient=True)
            if not fault:
                conversation.hold()
            for lock in locks:
                lock.check()
            self._finish(conversation, fault)
        return self._outcome

    def take_up(self, *, traced: bool, sending: bool, patient: bool) -> Outcome:
        """A trial that another process left. Its evidence is collected before anything is undone."""
        self._patient = patient
        with self._leaving_nothing_needless():
            sending = sending and not stamps.is_stamped(self._link.db, "undone-early", self._entry.id)
            conversation = self._conversation(sending=sending, patient=patient)
            if traced or self._entry.before is None:
                conversation.recall()
                self._undo(conversation.runs, self._snapshot(conversation.runs))
            else:
                conversation.hold()
                self._finish(conversation, None)
        return self._outcome

    def undo_early(self) -> Outcome:
        """For a trial whose trace cannot be stored. The stamp keeps a later resume from grading what is left of it."""
        apply(self._link, [stamps.stamp("undone-early", self._entry.id)])
        conversation = self._conversation(sending=False, patient=False)
        conversation.recall()
        self._undo(conversation.runs, self._snapshot(conversation.runs))
        return self._outcome

    def _conversation(self, *, sending: bool, patient: bool) -> Conversation:
        return Conversation(self._link, self._surface, self._script, self._stop, sending, patient, self._crons)

    def _crons(self, runs: Sequence[Row]) -> list[Row]:
        return self._snapshot(runs).rows[crons.TABLE]

    def _snapshot(self, runs: Sequence[Row]) -> Snapshot:
        return take_snapshot(self._link, self._entry, self._script, runs)

    def _finish(self, conversation: Conversation, setup_fault: Fault | None) -> None:
        link, entry, runs = self._link, self._entry, conversation.runs
        self._surface.release()
        self._surface.await_delivery()
        seen = self._snapshot(runs)
        deadline = time.monotonic() + _LATE_AUDIT_S
        while _gate_is_unaccounted(conversation, seen) and time.monotonic() < deadline:
            time.sleep(INTERVAL_S)
            seen = self._snapshot(runs)
        if self._campaign and (conversation.turns or setup_fault):
            fault = setup_fault or conversation.fault
            trace = make_trace(link, self._campaign.plan, entry, self._script, conversation.every_turn, seen, fault)
            self._campaign.traces.append(trace)
            self._outcome.trace = trace
        else:
            self._journal.abandon(entry)
        self._undo(runs, seen)

    def _undo(self, runs: Sequence[Row], seen: Snapshot) -> None:
        link, entry, script, outcome = self._link, self._entry, self._script, self._outcome
        self._surface.release()
        outcome.removed, undone = undo_state(link, entry, script, runs, seen)
        outcome.doubts = undone.doubts
        outcome.problems = link.own_steps.clean_up(script.case, entry.intent.values) + self._surface.withdraw()
        given_up = link.now_ms() - entry.intent.started_at > _ABANDONED_MS
        outcome.still_running = not all(map(has_ended, runs)) and not given_up
        if not outcome.problems and not outcome.still_running and not self._owes_a_trace:
            self._journal.undone(undone, entry)

    @contextlib.contextmanager
    def _leaving_nothing_needless(self) -> Iterator[None]:
        try:
            yield
        except StillRunningError:
            self._surface.release()
            self._outcome.still_running = True
        except Exception as error:
            with contextlib.suppress(QmevalError):
                self._surface.release()
                self._give_up(error)
            raise

    def _give_up(self, error: Exception) -> None:
        """A paid turn's work is left for --resume to record only where nobody sees it, and only if the disk works."""
        if self._entry.undone or isinstance(error, LockBusyError):
            return  # Whoever took the lock undoes the trial.
        with contextlib.suppress(StorageError):
            self._surface.find(0, 0)  # It notes a post whose answer was lost.
        sent = self._entry.before is not None and self._surface.find(0, 0) is not None
        if sent and not self._entry.place.shared and not isinstance(error, StorageError):
            return
        with contextlib.suppress(StillRunningError):
            self._conversation(sending=False, patient=self._patient).hold()
        # It stays in the journal, so that a resume can still record what its turns cost.
        self._owes_a_trace = sent
        self.undo_early()


@contextlib.contextmanager
def locked(
    link: Link, place: Place, give_up: threading.Event | None, tell: Callable[[str], None] = lambda _: None
) -> Iterator[list[Lock]]:
    """Holds the place's shared scope and real account against every other campaign on the deployment.

    Waits until `give_up` is set, or hardly at all without one, and then raises LockBusyError.
    """
    with contextlib.ExitStack() as stack:
        locks: list[Lock] = []
        told = None
        while len(locks) < len(place.locks):
            name = place.locks[len(locks)]
            try:
                locks.append(stack.enter_context(link.db.lock(name, _ASK_FOR_LOCK_S)))
            except LockBusyError:
                if give_up is None or give_up.is_set():
                    raise
                holder = link.db.holder(name)
                if holder and told != (news := (name, holder.name, holder.is_silent, holder.never_expires)):
                    tell(f"Waiting for {name}, which is held by {holder}.")
                    told = news
        yield locks


def _gate_is_unaccounted(conversation: Conversation, seen: Snapshot) -> bool:
    """qm does not wait for its audit row, which alone tells a gate that declined from one that was down."""
    logged = [row["at"] for row in seen.rows["audit_log"] if row["action"] in ("turn.silent", "turn.react")]
    logged += [row["created_at"] for row in seen.rows["session_llm_requests"] if row["turn_seq"] is not None]
    return any(
        turn.gated
        and turn.run
        and result_of(turn.run).get("status") in ("silent", "react")
        and not any(at >= turn.run["created_at"] for at in logged)
        for turn in conversation.turns
    )
