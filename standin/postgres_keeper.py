"""The process that makes, runs and removes a private Postgres. It outlives a killed parent only to clean up."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import tenacity

from standin.child import Parent

START_SECONDS = 60
# The data is thrown away, so nothing needs to be durable.
SERVER_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "dynamic_shared_memory_type": "mmap",
    "fsync": "off",
    "full_page_writes": "off",
    "synchronous_commit": "off",
    "jit": "off",
    "max_connections": "200",
    "shared_buffers": "64MB",
    "timezone": "UTC",
}


class StartError(Exception):
    pass


def _account() -> dict[str, Any]:
    """Arguments for `subprocess`. Postgres refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _can_use(path: Path) -> bool:
    return not _account() or subprocess.run(["/bin/sh", "-c", 'test -x "$0"', path], **_account()).returncode == 0


def _own(path: Path) -> None:
    if account := _account():
        os.chown(path, account["user"], account["group"])


def _make_folder(stack: ExitStack) -> Path:
    parent = tempfile.gettempdir() if _can_use(Path(tempfile.gettempdir())) else "/tmp"
    folder = Path(tempfile.mkdtemp(prefix="qmeval-postgres-", dir=parent))
    stack.callback(shutil.rmtree, folder, ignore_errors=True)
    _own(folder)
    return folder


def _usable_binaries(binaries: Path, folder: Path) -> Path:
    """Copy an installation that `nobody` cannot reach, such as one under /root, rather than loosen permissions."""
    if _can_use(binaries / "postgres"):
        return binaries
    installation = binaries.parent
    # A wheel keeps its shared libraries two levels up, in <package>.libs.
    libraries = installation.parent.with_name(f"{installation.parent.name}.libs")
    copy = folder / installation.parent.name / installation.name
    shutil.copytree(installation, copy, ignore=shutil.ignore_patterns("include"))
    if libraries.is_dir():
        shutil.copytree(libraries, folder / libraries.name)
    for path in folder.rglob("*"):
        _own(path)
    return copy / binaries.name


def _spawn(command: list[str | Path], folder: Path) -> subprocess.Popen[bytes]:
    with (folder / "log").open("wb") as log:
        environment = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=folder, env=environment, **_account()
        )


def _log(folder: Path) -> str:
    return " ".join((folder / "log").read_text(errors="replace").strip().splitlines()[-4:])


def _initialise(binaries: Path, folder: Path, password: str) -> None:
    (folder / "password").write_text(password)
    _own(folder / "password")
    options = ["-U", "postgres", "-E", "UTF8", "--no-locale", "--no-sync", "-A", "scram-sha-256", "--pwfile=password"]
    if _spawn([binaries / "initdb", "-D", "data", *options], folder).wait() != 0:
        raise StartError(_log(folder))
    (folder / "password").unlink()


def _became_ready(server: subprocess.Popen[bytes], folder: Path) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(FileNotFoundError):
            if "ready" in (folder / "data/postmaster.pid").read_text().split():
                return True
        time.sleep(0.01)
    return False


# Another process can take the port between our look and the server's bind.
@tenacity.retry(retry=tenacity.retry_if_exception_type(StartError), stop=tenacity.stop_after_attempt(3), reraise=True)
def _serve(binaries: Path, folder: Path, stack: ExitStack) -> int:
    settings = [f"--{name}={value}" for name, value in SERVER_SETTINGS.items()]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port: int = free.getsockname()[1]
    server = _spawn([binaries / "postgres", "-D", "data", "-p", str(port), *settings], folder)
    stack.callback(server.wait)
    stack.callback(server.send_signal, signal.SIGQUIT)
    if not _became_ready(server, folder):
        raise StartError(_log(folder))
    return port


def main() -> None:
    parent = Parent()
    if (order := parent.next_order()) is None:
        return
    with ExitStack() as stack:
        try:
            folder = _make_folder(stack)
            binaries = _usable_binaries(Path(order["binaries"]), folder)
            _initialise(binaries, folder, order["password"])
            parent.answer({"port": _serve(binaries, folder, stack), "folder": str(folder)})
        except (StartError, OSError, KeyError) as error:
            parent.fail(str(error))
        else:
            parent.next_order()


if __name__ == "__main__":
    main()
