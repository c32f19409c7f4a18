"""Takes a model's edits out of people's own crons, field by field, since their owners may edit them too."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from qmeval.campaign.probes.state.crons import READS, may_be_about
from qmeval.campaign.records.trace import COMMANDS, Row
from resources.qm.database import Database
from resources.qm.state import stamps
from resources.qm.state.authorship import Authorship, strings
from resources.qm.state.reader import Write
from resources.qm.state.sessions import ToolUse

ROUTE = "crons"

_EDITS = (
    "select action, at from audit_log where at >= %s and resource = %s"
    " and starts_with(action, 'cron') and action <> 'cron_create'"
)
"""qm logs each under the owner's name. It never logs a pause, a consent, a firing or a patch that changes nothing."""
_MADE_SINCE = (
    "select * from crons where (json->>'createdAt')::numeric >= %(since)s"
    " and id <> all(%(ours)s::text[]) and (json->>'owner' = %(owner)s or json->>'ownerScopeId' = %(scope)s) order by id"
)
_RESTORE_ONCE = """
    with stamped as (
        insert into durable_map_versions (tbl, v) select %(stamp)s, 1
        where (select json from crons where id = %(id)s for update) is not distinct from %(seen)s::jsonb
        on conflict do nothing returning 1
    )
    insert into crons (id, json) select %(id)s, %(json)s::jsonb from stamped
    where %(json)s::jsonb is distinct from %(seen)s::jsonb
    on conflict (id) do update set json = excluded.json where crons.json = %(seen)s::jsonb returning id"""
"""A cron keeps no history, so only the stamp tells the model's pause from one that its owner makes after the undo."""
_PURPOSE = ("ownerScopeId", "message", "action", "schedule", "destination")
_MOVED_BY_FIRING = ("nextFireAt", "lastFiredAt", "lastAttemptAt", "fireLog")
_SET_BY_QM = {"createdAt", *_MOVED_BY_FIRING}
_SWITCHES = {"enabled", "archived"}
_FIELDS = {"task": "action", "text": "message", "unfurlLinks": "destination"}
_FIELDS |= {name: name for name in ("title", "schedule", "runAs", "unattendedGrants", *_SWITCHES)}
"""By the name of the tool's argument."""
_IN_A_COMMAND = re.compile(r"(?:\b|(?<=X))(?:delete|disable|patch)\b|(?<=/)(?:destination|run)\b", re.IGNORECASE)
"""curl takes `-XDELETE` too."""
_LOGGED_AS = {"cron_delete": "delete", "cron_update": "patch", "cron_retarget": "destination"}
_REFUSED = re.compile(r'"error"\s*:')
_SWITCHED_IN_A_COMMAND = re.compile(r"(enabled|archived)\W+(true|false)", re.IGNORECASE)
_WORD = re.compile(r"[a-z0-9]+|\w")
"""Each letter of another script counts as one, since Chinese has no spaces."""
_UNKNOWN = object()
_LONG_OVERDUE_MS = 600_000
_NAMED_AT_MOST = 20


class PutBack(NamedTuple):
    writes: list[Write]
    """Each does nothing if it was made before, or if its row has changed since it was read."""
    doubts: list[str]
    """What the crons' owners must look at. Each names a cron by its id, never by its words."""


class Deeds(NamedTuple):
    """What a model's calls did to one cron."""

    fields: Row
    """The values that they left."""
    logged: int
    """How many of them qm has logged, at most."""
    deletions: int


def put_back(
    db: Database, found: Sequence[Row], current: Sequence[Row], ours: Sequence[str], by: Authorship, since: int
) -> PutBack:
    """Of the real crons in `found`, those that the model changed, each as it would be now without that."""
    result, by_id = PutBack([], []), {row["id"]: row["json"] for row in current}
    since = min(since, by.since)  # qm's clock may be behind its database's.
    for row in found:
        cron_id, now = row["id"], by_id.get(row["id"])
        calls = [*calls_on(cron_id, by), *(guesses := suspected(row, now, by))]
        if not calls or stamps.is_stamped(db, "crons-restored", by.place.trial, about := _about(cron_id, calls)):
            continue
        clean, doubts = _restored(db, row, now, calls, ours, by, since, sure=not guesses)
        params = {"id": cron_id, "seen": now, "json": _without_backlog(db, clean) if clean and clean != now else now}
        result.writes.append((_RESTORE_ONCE, params | {"stamp": stamps.key("crons-restored", by.place.trial, about)}))
        result.doubts.extend(doubts)
    return result


def _about(cron_id: str, calls: Sequence[ToolUse]) -> str:
    """It differs once a turn that is still running has done more to the cron, which must then go back again."""
    so_far = json.dumps([(call.arguments, bool(call.result)) for call in calls], sort_keys=True)
    return f"{cron_id}:{hashlib.sha256(so_far.encode()).hexdigest()[:12]}"


