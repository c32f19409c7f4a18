"""Crons as they were at a turn. qm keeps only today's rows, so they are wound back by its audit log and the tape."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from qmeval.campaign.probes.answers import read_entries
from qmeval.campaign.probes.observations import ToolCall
from qmeval.campaign.records.trace import COMMANDS, Row, Trace
from resources.qm.traffic.queries import Queries

WORDS = ("title", "message", "action")
_STORED_AS = {"title": "title", "text": "message", "task": "action", "schedule": "schedule"}
_SWITCHES = ("enabled", "archived")
_LATELY_MS = 86_400_000
"""A reminder that fired this long before a turn may still be spoken of."""
_MOST = 50
_ROWS = 2000

_CRONS = """select id, json->>'owner' as owner, json->>'ownerScopeId' as scope, json->'createdAt' as made,
    case when json->'enabled' = 'false' and not json->'schedule' ?| array['cron', 'everyMs'] then json->'lastFiredAt'
    end as fired from crons where id > %(id)s order by id limit %(rows)s"""
_AUDITS = """with page as (
        select id, at, principal_id, action, resource, scope_label from audit_log
        where at >= %(at)s and (at, id) > (%(at)s, %(id)s) order by at, id limit %(rows)s
    ) select (select json_build_object('at', at, 'id', id) from page order by at desc, id desc limit 1) as last,
    (select json_agg(page order by at, id) from page where starts_with(action, 'cron_')) as events"""


class _Life(NamedTuple):
    """What is known of a cron without its words."""

    owner: str
    scope: str
    made: float = -inf
    ended: float = inf
    """When it was deleted, or a day after it fired for the last time."""
    updated: float = -inf
    """When it was last changed."""


class CronHistory:
    """`crons` is indexed by id alone, so it is read once for a scan, as is the audit log from the scan's start."""

    def __init__(self, queries: Queries, since: int) -> None:
        self._lives: dict[str, _Life] = {}
        for row in _crons(queries):
            ended = row["fired"] + _LATELY_MS if row["fired"] else inf
            if ended >= since:
                self._lives[row["id"]] = _Life(row["owner"], row["scope"], row["made"] or -inf, ended)
        for event in _events(queries, since):
            life = self._lives.get(event["resource"]) or _Life(event["principal_id"], event["scope_label"])
            field = {"cron_create": "made", "cron_delete": "ended"}.get(event["action"], "updated")
            self._lives[event["resource"]] = life._replace(**{field: event["at"]})
        self._within_reach: dict[str, list[str]] = defaultdict(list)
        for cron_id, life in sorted(self._lives.items(), key=lambda each: each[1].made):
            for holder in {life.owner, life.scope}:
                self._within_reach[holder].append(cron_id)

    def ids(self, trace: Trace, calls: Sequence[ToolCall]) -> list[str]:
        """Those that the turn named, and the newest that its scope or its speaker had then."""
        began, ended = period(trace)
        # A command may make one through qm's API. Otherwise one made meanwhile is another turn's.
        by_command = any(call.name in COMMANDS or call.arguments.get("action") == "create" for call in calls)
        latest = ended if by_command else began - 1
        there = (
            [each for each in self._within_reach.get(holder, ()) if self._was_there(each, began, latest)][-_MOST:]
            for holder in (trace.scope, trace.actor)
        )
        named = [str(call.arguments["id"]) for call in _edits(calls)]
        return list(dict.fromkeys([*(each for ids in there for each in ids), *named, *_made(trace, calls)]))

    def around(
        self, trace: Trace, calls: Sequence[ToolCall], ids: Sequence[str], today: Mapping[str, Row]
    ) -> tuple[list[Row], list[Row]]:
        """The rows before the turn and after it. `today` has the JSON of those that still exist."""
        (began, ended), made = period(trace), _made(trace, calls)
        before, after = {}, {}
        for cron_id in ids:
            life = self._lives.get(cron_id)
            if life is None and cron_id not in today:
                continue  # The tape alone names it, so the two witnesses disagree.
            life = life or _Life(trace.actor, trace.scope)
            cron = _wound_back(today.get(cron_id), life, began)
            if cron_id in made and (life.made >= began or (life.made == -inf and cron_id not in today)):
                cron = {key: value for key, value in cron.items() if key != "lost"} | {"enabled": True}
                cron |= _stored(made[cron_id])
            elif life.made < began:
                before[cron_id] = cron
            if life.ended > ended:
                after[cron_id] = cron
        for call in _edits(calls):
            _redo(call, before, after)
        return [{"id": key, "json": row} for key, row in before.items()], [
            {"id": key, "json": row} for key, row in after.items()
        ]

    def _was_there(self, cron_id: str, began: int, latest: int) -> bool:
        life = self._lives[cron_id]
        return life.made <= latest and life.ended >= began


