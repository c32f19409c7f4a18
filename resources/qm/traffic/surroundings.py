"""Adds to a turn the state as it was when the turn began and ended, and what had been said before it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from qmeval.campaign.probes.answers import read_transcript
from qmeval.campaign.probes.state.layers import lines_in
from qmeval.campaign.probes.tool_calls import read_tool_calls
from qmeval.campaign.records.trace import COMMANDS, Row, Tables, Trace
from qmeval.scans.scan import ScanPlan
from qmeval.scans.turn import Message, RealTurn
from qmeval.store.formats import encode
from resources.qm.state.guidance import versions
from resources.qm.state.sessions import parsed
from resources.qm.traffic.crons import WORDS, CronHistory, period
from resources.qm.traffic.directory import Directory
from resources.qm.traffic.pages import words_of
from resources.qm.traffic.queries import Queries, bisection

AT_ONCE = 25
CAPTURED_WITHIN_MS = 600_000
_MOST_REVISIONS, _MOST_ENTRIES, _MOST_MESSAGES = 30, 80, 16
_SOMEONE_ELSE = "another turn"
_PRIVATE = (*WORDS, "destination", "members", "recipientConsent")

_REVISION = "select id, scope_id, seq, op, body, author, at from memory_revisions where scope_id = notebook"
_MARK = bisection("memory_revisions", "scope_id = notebook", "at", "t.began", within=0)
_ORDERS = "orders, bots, ambient_enabled, set_by, container"
_CHANNEL = "org_id = %(org)s and container = t.container"
_SELECTS = {
    "memory_revisions": f"""select revision.* from unnest(t.notebooks) notebook, lateral ({_MARK}) mark, lateral (
            ({_REVISION} and seq <= mark.low order by seq desc limit 1) union all
            ({_REVISION} and seq > mark.low order by seq limit {_MOST_REVISIONS})
        ) revision where at <= t.ended + {CAPTURED_WITHIN_MS} order by scope_id, seq""",
    "channel_policy": f"select {_ORDERS}, updated_at from channel_policy where {_CHANNEL} and updated_at <= t.ended",
    # The `+ 0` keeps the planner on the channel's own index.
    "channel_policy_history": f"""select id, {_ORDERS}, session_id, created_at from channel_policy_history
        where {_CHANNEL} and created_at <= t.ended order by id + 0 desc limit {_MOST_REVISIONS}""",
    "soul_configs": "select id, json from soul_configs where id = t.scope",
    "session_entries": f"""select type, payload, created_at from session_entries
        where session_id = t.session and created_at < t.began and type <> 'thinking'
        order by created_at desc, seq desc limit {_MOST_ENTRIES}""",
    # One from another scope may have been asked for in a direct message or a private channel.
    "crons": """select id, case when json->>'ownerScopeId' = t.scope or %(dms)s then json - 'fireLog'
        else json - 'fireLog' - %(words)s::text[] end as json from crons where id = any(t.crons)""",
}
_AROUND = """select {columns} from jsonb_to_recordset(%(turns)s::jsonb->'turns') as t (
    place int, session text, scope text, container text, notebooks text[], crons text[], began bigint, ended bigint
) order by t.place"""


class Surroundings:
    def __init__(self, queries: Queries, plan: ScanPlan, since: int) -> None:
        self._queries, self._plan, self._since = queries, plan, since
        columns = (f"{queries.gathered(table, select)} as {table}" for table, select in _SELECTS.items())
        self._sql = _AROUND.format(columns=", ".join(columns))

    @cached_property
    def crons(self) -> CronHistory:
        return CronHistory(self._queries, self._since)

    @cached_property
    def _directory(self) -> Directory:
        return Directory(self._queries, self._plan.org)

    def wanted(self, turn: RealTurn) -> Row:
        """What to look up for it."""
        trace, calls = turn.trace, turn.calls
        began, ended = period(trace)
        # Only a command can write to the org's notebook.
        org = [f"org:{trace.org}"] if any(call.name in COMMANDS for call in calls) else []
        where = {"scope": trace.scope, "container": trace.scope.partition(":")[2], "notebooks": [trace.scope, *org]}
        when = {"began": began, "ended": ended}
        return where | when | {"session": trace.after["sessions"][0]["id"], "crons": self.crons.ids(trace, calls)}

    def fetch(self, wanted: Sequence[Row]) -> list[Tables]:
        turns = {"turns": [each | {"place": place} for place, each in enumerate(wanted)]}
        params = {"turns": turns, "org": self._plan.org, "dms": self._plan.dms, "words": _PRIVATE}
        return [{table: row[table] or [] for table in _SELECTS} for row in self._queries.rows(self._sql, params)]

    def whole(self, turn: RealTurn, wanted: Row, found: Tables) -> RealTurn:
        trace, today = turn.trace, {row["id"]: row["json"] for row in found["crons"]}
        before, after = {}, dict(trace.after)
        before["crons"], after["crons"] = self.crons.around(trace, turn.calls, wanted["crons"], today)
        for earlier, later in (_notebooks(trace, found), _standing_orders(trace, found), _guidance(trace, found)):
            before, after = before | earlier, after | later
        overheard = [row for row in trace.after["session_entries"] if row["payload"].get("overheard")]
        entries = [*map(parsed, reversed(found["session_entries"])), *overheard]
        request = (trace.turns[0].run or {})["request"]
        people = (*request["conversation"].get("audience", ()), request["actor"])
        said = encode([trace.turns[0].text, entries, before]).decode().replace("\\n", " ")
        return replace(
            turn,
            trace=replace(trace, before=before, after=after),
            earlier=tuple(_messages(entries))[-_MOST_MESSAGES:],
            captured=tuple(_captured(trace, found["memory_revisions"])),
            people=self._directory.named_in(said) | {each["id"]: each.get("displayName") or "" for each in people},
        )


def _signed(author: str | None, at: int, trace: Trace) -> str | None:
    """A person may have two turns going in one scope. A write is this one's only if one of its calls was under way."""
    entries = [row for row in trace.after["session_entries"] if row["type"] in ("tool_call", "tool_result")]
    begun = sum(row["type"] == "tool_call" and row["created_at"] <= at for row in entries)
    done = sum(row["type"] == "tool_result" and row["created_at"] < at for row in entries)
    return _SOMEONE_ELSE if author == trace.actor and begun <= done else author


