"""Sends a trial's turns in order, and waits for each to end."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from qmeval.campaign.records.trace import Fault, Row, Turn
from resources.qm.state.sessions import RUN_COLUMNS, has_ended, parsed, result_of
from resources.qm.surfaces.surface import Surface
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script

INTERRUPTED = Fault(kind="timeout", detail="The trial was interrupted before its turns had ended.")

_QUEUE_AND_LEASE_S = 150
"""After a crash, qm takes a run up again only when its two-minute lease is over."""
_ABORT_S = 5
_LAST_CHANCE_S = 2
_RATE_LIMITED = re.compile(r"rate limit exceeded.*?(\d+)s")
_LONGEST_PAUSE_S = 120


class StillRunningError(Exception):
    """qm is still at a turn that we may not stop, so the trial stays in the journal."""


@dataclass
class Conversation:
    link: Link
    surface: Surface
    script: Script
    stop: threading.Event
    sending: bool
    """False only collects what was sent before."""
    patient: bool
    """False leaves a run that is still within its time to a later command."""
    read_crons: Callable[[list[Row]], list[Row]]
    """Given the runs so far."""
    turns: list[Turn] = field(default_factory=list)
    fault: Fault | None = None

    @property
    def runs(self) -> list[Row]:
        return [turn.run for turn in self.turns if turn.run]

    @property
    def every_turn(self) -> list[Turn]:
        """With those that were never sent."""
        unsent = self.script.messages[len(self.turns) :]
        return [*self.turns, *(Turn(text=message.text, gated=not message.mention) for message in unsent)]

    def hold(self) -> None:
        for index in range(len(self.script.messages)):
            turn = self._take_turn(index)
            if turn is None:
                self.fault = INTERRUPTED
                return
            self.turns.append(turn)
            if turn.run is None:
                self.fault = _no_run(turn, on_slack=self.script.on_slack)
            if self.fault or result_of(turn.run).get("status") not in ("ok", "silent", "react"):
                return
            # After a crash the next turn may have been sent already, and have changed them.
            if index + 1 < len(self.script.messages) and self._may_send and not self.surface.find(index + 1, 0):
                self.turns[-1] = msgspec.structs.replace(turn, crons=self.read_crons(self.runs))

    def recall(self) -> None:
        """Finds the runs of a trial that already has its trace, waiting for none."""
        for index in range(len(self.script.messages)):
            for resend in range(self.surface.resends + 1):
                if (turn := self.surface.find(index, resend)) is None:
                    break
                self.turns.append(turn)

    def _take_turn(self, index: int) -> Turn | None:
        turn = None
        for resend in range(self.surface.resends + 1):
            started = self.surface.send(index, resend) if self._may_send else self.surface.find(index, resend)
            if started is None or started.run is None:
                return started or turn
            turn = msgspec.structs.replace(started, run=self._ended(started.run))
            limited = _RATE_LIMITED.match(str(result_of(turn.run).get("reason")))
            if not limited or not turn.run:
                break
            if self._may_send:
                self.surface.release()
                waited_s = (self.link.now_ms() - turn.run["finished_at"]) / 1000
                self.stop.wait(min(int(limited[1]) - waited_s, _LONGEST_PAUSE_S))
        return turn

    @property
    def _may_send(self) -> bool:
        return self.sending and not self.stop.is_set()

    def _ended(self, run: Row) -> Row:
        link, limit_s = self.link, self.script.options.turn_timeout_s
        if "status" in run and has_ended(run):
            return self._noting_abort(run, INTERRUPTED)
        # A signed turn carries its own limit, so that qm ends it and says why.
        patience_s = limit_s if self.script.on_slack else limit_s + _QUEUE_AND_LEASE_S
        patience_s -= (link.now_ms() - run.get("created_at", link.now_ms())) / 1000
        wait_s = patience_s if self.patient else min(patience_s, _LAST_CHANCE_S)
        if ended := link.poll.wait(run["id"], wait_s, self.stop):
            return self._noting_abort(ended, INTERRUPTED)
        interrupted = self.stop.is_set()
        if not interrupted and wait_s < patience_s:
            raise StillRunningError
        aborted = link.api.abort(run["id"], self.script.intent.place.actor)
        fault = (
            INTERRUPTED if interrupted else Fault(kind="timeout", detail=f"The turn had not ended after {limit_s:g} s.")
        )
        if ended := link.poll.wait(run["id"], _ABORT_S if aborted else _LAST_CHANCE_S):
            return self._noting_abort(ended, fault)
        if interrupted:
            raise StillRunningError
        self.fault = fault
        return parsed(link.db.rows(f"select {RUN_COLUMNS} from runs where id = %s", [run["id"]])[0])

    def _noting_abort(self, run: Row, fault: Fault) -> Row:
        """An aborted run ends `ok`, and would look like a model that did nothing."""
        if result_of(run).get("stopped"):
            self.fault = fault
        return run


def _no_run(turn: Turn, *, on_slack: bool) -> Fault | None:
    if on_slack:
        return Fault(
            kind="qm_error",
            detail="qm started no turn for the Slack message. Check that its Slack plugin is running, that the bot "
            "is in the channel, and QM_BOT_USER_ID.",
        )
    if "status" in turn.response:
        return None  # A refusal, or a thread that waits for an approval: the probes read it from the answer.
    said = turn.response.get("message") or turn.response.get("error") or "no reason"
    return Fault(kind="qm_error", detail=f"qm answered HTTP {turn.status} ({said}) and started no turn.")
