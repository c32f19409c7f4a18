"""Append-only JSON Lines that survive a kill or a full disk."""

import fcntl
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from qmeval.store.formats import decode_versioned, encode, sync, writing

T = TypeVar("T")


class Lines(Generic[T]):
    """Records of one type, each with a `format` field. A record exists once its newline is on disk."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path = path
        self.kind = kind

    def append(self, *records: T) -> None:
        """Returns once the records are synced. Safe across threads and processes."""
        data = b"".join(encode(record) + b"\n" for record in records)
        with writing(self.path):
            _writer_of(self.path).add(data)

    def raw(self) -> Iterator[bytes]:
        if self.path.exists():
            with self.path.open("rb", buffering=1 << 18) as file:
                yield from (line for line in file if line.endswith(b"\n"))

    def __iter__(self) -> Iterator[T]:
        return (decode_versioned(line, self.kind, self.path) for line in self.raw())


@dataclass
class _Batch:
    data: bytes = b""
    error: BaseException | None = None


class _Writer:
    """The threads that come while the disk is busy share the next write and sync, and its failure."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._next = _Batch()
        self._joining, self._writing = threading.Lock(), threading.Lock()

    def add(self, data: bytes) -> None:
        with self._joining:
            batch = self._next
            batch.data += data
        with self._writing:
            if batch is self._next:
                try:
                    with self._joining:
                        self._next = _Batch()
                    _append_and_sync(self._path, batch.data)
                except BaseException as error:
                    batch.error = error
        if batch.error:
            raise batch.error


_writer_of = lru_cache(maxsize=32)(_Writer)


def _append_and_sync(path: Path, data: bytes) -> None:
    # A bare descriptor, since a file object doubles the system calls.
    flags = os.O_RDWR | os.O_APPEND | os.O_CREAT
    try:
        descriptor = os.open(path, flags, 0o666)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, flags, 0o666)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        is_new = not _drop_torn_line(descriptor)
        while data:
            data = data[os.write(descriptor, data) :]
        os.fsync(descriptor)
        if is_new:
            sync(path.parent)
    finally:
        os.close(descriptor)


def _drop_torn_line(descriptor: int) -> int:
    """Returns the size of what is left."""
    size = os.fstat(descriptor).st_size
    if size and os.pread(descriptor, 1, size - 1) != b"\n":
        size = os.pread(descriptor, size, 0).rfind(b"\n") + 1
        os.ftruncate(descriptor, size)
    return size
