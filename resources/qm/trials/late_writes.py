"""Removes what qm wrote after trials were undone: memory captures, a cron's firing, the notice of a failed run."""

from collections.abc import Sequence

from resources.qm.state import crons, messages, notebooks
from resources.qm.state.authorship import Authorship
from resources.qm.state.place import Place
from resources.qm.state.reader import Write
from resources.qm.trials.journal import Entry, Journal, Undone
from resources.qm.trials.link import Link
from resources.qm.trials.script import Scripts
from resources.qm.trials.undo import Removed, apply, late_captures, until_clean

Watched = tuple[Entry, Undone]


def watched(journal: Journal) -> list[Watched]:
    return [(entry, entry.undone) for entry in list(journal.entries.values()) if entry.undone and not entry.settled]


def site(place: Place) -> tuple[str, str] | None:
    """What trials have in common when qm's captures of them land in the same notebooks. None for a made-up place."""
    return (place.scope, place.actor if place.real_account else "") if place.shared else None


def undo_late_writes(link: Link, journal: Journal, scripts: Scripts, trials: Sequence[Watched]) -> Removed:
    """For trials of one site, whose lock is held. Those that qm is done with are settled."""
    if not trials:
        return Removed()
    now = link.now_ms()
    if trials[0][0].place.shared:
        removed = _undo_shared_captures(link, journal, scripts, trials)
    else:
        removed = +Removed({notebooks.TABLE: notebooks.delete_whole(link.db, [each.place.scope for each, _ in trials])})
    fired = [cron for _, undone in trials for cron in undone.fired_crons]
    queued = link.reader.read((messages.OF_CRONS,), {"crons": fired})[messages.TABLE] if fired else []
    writes = messages.undo(queued, [run for _, undone in trials for run in undone.failed_runs])
    removed += apply(link, writes + crons.undo_firing(fired if link.reader.has(crons.FIRE_LOG) else ()))
    journal.undone(Undone(watch_until=None), *(entry for entry, undone in trials if (undone.watch_until or 0) <= now))
    return removed


def _undo_shared_captures(link: Link, journal: Journal, scripts: Scripts, trials: Sequence[Watched]) -> Removed:
    """All at once, since qm makes one capture of an actor's turns in a scope, whichever trials they belong to."""
    first, undone = min(trials, key=lambda trial: trial[0].intent.started_at)
    until = max(undone.watch_until or 0 for _, undone in trials)
    late = late_captures(link, journal, first, until)
    markers = [marker for entry, _ in trials for marker in scripts.of(entry.intent).markers]
    by = Authorship(first.place, markers, {"session_tape": [], "session_entries": []})
    params = {"notebooks": [*undone.marks], "marks": [*undone.marks.values()]}

    def writes() -> list[Write]:
        revisions = link.reader.read((notebooks.SINCE_MARKS,), params)[notebooks.TABLE]
        return notebooks.undo(revisions, undone.marks, by, late)

    return until_clean(link, writes)
