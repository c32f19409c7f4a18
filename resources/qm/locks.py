"""Advisory locks in qm's Postgres: every campaign on a deployment sees them, and they expire with their holder."""

import contextlib
import hashlib
import os
import re
import socket
import threading
import time
from collections.abc import Callable
from typing import NamedTuple, Self

from qmeval.errors import QmevalError, UnreachableError
from resources.qm.connection import Connection, ConnectionLostError

LEASE_S = 20
"""Postgres ends a transaction of ours that is silent for so long. Behind a dead tunnel, nothing else would."""

_WATCH_EVERY_S = 2
_ASK_EVERY_S = 0.1
_TIMEOUT_S = 10
_HOLDERS = """
    select application_name as name, pid as backend, extract(epoch from clock_timestamp() - state_change) as silent_s
    from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and granted and objsubid = 1 and datname = current_database()
      and (classid::bigint << 32 | objid::bigint) = {key} order by silent_s limit 1"""


class LockBusyError(QmevalError):
    """Another process holds the lock."""


class Holder(NamedTuple):
    name: str
    backend: int
    silent_s: float | None
    """None when Postgres does not show it to our role."""

    @property
    def is_silent(self) -> bool:
        return (self.silent_s or 0) > 2 * _WATCH_EVERY_S

    @property
    def never_expires(self) -> bool:
        """The first release of qmeval took its locks with no lease."""
        return (self.silent_s or 0) > LEASE_S + _WATCH_EVERY_S

    def __str__(self) -> str:
        who = self.name.removeprefix("qmeval ") if self.name.startswith("qmeval ") else "an earlier version of qmeval"
        if self.never_expires:
            return (
                f"{who}, silent for {self.silent_s:.0f} s; if that process is gone, "
                f"run `select pg_terminate_backend({self.backend})` in qm's database"
            )
        return f"{who}, which has fallen silent and loses its locks within {LEASE_S} s" if self.is_silent else who


def begin(isolation: str = "") -> str:
    return f"BEGIN {isolation}; SET LOCAL idle_in_transaction_session_timeout = {round(LEASE_S * 1000)}"


def holder_query(name: str) -> str:
    return _HOLDERS.format(key=_key(name))


class Lock:
    """Held by an open transaction on its own connection, since a pooler would lose a session's lock.

    That transaction writes nothing and holds no snapshot, so it does not hold back vacuum.
    """

    def __init__(
        self,
        name: str,
        wait: float | None,
        connect: Callable[[], Connection],
        holder: Callable[[], Holder | None],
        *,
        shared: bool,
    ) -> None:
        self._name = name
        self._try = f"SELECT pg_try_advisory_xact_lock{'_shared' * shared}({_key(name)})"
        self._holder = holder
        self._wait = wait
        self._connect = connect
        self._connection: Connection | None = None
        self._lost = False
        self._guard = threading.Lock()
        self._released = threading.Event()

    def __enter__(self) -> Self:
        if not self._take(self._wait):
            who = f" ({holder})" if (holder := self._holder()) else ""
            raise LockBusyError(f"Another qmeval process is using {self._name}{who}. Wait for it to finish.")
        threading.Thread(target=self._watch, name=f"lock {self._name}", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._released.set()
        with self._guard:
            if self._connection:
                # Closing alone would free the lock a moment after we return.
                with contextlib.suppress(ConnectionLostError, QmevalError):
                    self._connection.run(["ROLLBACK"], _TIMEOUT_S)
            self._disconnect()

    def check(self) -> None:
        """Takes the lock again if its connection dropped. Raises if another process took it meanwhile."""
        with self._guard:
            if self._released.is_set():
                return
            if not self._lost and not self._is_connected():
                self._disconnect()
                # The server may take a moment to notice that the old session is gone.
                self._lost = not self._take(1)
            if self._lost:
                raise LockBusyError(
                    f"The database connection dropped, and another qmeval process took {self._name} meanwhile. "
                    "Resume when it has finished."
                )

    def _watch(self) -> None:
        while not self._lost and not self._released.wait(_WATCH_EVERY_S):
            with contextlib.suppress(LockBusyError, UnreachableError):
                self.check()

    def _is_connected(self) -> bool:
        try:
            return bool(self._connection and self._connection.run(["SELECT 1"], _TIMEOUT_S))
        except (ConnectionLostError, QmevalError):
            return False

    def _take(self, wait: float | None) -> bool:
        deadline = time.monotonic() + (float("inf") if wait is None else wait)
        try:
            while not self._ask():
                # A dropped connection is no answer, so it earns another try even when there is no time to wait.
                if self._connection and time.monotonic() >= deadline:
                    self._disconnect()
                    return False
                time.sleep(_ASK_EVERY_S)
        except BaseException:
            self._disconnect()
            raise
        return True

    def _ask(self) -> bool:
        first = []
        if self._connection is None:
            self._connection = self._connect()
            # The name is what others are told while they wait.
            host = re.sub(r"[^A-Za-z0-9.-]", "", socket.gethostname())
            name = f"SET LOCAL application_name = 'qmeval process {os.getpid()} on {host}'"
            first = [f"{begin('ISOLATION LEVEL READ COMMITTED')}; {name}"]
        try:
            return self._connection.run([*first, self._try], _TIMEOUT_S)[-1] == "t"
        except ConnectionLostError as error:
            self._disconnect()
            if first:
                raise UnreachableError(f"Cannot lock {self._name} in qm's database: {error}") from None
            return False

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"qmeval:{name}".encode()).digest()[:8], signed=True)
