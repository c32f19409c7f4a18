"""Reads several of qm's tables in one round trip, whether or not qm has created them yet."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from qmeval.campaign.records.trace import Tables
from resources.qm.database import Database
from resources.qm.statements import Params

Write = tuple[str, Params]


class Lookup(NamedTuple):
    table: str
    sql: str
    joins: tuple[str, ...] = ()
    """The other tables that it reads."""


class Reader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._tables = db.tables()

    def has(self, table: str) -> bool:
        if table not in self._tables:
            self._tables = self._db.tables()
        return table in self._tables

    def read(self, lookups: Sequence[Lookup], params: Mapping[str, Any], *, after: Sequence[Write] = ()) -> Tables:
        """Each table's rows, as of one moment. The writes in `after` come first, and may be repeated."""
        while True:
            query = (_combined(tuple(lookups), self._tables), params)
            (found,) = self._db.transaction([*after, query])[-1] if after else self._db.rows(*query)
            if not found["tables_appeared"]:
                return {lookup.table: found.get(lookup.table) or [] for lookup in lookups}
            self._tables = self._db.tables()


def raise_version(table: str) -> Write:
    """Makes qm drop its cached copy of a table. It must come before the write, or it can deadlock with qm's own."""
    return (
        "insert into durable_map_versions (tbl, v) values (%s, 1)"
        " on conflict (tbl) do update set v = durable_map_versions.v + 1",
        [table],
    )


@lru_cache(maxsize=256)
def _combined(lookups: tuple[Lookup, ...], tables: frozenset[str]) -> str:
    missing = {table for lookup in lookups for table in (lookup.table, *lookup.joins)} - tables
    appeared = " or ".join(f"to_regclass('{table}') is not null" for table in sorted(missing))
    columns = [
        f"(select json_agg(found) from ({lookup.sql}) found) as {lookup.table}"
        for lookup in lookups
        if missing.isdisjoint((lookup.table, *lookup.joins))
    ]
    return "select " + ", ".join([f"{appeared or 'false'} as tables_appeared", *columns])
