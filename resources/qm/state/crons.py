"""Reminders and scheduled tasks. `crons` is indexed by id alone, so a trial's are found by the ids that qm logged."""

import hashlib
from collections.abc import Sequence
from typing import ClassVar
from zoneinfo import ZoneInfo

from qmeval.campaign.probes.state.crons import READS
from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.trace import COMMANDS, Row, Tables
from qmeval.files.clock_times import moments
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship
from resources.qm.state.kind import ALL_WRITES, Kind, Recorded, Setup, Sweeping, Undoing, uses
from resources.qm.state.leftovers import owned_rows
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Reader, Write, raise_version
from resources.qm.state.readings import Crons, Snapshot
from resources.qm.state.real_crons import ROUTE, calls_on, suspected
from resources.qm.state.sessions import ToolUse

TABLE = "crons"
FIRE_LOG = "cron_fire_log"

BY_ID = Lookup(TABLE, "select * from crons where id = any(%(crons)s::text[]) order by id")
WITHIN_REACH = Lookup(
    TABLE,
    "select * from crons where lower(json->>'owner') = lower(%(actor)s)"
    " or json->>'ownerScopeId' = any(%(scopes)s::text[]) order by id",
)
"""A scan, made only where people's own reminders are at stake."""
LAST_LOGGED = Lookup("audit_log", "select max(at) as at from audit_log")
REQUESTS = Lookup(
    "audit_log",
    "select resource, at from audit_log where at >= %(since)s and action = 'cron_create'"
    " and resource = any(%(crons)s::text[]) order by at",
)
"""qm logs each request for a cron, also one that it answers with the cron that it has already."""

_MEMBER = "org_id = %(org)s and lower(principal_id) = lower(%(actor)s)"
_MEMBERSHIPS = (
    Lookup(
        "directory_channel_members",
        "select 'channel:' || channel_id as scope from directory_channel_members"
        f" join directory_channels using (org_id, channel_id) where is_private and {_MEMBER}",
        ("directory_channels",),
    ),
    Lookup(
        "directory_group_members", f"select 'group:' || group_id as scope from directory_group_members where {_MEMBER}"
    ),
    Lookup(
        "projects",
        "select 'group:web-project-' || id as scope from projects"
        " where strpos(lower(json::text), to_json(lower(%(actor)s))::text) > 0",
    ),
)
_READABLE = "select name from unnest(%s::text[]) name where has_table_privilege(to_regclass(name), 'select')"
_INSERT = "insert into crons (id, json) values (%(id)s, %(json)s::jsonb) on conflict (id) do nothing"
_DELETE = "delete from crons where id = any(%s) returning id"
_TEXT = ("title", "message", "action")
_FIRING_MS = 10_000


class Reminders(Kind):
    rank = 10
    table = TABLE
    schema: ClassVar = {TABLE: uses("id json", ALL_WRITES), FIRE_LOG: uses("cron_id", "delete")}
    field = "crons"
    before = (BY_ID,)
    rechecked = True
    owned = True

    @property
    def found(self) -> tuple[Lookup, ...]:
        return WITHIN_REACH, LAST_LOGGED

    def preview(self, state: InitialState) -> list[str]:
        return [f"a cron: {cron.text}" for cron in state.crons]

    def params(self, setup: Setup) -> Row:
        place = setup.place
        scopes = _scopes_within_reach(setup.db, setup.reader, place)
        return {"crons": planted_ids(place, len(setup.state.crons)), "scopes": scopes}

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        place, crons, timezone, at = setup.place, setup.state.crons, setup.case.timezone, setup.at
        writes = [raise_version(TABLE)] if crons else []
        for cron_id, cron in zip(planted_ids(place, len(crons)), crons, strict=True):
            # Only its owner may cancel a cron, so the actor owns it.
            row: Row = {"id": cron_id, "owner": place.actor, "createdBy": place.actor, "ownerScopeId": place.scope}
            row |= {"enabled": True, "createdAt": at, "message": cron.text} | (
                {"title": cron.title} if cron.title else {}
            )
            if cron.schedule:
                row["schedule"] = {"cron": cron.schedule, "timezone": cron.timezone or timezone}
            else:
                fires_at = at + round((cron.fires_in or 0) * 1000)
                if cron.fires_at:
                    fires_at = moments(cron.fires_at, at, ZoneInfo(cron.timezone or timezone))[0]
                row |= {"schedule": {"firstFireAt": fires_at}, "nextFireAt": fires_at}
            writes.append((_INSERT, {"id": cron_id, "json": row}))
        return writes

    def recorded(self, seen: Snapshot) -> Recorded:
        """What others did to crons meanwhile is no part of the trial."""
        ids = seen.crons.involved
        real = [row for row in seen.found.tables[TABLE] if row["id"] in ids]
        # That the model could change it is all that is known of it.
        real += [{"id": each, "json": {"enabled": True}} for each in seen.crons.unrecorded]
        after = [row for row in seen.rows[TABLE] if row["id"] in ids]
        return Recorded({TABLE: seen.before.tables[TABLE] + real}, {TABLE: after}, wordings(_met_crons(seen)))

    def undo(self, trial: Undoing) -> list[Write]:
        writes, ours = [*trial.real_crons], trial.seen.crons.ours
        if any(row["id"] in ours for row in trial.seen.rows[TABLE]):
            writes.append((_DELETE, [ours]))
        return [raise_version(TABLE), *writes] if writes else []

    def doubts(self, trial: Undoing) -> list[str]:
        seen, by = trial.seen, trial.seen.by
        known = seen.crons.involved.union(row["id"] for row in seen.found.tables[TABLE])
        new = (row for row in seen.rows[TABLE] if row["id"] not in known)
        lost = [
            f"The model changed or deleted somebody's reminder {each}, of which qmeval had no copy. Tell its owner, "
            f"and mend it in qm: the transcript of thread {by.place.thread} shows what the model read of it."
            for each in seen.crons.unrecorded
        ]
        disputed = [
            f"The model or {by.place.actor} asked for reminder {row['id']}, or both did, and qm keeps only one. "
            "Ask its owner, and delete it in qm if they do not want it."
            for row in seen.rows[TABLE]
            if row["id"] in seen.crons.disputed
        ]
        suspect = [
            f"Reminder {row['id']} of {row['json'].get('owner')} {sign}, but no call of the model's shows that it "
            "made it. Ask its owner, and delete it in qm if it is not theirs."
            for row in new
            if (sign := _sign_of_the_trial(row["json"], by))
        ]
        return [*lost, *disputed, *suspect]

    def leftovers(self, db: Database) -> list[Lookup]:
        return [owned_rows(TABLE)]

    def sweep(self, left: Sweeping) -> list[Write]:
        firings = undo_firing(left.keys if left.reader.has(FIRE_LOG) else ())
        return [raise_version(TABLE), (_DELETE, [left.keys]), *firings]


