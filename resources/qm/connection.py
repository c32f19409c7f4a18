"""What a transport to qm's Postgres must do, and how it fails."""

import selectors
import time
from collections.abc import Sequence
from typing import Protocol

from qmeval.errors import QmevalError


class QueryError(QmevalError):
    """Postgres refused a statement."""

    def __init__(self, message: str, sqlstate: str = "") -> None:
        super().__init__(message)
        self.sqlstate = sqlstate


class MissingTableError(QueryError):
    """The table does not exist. qm creates each on first use, so this is often just "no rows yet"."""


class ConnectionLostError(Exception):
    """The connection could not be made, dropped or fell silent. Never leaves `Database`."""


class Connection(Protocol):
    """One session, used by one thread at a time."""

    def run(self, statements: Sequence[str], timeout_s: float) -> list[str]:
        """Each statement's one value, or "". After a `QueryError` a transaction may be left to roll back."""

    def close(self) -> None: ...


def failure(sqlstate: str, message: str) -> Exception:
    # No state, classes 08 and 57P, and a silent transaction that was ended are about the connection, not the statement.
    if not sqlstate or sqlstate.startswith(("08", "57P", "25P03")):
        return ConnectionLostError(message)
    return (MissingTableError if sqlstate == "42P01" else QueryError)(f"Postgres says: {message}", sqlstate)


def wait_for(selector: selectors.BaseSelector, deadline: float) -> list[int]:
    """The descriptors that are ready. A dead tunnel keeps its local end open, so only a deadline reveals it."""
    ready = selector.select(max(deadline - time.monotonic(), 0))
    if not ready:
        raise ConnectionLostError("no answer in time")
    return [key.fd for key, _ in ready]
