"""qm's Postgres, with the same results whether it is reached by address or through psql."""

import json
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Self, TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_exponential

from qmeval.errors import InputError, UnreachableError
from resources.qm.connection import Connection, ConnectionLostError, MissingTableError, QueryError
from resources.qm.direct import DirectConnection, connection_options
from resources.qm.locks import Holder, Lock, begin, holder_query
from resources.qm.psql import PsqlConnection, container_command, psql_command
from resources.qm.statements import Params, Statement, prepare
from resources.settings import Settings

Row = dict[str, Any]
_T = TypeVar("_T")

_POOL_SIZE = 4
_TIMEOUT_S = 30
# Whatever its statistics say, Postgres then walks an index in order and stops at the LIMIT, and compiles nothing.
_BY_INDEX = "; SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off"
_DEADLOCK_OR_CONFLICT = ("40P01", "40001")


class Database:
    """Safe to share between threads. Work cut off by a dropped connection is repeated, so it must bear repeating."""

    def __init__(
        self, connect: Callable[[], Connection], route: str, redact: Callable[[str], str], *, patience_s: float = 30
    ) -> None:
        """`route` says how the database is reached. One that has answered before is awaited for `patience_s`."""
        self.route = route
        self._connect = connect
        self._redact = redact
        self._patience_s = patience_s
        self._has_answered = False
        self._idle: list[Connection] = []
        self._places = threading.BoundedSemaphore(_POOL_SIZE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while connection := self._take_idle():
            connection.close()

    def rows(self, sql: str, params: Params = None) -> list[Row]:
        """The statement's rows, as JSON values. Placeholders are `%s` or `%(name)s`."""
        return self._run([prepare(sql, params)])[0]

    def rows_if_present(self, sql: str, params: Params = None) -> list[Row]:
        """As `rows`, but a table that qm has not created yet has none."""
        try:
            return self.rows(sql, params)
        except MissingTableError:
            return []

    def read_only(self, sql: str, params: Params = None, *, timeout_s: float = 10, by_index: bool = False) -> list[Row]:
        """The rows of a query that may neither write nor run for long."""
        query = prepare(sql, params)
        if not query.gives_rows:
            raise QueryError("An observing query must be one SELECT statement.", "25006")
        limits = f"SET LOCAL statement_timeout = {max(int(timeout_s * 1000), 1)}{_BY_INDEX * by_index}"
        first = Statement(f"{begin('READ ONLY')}; {limits}")
        return self._run([first, query, Statement("ROLLBACK")], timeout_s + _TIMEOUT_S)[1]

    def transaction(self, statements: Iterable[tuple[str, Params]]) -> list[list[Row]]:
        """Runs all of the statements or none, and gives each one's rows."""
        # The server gives up before we do, so a statement stuck behind a lock is not left running and then repeated.
        first = Statement(f"{begin()}; SET LOCAL statement_timeout = {(_TIMEOUT_S - 5) * 1000}")
        return self._run([first, *(prepare(*statement) for statement in statements), Statement("COMMIT")])[1:-1]

    def tables(self) -> frozenset[str]:
        found = self.rows(
            "select relname from pg_class where relkind in ('r', 'p', 'v') and pg_table_is_visible(oid)"
            " and relnamespace <> 'pg_catalog'::regnamespace"
        )
        return frozenset(row["relname"] for row in found)

    def now_ms(self) -> int:
        return int(self.rows("select (extract(epoch from clock_timestamp()) * 1000)::bigint as ms")[0]["ms"])

    def lock(self, name: str, wait: float | None = None, *, shared: bool = False) -> Lock:
        """A context manager. `wait` is in seconds; None waits for as long as it takes."""
        return Lock(name, wait, partial(self._patiently, self._connect), partial(self.holder, name), shared=shared)

    def holder(self, name: str) -> Holder | None:
        """Who holds a lock, without asking for it."""
        return next((Holder(**row) for row in self.rows(holder_query(name))), None)

    def _run(self, statements: Sequence[Statement], timeout_s: float = _TIMEOUT_S) -> list[list[Row]]:
        values = self._patiently(partial(self._attempt, [statement.text for statement in statements], timeout_s))
        return [json.loads(value) if sent.gives_rows else [] for sent, value in zip(statements, values, strict=True)]

    def _attempt(self, texts: Sequence[str], timeout_s: float) -> list[str]:
        with self._places:
            connection = self._take_idle() or self._connect()
            self._has_answered = True
            reusable = False
            try:
                values = connection.run(texts, timeout_s)
                reusable = True
                return values
            except QueryError:
                if len(texts) > 1:
                    connection.run(["ROLLBACK"], timeout_s)
                reusable = True
                raise
            except ConnectionLostError:
                # Whatever cut this connection has most likely cut the idle ones too.
                self.close()
                raise
            finally:
                self._idle.append(connection) if reusable else connection.close()

    def _take_idle(self) -> Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _patiently(self, action: Callable[[], _T]) -> _T:
        try:
            try:
                return action()
            except (ConnectionLostError, QueryError) as error:
                if not self._may_pass(error):
                    raise
            return Retrying(
                retry=retry_if_exception(self._may_pass),
                stop=stop_after_delay(self._patience_s),
                wait=wait_exponential(multiplier=0.05, max=2),
                reraise=True,
            )(action)
        except ConnectionLostError as error:
            raise UnreachableError(
                f"Cannot reach qm's database through {self.route}: {self._redact(str(error)).rstrip('.')}. "
                "Check that setting, that Postgres is running, and any tunnel to it."
            ) from None

    def _may_pass(self, error: BaseException) -> bool:
        if isinstance(error, QueryError):
            return error.sqlstate in _DEADLOCK_OR_CONFLICT
        return isinstance(error, ConnectionLostError) and self._has_answered


def open_database(settings: Settings, *, patience_s: float = 30) -> Database:
    """The deployment's database. Nothing connects until the first statement."""
    return Database(*_route(settings), settings.redact, patience_s=patience_s)


def _route(settings: Settings) -> tuple[Callable[[], Connection], str]:
    if settings.database_url:
        return _by_address(settings.database_url.get_secret_value(), "QM_DATABASE_URL")
    if settings.psql:
        return partial(PsqlConnection, psql_command(settings.psql.get_secret_value())), "QM_PSQL"
    if settings.pg_container:
        return _by_container(settings.pg_container, "QM_PG_CONTAINER")
    # Only the deployment's own DATABASE_URL: one from elsewhere is as likely to be another application's.
    for entry in settings.entries("DATABASE_URL"):
        if entry.origin.startswith(f"{settings.env_file}:"):
            return _by_address(entry.value, f"DATABASE_URL at {entry.origin}")
    if settings.org_id:
        return _by_container(f"qm-{settings.org_id}-pg", "the default QM_PG_CONTAINER")
    raise InputError(
        "No way to qm's database is set. Set one of QM_DATABASE_URL (an address), QM_PSQL (a psql command) or "
        "QM_PG_CONTAINER (the local Docker container, qm-<org>-pg). `qmeval init` writes a .env that explains them."
    )


def _by_address(url: str, setting: str) -> tuple[Callable[[], Connection], str]:
    return partial(DirectConnection, connection_options(url, setting)), setting


def _by_container(container: str, setting: str) -> tuple[Callable[[], Connection], str]:
    return partial(PsqlConnection, container_command(container)), f"{setting} ({container})"
