"""Undoes the trials that no journal at hand knows of: their results folder is lost, or on another machine."""

import threading
import time
from collections.abc import Sequence

from qmeval.campaign.records.trace import Row
from resources.qm.campaigns.residue import PINS
from resources.qm.pins import read_pin, real_pin, restore_pin
from resources.qm.state import crons, messages, notebooks, sessions, stamps
from resources.qm.state.authorship import Authorship
from resources.qm.state.catalogue import KINDS
from resources.qm.state.kind import Sweeping
from resources.qm.state.leftovers import Leftover
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.state.reader import Write
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.ledger import Ledger, Listed
from resources.qm.trials.link import Link
from resources.qm.trials.trial import Outcome, Trial, locked
from resources.qm.trials.undo import Removed, apply, until_clean

# A range can use the index under any collation, and LIKE cannot.
_RUNS = (
    f"select {sessions.RUN_COLUMNS} from runs where idempotency_key between %(key)s and %(key)s || 'z'"
    " and starts_with(idempotency_key, %(key)s)"
)
_NEXT_STEP_S = 2
_NAMES = {kind.table: kind.name for kind in KINDS}


def undo_listed(link: Link, journal: Journal, listed: Listed, entry: Entry) -> Outcome:
    """The trial's place must be locked."""
    return Trial(link, None, journal, entry, listed.script(entry), threading.Event()).undo_early()


def clear_the_way(link: Link, ledger: Ledger, own: Journal, place: Place) -> None:
    """Undoes the dead trials of a place whose lock we hold, or a trial would take their harm for the real state."""
    listed = ledger.read(only_open=True)
    journal = ledger.journal_without_folder(listed)
    for entry in listed.entries:
        if entry.id not in own.entries and set(entry.place.locks) & set(place.locks):
            undo_listed(link, journal, listed, entry)


def undo_named(link: Link, trial: str, leftovers: Sequence[Leftover]) -> Outcome:
    """All that bears one trial's name."""
    runs = _runs(link, trial)
    # The first release of qmeval takes no lock for a made-up scope, so only its next step shows that it is alive.
    last = max(
        [*(each.at for each in leftovers if not each.late), *(run["finished_at"] or 0 for run in runs)], default=0
    )
    if (wait_s := _NEXT_STEP_S - (link.now_ms() - last) / 1000) > 0:
        time.sleep(min(wait_s, _NEXT_STEP_S))
    if runs != _runs(link, trial) or not all(map(sessions.has_ended, runs)):
        return Outcome(still_running=True)
    outcome = Outcome()
    if trial and not all(each.late for each in leftovers):
        apply(link, [stamps.stamp("undone-early", trial)])
    outcome.removed += apply(link, _undo_whole(link, trial, leftovers))
    real = [each for each in leftovers if not each.whole]
    for table, scope in sorted({(each.table, each.scope) for each in real}):
        place = Place(trial=trial, org=link.org, scope=scope, actor=EVAL_ACTOR + trial, thread="", fresh_scope=False)
        with locked(link, place, None):
            if table == notebooks.TABLE:
                first = min(int(each.key) for each in real if (each.table, each.scope) == (table, scope))
                outcome.removed += _undo_revisions(link, place, first)
            elif table == PINS and (pin := read_pin(link.db, scope)) and pin != real_pin(pin):
                outcome.removed[PINS] += restore_pin(link.db, scope, ours=pin, earlier=real_pin(pin))
            elif table != PINS:
                outcome.problems.append(
                    f"it was the last to write the {_NAMES[table]} of {scope}, and only its results know what that "
                    "was before. Sweep with its results folder, or mend the text in qm."
                )
    return outcome


def _runs(link: Link, trial: str) -> list[Row]:
    return [sessions.parsed(run) for run in link.db.rows_if_present(_RUNS, {"key": f"qmeval:{trial}:"})]


def _undo_whole(link: Link, trial: str, leftovers: Sequence[Leftover]) -> list[Write]:
    """Messages are found by the trial's crons and thread, and not by their own keys."""
    whole = [each for each in leftovers if each.whole]
    fired = link.reader.read((messages.OF_CRONS,), {"crons": [each.key for each in whole if each.table == crons.TABLE]})
    posted = link.reader.read((messages.OF_THREAD,), {"thread": EVAL_THREAD + trial})
    writes: list[Write] = []
    for kind in KINDS:
        if rows := [each for each in whole if each.table == kind.table]:
            writes += kind.sweep(Sweeping(link.db, link.reader, link.org, rows))
    return writes + messages.undo([*fired[messages.TABLE], *posted[messages.TABLE]], ())


def _undo_revisions(link: Link, place: Place, first: int) -> Removed:
    """A notebook keeps its whole history, so the authors of its revisions are all that it takes."""
    by, marks = Authorship(place, (), {"session_tape": [], "session_entries": []}), {place.scope: first - 1}

    def writes() -> list[Write]:
        rows = link.reader.read((notebooks.SINCE_MARKS,), {"notebooks": [*marks], "marks": [*marks.values()]})
        return notebooks.undo(rows[notebooks.TABLE], marks, by)

    return until_clean(link, writes)