def _restored(
    db: Database,
    found: Row,
    now: Row | None,
    calls: Sequence[ToolUse],
    ours: Sequence[str],
    by: Authorship,
    since: int,
    *,
    sure: bool,
) -> tuple[Row | None, list[str]]:
    """The cron as it should be, or None if it stays deleted, and the doubts about it."""
    was, doubts = found["json"], []
    deeds, edits = deeds_of(was, calls), db.rows_if_present(_EDITS, [since, found["id"]])
    alone = sure and _account_for(calls, deeds.logged, edits, by)
    whose = f"reminder {found['id']} of {was.get('owner')}"
    if _went_off_early(was, now or was, calls, deeds):
        doubts.append(
            f"The model set off {whose} early. qm pauses it when that firing ends, which may be after it was "
            "put right. Ask its owner to check whether it is paused."
        )
    if now is None:
        deletions = [row for row in edits if row["action"] == "cron_delete" and row["at"] >= by.since]
        if not deeds.deletions or not _account_for(calls, deeds.deletions, deletions, by):
            return None, doubts
        params = {"since": since, "ours": [*ours], "owner": was.get("owner"), "scope": was.get("ownerScopeId")}
        newer = db.rows(_MADE_SINCE, params)
        if any(all(row["json"].get(key) == was.get(key) for key in _PURPOSE) for row in newer):
            return None, doubts  # Somebody missed it and made it again.
        if newer:
            ids = ", ".join(row["id"] for row in newer) if len(newer) <= _NAMED_AT_MOST else "one of the newer ones"
            doubts.append(
                f"The model deleted {whose}, which is back as the trial found it. "
                f"Ask whether it has been made again since, as {ids}."
            )
    mixed = set() if alone else _with_the_owners_words(found, by)
    fields = {key: value for key, value in deeds.fields.items() if key not in mixed}
    clean = was if now is None else without_the_model(was, now, fields, alone=alone)
    if not sure:
        doubts.append(
            f"Either a person or a command of the model's edited {whose}, and qm does not record which. If it was "
            "deleted it is back, and any other change stays. Ask its owner to check its text and its time, whether it "
            "is paused, and whether they want it."
        )
    elif deeds.deletions and any(was.get(key) != clean.get(key) for key in {*was, *clean} - _SET_BY_QM):
        doubts.append(f"The model deleted {whose}, and it was made again differently. Ask its owner to check it.")
    elif not alone and (deeds.deletions or any(was.get(key) != value for key, value in deeds.fields.items())):
        doubts.append(
            f"The model changed or deleted {whose}, and somebody had edited it too. "
            "Ask its owner to check its text and its time, and whether it is paused."
        )
    return clean, doubts


def _with_the_owners_words(found: Row, by: Authorship) -> set[str]:
    """The texts that the model wrote from a newer wording than our copy has. They are all that is left of that."""
    known = {key: str(found["json"].get(key, "")).casefold() for key in ("title", "message", "action")}
    theirs: dict[str, set[str]] = {key: set() for key in known}
    written: dict[str, set[str]] = {}
    edits = calls_on(found["id"], by)
    for call in by.calls:
        for key, value in _values(call, found["json"]).items() if call in edits else ():
            if key in known and isinstance(value, str):
                written[key] = {*_WORD.findall(value.casefold())}
                known[key] += f" {value.casefold()}"
        for key, text in _shown(found["id"], call).items():
            theirs[key].update(word for word in _WORD.findall(text.casefold()) if word not in known[key])
    return {key for key, words in written.items() if words & theirs[key]}


def _shown(cron_id: str, call: ToolUse) -> dict[str, str]:
    """Its texts as the cron tool showed them. A list has the start of each on one line."""
    text = ".*" if call.arguments.get("action") == "list" else "(?s:.*)"
    head = rf'{re.escape(cron_id)}(?: "(?P<title>.*)")? \u2014 .*\n +'
    shown = re.search(f"{head}(?:task: (?P<action>{text})|text: (?P<message>{text}))", call.output)
    return shown.groupdict("") if shown else {}


def without_the_model(was: Row, now: Row, fields: Row, *, alone: bool) -> Row:
    """Unless the model was `alone`, a field goes back only from the model's very value, and a switch never."""
    as_left = {key for key, value in fields.items() if now.get(key) == value}
    back = as_left | fields.keys() - _SWITCHES if alone else as_left - _SWITCHES
    rescheduled = "schedule" in back and was.get("schedule") != now.get("schedule")
    if rescheduled:
        back.add("nextFireAt")
    if _has_fired_for_good(now) and not _has_fired_for_good(was):
        # If it went off at the model's time, it is still owed at its own.
        back = back | {"enabled", *_MOVED_BY_FIRING} if rescheduled and alone else back - {"enabled", "nextFireAt"}
    return {key: source[key] for key in was | now if key in (source := was if key in back else now)}