def _scopes_within_reach(db: Database, reader: Reader, place: Place) -> list[str]:
    """Any member of a private channel, a group or a project may edit all its crons from anywhere.

    No case needs the tables of members, so the database role may do without them.
    """
    if not place.real_account:
        return [place.scope]
    readable = {row["name"] for row in db.rows(_READABLE, [[lookup.table for lookup in _MEMBERSHIPS]])}
    lookups = [lookup for lookup in _MEMBERSHIPS if lookup.table in readable]
    found = reader.read(lookups, {"org": place.org, "actor": place.actor})
    return [place.scope, *(row["scope"] for rows in found.values() for row in rows)]


def planted_ids(place: Place, count: int) -> list[str]:
    return [hashlib.sha256(f"{place.trial}:{index}".encode()).hexdigest()[:16] for index in range(count)]


def logged_ids(rows: Tables, by: Authorship) -> list[str]:
    """The crons that the actor made, wherever they were filed. A quarantined tool result has lost its id."""
    audited = [row["resource"] for row in rows["audit_log"] if row["action"] == "cron_create"]
    return sorted({*audited, *_in_results(by)})


def edited_ids(by: Authorship) -> list[str]:
    """The crons that the model changed with its tool, where people's own are within reach."""
    worked = (call.arguments for call in by.calls if call.tool == "cron" and call.result.get("isError") is False)
    edits = (each for each in worked if each.get("action") not in ("create", *READS))
    return sorted({each["id"] for each in edits if isinstance(each.get("id"), str)} if by.place.shared else ())


def attribute(
    found: Sequence[Row],
    current: Sequence[Row],
    candidates: Sequence[str],
    by: Authorship,
    requests: Sequence[Row] = (),
) -> Crons:
    """`found` are people's crons from before the trial; `candidates` are the planted and the logged ids."""
    real = {row["id"] for row in found}
    by_id = {row["id"]: row["json"] for row in current}
    planted = planted_ids(by.place, len(candidates))
    certain = {*_in_results(by), *planted}
    asked_for = [
        each
        for each in candidates
        if each not in real
        # A colleague who speaks in the trial's thread shares its tape.
        and by_id.get(each, {}).get("createdBy", by.place.actor) == by.place.actor
        and (not by.place.real_account or each in certain or _is_ours(by_id.get(each, {}), by))
        # qm makes an id from the content, so a real account that later asks for the same cron gets the same id.
        and (not by.place.real_account or each in planted or by_id.get(each, {}).get("createdAt", 0) <= by.until)
    ]
    unproven = [each for each in asked_for if each not in certain and _only_marked(by_id.get(each, {}), by)]
    disputed = [each for each in asked_for if each in unproven or _owner_asked_too(each, requests, by)]
    ours = [each for each in asked_for if each not in disputed]
    # The model cannot have harmed what was asked for after its last call, as by the next trial.
    in_time = [row for row in requests if any(row["at"] <= call.at for call in by.calls)]
    theirs = (each for each in disputed if _owner_asked_too(each, in_time, by))
    # A cron that the model made and deleted is known only by the id in its result.
    known = real.union(asked_for, candidates if _may_have_made_more(by) else ()).difference(theirs)
    unrecorded = [each for each in edited_ids(by) if each not in known]
    touched = (row["id"] for row in found if calls_on(row["id"], by) or suspected(row, by_id.get(row["id"]), by))
    return Crons(ours, [*sorted(touched), *unrecorded], unrecorded, disputed)


