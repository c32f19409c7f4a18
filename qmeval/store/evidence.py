"""Raw records that cost money to make: appended one by one, then sealed and never changed."""

import hashlib
import re
from collections.abc import Iterator, Set
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from qmeval.errors import DamagedEvidenceError, StorageError
from qmeval.store import formats
from qmeval.store.chain import Chain
from qmeval.store.lines import Lines

T = TypeVar("T")

_NAMED_AT_MOST = 20
_BATCH_BYTES = 1 << 19
# A record's own id stands before any that its rows hold.
_OWN_ID = re.compile(rb'"id":"([^"]*)"')


class Seal(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    sha256: str
    count: int
    sealed_at: str
    run_id: str
    """The Dagster run that sealed the file."""


class _IndexedSeal(Seal, frozen=True, kw_only=True):
    records: dict[str, str]
    """Each record's hash by its id, so that damage can be named."""


class _Identified(msgspec.Struct):
    id: str


class Evidence(Lines[T]):
    """Records with an `id`, sealed with SHA-256. The folder's chain holds the seal."""

    def __init__(self, chain: Chain, name: str, kind: type[T], *, beside: tuple[str, ...] = ()) -> None:
        """`beside` names the logs that grow with this one, and are sealed with it."""
        super().__init__(chain.folder / name, kind)
        self._chain, self.beside = chain, beside

    @property
    def seal_path(self) -> Path:
        return self.path.with_suffix(".seal.json")

    @property
    def sealed(self) -> bool:
        return self.seal_path.exists()

    def append(self, *records: T) -> None:
        if self.sealed:
            raise StorageError(f"{self.path} is finished and cannot be added to. Start a new campaign.")
        super().append(*records)

    def seal(self, run_id: str) -> Seal:
        """Seals the file. A sealed file keeps the seal that it has."""
        if not self.sealed:
            self.append()  # Creates the file if it has no record, and drops a torn line.
            records = self._index()
            seal = _IndexedSeal(
                sha256=formats.file_digest(self.path),
                count=len(records),
                sealed_at=formats.now(),
                run_id=run_id,
                records=records,
            )
            self._chain.write(self.seal_path, formats.indented(seal), read_only=True, beside=self.beside)
            formats.make_read_only(self.path)
        return self.read_seal()

    def read_seal(self) -> Seal:
        return _seal_in(self.seal_path, formats.hash_if_there(self.seal_path))

    def hashed(self) -> Iterator[tuple[T, str]]:
        return ((formats.decode_versioned(line, self.kind, self.path), _hash(line)) for line in self.raw())

    def batches(self, kind: type[T]) -> Iterator[list[T]]:
        """A sealed file's records as this type, as many at a time as stay in the processor's cache."""
        lines = bytearray(_BATCH_BYTES)  # A new one for each batch would cost more than the reading.
        with self.path.open("rb") as file:
            while size := file.readinto(lines):
                lines[size:] = file.readline()
                yield formats.decode_versioned_lines(lines, kind, self.path)
                del lines[_BATCH_BYTES:]

    def sealed_hashes(self) -> dict[str, str]:
        """Each record's hash by its id. It is the hash of what is there now, since the file is seen to be whole."""
        self.verified()
        return formats.read_json(self.seal_path, _IndexedSeal).records

    def places(self, ids: Set[str]) -> dict[str, int]:
        """Where each of these records starts in the file, in the file's order. No line is decoded."""
        places: dict[str, int] = {}
        start = 0
        for line in self.raw():
            if (found := _OWN_ID.search(line)) and (name := found[1].decode(errors="replace")) in ids:
                places.setdefault(name, start)
                if len(places) == len(ids):
                    break
            start += len(line)
        return places

    def at(self, place: int) -> tuple[T, str]:
        """The record that starts at one of `places`, and its hash."""
        with self.path.open("rb") as file:
            file.seek(place)
            line = file.readline()
        return formats.decode_versioned(line, self.kind, self.path), _hash(line)

    def find(self, record_id: str) -> tuple[T, str] | None:
        return next(map(self.at, self.places({record_id}).values()), None)

    def damage(self) -> list[str]:
        """What differs from the seal, naming each record. Empty when the file is whole."""
        if not self.path.exists():
            return [f"{self.path.name} is missing"]
        if formats.hash_if_there(self.path) == self.read_seal().sha256:
            return []
        return self._damaged_records() or [f"{self.path.name} has lines added, repeated or moved"]

    def verified(self) -> Seal:
        """The seal, once the file is seen to match it, and the folder's other inputs their chain."""
        if not self.sealed:
            raise DamagedEvidenceError(
                f"{self.path} has no checksums, since the run did not finish. Use --resume to finish it."
            )
        self._chain.verify()
        return self._matching_seal()

    def _matching_seal(self) -> Seal:
        if damage := self.damage():
            more = f"; and {len(damage) - _NAMED_AT_MOST} more" if len(damage) > _NAMED_AT_MOST else ""
            raise DamagedEvidenceError(
                f"{self.path} does not match its checksums: {'; '.join(damage[:_NAMED_AT_MOST])}{more}. "
                "Restore it from a copy."
            )
        if not self._chain.path.exists():  # Nothing but the records vouches for a seal of format 1.
            seal, records = formats.read_json(self.seal_path, _IndexedSeal), self._index()
            if (seal.count, seal.records) != (len(records), records):
                raise DamagedEvidenceError(f"{self.seal_path} was edited. Restore it from a copy.")
        return self.read_seal()

    def _index(self) -> dict[str, str]:
        return {formats.decode_versioned(line, _Identified, self.path).id: _hash(line) for line in self.raw()}

    def _damaged_records(self) -> list[str]:
        sealed = formats.read_json(self.seal_path, _IndexedSeal).records
        hashes = set(sealed.values())
        whole: set[str] = set()
        altered = bytearray()
        with self.path.open("rb") as file:
            for line in file:
                if (found := _hash(line)) in hashes:
                    whole.add(found)
                else:
                    altered += line[:200]
        return [
            f"{record_id} {'was edited or cut' if record_id.encode() in altered else 'is missing'}"
            for record_id, expected in sealed.items()
            if expected not in whole
        ]


@lru_cache(maxsize=4)
def _seal_in(path: Path, sha256: str) -> Seal:
    """Every stage reads the seal, which for a large campaign lists megabytes of records."""
    return formats.read_json(path, Seal)


def _hash(line: bytes) -> str:
    return hashlib.sha256(line).hexdigest()


def verify_seals(chain: Chain) -> None:
    """Raises unless every sealed file of a folder is whole."""
    for name in chain.verify().evidence:
        if name.endswith(".seal.json"):
            Evidence(chain, name.replace(".seal.json", ".jsonl"), _Identified)._matching_seal()