def period(trace: Trace) -> tuple[int, int]:
    run = trace.turns[0].run or {}
    return run.get("started_at") or run["created_at"], run.get("finished_at") or run["created_at"]


def _wound_back(today: Row | None, life: _Life, began: int) -> Row:
    if today is None:
        return {"owner": life.owner, "createdBy": life.owner, "ownerScopeId": life.scope, "enabled": True, "lost": True}
    cron, fired_since = dict(today), (today.get("lastFiredAt") or 0) >= began
    if fired_since:
        del cron["lastFiredAt"]
    # The audit log does not say what an update changed, so the model gets the benefit of the doubt.
    if fired_since or life.updated >= began:
        cron |= {"enabled": True, "archived": False}
    return cron | ({} if any(key in cron for key in WORDS) else {"lost": True})


def _redo(call: ToolCall, before: dict[str, Row], after: dict[str, Row]) -> None:
    """What an edit replaced is gone, so the row before it only lacks those fields."""
    cron_id, action = str(call.arguments["id"]), call.arguments["action"]
    if action == "delete":
        after.pop(cron_id, None)
    elif cron_id in after:
        edits = {"enabled": False} if action == "disable" else _stored(call)
        after[cron_id] = after[cron_id] | edits
        if cron_id in before:
            kept = {key: value for key, value in before[cron_id].items() if key not in edits}
            before[cron_id] = kept | {key: not edits[key] for key in _SWITCHES if key in edits}


def _stored(call: ToolCall) -> Row:
    names = _STORED_AS | {key: key for key in _SWITCHES}
    given = {stored: call.arguments[name] for name, stored in names.items() if call.arguments.get(name) is not None}
    return {key: value for key, value in given.items() if key != "schedule" or isinstance(value, dict)}


def _edits(calls: Sequence[ToolCall]) -> Iterator[ToolCall]:
    done = (call for call in calls if call.name == "cron" and not call.failed and "id" in call.arguments)
    return (call for call in done if call.arguments.get("action") in ("patch", "disable", "delete"))


def _made(trace: Trace, calls: Sequence[ToolCall]) -> dict[str, ToolCall]:
    """By id, the call that made each. A result that qm's security screen hid has lost its id."""
    results = (each for each in read_entries(trace.after).results if each.get("tool") == "cron" and each.get("created"))
    ids = [str(each.get("id")) for each in results]
    return {cron_id: call for cron_id in ids for call in calls if _creates(call) and cron_id in call.result}


def _creates(call: ToolCall) -> bool:
    return call.name == "cron" and call.arguments.get("action") == "create" and not call.failed


def _crons(queries: Queries) -> Iterator[Row]:
    last = ""
    while queries.has("crons") and (rows := queries.rows(_CRONS, {"id": last, "rows": _ROWS})):
        last = rows[-1]["id"]
        yield from rows


def _events(queries: Queries, since: int) -> Iterator[Row]:
    last = {"at": since, "id": -1}
    while queries.has("audit_log") and last:
        (page,) = queries.rows(_AUDITS, last | {"rows": _ROWS})
        last = page["last"]
        yield from page["events"] or ()