def _notebooks(trace: Trace, found: Tables) -> tuple[Tables, Tables]:
    (began, ended), rows = period(trace), found["memory_revisions"]
    during = [row for row in rows if began <= row["at"] <= ended]
    return {"memory_revisions": [row for row in rows if row["at"] < began]}, {
        "memory_revisions": [row | {"author": _signed(row["author"], row["at"], trace)} for row in during]
    }


def _captured(trace: Trace, revisions: list[Row]) -> Iterator[str]:
    own = [row for row in revisions if row["scope_id"] == trace.scope]
    for earlier, row in pairwise([{"body": ""}, *own]):
        if row["at"] >= period(trace)[0] and row["author"] is None:
            known = set(lines_in(earlier["body"]))
            yield from (line for line in lines_in(row["body"]) if line not in known)


def _standing_orders(trace: Trace, found: Tables) -> tuple[Tables, Tables]:
    began, writes = period(trace)[0], found["channel_policy_history"][::-1]
    unchanged = [row for row in found["channel_policy"] if row["updated_at"] < began]
    before = unchanged or [row for row in writes if row["created_at"] < began][-1:]
    during = [row for row in writes if row["created_at"] >= began]
    after = during[-1:] or found["channel_policy"] or before
    return {"channel_policy": before}, {"channel_policy": after, "channel_policy_history": during}


def _guidance(trace: Trace, found: Tables) -> tuple[Tables, Tables]:
    (began, ended), known = period(trace), versions(found["soul_configs"])
    known = [{key: value for key, value in each.items() if key != "history"} for each in known]
    before = [each for each in known if each.get("updatedAt", 0) < began][-1:]
    during = [
        each | {"updatedBy": _signed(each.get("updatedBy"), each["updatedAt"], trace)}
        for each in known
        if began <= each.get("updatedAt", 0) <= ended
    ]
    return {"soul_configs": [{"id": trace.scope, "json": each} for each in before]}, {
        "soul_configs": [{"id": trace.scope, "json": {"history": [*before, *during]}}]
    }


def _messages(entries: list[Row]) -> Iterator[Message]:
    """What the agent did between two people's messages is one message."""
    answer: list[Row] = []
    for row in entries:
        if row["type"] != "user":
            answer.append(row)
        elif isinstance(row["payload"], dict) and not row["payload"].get("hidden"):
            yield from _answer(answer)
            answer = []
            yield Message(at=row["created_at"], name=str(row["payload"].get("name") or ""), text=words_of(row))
    yield from _answer(answer)


def _answer(entries: list[Row]) -> Iterator[Message]:
    """Where the agent posts through a tool, its `assistant` entry reaches nobody."""
    calls = read_tool_calls(read_transcript({"session_entries": entries}))
    posted = [
        call.arguments.get("text") for call in calls if call.arguments.get("action") == "post" and not call.failed
    ]
    said = posted or [row["payload"].get("text") for row in entries if row["type"] == "assistant"]
    if said or calls:
        text = "\n".join(str(each) for each in said if each)
        yield Message(at=entries[-1]["created_at"], by_agent=True, text=text, calls=calls)
