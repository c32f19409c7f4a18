"""qm's rows after a trial, read by index. They are raw: people's own text is still in them."""

from collections.abc import Sequence
from typing import NamedTuple

from qmeval.campaign.records.trace import Row, Tables
from qmeval.store.formats import FORMAT
from resources.qm.state import crons, guidance, messages, notebooks, sessions, stamps, standing_orders
from resources.qm.state.authorship import Authorship
from resources.qm.trials.journal import Baseline, Entry
from resources.qm.trials.link import Link
from resources.qm.trials.planting import place_params
from resources.qm.trials.script import Script

CLOCKS_DIFFER_MS = 5_000

_NOTHING = Baseline(format=FORMAT, tables={crons.TABLE: [], standing_orders.TABLE: [], guidance.TABLE: []})
_LOOKUPS = (
    *sessions.LOOKUPS,
    notebooks.SINCE_MARKS,
    standing_orders.CURRENT,
    standing_orders.WRITES,
    guidance.CURRENT,
    messages.OF_THREAD,
    stamps.UNDONE_EARLY,
)
_OF_CRONS = (crons.BY_ID, messages.OF_CRONS, stamps.UNDONE_EARLY)


class Snapshot(NamedTuple):
    rows: Tables
    found: Baseline
    """The place before anything was planted."""
    before: Baseline
    marks: dict[str, int]
    """From where each notebook was read."""
    by: Authorship
    crons: crons.Crons
    undone_early: bool = False
    """Then the rows no longer show what the model did."""


def take_snapshot(link: Link, entry: Entry, script: Script, runs: Sequence[Row]) -> Snapshot:
    place, found, before = entry.place, entry.found or _NOTHING, entry.before or _NOTHING
    marks = before.marks | ({place.scope: 0} if place.fresh_scope else {})
    marks |= {scope: mark for scope, mark in found.marks.items() if scope == place.scope}
    params = place_params(place) | {
        "notebooks": [*marks],
        "marks": [*marks.values()],
        "last_write": found.last_write,
        "root": entry.posts[0] if entry.posts else "",
        **_period(link, entry, runs),
    }
    rows = link.reader.read((*_LOOKUPS, messages.MIRRORED) if entry.posts else _LOOKUPS, params)
    for lookup in sessions.LOOKUPS:
        for row in rows[lookup.table]:
            sessions.parsed(row)
    by = Authorship(place, script.markers, rows)

    real = found.tables[crons.TABLE]
    candidates = sorted({*crons.planted_ids(place, len(script.state.crons)), *crons.logged_ids(rows, by)})
    ids = [*candidates, *(row["id"] for row in real)]
    of_crons = link.reader.read(_OF_CRONS, {"crons": ids, "trial": place.trial}) if ids else {}
    undone_early = bool(rows.pop(stamps.TABLE) or of_crons.get(stamps.TABLE))
    rows[crons.TABLE] = of_crons.get(crons.TABLE, [])
    attributed = crons.attribute(real, rows[crons.TABLE], candidates, by)
    sent = [row for row in of_crons.get(messages.TABLE, ()) if messages.cron_of(row) in attributed.ours]
    rows[messages.TABLE] = sorted([*rows[messages.TABLE], *sent], key=lambda row: row["created_at"])
    return Snapshot(rows, found, before, marks, by, attributed, undone_early)


def _period(link: Link, entry: Entry, runs: Sequence[Row]) -> dict[str, int]:
    """The runs' own times where there are any, since those come from the clock that qm logs by."""
    since = min((run["created_at"] for run in runs), default=entry.intent.started_at)
    until = max((run["finished_at"] or link.now_ms() for run in runs), default=since)
    return {"since": since, "until": until + CLOCKS_DIFFER_MS}
