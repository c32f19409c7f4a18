"""Finds what trials have left from qm's database alone: by the ledger, and by the names that trials make up.

It scans tables, so only `doctor` and `sweep` call it.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from resources.qm.database import Database
from resources.qm.locks import Holder
from resources.qm.state import attachments, crons, guidance, messages, notebooks, standing_orders, webhooks
from resources.qm.state.leftovers import CHECK, Leftover, named_rows, owned_rows, rows_of_thread
from resources.qm.state.place import campaign_lock
from resources.qm.state.reader import Lookup, Reader
from resources.qm.trials.ledger import Ledger, Listed

PINS = "base_model_configs"

_OWNED = (crons.TABLE, webhooks.TABLE, attachments.TABLE)
_CHECK_LASTS_MS = 60_000
"""The doctor's round trip takes no lock, and removes its own rows at once."""


_LOOKUPS = (
    owned_rows(crons.TABLE),
    named_rows(notebooks.TABLE, key="id", scope="scope_id", author="author", at="at"),
    named_rows(guidance.TABLE, key="id", scope="id", author="(json->>'updatedBy')", at="json->>'updatedAt'"),
    named_rows(
        standing_orders.TABLE, key="container", scope="('channel:' || container)", author="set_by", at="updated_at"
    ),
    rows_of_thread(messages.TABLE, "(provenance->>'sourceThreadRef')", "delivered_at is null"),
    rows_of_thread("approvals", "(json#>>'{request,conversation,threadRef}')"),
    Lookup(
        PINS,
        "select id as key, id as scope, 'a pin' as author, 0 as at, '' as trial, false as made_up"
        " from base_model_configs where json->'qmevalTrial' is not null",
    ),
)
_ATTACHED = named_rows(
    attachments.TABLE, key="id", scope="created_in_scope", author="created_by", at="created_at", only="direction = 'in'"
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
    lookups = [*_LOOKUPS, *[owned_rows(webhooks.TABLE)] * webhooks.within_reach(db)]
    lookups += [_ATTACHED] * attachments.within_reach(db)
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
