"""Finds what trials have left from qm's database alone: by the ledger, and by the names that trials make up.

It scans tables, so only `doctor` and `sweep` call it.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from resources.qm.database import Database
from resources.qm.locks import Holder
from resources.qm.state import notebooks
from resources.qm.state.catalogue import KINDS
from resources.qm.state.leftovers import CHECK, Leftover
from resources.qm.state.place import campaign_lock
from resources.qm.state.reader import Lookup, Reader
from resources.qm.trials.ledger import Ledger, Listed

PINS = "base_model_configs"

_OWNED = {kind.table for kind in KINDS if kind.owned}
_CHECK_LASTS_MS = 60_000
"""The doctor's round trip takes no lock, and removes its own rows at once."""


_PINNED = Lookup(
    PINS,
    "select id as key, id as scope, 'a pin' as author, 0 as at, '' as trial, false as made_up"
    " from base_model_configs where json->'qmevalTrial' is not null",
)


class Residue(NamedTuple):
    listed: Listed
    named: list[Leftover]
    """Without those of the listed trials that are still to be undone."""
    running: list[str]
    """Who is running the campaigns whose trials were left out."""


def find_residue(
    db: Database, ledger: Ledger, holder: Callable[[str], Holder | None], without: Collection[str] = ()
) -> Residue:
    """The locks are looked at last, so that a trial which starts meanwhile is never taken for a dead one."""
    lookups = [*(lookup for kind in KINDS for lookup in kind.leftovers(db)), _PINNED]
    found, listed, now = Reader(db).read(lookups, {}), ledger.read(), db.now_ms()
    running: set[str] = set()

    @cache
    def is_held(name: str) -> bool:
        if who := holder(name):
            running.add(str(who))
        return who is not None

    def is_dead(trial: str) -> bool:
        return trial not in without and not (trial and is_held(campaign_lock(trial)))

    unfinished = {entry.id for entry in listed.entries if not entry.undone}
    named = [
        Leftover(
            table,
            row["key"],
            row["trial"],
            row["scope"],
            bool(row["made_up"]) or table in _OWNED,
            late=table == notebooks.TABLE and row["author"] in (None, "system"),
            at=int(row["at"] or 0),
        )
        for table, rows in found.items()
        for row in rows
        if row["trial"] not in unfinished
        and not (row["trial"].startswith(CHECK) and now - (row["at"] or 0) < _CHECK_LASTS_MS)
        and is_dead(row["trial"])
        and (row["made_up"] or table in _OWNED or not is_held(row["scope"]))
    ]
    dead = listed._replace(entries=[entry for entry in listed.entries if is_dead(entry.id)])
    return Residue(dead, named, sorted(running))
