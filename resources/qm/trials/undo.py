"""Undoes what one trial planted or caused. Every step may be repeated."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from qmeval.errors import UnreachableError
from qmeval.traces.trace import Row
from resources.qm.state import crons, guidance, messages, notebooks, sessions, standing_orders
from resources.qm.state.authorship import Authorship
from resources.qm.state.reader import Write
from resources.qm.trials.journal import Entry, Journal, Undone
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script
from resources.qm.trials.snapshot import Snapshot, take_snapshot

Removed = Counter[str]
"""Rows deleted or put back, by table."""

_ROUNDS = 8
_TABLE = re.compile(r"(?:delete from|insert into|update) (?!set )(\w+)")


def undo_state(
    link: Link, journal: Journal, entry: Entry, script: Script, runs: Sequence[Row], seen: Snapshot
) -> Removed:
    """`seen` may be out of date: a write to shared state does nothing if the row has changed since."""
    place = entry.place
    if place.shared and entry.found is None:
        return Removed()  # Nothing is planted there before the place is on record.
    late = _captures(link, journal, entry, watch_until(link, runs))
    failed = [run for run in runs if run["status"] == "failed" and link.reader.has(messages.TABLE)]

    def writes(snapshot: Snapshot) -> list[Write]:
        rows, found, by = snapshot.rows, snapshot.found.tables, snapshot.by
        logged = bool(snapshot.crons.ours) and link.reader.has("cron_fire_log")
        # In the order of planting, so that two trials never wait for each other's locks.
        return [
            *crons.undo(found[crons.TABLE], rows[crons.TABLE], snapshot.crons, fires_logged=logged),
            *guidance.undo(found[guidance.TABLE], rows[guidance.TABLE], by),
            *notebooks.undo(rows[notebooks.TABLE], snapshot.marks, by, late),
            *standing_orders.undo(found[standing_orders.TABLE], rows, by),
        ]

    removed = _apply(link, [*writes(seen), *sessions.undo(runs), *messages.undo(seen.rows[messages.TABLE], failed)])
    if place.shared:
        removed += _until_clean(link, lambda: writes(take_snapshot(link, entry, script, runs)))
    return removed


def undo_late_captures(link: Link, journal: Journal, entry: Entry, script: Script, undone: Undone) -> Removed:
    """For a trial in a shared place, where only our lines may go."""
    late = _captures(link, journal, entry, undone.watch_until or 0)
    by = Authorship(entry.place, script.markers, {"session_tape": [], "session_entries": []})
    params = {"notebooks": [*undone.marks], "marks": [*undone.marks.values()]}
    read = partial(link.reader.read, (notebooks.SINCE_MARKS,), params)
    return _until_clean(link, lambda: notebooks.undo(read()[notebooks.TABLE], undone.marks, by, late))


def watch_until(link: Link, runs: Sequence[Row]) -> int:
    return (
        max((int(run["finished_at"] or link.now_ms()) for run in runs), default=link.now_ms()) + link.capture_window_ms
    )


def _captures(link: Link, journal: Journal, entry: Entry, until: int) -> notebooks.Captures:
    threads = journal.slack_threads if entry.posts else ()
    return notebooks.captures(link.db, entry.place, entry.intent.started_at, until, threads)


def _until_clean(link: Link, read_writes: Callable[[], list[Write]]) -> Removed:
    removed = Removed()
    for _ in range(_ROUNDS):
        if not (writes := read_writes()):
            return removed
        removed += _apply(link, writes)
    raise UnreachableError("The scope kept changing while a trial was being undone. Run `qmeval sweep` to finish.")


def _apply(link: Link, writes: Sequence[Write]) -> Removed:
    removed = Removed()
    for (sql, _), rows in zip(writes, link.db.transaction(writes) if writes else (), strict=True):
        if rows and (tables := _TABLE.findall(sql)):
            removed[tables[-1]] += len(rows)
    return removed
