"""Removes what qm wrote after trials were undone: memory captures, a cron's firing, the notice of a failed run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state import crons, guidance, messages, notebooks, sessions, standing_orders
from resources.qm.state.authorship import Authorship
from resources.qm.state.place import Place
from resources.qm.state.reader import Reader, Write
from resources.qm.trials.journal import Entry, Journal, Undone
from resources.qm.trials.link import Link
from resources.qm.trials.planting import place_params
from resources.qm.trials.script import Script
from resources.qm.trials.undo import Removed, apply, until_clean

Watched = tuple[Entry, Undone]
ScriptOf = Callable[[Entry], Script]
Text = tuple[str, str]
"""A scope, and which of its texts."""


class Captured(NamedTuple):
    """The notebooks of a shared site since its earliest trial, as `notebooks.in_doubt` takes them."""

    revisions: Sequence[Row]
    marks: Mapping[str, int]
    by: Authorship
    until: int

    def undo(self) -> list[Write]:
        return notebooks.undo(self.revisions, self.marks, self.by)


def watched(journal: Journal) -> list[Watched]:
    return [(entry, entry.undone) for entry in list(journal.entries.values()) if entry.undone and not entry.settled]


def site(place: Place) -> tuple[str, str] | None:
    """What trials have in common when qm's captures of them land in the same notebooks. None for a made-up place."""
    return (place.scope, place.actor if place.real_account else "") if place.shared else None


def by_site(trials: Iterable[Watched]) -> list[list[Watched]]:
    """The made-up places first, since they need no lock."""
    sites: dict[tuple[str, str] | None, list[Watched]] = {}
    for trial in trials:
        sites.setdefault(site(trial[0].place), []).append(trial)
    return sorted(sites.values(), key=lambda trials: trials[0][0].place.shared)


def read_captured(db: Database, reader: Reader, script_of: ScriptOf, trials: Sequence[Watched]) -> Captured:
    """All at once, since qm makes one capture of an actor's turns in a scope, whichever trials they belong to."""
    first, undone = min(trials, key=lambda trial: trial[0].intent.started_at)
    markers = [marker for entry, _ in trials for marker in script_of(entry).markers]
    others = sessions.Others(db, first.place, first.intent.started_at, {entry.place.thread for entry, _ in trials})
    by = Authorship(first.place, markers, {"session_tape": [], "session_entries": []}, others)
    params = {"notebooks": [*undone.marks], "marks": [*undone.marks.values()]}
    revisions = reader.read((notebooks.SINCE_MARKS,), params)[notebooks.TABLE]
    return Captured(revisions, undone.marks, by, max(each.watch_until or 0 for _, each in trials))


def undo_late_writes(link: Link, journal: Journal, script_of: ScriptOf, trials: Sequence[Watched]) -> Removed:
    """For trials of one site, whose lock is held. Those that qm is done with are settled, unless a line is in doubt."""
    if not trials:
        return Removed()
    now, shared = link.now_ms(), trials[0][0].place.shared
    if shared:
        removed = until_clean(link, lambda: read_captured(link.db, link.reader, script_of, trials).undo())
    else:
        removed = +Removed({notebooks.TABLE: notebooks.delete_whole(link.db, [each.place.scope for each, _ in trials])})
    fired = [cron for _, undone in trials for cron in undone.fired_crons]
    queued = link.reader.read((messages.OF_CRONS,), {"crons": fired})[messages.TABLE] if fired else []
    writes = messages.undo(queued, [run for _, undone in trials for run in undone.failed_runs])
    removed += apply(link, writes + crons.undo_firing(fired if link.reader.has(crons.FIRE_LOG) else ()))
    over, unsettled = _over(trials, now), [trial for trial in trials if not trial[0].settled]
    if over and not (shared and (_named(unsettled) or _doubts(link, script_of, unsettled))):
        journal.settle(over)
    return removed


def collect_doubts(link: Link, journal: Journal, script_of: ScriptOf, lines: dict[Text, set[int]]) -> list[str]:
    """Adds each text's lines that were left to people, and gives the other doubts.

    Settles the trials that were kept only for that.
    """
    now, named = link.now_ms(), _named(watched(journal))
    for trials in by_site(trial for trial in watched(journal) if trial[0].place.shared):
        doubts = _doubts(link, script_of, trials)
        for text, numbers in doubts.items():
            lines.setdefault(text, set()).update(numbers)
        if doubts or _named(trials):
            journal.settle(_over(trials, now))
    return named


def _named(trials: Sequence[Watched]) -> list[str]:
    return [doubt for _, undone in trials for doubt in undone.doubts]


def _doubts(link: Link, script_of: ScriptOf, trials: Sequence[Watched]) -> dict[Text, list[int]]:
    """A fresh value stays in a standing order or guidance when somebody has reworded the line that held it."""
    captured = read_captured(link.db, link.reader, script_of, trials)
    found = {(scope, "notebook"): numbers for scope, numbers in notebooks.in_doubt(*captured).items()}
    place = captured.by.place
    rows = link.reader.read((standing_orders.CURRENT, guidance.CURRENT), place_params(place))
    texts = [("standing order", row["orders"]) for row in rows[standing_orders.TABLE]]
    for name, text in texts + [("guidance", row["json"]["content"]) for row in rows[guidance.TABLE]]:
        if numbers := [number for number, line in enumerate(text.split("\n"), 1) if captured.by.marked(line)]:
            found[place.scope, name] = numbers
    return found


def _over(trials: Sequence[Watched], now: int) -> list[Entry]:
    return [entry for entry, undone in trials if undone.watch_until is not None and undone.watch_until <= now]
