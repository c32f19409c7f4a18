"""A folder that holds a plan and paid evidence, with every file under its chain: a campaign, or a versus run."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from qmeval.errors import DamagedEvidenceError
from qmeval.store import formats
from qmeval.store.chain import Chain, Hashes, Link, State
from qmeval.store.evidence import Evidence
from qmeval.store.folder import Folder, Manifest

P = TypeVar("P")

_PLAN = "plan.json"
_ALWAYS_READ = re.compile(r"plan\.json|prices\.json|([^/.]+/)?[^/.]+\.seal\.json|history/.+/[^/]+\.(json|parquet)")
_CREATED_AT = re.compile(rb'"created_at":\s*"([^"]+)"')
_PLANNED_ID = re.compile(rb'"(?:campaign|run|scan)":\s*"([^"]+)"')


@dataclass(frozen=True)
class SealedFolder(Folder):
    LOGS: ClassVar[tuple[str, ...]] = ()
    """The `ChainedLines` that its stages read. One that turns up outside the chain is damage."""

    @property
    def evidence(self) -> Evidence[Any]:
        """What was paid for."""
        raise NotImplementedError

    def verify(self) -> None:
        """Raises unless every input is whole. Evidence that has no seal yet cannot be checked."""
        raise NotImplementedError

    @property
    def plan_path(self) -> Path:
        return self.path / _PLAN

    def read_plan(self, kind: type[P]) -> P:
        try:
            plan: P = _parsed(self.plan_path, cast(Any, kind), formats.hash_if_there(self.plan_path))
        except FileNotFoundError:
            raise DamagedEvidenceError(f"{self.plan_path} is missing. Restore it from a copy.") from None
        self.require_unedited(_PLAN)
        return plan

    def write_plan(self, plan: object) -> None:
        """A plan is written once. A folder that has one keeps it."""
        if not self.plan_path.exists():
            self.chain.write(self.plan_path, formats.indented(plan), read_only=True)

    @cached_property
    def origin(self) -> tuple[str, str]:
        """When it was planned, and under which id. A copy of the folder has the same."""
        # Parsing every plan would slow each command.
        try:
            with self.plan_path.open("rb", buffering=0) as file:
                head = file.read(512)
        except FileNotFoundError:
            head = b""
        at, name = _CREATED_AT.search(head), _PLANNED_ID.search(head)
        return at[1].decode(errors="replace") if at else "", name[1].decode(errors="replace") if name else self.id

    @cached_property
    def chain(self) -> Chain:
        return Chain(self.path, self.inputs, self._as_found)

    def require_unedited(self, name: str) -> None:
        """For a reader of one input, which need not hash the others."""
        if self.chain.path.exists() or formats.stated(self.path / name) > 1:
            self.chain.verify(name)

    def digest(self) -> str | None:
        """None until the evidence is sealed."""
        return self.chain.read().digest if self.evidence.sealed else None

    def inputs(self) -> list[str]:
        logs = (*self.LOGS, *(self.evidence.beside if self.evidence.sealed else ()))
        return [name for name in _files(str(self.path)) if name in logs or _ALWAYS_READ.fullmatch(name)]

    def manifest(self, stage: str) -> Manifest | None:
        """Also None when the chain does not hold it, or holds other files than it names."""
        return self._manifest(stage)[0]

    def damage(self, stage: str) -> tuple[str, ...]:
        manifest, edited = self._manifest(stage)
        return (f"{self.manifest_path(stage).name} is damaged",) if edited else self._damage(manifest)

    def _manifest(self, stage: str) -> tuple[Manifest | None, bool]:
        """With whether it was edited, which one that a crash left beside newer files was not."""
        path = self.manifest_path(stage)
        try:
            while True:
                data, state = formats.read_bytes(path), self.chain.stored()
                manifest = formats.decode_versioned(data, Manifest, path)
                if state is None:
                    return (manifest, False) if manifest.format == 1 else (None, True)
                if hashlib.sha256(data).hexdigest() == state.others.get(path.name):
                    return manifest if manifest.files.items() <= state.derived.items() else None, False
                if data == path.read_bytes():
                    return None, True
        except FileNotFoundError:
            return None, False
        except DamagedEvidenceError:
            return None, True

    def changing(self, *, kept: Hashes, derived: Hashes, manifest: Hashes) -> AbstractContextManager[None]:
        return self.chain.change(evidence=kept, derived=derived, others=manifest)

    def _as_found(self) -> State:
        """A format 1 folder has no chain. Its first link has no time, so it is the same once a change stores it."""
        inputs, stages = self.inputs(), self.stages()
        if any(
            formats.stated(path) > 1 for path in (*map(self.path.joinpath, inputs), *map(self.manifest_path, stages))
        ):
            raise DamagedEvidenceError(f"{self.chain.path} is missing. Restore it from a copy.")
        derived = {name: found for manifest in self.manifests() for name, found in manifest.files.items()}
        others = (path for path in self.path.glob("*") if path.suffix in (".json", ".html"))
        return State().with_change(
            Link(evidence={name: formats.hash_if_there(self.path / name) for name in inputs}, derived=derived),
            {path.name: formats.hash_if_there(path) for path in others if path.name not in (*inputs, *derived)},
        )


@lru_cache(maxsize=2)
def _parsed(path: Path, kind: type[Any], sha256: str) -> Any:
    """Each step of a run has a folder object of its own, and a large campaign's plan takes tens of megabytes."""
    return formats.decode_versioned(formats.read_bytes(path), kind, path)


def _files(folder: str, depth: int = 2) -> Iterator[str]:
    """Without drafts and locks, which are hidden."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
    except (FileNotFoundError, PermissionError):
        return
    for entry in entries:
        if not entry.is_dir():
            yield entry.name
        elif depth:
            yield from (f"{entry.name}/{name}" for name in _files(entry.path, depth - 1))
