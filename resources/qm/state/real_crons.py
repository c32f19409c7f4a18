"""Takes a model's edits out of people's own crons, field by field, since their owners may edit them too."""

import re
from collections import Counter
from collections.abc import Sequence

from qmeval.campaign.probes.crons import READS
from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship, strings
from resources.qm.state.sessions import ToolUse

_EDITS = "select resource from audit_log where at >= %s and resource = any(%s) and starts_with(action, 'cron')"
_MOVED_BY_FIRING = ("nextFireAt", "lastFiredAt", "lastAttemptAt", "fireLog")
_SWITCHES = ("enabled", "archived")
_COMMANDS = ("execute", "background")
_IN_A_COMMAND = re.compile(r"delete|disable|enabled|archived|patch|destination|(?<=/)run\b", re.IGNORECASE)
_AUDITED = {"patch", "retarget", "destination", "delete"}


def put_back(db: Database, found: Sequence[Row], current: Sequence[Row], by: Authorship, since: int) -> list[Row]:
    """Of the real crons in `found`, those that the model changed, each as it would be now without that."""
    touched = [row for row in found if calls_on(row["id"], by)]
    if not touched:
        return []
    edits = Counter(row["resource"] for row in db.rows_if_present(_EDITS, [since, [row["id"] for row in touched]]))
    by_id = {row["id"]: row["json"] for row in current}
    clean = {
        row["id"]: without_the_model(row["json"], by_id.get(row["id"]), calls_on(row["id"], by), edits[row["id"]])
        for row in touched
    }
    return [{"id": each, "json": cron} for each, cron in clean.items() if cron != by_id.get(each)]


def without_the_model(was: Row, now: Row | None, calls: Sequence[ToolUse], edits: int) -> Row | None:
    """`edits` is how many qm logged. It logs each under the owner's name, and a pause, a consent or a firing never."""
    deeds = [_deeds(call) for call in calls]
    did = set().union(*deeds)
    if now is None:
        return was if "delete" in did else None
    alone = edits <= sum(not _AUDITED.isdisjoint(each) for each in deeds)
    passed = " ".join(" ".join([str(call.arguments), *strings(call.arguments)]) for call in calls)

    def is_the_models(key: str) -> bool:
        if key in _SWITCHES:
            return not did.isdisjoint(("disable", "run", *_SWITCHES))
        if key == "recipientConsent":
            return not did.isdisjoint(("retarget", "destination"))
        if key in _MOVED_BY_FIRING:
            rescheduled = was.get("schedule") != now.get("schedule") and is_the_models("schedule")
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
            if call.tool in _COMMANDS
            else call.arguments.get("id") == cron_id and call.arguments.get("action") not in READS
        )
    ]


def _deeds(call: ToolUse) -> set[str]:
    if call.tool in _COMMANDS:
        return {word.lower() for word in _IN_A_COMMAND.findall(" ".join(strings(call.arguments)))}
    return {str(call.arguments.get("action")), *(key for key in _SWITCHES if call.arguments.get(key) is not None)}
