"""Celery workers, which take whole runs off the machine that runs `qmeval ui`."""

import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from qmeval.errors import InputError, UnreachableError
from qmeval.store import formats
from resources.local_settings import local_setting

SETTING = "QMEVAL_CELERY_URL"
# The file names a variable, so that the password is in no file. Celery itself reads this one.
_BROKER = "CELERY_BROKER_URL"
_LAUNCHER = f"""
run_launcher:
  module: dagster_celery.launcher
  class: CeleryRunLauncher
  config:
    broker:
      env: {_BROKER}
    backend:
      env: {_BROKER}
"""


def with_workers(dagster_yaml: str) -> str:
    """The instance's settings, with runs sent to the workers if there is a broker. The workers bound the runs then."""
    if not (url := local_setting(SETTING)):
        return dagster_yaml
    os.environ[_BROKER] = os.environ["CELERY_RESULT_BACKEND"] = url
    return re.sub(r"max_concurrent_runs: \d+", "max_concurrent_runs: 64", dagster_yaml) + _LAUNCHER


def check_broker() -> None:
    """Raises what would otherwise show only when the first run is launched."""
    if not (url := local_setting(SETTING)):
        return
    if not (find_spec("dagster_celery") and find_spec("redis")):
        raise InputError(f"{SETTING} is set, but the Celery extra is not installed. Install qmeval[celery].")
    if not local_setting("QMEVAL_DAGSTER_URL"):
        raise InputError(f"{SETTING} needs QMEVAL_DAGSTER_URL too, since machines cannot share Dagster's SQLite files.")
    if not re.match(r"rediss?://", url):
        raise InputError(f"{SETTING} must be a URL such as redis://:password@host:6379/0.")
    import redis

    try:
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise UnreachableError(f"The Redis that {SETTING} names cannot be used: {error}") from None


def become_worker(home: Path, environment: dict[str, str], concurrency: int) -> NoReturn:
    """Replaces this process with Celery's, so that signals reach it directly."""
    # A command with other settings writes the shared file anew, and a worker reads it for every run.
    own = home / "workers"
    formats.write_bytes(own / "dagster.yaml", (home / "dagster.yaml").read_bytes())
    os.chdir(own)
    command = [sys.executable, "-m", "celery", "--app", "dagster_celery.app", "worker", "--loglevel", "INFO"]
    command += ["--hostname", f"qmeval-{os.getpid()}@%h", "--concurrency", str(concurrency)]
    # A run lasts minutes, so none is reserved ahead. Each gets a new process, which loads today's grader.
    command += ["--prefetch-multiplier", "1", "--disable-prefetch", "--max-tasks-per-child", "1"]
    command += ["--without-gossip", "--without-mingle"]
    os.execve(sys.executable, command, os.environ | environment | {"DAGSTER_HOME": str(own)})
