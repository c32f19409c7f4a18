"""Whether earlier trials have left anything in the deployment."""

from collections import Counter

from qmeval.wording import counted
from resources.qm.campaigns.residue import find_residue
from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.qm.org import find_org_id
from resources.qm.state.reader import Reader
from resources.qm.trials.late_writes import by_site, read_captured
from resources.qm.trials.ledger import Ledger
from resources.settings import Settings

_REMEDY = "Run `qmeval sweep`, with their results folder if you still have it."


def check_residue(settings: Settings, db: Database) -> Finding:
    listed, named, running = find_residue(db, Ledger(settings, db, find_org_id(settings, db)), db.holder)
    rows = Counter(each.table for each in named if not each.late)
    left = [f"{counted(count, 'row')} of {table}" for table, count in sorted(rows.items())]
    left += sorted({f"a trial in {entry.place.scope}" for entry in listed.entries if not entry.undone})
    left += [f"the unreadable record of trial {trial}" for trial in listed.unreadable]
    if left:
        return Finding("residue", "failed", f"Campaigns that were cut off have left {', '.join(left)}.", _REMEDY)
    sites = by_site((entry, entry.undone) for entry in listed.entries if entry.undone and entry.place.shared)
    captures = (read_captured(db, Reader(db), listed.script, trials) for trials in sites)
    real = [each.by.place.scope for each in captures if each.undo()]
    if scopes := real + [counted(len({each.scope for each in named}), "made-up scope")] * bool(named):
        return Finding("residue", "warning", f"qm has captured memories of trials in {', '.join(scopes)}.", _REMEDY)
    if running:
        return Finding("residue", "skipped", f"Nothing is left but the trials of {'; '.join(running)}.")
    return Finding("residue", "ok", "No trial has left anything.")
