"""Dagster's SQLite storage, with one engine for each database.

Dagster's own classes make a new engine for every statement, and so compile each statement anew, and they read all its
migration scripts on every start. That was half the CPU of a small campaign. The files and their tables are the same.
"""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import sqlalchemy
from dagster import EventLogEntry
from dagster._core.storage.event_log.sqlite.sqlite_event_log import SqliteEventLogStorage
from dagster._core.storage.runs.sqlite.sqlite_run_storage import SqliteRunStorage
from dagster._core.storage.schedules.sqlite.sqlite_schedule_storage import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData
from filelock import FileLock

_BUSY_S = 60
_TABLES = "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%' ORDER BY rowid"


def _engine(url: str, **pool: Any) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine(url, connect_args={"timeout": _BUSY_S}, **pool)
    # This storage holds no result, so a power cut may take its last moments.
    sqlalchemy.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = NORMAL"))
    return engine


class EventLogStorage(SqliteEventLogStorage):
    _latest: tuple[str, sqlalchemy.Engine] | None = None
    """The run whose database is open."""

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData | None, config_value: Any) -> Self:
        return cls(inst_data=inst_data, **config_value)

    @cached_property
    def _index(self) -> sqlalchemy.Engine:
        return _engine(self.conn_string_for_shard("index"), max_overflow=-1)

    def _run_engine(self, run_id: str) -> sqlalchemy.Engine:
        if self._latest is None or self._latest[0] != run_id:
            self._close_run()
            self._latest = run_id, _engine(self.conn_string_for_shard(run_id))
        return self._latest[1]

    def _close_run(self) -> None:
        if self._latest:
            self._latest[1].dispose()

    def store_event(self, event: EventLogEntry) -> None:
        super().store_event(event)
        # The UI follows a run by watching its file, which SQLite writes only when the last connection closes.
        os.utime(self.path_for_shard(event.run_id))

    @cached_property
    def _schema(self) -> sqlalchemy.Inspector:
        """Dagster asks about the index's tables and columns for every event. An inspector remembers the answers."""
        return sqlalchemy.inspect(self._index)

    def has_table(self, table_name: str) -> bool:
        return self._schema.has_table(table_name)

    def _has_asset_key_col_on_connection(self, conn: sqlalchemy.Connection, column_name: str) -> bool:
        return any(column["name"] == column_name for column in self._schema.get_columns("asset_keys"))

    @contextmanager
    def _connect(self, shard: str) -> Iterator[sqlalchemy.Connection]:
        with self._db_lock:
            if not (path := Path(self.path_for_shard(shard))).exists():
                self._add_shard(path)
            engine = self._index if shard == "index" else self._run_engine(shard)
            with engine.begin() as connection:
                yield connection

    def _add_shard(self, path: Path) -> None:
        """Each run has a database of its own, with the tables of the index. It appears whole or not at all."""
        with closing(sqlite3.connect(self.path_for_shard("index"), timeout=_BUSY_S)) as index:
            tables = [sql for (sql,) in index.execute(_TABLES)]
            revision = index.execute("SELECT version_num FROM alembic_version").fetchone()
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            with closing(sqlite3.connect(Path(folder, "shard"), isolation_level=None)) as shard:
                shard.executescript(f"PRAGMA synchronous = OFF; BEGIN; {'; '.join(tables)}; COMMIT")
                shard.execute("INSERT INTO alembic_version VALUES (?)", revision)
                shard.execute("PRAGMA journal_mode = WAL")
            with suppress(FileExistsError):  # The webserver and the run may both get here.
                path.hardlink_to(Path(folder, "shard"))

    def dispose(self) -> None:
        super().dispose()
        self._close_run()
        self._index.dispose()


class RunStorage(SqliteRunStorage):
    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData | None, config_value: Any) -> Self:
        if not (path := Path(config_value["base_dir"], "runs.db")).exists():
            return cls.from_local(inst_data=inst_data, **config_value)
        storage = cls(f"sqlite:///{path}", inst_data)
        storage.has_run("")  # A damaged file is found now, and not in the middle of a run.
        return storage

    @cached_property
    def _engine(self) -> sqlalchemy.Engine:
        return _engine(self._conn_string, max_overflow=-1)

    def connect(self) -> Any:
        return self._engine.begin()

    def dispose(self) -> None:
        self._engine.dispose()


class ScheduleStorage(SqliteScheduleStorage):
    """Made when it is first used, which no command but `ui` does."""

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData | None, config_value: Any) -> Self:
        return cls(f"sqlite:///{Path(config_value['base_dir'], 'schedules.db')}", inst_data)

    @cached_property
    def _engine(self) -> sqlalchemy.Engine:
        folder = Path(self._conn_string.removeprefix("sqlite:///")).parent
        folder.mkdir(exist_ok=True)
        with FileLock(folder / "setup.lock"):  # The webserver and the daemon start together.
            SqliteScheduleStorage.from_local(str(folder))
        return _engine(self._conn_string, poolclass=sqlalchemy.NullPool)

    def connect(self) -> Any:
        return self._engine.begin()
