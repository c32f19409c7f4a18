"""The one Dagster instance that the command and the UI share, in `.dagster` under the results folder."""

import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
from filelock import FileLock
from sqlalchemy.exc import DatabaseError

from assets.graph import LIFECYCLES
from pipeline.workers import with_workers
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError, StorageError, UnreachableError
from qmeval.store import formats
from resources.local_settings import local_setting

USER_FOLDER = "QMEVAL_UI_FOLDER"
"""Tells Dagster's processes where `qmeval ui` was started, which is where ./.env and relative paths are."""

# The file names a variable, so that the password is in no file. Dagster's own processes inherit it.
_STORAGE_VARIABLE = "QMEVAL_DAGSTER_STORAGE"
_POSTGRES_STORAGE = f"""
storage:
  postgres:
    postgres_url:
      env: {_STORAGE_VARIABLE}
"""


def home(results: Results) -> Path:
    return results.path / ".dagster"


@contextmanager
def open_instance(results: Results) -> Iterator[dg.DagsterInstance]:
    """The instance, made if need be, with a partition for every campaign in the folder."""
    with formats.writing(home(results)):
        home(results).mkdir(parents=True, exist_ok=True)
        # Two commands that create Dagster's tables at once would trip over each other.
        lock = FileLock(home(results) / "setup.lock")
        lock.acquire()
    try:
        _configure(home(results))
        instance = dg.DagsterInstance.from_config(str(home(results)))
        for cycle in LIFECYCLES:
            instance.add_dynamic_partitions(cycle.name, [folder.id for folder in cycle.folders(results.path)])
    except (DatabaseError, sqlite3.DatabaseError) as error:
        raise StorageError(
            f"Dagster's storage cannot be used: {str(error).splitlines()[0]}. If it is the one in {home(results)}, "
            "delete that folder: it holds no results, and is made again."
        ) from error
    finally:
        lock.release()
    with instance:
        yield instance


def _configure(folder: Path) -> None:
    settings = with_workers(_shipped("dagster.yaml"))
    if url := local_setting("QMEVAL_DAGSTER_URL"):
        os.environ[_STORAGE_VARIABLE] = _storage_url(url)
        settings += _POSTGRES_STORAGE
    else:
        settings += _sqlite_storage(folder)
    # A run's process starts in the user's folder, where a relative path would put their own assets/ first.
    workspace = _shipped("workspace.yaml").replace(
        "working_directory: .", f"working_directory: {_ascii_yaml(str(folder))}"
    )
    for name, text in (("dagster.yaml", settings), ("workspace.yaml", workspace)):
        if not (folder / name).exists() or (folder / name).read_bytes() != text.encode():
            formats.write_bytes(folder / name, text.encode())


def _sqlite_storage(folder: Path) -> str:
    """In the places where Dagster would keep it."""
    stores = {
        "run_storage": ("RunStorage", "history"),
        "event_log_storage": ("EventLogStorage", "history/runs"),
        "schedule_storage": ("ScheduleStorage", "schedules"),
    }
    settings = {
        name: {"module": "pipeline.storage", "class": kind, "config": {"base_dir": str(folder / place)}}
        for name, (kind, place) in stores.items()
    }
    return "".join(f"{name}: {_ascii_yaml(each)}\n" for name, each in settings.items())


def _ascii_yaml(value: object) -> str:
    """Dagster reads its files in the locale's encoding. YAML knows Python's escapes, but not JSON's surrogate pairs."""
    return json.dumps(value, ensure_ascii=False).encode("ascii", "backslashreplace").decode()


def _shipped(name: str) -> str:
    """A wheel has the file inside this package, and a checkout has it at the root."""
    packaged = Path(__file__).with_name(name)
    return (packaged if packaged.exists() else packaged.parent.with_name(name)).read_text(encoding="utf-8")


def _storage_url(url: str) -> str:
    """The URL in the one form that dagster-postgres takes, once the database is seen to answer."""
    import psycopg

    found = re.fullmatch(r"postgres(?:ql)?(?:\+\w+)?://(.+)", url)
    if not found:
        raise InputError("QMEVAL_DAGSTER_URL must be a URL such as postgresql://user:password@host:5432/dagster.")
    try:
        psycopg.connect(f"postgresql://{found[1]}", connect_timeout=5).close()
    except psycopg.Error as error:
        raise UnreachableError(
            f"The database that QMEVAL_DAGSTER_URL names cannot be used: {str(error).splitlines()[0]}. "
            "Mend the setting, or unset it to keep Dagster's storage in SQLite."
        ) from None
    return f"postgresql+psycopg2://{found[1]}"
