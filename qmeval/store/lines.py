"""Append-only JSON Lines that survive a kill or a full disk."""

import fcntl
import os
from collections.abc import Iterator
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
            is_new = not self.path.exists()
            if is_new:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                _drop_torn_line(file.fileno())
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if is_new:
                sync(self.path.parent)

    def raw(self) -> Iterator[bytes]:
        if self.path.exists():
            with self.path.open("rb", buffering=1 << 18) as file:
                yield from (line for line in file if line.endswith(b"\n"))

    def __iter__(self) -> Iterator[T]:
        return (decode_versioned(line, self.kind, self.path) for line in self.raw())


def _drop_torn_line(descriptor: int) -> None:
    size = os.fstat(descriptor).st_size
    if size and os.pread(descriptor, 1, size - 1) != b"\n":
        os.ftruncate(descriptor, os.pread(descriptor, size, 0).rfind(b"\n") + 1)
