"""qm's rows after a trial, read by index. They are raw: people's own text is still in them."""

from collections.abc import Sequence

from qmeval.campaign.records.trace import Row, Tables
from resources.qm.state import crons, messages, sessions, stamps, standing_orders
from resources.qm.state.authorship import Authorship
from resources.qm.state.catalogue import KINDS
from resources.qm.state.readings import Snapshot
from resources.qm.trials.journal import Entry
from resources.qm.trials.link import Link
from resources.qm.trials.planting import or_nothing, place_params
from resources.qm.trials.script import Script

CLOCKS_DIFFER_MS = 5_000

_NO_END = 2**62
"""Of a turn that is still running. Our "now" may be earlier than what qm has stamped its writes with."""
_LOOKUPS = (*sessions.LOOKUPS, *(lookup for kind in KINDS for lookup in kind.after), stamps.UNDONE_EARLY)
_OF_CRONS = (crons.BY_ID, messages.OF_CRONS, stamps.UNDONE_EARLY)


def take_snapshot(link: Link, entry: Entry, script: Script, runs: Sequence[Row]) -> Snapshot:
    place, found, before = entry.place, or_nothing(entry.found), or_nothing(entry.before)
    marks = before.marks | ({place.scope: 0} if place.fresh_scope else {})
    marks |= {scope: mark for scope, mark in found.marks.items() if scope == place.scope}
    period, real = _period(entry, runs), found.tables[crons.TABLE]
    params = place_params(place) | {
        "notebooks": [*marks],
        "marks": [*marks.values()],
        "last_write": found.last_write,
        "real_crons": [row["id"] for row in real],
        "root": entry.posts[0] if entry.posts else "",
        **period,
    }
    rows = link.reader.read((*_LOOKUPS, messages.MIRRORED) if entry.posts else _LOOKUPS, params)
    for lookup in sessions.LOOKUPS:
        for row in rows[lookup.table]:
            sessions.parsed(row)
    # A post whose run we have not found may be that next turn.
    if place.shared and entry.posting < len(runs) and (cut := sessions.next_turn_at(rows, runs)):
        _leave_out_later_turns(rows, cut)
    others = sessions.Others(link.db, place, entry.intent.started_at, [place.thread], link.capture_window_ms)
    until = period["until"] if entry.posting < len(runs) else _NO_END
    by = Authorship(place, script.markers, rows, others, (period["since"], until))

    candidates = sorted({*crons.planted_ids(place, len(script.state.crons)), *crons.logged_ids(rows, by)})
    ids = sorted({*candidates, *(row["id"] for row in real), *crons.edited_ids(by)})
    lookups = (*_OF_CRONS, crons.REQUESTS) if place.real_account else _OF_CRONS
    since = found.last_logged + 1 if found.last_logged else entry.intent.started_at
    of_crons = link.reader.read(lookups, {"crons": ids, "trial": place.trial, "since": since}) if ids else {}
    undone_early = bool(rows.pop(stamps.TABLE) or of_crons.get(stamps.TABLE))
    rows[crons.TABLE] = of_crons.get(crons.TABLE, [])
    attributed = crons.attribute(real, rows[crons.TABLE], candidates, by, of_crons.get(crons.REQUESTS.table, ()))
    sent = [row for row in of_crons.get(messages.TABLE, ()) if messages.cron_of(row) in attributed.ours]
    rows[messages.TABLE] = sorted([*rows[messages.TABLE], *sent], key=lambda row: row["created_at"])
    return Snapshot(rows, found, before, marks, by, attributed, entry.before is not None, undone_early)


def _leave_out_later_turns(rows: Tables, cut: int) -> None:
    """They share the trial's session, so what they wrote would pass for the trial's."""
    for table in ("session_entries", "session_tape", "session_llm_requests", messages.TABLE):
        rows[table] = [row for row in rows[table] if row["created_at"] < cut]
    rows["audit_log"] = [row for row in rows["audit_log"] if row["at"] < cut]
    for write in rows[standing_orders.HISTORY]:
        if write["created_at"] >= cut:
            write["session_id"] = None


def _period(entry: Entry, runs: Sequence[Row]) -> dict[str, int]:
    """The runs' own times where there are any, since those come from the clock that qm logs by."""
    since = min((run["created_at"] for run in runs), default=entry.intent.started_at)
    until = max((run["finished_at"] or _NO_END for run in runs), default=since)
    return {"since": since, "until": until + CLOCKS_DIFFER_MS}
