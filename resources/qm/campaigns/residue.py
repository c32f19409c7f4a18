"""Finds what trials have left from qm's database alone: by the ledger, and by the names that trials make up.

It scans tables, so only `doctor` and `sweep` call it.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from resources.qm.database import Database
from resources.qm.locks import Holder
from resources.qm.state import attachments, crons, guidance, messages, notebooks, standing_orders, webhooks
from resources.qm.state.place import campaign_lock
from resources.qm.state.reader import Lookup, Reader
from resources.qm.trials.ledger import Ledger, Listed

PINS = "base_model_configs"

_OWNED = (crons.TABLE, webhooks.TABLE, attachments.TABLE)
_CHECK = "check-"
_CHECK_LASTS_MS = 60_000
"""The doctor's round trip takes no lock, and removes its own rows at once."""
_ID = f"((?:{_CHECK})?[0-9a-f]{{12}})$"
_SCOPE = f"'^(?:channel:|personal:system:)qmeval-{_ID}'"
_AUTHOR = f"'^(?:system:qmeval-|qmeval:){_ID}'"
_THREAD = f"'^eval:qmeval-{_ID}'"


def _named(table: str, *, key: str, scope: str, author: str, at: str, only: str = "true") -> Lookup:
    """The rows that are in a trial's scope, or whose author is a trial."""
    return Lookup(
        table,
        f"select * from (select {key}::text as key, {scope} as scope, {author} as author, ({at})::numeric as at,"
        f" coalesce(substring({scope} from {_SCOPE}), substring({author} from {_AUTHOR})) as trial,"
        f" {scope} ~ {_SCOPE} as made_up from {table}"
        f" where {only} and (strpos({scope}, 'qmeval') > 0 or strpos({author}, 'qmeval') > 0)) named"
        " where trial is not null",
    )


def _of_thread(table: str, thread: str, where: str = "true") -> Lookup:
    return Lookup(
        table,
        f"select id::text as key, {thread} as scope, 'a turn' as author, 0 as at, true as made_up,"
        f" substring({thread} from {_THREAD}) as trial from {table} where {where} and {thread} ~ {_THREAD}",
    )


def _owned(table: str) -> Lookup:
    return _named(table, key="id", scope="(json->>'ownerScopeId')", author="(json->>'owner')", at="json->>'createdAt'")


_LOOKUPS = (
    _owned(crons.TABLE),
    _named(notebooks.TABLE, key="id", scope="scope_id", author="author", at="at"),
    _named(guidance.TABLE, key="id", scope="id", author="(json->>'updatedBy')", at="json->>'updatedAt'"),
    _named(standing_orders.TABLE, key="container", scope="('channel:' || container)", author="set_by", at="updated_at"),
    _of_thread(messages.TABLE, "(provenance->>'sourceThreadRef')", "delivered_at is null"),
    _of_thread("approvals", "(json#>>'{request,conversation,threadRef}')"),
    Lookup(
        PINS,
        "select id as key, id as scope, 'a pin' as author, 0 as at, '' as trial, false as made_up"
        " from base_model_configs where json->'qmevalTrial' is not null",
    ),
)
_ATTACHED = _named(
    attachments.TABLE, key="id", scope="created_in_scope", author="created_by", at="created_at", only="direction = 'in'"
)


class Leftover(NamedTuple):
    table: str
    key: str
    trial: str
    """Empty for a pin, which does not say."""
    scope: str
    whole: bool
    """Whether the row is the trial's alone, and not a version of a real scope's text or pin."""
    late: bool
    """qm's own capture in a made-up scope, which nobody sees."""
    at: int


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
    lookups = [*_LOOKUPS, *[_owned(webhooks.TABLE)] * webhooks.within_reach(db)]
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
        and not (row["trial"].startswith(_CHECK) and now - (row["at"] or 0) < _CHECK_LASTS_MS)
        and is_dead(row["trial"])
        and (row["made_up"] or table in _OWNED or not is_held(row["scope"]))
    ]
    dead = listed._replace(entries=[entry for entry in listed.entries if is_dead(entry.id)])
    return Residue(dead, named, sorted(running))