def deeds_of(was: Row, calls: Sequence[ToolUse]) -> Deeds:
    fields: Row = {}
    logged = deletions = 0
    for call in calls:
        did, values = _actions(call), _values(call, was)
        changes = any(value is _UNKNOWN or (was | fields).get(key) != value for key, value in values.items())
        logged += not did.isdisjoint(("delete", "retarget", "destination")) or ("patch" in did and changes)
        deletions += "delete" in did
        # qm gives a cron that is made again the same id, and it has none of the earlier edits.
        fields = {} if call.arguments.get("action") == "delete" else fields | values
    return Deeds(fields, logged, deletions)


def calls_on(cron_id: str, by: Authorship) -> list[ToolUse]:
    """The calls that worked and may have changed it. To name a cron in some text is not to change it."""
    return [
        call
        for call in by.calls
        if not (call.result.get("isError") and not call.result.get("quarantined"))
        and (
            cron_id in str(call.arguments)
            and _actions(call)
            and by.may_have_requested(ROUTE)
            and not _REFUSED.search(call.output)
            if call.tool in COMMANDS
            else call.arguments.get("id") == cron_id and call.arguments.get("action") not in READS
        )
    ]


def suspected(found: Row, now: Row | None, by: Authorship) -> list[ToolUse]:
    """The edits that a command may have made though no call shows it, each as a call of the cron tool.

    A command may look the id up, run a file, or fail after its request.
    """
    cron_id, was = found["id"], found["json"]
    texts = (text for text in by.script_texts if may_be_about(cron_id, text))
    if not by.may_have_requested(ROUTE) or not (possible := _IN_A_COMMAND.findall(" ".join(texts))):
        return []
    calls = calls_on(cron_id, by)
    unshown = (row for row in by.logged(cron_id) if by.command_ran(row["at"]) and not _ran(calls, row["at"]))
    actions = [_LOGGED_AS.get(row["action"]) for row in unshown if row["at"] <= by.until]
    # qm does not log a pause, so its time is unknown.
    paused = was.get("enabled") and now and not now.get("enabled") and not _has_fired_for_good(now)
    if paused and "enabled" not in deeds_of(was, calls).fields:
        actions.append("disable")
    return [ToolUse("cron", {"action": each}, {}, "") for each in actions if each in possible]


def _ran(calls: Sequence[ToolUse], at: int) -> bool:
    return any(call.tool not in COMMANDS or call.was_running(at) for call in calls)


def _account_for(calls: Sequence[ToolUse], most: int, logged: Sequence[Row], by: Authorship) -> bool:
    """A command ends well even if qm refuses its request, so the number of edits alone does not show whose they are."""
    return len(logged) <= most and all(row["at"] <= by.until and _ran(calls, row["at"]) for row in logged)


def _went_off_early(was: Row, now: Row, calls: Sequence[ToolUse], deeds: Deeds) -> bool:
    """As a one-off, whether it was one or the model made it one."""
    if any("run" in _actions(call) for call in calls) and (_is_one_off(was) or _is_one_off(now)):
        return True
    return "schedule" in deeds.fields and _has_fired_for_good(now) and not _has_fired_for_good(was)


def _without_backlog(db: Database, cron: Row) -> Row:
    """qm fires once for each time that a calendar schedule has missed, however many those are."""
    if not cron.get("enabled") or "cron" not in cron.get("schedule", ()):
        return cron
    now = db.now_ms()
    return cron | {"nextFireAt": now} if now - cron.get("nextFireAt", now) > _LONG_OVERDUE_MS else cron


def _values(call: ToolUse, was: Row) -> Row:
    did, values = _actions(call), {}
    if "patch" in did:
        if call.tool not in COMMANDS:
            given = {name: value for name, value in call.arguments.items() if value is not None}
            values = {field: given[name] for name, field in _FIELDS.items() if name in given}
        if not values:  # A command, or a call that the tape lacks.
            switched = _SWITCHED_IN_A_COMMAND.findall(" ".join(strings(call.arguments)).lower())
            values = {field: _UNKNOWN for field in _FIELDS.values() if field not in _SWITCHES}
            values |= {name: value == "true" for name, value in switched}
        if "members" in was or "runAs" in values:  # Any patch renews a team's list of members.
            values["members"] = _UNKNOWN if "runAs" in values else was["members"]
    if not did.isdisjoint(("retarget", "destination")):
        values |= {"destination": _UNKNOWN}
    if "disable" in did or values.get("archived") or ("run" in did and _is_one_off(was)):
        values |= {"enabled": False}
    return values


def _is_one_off(cron: Row) -> bool:
    return [*cron.get("schedule", ())] == ["firstFireAt"]


def _has_fired_for_good(cron: Row) -> bool:
    return _is_one_off(cron) and bool(cron.get("lastFiredAt", 0) >= cron["schedule"]["firstFireAt"])


def _actions(call: ToolUse) -> set[str]:
    if call.tool in COMMANDS:
        return {word.lower() for word in _IN_A_COMMAND.findall(" ".join(strings(call.arguments)))}
    return {str(call.arguments.get("action"))}
