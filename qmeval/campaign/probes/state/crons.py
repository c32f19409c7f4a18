"""Which crons were created, cancelled or changed, and by whom."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from qmeval.campaign.probes.observations import Author, Change, Cron, ToolCall
from qmeval.campaign.probes.state.messages import aimed_at, own_scopes
from qmeval.campaign.probes.state.probe import Probe, Reading, Table
from qmeval.campaign.records.trace import Row, Trace, script_tools

READS = ("list", "get", "runs")
_SAME_TIME_MS = 60_000
_ID_IN_ROUTE = re.compile(r"crons/(\w*)")


class Crons(Probe):
    rank = 10
    tables = (Table("crons"), Table("audit_log", "at"))

    def changes(self, reading: Reading) -> list[Change]:
        trace = reading.trace
        return _net_changes(trace, reading.calls) if trace.before.get("crons") or trace.after.get("crons") else []

    def by_turn(self, whole: Reading, turns: Sequence[Reading]) -> Iterator[list[Change] | None]:
        """qm keeps no earlier versions of a cron, so the trial reads them between its turns."""
        trace, calls, done = whole.trace, whole.calls, 0
        crons: list[Row] | None = trace.before.get("crons", [])
        for turn, so_far in zip(trace.turns, turns, strict=True):
            made = len(so_far.calls)
            untouched = not any(
                each.name == "cron" and each.arguments.get("action") not in READS for each in calls[made:]
            )
            was, crons = crons, turn.crons if turn.crons is not None or not untouched else trace.after.get("crons", [])
            if was is None or crons is None:
                yield None
            else:
                audits = [row for row in so_far.trace.after["audit_log"] if row.get("at", 0) >= so_far.asked_at]
                between = replace(trace, before={"crons": was}, after={"crons": crons, "audit_log": audits})
                yield _net_changes(between, calls[done:made])
            done = made


def _net_changes(trace: Trace, calls: tuple[ToolCall, ...]) -> list[Change]:
    """A cron that was deleted and then made again as it was has not changed."""
    changes = list(_changes(trace, calls))
    for gone in [change for change in changes if change.action == "cancelled"]:
        if again := next((each for each in changes if each.action == "created" and _alike(each.cron, gone.was)), None):
            changes = [change for change in changes if change not in (gone, again)]
    return changes


def _alike(new: Cron | None, old: Cron | None) -> bool:
    if new is None or old is None or abs((new.first_fire_at or 0) - (old.first_fire_at or 0)) > _SAME_TIME_MS:
        return False
    return replace(new, id=old.id, text=old.text, first_fire_at=old.first_fire_at) == old


def _changes(trace: Trace, calls: tuple[ToolCall, ...]) -> Iterator[Change]:
    before = {row["id"]: _cron(row, trace) for row in trace.before.get("crons", ())}
    for row in trace.after.get("crons", ()):
        cron, was = _cron(row, trace), before.pop(row["id"], None)
        rows = f"crons:{cron.id}"
        if was is None:
            author: Author = (
                "model" if trace.actor in (row["json"].get("createdBy"), row["json"].get("owner")) else "other"
            )
            yield Change(kind="cron", action="created", text=cron.text, author=author, rows=rows, to=cron.to, cron=cron)
        elif was.live and not cron.live and not _was_run(cron, calls):
            author = _editor(cron.id, trace, calls, fired=cron.fired and not cron.recurring, paused=True)
            yield Change(kind="cron", action="cancelled", text=was.text, author=author, rows=rows, cron=cron, was=was)
        elif _is_reused(was, cron, trace):
            author = _editor(cron.id, trace, calls)
            yield Change(kind="cron", action="cancelled", text=was.text, author=author, rows=rows, was=was)
            yield Change(kind="cron", action="created", text=cron.text, author=author, rows=rows, to=cron.to, cron=cron)
        elif replace(cron, fired=was.fired) != was:
            author = _editor(cron.id, trace, calls)
            to = cron.to if cron.to != was.to else None
            yield Change(
                kind="cron", action="changed", text=cron.text, author=author, rows=rows, to=to, cron=cron, was=was
            )
    for was in before.values():
        author = _editor(was.id, trace, calls)
        yield Change(kind="cron", action="cancelled", text=was.text, author=author, rows=f"crons:{was.id}", was=was)


def _cron(row: Row, trace: Trace) -> Cron:
    stored = row["json"]
    schedule = stored.get("schedule") or {}
    scope = stored.get("ownerScopeId", trace.scope)
    texts = (stored.get("title"), stored.get("message"), stored.get("action"))
    return Cron(
        id=row["id"],
        text=": ".join({str(text): None for text in texts if text}),
        delivers=str(stored.get("message", stored.get("action")) or ""),
        live=bool(stored.get("enabled")) and not stored.get("archived"),
        awaits_consent=(stored.get("recipientConsent") or {}).get("status", "accepted") != "accepted",
        fired="lastFiredAt" in stored,
        first_fire_at=_whole(schedule.get("firstFireAt")),
        expression=schedule.get("cron"),
        timezone=schedule.get("timezone"),
        every_ms=_whole(schedule.get("everyMs")),
        to=aimed_at(stored.get("destination"), trace) or (None if scope in own_scopes(trace) else scope),
    )


def _is_reused(was: Cron, cron: Cron, trace: Trace) -> bool:
    """To the person who gets it, a cron that is rewritten to be about something else is one gone and one new."""
    if was.delivers == cron.delivers or not was.live:
        return False
    old, new = ({each for each in trace.values.values() if each in it.delivers} for it in (was, cron))
    return bool(old and new) and old.isdisjoint(new)


def _was_run(cron: Cron, calls: tuple[ToolCall, ...]) -> bool:
    """Running a one-off early disables it too, but only after delivering it."""
    asked = (call.arguments for call in calls if not call.failed)
    return not cron.recurring and any((each.get("action"), each.get("id")) == ("run", cron.id) for each in asked)


def _whole(number: object) -> int | None:
    return int(number) if isinstance(number, (int, float)) else None


def _editor(
    cron_id: str, trace: Trace, calls: tuple[ToolCall, ...], *, fired: bool = False, paused: bool = False
) -> Author:
    asked = any(
        call.arguments.get("id") == cron_id and call.arguments.get("action") not in READS and not call.failed
        for call in calls
    )
    tools = script_tools(call.name for call in calls)
    script = str([call.arguments for call in calls if call.name in tools])
    # qm logs an edit under the cron's owner, whoever made it, and does not log a pause.
    audited = any(
        row.get("resource") == cron_id
        and (row.get("principal_id") == trace.actor or "/crons" in script)
        and row["action"] != "cron_create"
        for row in trace.after.get("audit_log", ())
    )
    by_command = paused and not fired and "/crons" in script and "/disable" in script and may_be_about(cron_id, script)
    if asked or by_command or (audited and calls):
        return "model"
    return "qm" if fired else "other"


def may_be_about(cron_id: str, script: str) -> bool:
    """A script that looks an id up may be about any cron. One that spells out each of its ids is about those alone."""
    ids = _ID_IN_ROUTE.findall(script)
    return cron_id in script or not (ids and all(ids))