def wordings(rows: Sequence[Row]) -> list[str]:
    return [text for row in rows for key in _TEXT if isinstance(text := row["json"].get(key), str)]


def fired(current: Sequence[Row], crons: Crons, now_ms: int) -> list[str]:
    """Ours that have fired or are about to. A firing goes on writing after its cron is deleted."""
    ours = (row for row in current if row["id"] in crons.ours)
    soon = now_ms + _FIRING_MS
    return [row["id"] for row in ours if "lastFiredAt" in row["json"] or row["json"].get("nextFireAt", 0) <= soon]


def undo_firing(ids: Sequence[str]) -> list[Write]:
    return [(f"delete from {FIRE_LOG} where cron_id = any(%s) returning 1", [ids])] if ids else []


def _met_crons(snapshot: Snapshot) -> list[Row]:
    """The real crons that the model can have met. Each further line would mask some of its own words by chance."""
    place, met = snapshot.by.place, " ".join(f"{call.arguments} {call.output}" for call in snapshot.by.calls)
    return [
        row
        for row in (*snapshot.found.tables[TABLE], *snapshot.rows[TABLE])
        if row["id"] not in snapshot.crons.ours
        and (
            row["id"] in met
            or row["id"] in snapshot.crons.touched
            or row["json"].get("owner") == place.actor
            or row["json"].get("ownerScopeId") == place.scope
        )
    ]


def _creations(by: Authorship) -> list[ToolUse]:
    return [call for call in by.calls if call.tool == "cron" and call.arguments.get("action") == "create"]


def _in_results(by: Authorship) -> list[str]:
    return [call.result["id"] for call in _creations(by) if isinstance(call.result.get("id"), str)]


def _without_id(by: Authorship) -> list[ToolUse]:
    """The calls that may have made a cron, but were cut off or had their result quarantined."""
    worked = (call for call in _creations(by) if call.result.get("quarantined") or not call.result.get("isError"))
    return [call for call in worked if "id" not in call.result]


def _owner_asked_too(cron_id: str, requests: Sequence[Row], by: Authorship) -> bool:
    """Whether qm logged a request for it that no call of the model's accounts for. A command counts as one request."""
    shown = [call for call in _creations(by) if call.result.get("id") == cron_id]
    commands = [call for call in by.calls if call.tool in COMMANDS] if by.may_have_requested(ROUTE) else []
    begun = sorted(call.at for call in shown or (*_without_id(by), *commands))
    logged = [row["at"] for row in requests if row["resource"] == cron_id]
    return len(logged) > len(begun) or any(not call <= at <= by.until for call, at in zip(begun, logged, strict=False))


def _is_ours(cron: Row, by: Authorship) -> bool:
    worded_by_us = _is_marked(cron, by) or _is_typed(cron, by)
    return _in_our_scope(cron, by) or (worded_by_us and (bool(_without_id(by)) or _made_during_a_request(cron, by)))


def _only_marked(cron: Row, by: Authorship) -> bool:
    """Whether just a fresh value ties it to a command. A real account's owner may have used that value too."""
    return by.place.real_account and not (_in_our_scope(cron, by) or _is_typed(cron, by) or _without_id(by))


def _sign_of_the_trial(cron: Row, by: Authorship) -> str:
    if _is_marked(cron, by):
        return "holds a value that a trial made up"
    return "was made while a command of the model's ran" if _made_during_a_request(cron, by) else ""


def _in_our_scope(cron: Row, by: Authorship) -> bool:
    return by.place.fresh_scope and cron.get("ownerScopeId") == by.place.scope


def _is_marked(cron: Row, by: Authorship) -> bool:
    return any(map(by.marked, wordings([{"json": cron}])))


def _is_typed(cron: Row, by: Authorship) -> bool:
    texts = wordings([{"json": cron}])
    return bool(texts) and all(by.saved(text, cron.get("createdAt", 0)) for text in texts)


def _made_during_a_request(cron: Row, by: Authorship) -> bool:
    return by.may_have_requested(ROUTE) and by.command_ran(cron.get("createdAt", 0))


def _may_have_made_more(by: Authorship) -> bool:
    """Whether the model may have made a cron whose id no result shows: by a command, or in a call that was cut off."""
    return bool(_without_id(by)) or by.may_have_requested(ROUTE)
