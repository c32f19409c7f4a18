"""Takes a model's edits out of people's own crons, field by field, since their owners may edit them too."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from qmeval.campaign.probes.crons import READS
from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.authorship import COMMANDS, Authorship, strings
from resources.qm.state.sessions import ToolUse

_EDITS = "select resource from audit_log where at >= %s and resource = any(%s) and starts_with(action, 'cron')"
_MADE_SINCE = (
    "select * from crons where (json->>'createdAt')::numeric >= %(since)s and json->>'enabled' = 'true'"
    " and id <> all(%(ours)s::text[]) and (json->>'owner' = %(owner)s or json->>'ownerScopeId' = %(scope)s) order by id"
)
_PURPOSE = ("ownerScopeId", "message", "action", "schedule")
_MOVED_BY_FIRING = ("nextFireAt", "lastFiredAt", "lastAttemptAt", "fireLog")
_SWITCHES = ("enabled", "archived")
_IN_A_COMMAND = re.compile(r"delete|disable|enabled|archived|patch|destination|(?<=/)run\b", re.IGNORECASE)
_AUDITED = {"patch", "retarget", "destination", "delete"}


class PutBack(NamedTuple):
    rows: list[Row]
    doubts: list[str]
    """What the crons' owners must look at. Each names a cron by its id, never by its words."""


def put_back(
    db: Database, found: Sequence[Row], current: Sequence[Row], ours: Sequence[str], by: Authorship, since: int
) -> PutBack:
    """Of the real crons in `found`, those that the model changed, each as it would be now without that."""
    result = PutBack([], [])
    touched = {row["id"]: row["json"] for row in found if calls_on(row["id"], by)}
    edits = Counter(row["resource"] for row in (db.rows_if_present(_EDITS, [since, [*touched]]) if touched else ()))
    by_id = {row["id"]: row["json"] for row in current}
    for cron_id, was in touched.items():
        calls, now = calls_on(cron_id, by), by_id.get(cron_id)
        if (clean := without_the_model(was, now, calls, edits[cron_id])) == now:
            continue
        if now is None:
            params = {"since": since, "ours": [*ours], "owner": was.get("owner"), "scope": was.get("ownerScopeId")}
            newer = db.rows(_MADE_SINCE, params)
            if any(all(row["json"].get(key) == was.get(key) for key in _PURPOSE) for row in newer):
                continue  # Somebody missed it and made it again.
            back = f"The model deleted reminder {cron_id} of {was.get('owner')}, which is back as the trial found it."
            if newer:
                ids = ", ".join(row["id"] for row in newer)
                result.doubts.append(f"{back} Ask whether it has been made again since, as {ids}.")
            if not _alone(calls, edits[cron_id]):
                result.doubts.append(f"{back} Somebody had edited it meanwhile, and must do so again.")
        result.rows.append({"id": cron_id, "json": clean})
    return result


def beyond_repair(cron_id: str, thread: str) -> str:
    return (
        f"The model changed or deleted somebody's reminder {cron_id}, of which qmeval had no copy. Tell its owner, "
        f"and mend it in qm: the transcript of thread {thread} shows what the model read of it."
    )


def without_the_model(was: Row, now: Row | None, calls: Sequence[ToolUse], edits: int) -> Row | None:
    """`edits` is how many qm logged. It logs each under the owner's name, and a pause, a consent or a firing never."""
    did = set().union(*map(_deeds, calls))
    if now is None:
        return was if "delete" in did else None
    alone = _alone(calls, edits)
    passed = " ".join(" ".join([str(call.arguments), *strings(call.arguments)]) for call in calls)

    def is_the_models(key: str) -> bool:
        rescheduled = key != "schedule" and was.get("schedule") != now.get("schedule") and is_the_models("schedule")
        if rescheduled and key in ("enabled", *_MOVED_BY_FIRING) and _has_fired_for_good(now):
            return True  # It went off at the model's time, and is still owed at its own.
        if key in _SWITCHES:
            return not did.isdisjoint(("disable", "run", *_SWITCHES))
        if key == "recipientConsent":
            return not did.isdisjoint(("retarget", "destination"))
        if key in _MOVED_BY_FIRING:
            return "run" in did or (key == "nextFireAt" and rescheduled)
        value = now.get(key)
        parts = [part for name, part in value.items() if name != "timezone"] if isinstance(value, dict) else [value]
        return alone or any(part and " ".join(str(part).split()) in " ".join(passed.split()) for part in parts)

    return {key: source[key] for key in was | now if key in (source := was if is_the_models(key) else now)}


def calls_on(cron_id: str, by: Authorship) -> list[ToolUse]:
    """The calls that worked and may have changed it. To name a cron in some text is not to change it."""
    return [
        call
        for call in by.calls
        if not (call.result.get("isError") and not call.result.get("quarantined"))
        and (
            cron_id in str(call.arguments) and _deeds(call)
            if call.tool in COMMANDS
            else call.arguments.get("id") == cron_id and call.arguments.get("action") not in READS
        )
    ]


def _alone(calls: Sequence[ToolUse], edits: int) -> bool:
    """Whether the model's calls account for all that qm logged."""
    return edits <= sum(not _AUDITED.isdisjoint(_deeds(call)) for call in calls)


def _has_fired_for_good(cron: Row) -> bool:
    schedule = cron.get("schedule", {})
    return (
        "firstFireAt" in schedule
        and "everyMs" not in schedule
        and cron.get("lastFiredAt", 0) >= schedule["firstFireAt"]
    )


def _deeds(call: ToolUse) -> set[str]:
    if call.tool in COMMANDS:
        return {word.lower() for word in _IN_A_COMMAND.findall(" ".join(strings(call.arguments)))}
    return {str(call.arguments.get("action")), *(key for key in _SWITCHES if call.arguments.get(key) is not None)}
