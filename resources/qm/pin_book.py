"""Remembers, in the results folder, what `qmeval pin` replaced."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from qmeval.errors import InputError
from qmeval.store.formats import FORMAT, read_json, write_json, writing
from resources.qm.database import Database
from resources.qm.pins import Pin, read_pin, real_pin, restore_pin, write_pin


class _Entry(msgspec.Struct, frozen=True):
    earlier: Pin | None
    ours: tuple[Pin, ...]
    """Every pin since then: a crash can come between noting one and writing it."""


class _Pages(msgspec.Struct, frozen=True):
    format: int
    deployments: dict[str, dict[str, _Entry]]


def describe(pin: Pin | None) -> str:
    if pin is None:
        return "the org's default"
    return f"{pin.get('modelId')} ({pin['harnessId']})" if pin.get("harnessId") else str(pin.get("modelId"))


class PinBook:
    def __init__(self, results: Path, deployment: str, db: Database) -> None:
        self.path = results / "pins.json"
        self._deployment = deployment
        self._db = db

    def scopes(self) -> list[str]:
        return sorted(self._read().deployments.get(self._deployment, ()))

    def pin(self, scope: str, ours: Pin) -> Pin | None:
        """Gives what `unpin` will restore. Pinning twice keeps what was there before the first time."""
        with self._held(scope) as pages:
            entries = pages.deployments.setdefault(self._deployment, {})
            current, entry = read_pin(self._db, scope), entries.get(scope)
            if entry and current in entry.ours:
                entries[scope] = _Entry(entry.earlier, (*entry.ours, ours))
            else:
                entries[scope] = _Entry(real_pin(current), (ours,))
            write_json(self.path, pages)
            write_pin(self._db, scope, ours)
            return entries[scope].earlier

    def unpin(self, scope: str) -> tuple[Pin | None, bool]:
        """Gives the earlier pin, and whether it is back. A pin that somebody has set since is theirs, and stays."""
        with self._held(scope) as pages:
            entry = pages.deployments.get(self._deployment, {}).pop(scope, None)
            if entry is None:
                others = [name for name, entries in pages.deployments.items() if scope in entries]
                raise InputError(
                    f"{self.path} remembers no pin of {scope} on {self._deployment}"
                    + (f", only on {', '.join(others)}" if others else "")
                    + ". Use the same --results and QMEVAL_DEPLOYMENT as for `qmeval pin`."
                )
            restored = any(restore_pin(self._db, scope, ours=ours, earlier=entry.earlier) for ours in entry.ours)
            write_json(self.path, pages)
            return entry.earlier, restored

    def _read(self) -> _Pages:
        return read_json(self.path, _Pages) if self.path.exists() else _Pages(FORMAT, {})

    @contextmanager
    def _held(self, scope: str) -> Iterator[_Pages]:
        # A campaign in this scope pins it too, and its passing pin must not be taken for the earlier one.
        with self._db.lock(scope, wait=0), writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(".pins.lock")):
                yield self._read()
