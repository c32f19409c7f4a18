"""Undoes what one trial planted or caused. Every step may be repeated."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from qmeval.campaign.records.trace import Row
from qmeval.errors import UnreachableError
from qmeval.wording import counted
from resources.qm.state import crons, messages, sessions, stamps
from resources.qm.state.catalogue import KINDS
from resources.qm.state.kind import Undoing
from resources.qm.state.reader import Write
from resources.qm.state.readings import Snapshot
from resources.qm.state.real_crons import put_back
from resources.qm.trials.journal import Entry, Undone
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script
from resources.qm.trials.shared_texts import shared_texts
from resources.qm.trials.snapshot import take_snapshot

Removed = Counter[str]
"""Rows deleted or put back, by table."""

_ROUNDS = 8
_TABLE = re.compile(r"(?:delete from|insert into|update) (?!set )(\w+)")


def undo_state(link: Link, entry: Entry, script: Script, runs: Sequence[Row], seen: Snapshot) -> tuple[Removed, Undone]:
    """`seen` may be out of date: a write to shared state does nothing if its row has changed since."""
    place, started, now = entry.place, entry.intent.started_at, link.now_ms()
    if place.shared and entry.found is None:
        return Removed(), Undone(watch_until=None)  # Nothing is planted there before the place is on record.
    ended = max((int(run["finished_at"] or now) for run in runs), default=now)
    # Sweeps read this by the database's clock, and no turn can have begun before its trial.
    behind = max(started - runs[0]["created_at"], 0) if runs else 0
    until = ended + behind + link.capture_window_ms
    current = seen.rows[crons.TABLE]
    restoring = seen.crons.touched and not (
        seen.found.crons_restored or stamps.is_stamped(link.db, "crons-restored", entry.id)
    )
    since = seen.found.last_logged + 1 if seen.found.last_logged else started
    doubts = stamps.subjects(link.db, "doubt", entry.id) if place.shared else []
    fired = crons.fired(current, seen.crons, now)
    failed = [run["id"] for run in runs if run["status"] == "failed" and link.reader.has(messages.TABLE)]
    trial = Undoing(link.db, seen, runs, failed, attached=any(message.attached for message in script.messages))

    def state(snapshot: Snapshot) -> list[Write]:
        """In the order of planting, so that two trials never wait for each other's locks."""
        rows, found, by, ours = snapshot.rows, snapshot.found.tables, snapshot.by, snapshot.crons.ours
        real = put_back(link.db, found[crons.TABLE] if restoring else (), rows[crons.TABLE], ours, by, since)
        again = trial._replace(seen=snapshot, real_crons=real.writes)
        left = (each for kind in KINDS for each in kind.doubts(again))
        new = [each for each in dict.fromkeys((*left, *_revived(snapshot), *real.doubts)) if each not in doubts]
        doubts.extend(new)
        return [
            *(write for kind in KINDS if kind.rechecked for write in kind.undo(again)),
            *(stamps.stamp("doubt", entry.id, each) for each in new),
        ]

    writes = [*state(seen), *(write for kind in KINDS if not kind.rechecked for write in kind.undo(trial))]
    removed = apply(link, writes)
    if place.shared and writes:
        removed += until_clean(link, lambda: state(take_snapshot(link, entry, script, runs)))
    if restoring and all(map(sessions.has_ended, runs)):
        # Earlier versions of qmeval know only this stamp, and one of them may sweep next.
        apply(link, [stamps.stamp("crons-restored", entry.id)])
    more_to_come = fired or failed or doubts or (runs and script.uses_memory)
    marks = seen.marks if place.shared and more_to_come else {}
    return removed, Undone(
        watch_until=until if more_to_come else None, marks=marks, fired_crons=fired, failed_runs=failed, doubts=doubts
    )


def _revived(seen: Snapshot) -> list[str]:
    return [
        f"The model removed or reworded {counted(lines, 'line')} of {text.name}, and somebody edited that text before "
        "the trial was undone. What the model removed is back: read the text in qm, and delete there what is no "
        "longer wanted."
        for text in (shared_texts(seen) if seen.by.place.shared else ())
        if (lines := text.contested(seen.by))
    ]


def until_clean(link: Link, read_writes: Callable[[], list[Write]]) -> Removed:
    removed = Removed()
    for _ in range(_ROUNDS):
        if not (writes := read_writes()):
            return removed
        removed += apply(link, writes)
    raise UnreachableError("The scope kept changing while a trial was being undone. Run `qmeval sweep` to finish.")


def apply(link: Link, writes: Sequence[Write]) -> Removed:
    removed = Removed()
    for (sql, _), rows in zip(writes, link.db.transaction(writes) if writes else (), strict=True):
        if rows and (tables := _TABLE.findall(sql)):
            removed[tables[-1]] += len(rows)
    return removed
