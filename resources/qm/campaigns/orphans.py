"""Undoes the trials that no journal at hand knows of: their results folder is lost, or on another machine."""

import threading
import time
from collections.abc import Sequence

from qmeval.campaign.records.trace import Row
from resources.qm.campaigns.residue import PINS
from resources.qm.pins import read_pin, real_pin, restore_pin
from resources.qm.state import (
    approvals,
    attachments,
    crons,
    guidance,
    messages,
    notebooks,
    sessions,
    stamps,
    standing_orders,
    webhooks,
)
from resources.qm.state.authorship import Authorship
from resources.qm.state.leftovers import Leftover
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.state.reader import Write, raise_version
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
_TEXTS = {guidance.TABLE: "guidance", standing_orders.TABLE: "standing order"}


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
    outcome.removed += apply(link, [*_undo_whole(link, trial, leftovers), *approvals.undo(runs)])
    real = [each for each in leftovers if not each.whole]
    for table, scope in sorted({(each.table, each.scope) for each in real}):
        place = Place(trial=trial, org=link.org, scope=scope, actor=EVAL_ACTOR + trial, thread="", fresh_scope=False)
        with locked(link, place, None):
            if table == notebooks.TABLE:
                first = min(int(each.key) for each in real if (each.table, each.scope) == (table, scope))
                outcome.removed += _undo_revisions(link, place, first)
            elif table == PINS and (pin := read_pin(link.db, scope)) and pin != real_pin(pin):
                outcome.removed[PINS] += restore_pin(link.db, scope, ours=pin, earlier=real_pin(pin))
            elif table in _TEXTS:
                outcome.problems.append(
                    f"it was the last to write the {_TEXTS[table]} of {scope}, and only its results know what that "
                    "was before. Sweep with its results folder, or mend the text in qm."
                )
    return outcome


def _runs(link: Link, trial: str) -> list[Row]:
    return [sessions.parsed(run) for run in link.db.rows_if_present(_RUNS, {"key": f"qmeval:{trial}:"})]


def _undo_whole(link: Link, trial: str, leftovers: Sequence[Leftover]) -> list[Write]:
    def keys(table: str) -> list[str]:
        return [each.key for each in leftovers if each.table == table and each.whole]

    ids = keys(crons.TABLE)
    found = link.reader.read((crons.BY_ID, messages.OF_CRONS), {"crons": ids})
    posted = link.reader.read((messages.OF_THREAD,), {"thread": EVAL_THREAD + trial})
    writes = crons.undo(found[crons.TABLE], ids)
    writes += crons.undo_firing(ids if link.reader.has(crons.FIRE_LOG) else ())
    if scopes := keys(guidance.TABLE):
        writes += [raise_version(guidance.TABLE), ("delete from soul_configs where id = any(%s) returning 1", [scopes])]
    for scope in sorted({each.scope for each in leftovers if each.table == notebooks.TABLE and each.whole}):
        writes += notebooks.delete(scope)
    for container in keys(standing_orders.TABLE):
        writes += standing_orders.delete(link.org, container)
    if hooks := keys(webhooks.TABLE):
        writes += webhooks.delete(hooks)
    if files := keys(attachments.TABLE):
        writes += attachments.delete(link.db, files)
    return writes + messages.undo([*found[messages.TABLE], *posted[messages.TABLE]], ())


def _undo_revisions(link: Link, place: Place, first: int) -> Removed:
    """A notebook keeps its whole history, so the authors of its revisions are all that it takes."""
    by, marks = Authorship(place, (), {"session_tape": [], "session_entries": []}), {place.scope: first - 1}

    def writes() -> list[Write]:
        rows = link.reader.read((notebooks.SINCE_MARKS,), {"notebooks": [*marks], "marks": [*marks.values()]})
        return notebooks.undo(rows[notebooks.TABLE], marks, by)

    return until_clean(link, writes)
