"""The stand-in's access to its Postgres."""

import hashlib
import time
from collections.abc import Sequence
from typing import Any

import msgspec
import psycopg
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

from standin.schema import MADE_ON_FIRST_USE, create_tables, definitions

Json = dict[str, Any]

# As in qm, the version is raised before the row is touched, so a client that locks in the other order can deadlock.
_RAISE_VERSION = """with raised as (
    insert into durable_map_versions as m values (%s, 1) on conflict (tbl) do update set v = m.v + 1 returning 1)"""


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def dumps(value: object) -> str:
    return msgspec.json.encode(value).decode()


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()


def present(**fields: object) -> Json:
    """qm leaves out a field that has no value."""
    return {name: value for name, value in fields.items() if value is not None}


def _needs(sql: str, table: str) -> bool:
    """A history table is made together with the table that it is the history of."""
    return table.removesuffix("_history") in sql.split()


class Database:
    """Table and column names in these methods are the stand-in's own constants, never a caller's input."""

    def __init__(self, url: str) -> None:
        self._pool: ConnectionPool[psycopg.Connection[DictRow]] = ConnectionPool(
            url, min_size=2, max_size=6, kwargs={"autocommit": True, "row_factory": dict_row}, open=True
        )
        with self._pool.connection() as connection:
            create_tables(connection, definitions().keys() - MADE_ON_FIRST_USE)

    def close(self) -> None:
        self._pool.close()

    def rows(self, sql: str, *params: object) -> list[Json]:
        try:
            return self._run(sql, params)
        except psycopg.errors.UndefinedTable:
            with self._pool.connection() as connection:
                create_tables(connection, [table for table in MADE_ON_FIRST_USE if _needs(sql, table)])
        except psycopg.OperationalError:
            self._pool.check()
        return self._run(sql, params)

    def _run(self, sql: str, params: Sequence[object]) -> list[Json]:
        connection = self._pool.getconn()
        try:
            cursor = connection.execute(sql.encode(), [dumps(p) if isinstance(p, dict) else p for p in params])
            return cursor.fetchall() if cursor.rownumber is not None else []
        finally:
            self._pool.putconn(connection)

    def row(self, sql: str, *params: object) -> Json | None:
        return next(iter(self.rows(sql, *params)), None)

    def insert(self, table: str, /, **columns: object) -> None:
        self.insert_all([(table, columns)])

    def insert_all(self, rows: Sequence[tuple[str, Json]]) -> None:
        """Insert rows into their tables in one round trip, but for any whose key is taken."""
        *earlier, last = (
            f"insert into {table} ({', '.join(row)}) values ({', '.join(['%s'] * len(row))}) on conflict do nothing"
            for table, row in rows
        )
        parts = ", ".join(f"row{number} as ({statement})" for number, statement in enumerate(earlier))
        self.rows(f"with {parts} {last}" if earlier else last, *(value for _, row in rows for value in row.values()))

    def audit(self, action: str, principal: str, resource: str, scope: str, **more: object) -> None:
        self.insert(
            "audit_log",
            at=now_ms(),
            principal_id=principal,
            action=action,
            resource=resource,
            scope_label=scope,
            **more,
        )

    def get(self, table: str, key: str) -> Json | None:
        row = self.row(f"select json from {table} where id = %s", key)
        return row["json"] if row else None

    def all(self, table: str) -> list[Json]:
        return [row["json"] for row in self.rows(f"select json from {table} order by id")]

    def put(self, table: str, key: str, value: Json) -> None:
        write = (
            f"insert into {table} select %s, %s::jsonb from raised on conflict (id) do update set json = excluded.json"
        )
        self.rows(f"{_RAISE_VERSION} {write}", table, key, value)

    def merge(self, table: str, key: str, fields: Json) -> Json | None:
        """Change some fields of a row, unless it has been deleted meanwhile. A field set to None is removed."""
        write = (
            f"update {table} set json = jsonb_strip_nulls(json || %s::jsonb) from raised where id = %s returning json"
        )
        row = self.row(f"{_RAISE_VERSION} {write}", table, fields, key)
        return row["json"] if row else None

    def delete(self, table: str, key: str) -> None:
        self.rows(f"{_RAISE_VERSION} delete from {table} using raised where id = %s", table, key)
