"""qm's own record of a thread. It is read and never undone."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import starmap, zip_longest
from typing import Any, NamedTuple

import msgspec

from qmeval.campaign.probes.answers import asked_calls, read_transcript
from qmeval.campaign.probes.harnesses.harness import field, text_of
from qmeval.campaign.records.trace import Row, Tables
from resources.qm.database import Database
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.state.reader import Lookup

RUN_COLUMNS = (
    "id, session_id, status, request, result, idempotency_key, attempts, max_attempts, error_attempts, worker_id,"
    " created_at, started_at, finished_at"
)

_SESSION = "(select id from sessions where thread_ref = %(thread)s)"
_BEGUN = "select min(created_at) as at from sessions where thread_ref = any(%s)"
_RUNS_SINCE = (
    "select session_id, request, result, created_at from runs where status = any('{pending,running,done,failed}')"
    " and created_at >= %(since)s"
)
_HOLDING = f"{_RUNS_SINCE} and strpos(lower(concat(request, result)), %(value)s) > 0"
_IN_SCOPE = f"{_RUNS_SINCE} and session_id in (select thread_ref from sessions where scope_id = %(scope)s)"
_CLOCK_BEHIND_MS = 3_600_000
"""A trial that sent no turn has only its database's time, and qm's clock may be behind that."""
_REMEMBERING = (
    "select payload from sessions join session_entries entry on entry.session_id = sessions.id"
    " where thread_ref = any(%s) and entry.created_at >= %s and entry.type = 'tool_call'"
    " and strpos(payload, 'remember') > 0"
)
_DETACHED = re.compile(r"\s&\w|(?<!&)&(?:[\s)'\"]|$)")
_JSON_IN_TEXT = ("request", "result", "payload", "usage_json", "transport_json", "tool_wall_json", "gap_phases_json")


def _of_session(table: str, order: str, columns: str = "*") -> Lookup:
    return Lookup(table, f"select {columns} from {table} where session_id = {_SESSION} order by {order}", ("sessions",))


LOOKUPS = (
    Lookup("sessions", "select * from sessions where thread_ref = %(thread)s"),
    # Not its search column, which holds every word of qm's envelope.
    _of_session("session_entries", "seq", "session_id, seq, parent_seq, type, payload, scope_label, created_at"),
    _of_session("session_tape", "seq"),
    _of_session("session_llm_requests", "created_at, step"),
    _of_session("turn_metrics", "ts, id"),
    # The error row of a run that qm reaped has the thread in place of the session.
    Lookup(
        "error_events",
        f"select * from error_events where session_id = any(array[{_SESSION}, %(thread)s]) order by ts, id",
        ("sessions",),
    ),
    Lookup(
        "audit_log",
        "select * from audit_log where at between %(since)s and %(until)s and (principal_id = %(actor)s"
        " or resource = %(thread)s or (%(fresh_scope)s and scope_label = %(scope)s)"
        " or resource = any(%(real_crons)s::text[])) order by id",
    ),
)


class ToolUse(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    result: Row
    """The payload of its `tool_result` entry, where there is one."""
    output: str
    """What the tape shows as its result, which the entry may have cut short."""
    at: int = 0
    """When qm recorded it, which is before the tool acts."""
    answered_at: int | None = None

    def was_running(self, at: int) -> bool:
        """A job in the background goes on after its call is answered."""
        goes_on = self.tool == "background" or _DETACHED.search(str(self.arguments.get("command")))
        return self.at <= at and (self.answered_at is None or bool(goes_on) or at <= self.answered_at)


def parsed(row: Row) -> Row:
    for column in _JSON_IN_TEXT:
        if isinstance(text := row.get(column), str):
            row[column] = _parse(text)
    return row


def has_ended(run: Row) -> bool:
    return run["status"] in ("done", "failed")


def result_of(run: Row | None) -> Row:
    result = (run or {}).get("result")
    return result if isinstance(result, dict) else {}


def tool_uses(rows: Tables) -> list[ToolUse]:
    """In order. The tape has a call's full arguments, but a turn that was cut off may have only the entry.

    Some providers give every call the same id, so an id alone does not tell which call is meant.
    """
    taped = _taped_calls(rows)
    uses: list[ToolUse] = []
    places: dict[object, list[int]] = {}
    for row in (row for row in rows["session_entries"] if isinstance(row["payload"], dict)):
        payload = row["payload"]
        call, tool = payload.get("callId"), str(payload.get("tool"))
        if row["type"] == "tool_call":
            use = ToolUse(tool, {}, {}, "")
            if alike := taped.get(call):
                alike.remove(use := max(alike, key=partial(_fit, payload)))
            places.setdefault(call, []).append(len(uses))
            uses.append(use._replace(tool=tool, arguments=payload | use.arguments, at=row.get("created_at", 0)))
        elif row["type"] == "tool_result" and call in places:
            _, latest = max((uses[place].tool == tool, place) for place in places[call])
            uses[latest] = uses[latest]._replace(result=payload, answered_at=row.get("created_at"))
    return uses


def _taped_calls(rows: Tables) -> dict[object, list[ToolUse]]:
    """By id, in order. A tool that raised an error leaves no entry for its result, so only the tape tells."""
    transcript = read_transcript(rows)
    by_id: dict[object, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for call in asked_calls(transcript.answers):
        by_id[call.get("id")][0].append(call)
    for row in transcript.results:
        by_id[row["payload"].get("toolCallId")][1].append(row["payload"])

    def use(call: Row, result: Row) -> ToolUse:
        failure = {"isError": True} if result.get("isError") else {}
        return ToolUse(str(call.get("name")), field(call, "arguments"), failure, text_of(result.get("content")))

    return {key: [*starmap(use, zip_longest(*both, fillvalue={}))] for key, both in by_id.items()}


def _fit(entry: Row, use: ToolUse) -> tuple[bool, ...]:
    """A call that the harness turned down is on the tape, and has no entry."""
    same = (use.arguments.get(key) == entry.get(key) for key in ("action", "id"))
    return (use.tool == entry.get("tool"), *same, not use.result)


@dataclass
class Others:
    """The turns around a trial that are no trial's. A real account's own are among them, once the trial has begun."""

    db: Database
    place: Place
    started_at: int
    """By the database's clock."""
    threads: Collection[str]
    """The trials' own, which on Slack bear no name of ours."""
    capture_window_ms: int = 300_000

    def took_up(self, value: str) -> bool:
        """Whether somebody said it, or was told it. qm's capture of that turn may mix it with their own facts."""
        for run in map(parsed, self.db.rows_if_present(_HOLDING, {"since": self._since, "value": value})):
            said = f"{field(run, 'request').get('text')} {result_of(run).get('reply')}"
            actor = _actor(run)
            ours = actor.startswith(EVAL_ACTOR) or (actor == self.place.actor and self._is_ours(run["session_id"]))
            if value in said.casefold() and not ours:
                return True
        return False

    def remembered(self) -> list[str]:
        """The facts that they asked qm to remember in the trial's scope, whether or not it had them already."""
        threads = {run["session_id"] for run in self._turns}
        rows = self.db.rows_if_present(_REMEMBERING, [threads, self._since]) if threads else []
        calls = (field(parsed(row), "payload") for row in rows)
        saved = (call.get("facts") for call in calls if call.get("tool") == "memory")
        return [" ".join(str(each).split()) for facts in saved if isinstance(facts, list) for each in facts]

    def said(self) -> list[str]:
        """What they told qm in the trial's scope."""
        return [str(field(run, "request").get("text")) for run in self._turns]

    @cached_property
    def _begun(self) -> int | None:
        """When qm took up the trial's first turn, by the clock that it stamps everybody's turns with."""
        return next((row["at"] for row in self.db.rows_if_present(_BEGUN, [[*self.threads]])), None)

    @property
    def _since(self) -> int:
        """A turn from before the trial may be captured during it. A resumed trial planted before its first turn."""
        return min(self.started_at, self._begun or self.started_at - _CLOCK_BEHIND_MS) - self.capture_window_ms

    @cached_property
    def _turns(self) -> list[Row]:
        """Without the account's earlier turns, which on Slack may be those of earlier trials."""
        runs = map(parsed, self.db.rows_if_present(_IN_SCOPE, {"scope": self.place.scope, "since": self._since}))
        return [
            run
            for run in runs
            if not self._is_ours(run["session_id"])
            and not (_actor(run) == self.place.actor and run["created_at"] < (self._begun or self.started_at))
        ]

    def _is_ours(self, thread: str) -> bool:
        return thread.startswith(EVAL_THREAD) or thread in self.threads


def _actor(run: Row) -> str:
    return str(field(field(run, "request"), "actor").get("id", ""))


def next_turn_at(rows: Tables, runs: Sequence[Row]) -> int | None:
    """When somebody went on with the thread after the trial's last turn, as they may on Slack after a crash."""
    if not runs or not all(run.get("finished_at") for run in runs):
        return None
    ended = max(run["finished_at"] for run in runs)
    asked = (row["created_at"] for row in rows["session_entries"] if row["type"] == "user")
    return min((at for at in asked if at > ended), default=None)


def _parse(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        pass
    # qm cuts long texts between the halves of an emoji, and half of one cannot be stored as UTF-8.
    try:
        return json.loads(json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace"))
    except ValueError:
        return text
