"""A folder's `chain.json`: the hash of every file, in links that are only ever added. The last link is its digest."""

import fcntl
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from qmeval.errors import DamagedEvidenceError
from qmeval.store import formats
from qmeval.store.lines import Lines

T = TypeVar("T")

FILE = "chain.json"
Hashes = dict[str, str]
"""SHA-256 by a file's path inside the folder. An empty one says that the file is not there."""


class Link(msgspec.Struct, frozen=True, kw_only=True):
    at: str = ""
    """Empty in the first link of a format 1 folder, which holds its files as they were found."""
    evidence: Hashes = {}
    """What a verdict or a decision rests on, and nothing can make again."""
    derived: Hashes = {}
    digest: str = ""

    def after(self, previous: str) -> "Link":
        return msgspec.structs.replace(self, digest=formats.digest([previous, self.at, self.evidence, self.derived]))


class _Pending(msgspec.Struct, frozen=True):
    link: Link
    others: Hashes


class State(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    format: int = formats.FORMAT
    links: tuple[Link, ...] = ()
    others: Hashes = {}
    """Checked, but outside the digest: manifests, whose time and run differ at each rebuild, findings and reports."""
    pending: _Pending | None = None
    """A change that was announced. After a crash, the files show how far it got."""

    @property
    def digest(self) -> str:
        return self.links[-1].digest if self.links else ""

    @cached_property
    def evidence(self) -> Hashes:
        return {name: found for link in self.links for name, found in link.evidence.items()}

    @cached_property
    def derived(self) -> Hashes:
        return {name: found for link in self.links for name, found in link.derived.items()}

    def with_change(self, link: Link, others: Hashes) -> "State":
        """A file that is as it was adds no link, so rebuilding one leaves the digest alone."""
        evidence, derived = _news(link.evidence, self.evidence), _news(link.derived, self.derived)
        added = [Link(at=link.at, evidence=evidence, derived=derived).after(self.digest)] if evidence or derived else []
        return State(links=(*self.links, *added), others=self.others | others)


@dataclass(frozen=True)
class Chain:
    folder: Path
    inputs: Callable[[], Iterable[str]]
    """The files in the folder now that a verdict or a decision reads."""
    as_found: Callable[[], State]
    """Stands in for a chain that is not there, or raises if there must be one."""

    @cached_property
    def path(self) -> Path:
        return self.folder / FILE

    def stored(self) -> State | None:
        try:
            state = _parsed(formats.read_bytes(self.path), self.path)
        except FileNotFoundError:
            return None
        return self._settled(state, state.pending) if state.pending else state

    def read(self) -> State:
        try:
            return self.stored() or self.as_found()
        except DamagedEvidenceError:
            # Another process may have begun the chain between the two looks.
            if state := self.stored():
                return state
            raise

    def verify(self, *names: str) -> State:
        """Raises unless these inputs, or else all of them, are the ones that the chain holds."""
        while True:
            state = self.read()
            damage = [
                f"{name} {how}"
                for name in names or sorted({*state.evidence, *self.inputs()})
                if (how := _difference(state.evidence.get(name, ""), formats.hash_if_there(f"{self.folder}/{name}")))
            ]
            if not damage:
                return state
            # Readers take no lock, so a difference is damage only if no write has happened meanwhile.
            if state == self.read():
                raise DamagedEvidenceError(f"In {self.folder}, {'; '.join(damage)}. Restore the folder from a copy.")

    @contextmanager
    def change(self, *, evidence: Hashes, derived: Hashes, others: Hashes) -> Iterator[None]:
        """Announces the hashes, lets the block write the files, and adds the link.

        The block must put all the evidence in place in one step. Nothing is built on an edit, which would seal it.
        """
        with self._locked(), self._announced(evidence, derived, others):
            yield

    def write(self, path: Path, data: bytes, *, read_only: bool = False, beside: Iterable[str] = ()) -> None:
        """Stores an input. The files `beside` it, which grew on their own until now, are sealed as they stand."""
        evidence = {name: formats.hash_if_there(self.folder / name) for name in beside}
        with self.change(evidence=evidence | self._hashed(path, data), derived={}, others={}):
            formats.write_bytes(path, data, read_only=read_only)

    def extend(self, log: Lines[T], records: Sequence[T]) -> None:
        """The whole file is replaced, so that a crash leaves all of the records or none."""
        with self._locked():
            data = b"".join([*log.raw(), formats.encode_lines(records)])
            with self._announced(self._hashed(log.path, data), {}, {}):
                formats.write_bytes(log.path, data)

    def write_other(self, name: str, data: bytes | None) -> None:
        """Stores, or with None removes, a file that is made from others. A format 1 folder gets no chain for that."""
        others = {name: "" if data is None else hashlib.sha256(data).hexdigest()}
        with ExitStack() as stack:
            if self.path.exists():
                stack.enter_context(self.change(evidence={}, derived={}, others=others))
            if data is None:
                (self.folder / name).unlink(missing_ok=True)
            else:
                formats.write_bytes(self.folder / name, data)

    def is_altered(self, other: str) -> bool:
        """Whether a file of `write_other` is not the one that was written."""
        while state := self.stored():
            if formats.hash_if_there(self.folder / other) == state.others.get(other, ""):
                break
            if state == self.stored():
                return True
        return False

    def _hashed(self, path: Path, data: bytes) -> Hashes:
        return {path.relative_to(self.folder).as_posix(): hashlib.sha256(data).hexdigest()}

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with formats.writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with (self.folder / ".chain.lock").open("ab") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                yield

    @contextmanager
    def _announced(self, evidence: Hashes, derived: Hashes, others: Hashes) -> Iterator[None]:
        state = self.verify() if evidence or derived else self.read()
        link = Link(at=formats.now(), evidence=evidence, derived=derived)
        formats.write_json(self.path, msgspec.structs.replace(state, pending=_Pending(link, others)))
        yield
        # The announcement and the files are on disk, and a reader works the same state out from those.
        formats.write_bytes(self.path, formats.indented(state.with_change(link, others)), durable=False)

    def _settled(self, state: State, pending: _Pending) -> State:
        def written(hashes: Hashes) -> Hashes:
            return {name: new for name, new in hashes.items() if formats.hash_if_there(self.folder / name) == new}

        link = pending.link
        evidence = link.evidence if written(link.evidence) == link.evidence else {}
        return state.with_change(
            Link(at=link.at, evidence=evidence, derived=written(link.derived)), written(pending.others)
        )


class ChainedLines(Lines[T]):
    """A short log, such as people's decisions, of which every addition is a link."""

    def __init__(self, chain: Chain, name: str, kind: type[T]) -> None:
        super().__init__(chain.folder / name, kind)
        self._chain = chain

    def append(self, *records: T) -> None:
        if records:
            self._chain.extend(self, records)


@lru_cache(maxsize=64)
def _parsed(data: bytes, path: Path) -> State:
    state, previous = formats.decode_versioned(data, State, path), ""
    for link in state.links:
        if link.after(previous) != link:
            raise DamagedEvidenceError(f"{path} was edited: its links do not follow on. Restore it from a copy.")
        previous = link.digest
    return state


def _news(hashes: Hashes, known: Mapping[str, str]) -> Hashes:
    return {name: found for name, found in hashes.items() if found != known.get(name, "")}


def _difference(sealed: str, found: str) -> str:
    if sealed == found:
        return ""
    return "is missing" if not found else "was edited" if sealed else "was not written by qmeval"
