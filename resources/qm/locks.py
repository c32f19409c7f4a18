"""Advisory locks in qm's Postgres: every campaign on a deployment sees them, and they die with their process."""

import contextlib
import hashlib
import threading
import time
from collections.abc import Callable
from typing import Self

from qmeval.errors import QmevalError, UnreachableError
from resources.qm.connection import Connection, ConnectionLostError

_WATCH_EVERY_S = 2
_ASK_EVERY_S = 0.1
_TIMEOUT_S = 10


class LockBusyError(QmevalError):
    """Another process holds the lock."""


class Lock:
    """Held by an open transaction on its own connection, since a pooler would lose a session's lock.

    That transaction writes nothing and holds no snapshot, so it does not hold back vacuum.
    """

    def __init__(self, name: str, wait: float | None, connect: Callable[[], Connection]) -> None:
        self._name = name
        self._key = int.from_bytes(hashlib.sha256(f"qmeval:{name}".encode()).digest()[:8], signed=True)
        self._wait = wait
        self._connect = connect
        self._connection: Connection | None = None
        self._lost = False
        self._guard = threading.Lock()
        self._released = threading.Event()

    def __enter__(self) -> Self:
        if not self._take(self._wait):
            raise LockBusyError(f"Another qmeval process is using {self._name}. Wait for it to finish.")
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
        begin = []
        if self._connection is None:
            self._connection = self._connect()
            begin = ["BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 0"]
        try:
            return (
                self._connection.run([*begin, f"SELECT pg_try_advisory_xact_lock({self._key})"], _TIMEOUT_S)[-1] == "t"
            )
        except ConnectionLostError as error:
            self._disconnect()
            if begin:
                raise UnreachableError(f"Cannot lock {self._name} in qm's database: {error}") from None
            return False

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
