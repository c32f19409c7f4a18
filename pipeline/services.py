"""Dagster's webserver and daemon, on loopback, for as long as a `with` block lasts."""

import fcntl
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
from filelock import FileLock, Timeout

from pipeline.instance import USER_FOLDER, home, open_instance
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError, StorageError, UnreachableError

_HOST = "127.0.0.1"
_SECONDS_TO_START = 600
_SECONDS_TO_STOP = 60
# Launching a run means importing Dagster in a new process, which on a busy machine outlasts the default of 60 s.
_PATIENT = {"DAGSTER_GRPC_TIMEOUT_SECONDS": "300"}
_HEALTH = """{
  instance { daemonHealth { allDaemonStatuses { required lastHeartbeatTime } } }
  workspaceOrError { ... on Workspace { locationEntries {
    locationOrLoadError { __typename ... on PythonError { message } } } } }
}"""


@dataclass(frozen=True)
class Services:
    url: str
    log: Path
    process: "subprocess.Popen[bytes]"

    def failure(self, what: str) -> UnreachableError:
        return UnreachableError(f"Dagster {what}. Its log is {self.log}.")


@contextmanager
def dagster_services(results: Results, port: int) -> Iterator[Services]:
    """Yields once the definitions have loaded and every daemon has shown a sign of life. Port 0 takes a free one."""
    with open_instance(results):
        folder = home(results)
    with _only_one(folder), (folder / "ui.log").open("w+b") as log:
        fcntl.flock(log, fcntl.LOCK_SH)  # Every process that inherits the log holds this, until it ends.
        port, started = _free_port(port), time.time()
        options = ["--workspace", str(folder / "workspace.yaml"), "--host", _HOST, "--port", str(port)]
        # Dagster lets a .env in its working folder override the environment, and imports from that folder too.
        # So it runs in its own home, and only our definitions go back to the user's folder.
        process = subprocess.Popen(
            [sys.executable, "-m", "dagster", "dev", *options],
            cwd=folder,
            env=_PATIENT
            | dict(os.environ)
            | {"DAGSTER_HOME": str(folder), "QMEVAL_RESULTS": str(results.path), USER_FOLDER: str(Path.cwd())},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            log.close()
            services = Services(f"http://{_HOST}:{port}", folder / "ui.log", process)
            with _lifeline(process.pid):
                _wait_until_up(services, started)
                yield services
        finally:
            _stop(process, folder / "ui.log")


@contextmanager
def _only_one(folder: Path) -> Iterator[None]:
    try:
        held = FileLock(folder / "ui.lock").acquire(timeout=0)
    except Timeout:
        raise StorageError(f"`qmeval ui` is already running on {folder.parent}. Use that one, or stop it.") from None
    with held:
        yield


@contextmanager
def _lifeline(group: int) -> Iterator["subprocess.Popen[bytes]"]:
    """Interrupts the group if this process is killed outright, or the watches would go on spending unseen."""
    command = ["/bin/sh", "-c", f"read -r line; kill -s INT -- -{group}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as waiting:
        try:
            yield waiting
        finally:
            waiting.kill()


def _free_port(port: int) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((_HOST, port))
        except OSError as error:
            raise InputError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from None
        return int(probe.getsockname()[1])


def _wait_until_up(services: Services, started: float) -> None:
    with httpx.Client(base_url=services.url, trust_env=False, timeout=10) as client:
        while time.time() < started + _SECONDS_TO_START:
            if services.process.poll() is not None:
                raise services.failure("stopped while it was starting")
            with suppress(httpx.HTTPError):
                if _is_up(client, services, started):
                    return
            time.sleep(0.5)
    raise services.failure(f"did not answer within {_SECONDS_TO_START} s")


def _is_up(client: httpx.Client, services: Services, started: float) -> bool:
    health = client.post("/graphql", json={"query": _HEALTH}).raise_for_status().json()["data"]
    locations = [entry["locationOrLoadError"] for entry in health["workspaceOrError"].get("locationEntries", [])]
    for location in filter(None, locations):
        if location["__typename"] == "PythonError":
            raise services.failure(f"could not load qmeval's definitions ({location['message'].strip()})")
    daemons = health["instance"]["daemonHealth"]["allDaemonStatuses"]
    # A heartbeat may be left from the last time that the daemon ran.
    return any(locations) and all((each["lastHeartbeatTime"] or 0) >= started for each in daemons if each["required"])


def _stop(process: "subprocess.Popen[bytes]", log: Path) -> None:
    """Interrupts the whole group, as Ctrl-C would, so that a running campaign cleans up. A second Ctrl-C kills it."""
    deadline = time.monotonic() + _SECONDS_TO_STOP
    try:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGINT)
        # Not by the group: its orphans stay in it for ever in a container whose first process reaps nothing.
        while time.monotonic() < deadline and (process.poll() is None or _is_held(log)):
            time.sleep(0.1)
    finally:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group that has only zombies.
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _is_held(log: Path) -> bool:
    try:
        with log.open("ab") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
