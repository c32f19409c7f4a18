"""A step that derives files from stored inputs, and knows from their hashes when it is stale."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from qmeval.store import formats
from qmeval.store.code import code_hash
from qmeval.store.folder import Folder, Manifest

F = TypeVar("F", bound=Folder)


@dataclass(frozen=True)
class Made:
    manifest: Manifest
    because: tuple[str, ...]
    """Why the stage was made again. Empty when it was fresh and nothing was written."""


@dataclass(frozen=True)
class Source(Generic[F]):
    """What a stage reads that no stage makes: paid evidence, or a file that people edit."""

    asset: str
    hashes: Callable[[F], dict[str, str]]
    """The hash of each part that the stage depends on, under a name that a person can read."""


@dataclass(frozen=True)
class Stage(Generic[F]):
    """`reads` is the one place where the graph is declared. Order, staleness and Dagster's edges follow from it."""

    name: str
    build: Callable[[F, Path], dict[str, int]]
    """Writes the stage's files into the given draft folder, and returns counts for the manifest."""
    reads: "tuple[Stage[F] | Source[F], ...]"
    code: str
    """What a message calls the code that `build` runs."""
    keeps_history: bool = False

    @property
    def code_version(self) -> str:
        return code_hash(self.build.__module__)

    @property
    def upstream(self) -> list[str]:
        return list(dict.fromkeys(each.name if isinstance(each, Stage) else each.asset for each in self.reads))

    @property
    def chain(self) -> "tuple[Stage[F], ...]":
        """Every stage above this one, in an order in which they can be made, and then this one."""
        above = (stage for each in self.reads if isinstance(each, Stage) for stage in each.chain)
        return (*dict.fromkeys(above), self)

    def inputs(self, folder: F, apart_from: str = "") -> dict[str, str]:
        """The hash of everything that the output depends on, or of all but one asset."""
        inputs: dict[str, str] = {}
        for each in self.reads:
            if isinstance(each, Stage):
                inputs[each.name] = folder.version(each.name)
            elif each.asset != apart_from:
                inputs |= each.hashes(folder)
        return inputs | {self.code: self.code_version}

    def staleness(self, folder: F) -> tuple[str, ...]:
        """Why this stage must be made again, taking the stages above it as they stand."""
        return self._staleness(folder, self.inputs(folder))

    def damage(self, folder: F) -> tuple[str, ...]:
        return folder.damage(self.name)

    def make(self, folder: F, run_id: str) -> Made:
        """Builds the files if they are stale. The command and the daemon may both call this at once."""
        with formats.writing(folder.path), FileLock(folder.path / ".stages.lock"):
            inputs = self.inputs(folder)
            because = self._staleness(folder, inputs)
            manifest = folder.manifest(self.name)
            if because or manifest is None:
                manifest = self._remake(folder, inputs, run_id)
            return Made(manifest, because)

    def _staleness(self, folder: F, inputs: dict[str, str]) -> tuple[str, ...]:
        manifest = folder.manifest(self.name)
        if manifest is None:
            return ("not made yet",)
        names = inputs | manifest.inputs
        changed = tuple(f"{name} changed" for name in names if inputs.get(name) != manifest.inputs.get(name))
        return changed + self.damage(folder)

    def _remake(self, folder: F, inputs: dict[str, str], run_id: str) -> Manifest:
        for abandoned in folder.path.glob(".stage-*"):
            shutil.rmtree(abandoned)
        with tempfile.TemporaryDirectory(prefix=".stage-", dir=folder.path) as draft:
            counts = self.build(folder, Path(draft))
            files = sorted(Path(draft).iterdir())
            manifest = Manifest(
                stage=self.name,
                version=formats.digest(inputs),
                inputs=inputs,
                files={file.name: formats.file_digest(file) for file in files},
                counts=counts,
                made_at=formats.now(),
                run_id=run_id,
            )
            copies = Path(draft, "kept")
            place = self._copy_to_keep(folder, copies) if self.keeps_history else None
            kept = {f"{place}/{file.name}": formats.file_digest(file) for file in sorted(copies.glob("*"))}
            path, data = folder.manifest_path(self.name), formats.indented(manifest)
            with folder.changing(
                kept=kept, derived=manifest.files, manifest={path.name: hashlib.sha256(data).hexdigest()}
            ):
                if place:
                    formats.sync(copies.rename(folder.path / place).parent)
                for file in files:
                    formats.sync(file)
                    file.replace(folder.path / file.name)
                # Written last: after a crash the old manifest disowns the new files, and they are made again.
                formats.write_bytes(path, data)
        return manifest

    def withdraw(self, folder: F) -> None:
        """Removes the stage's files."""
        manifest, path = folder.manifest(self.name), folder.manifest_path(self.name)
        # A manifest may come from somebody else's folder, so its names are not trusted as paths.
        names = [name.rpartition("/")[2] for name in (manifest.files if manifest else ())]
        with folder.changing(kept={}, derived=dict.fromkeys(names, ""), manifest={path.name: ""}):
            for name in (path.name, *names):
                (folder.path / name).unlink(missing_ok=True)

    def _copy_to_keep(self, folder: F, draft: Path) -> str | None:
        """Returns where in the folder the draft belongs, or None if there is nothing new to keep."""
        manifest = folder.manifest(self.name)
        history = folder.history(self.name)
        if manifest is None or self.damage(folder) or (history and history[-1][0] == manifest):
            return None
        draft.mkdir()
        for path in (folder.manifest_path(self.name), *map(folder.path.joinpath, manifest.files)):
            formats.sync(shutil.copyfile(path, draft / path.name))
        (folder.path / "history").mkdir(exist_ok=True)
        return f"history/{self.name}-{len(list(folder.path.glob(f'history/{self.name}-*'))) + 1:04d}"


def stale_stages(folder: F, chain: Sequence[Stage[F]]) -> dict[str, tuple[str, ...]]:
    """The first stale stage of a chain, with its reasons, and all the stages below it."""
    for index, stage in enumerate(chain):
        if because := stage.staleness(folder):
            return {stage.name: because} | {it.name: (f"{stage.name} is out of date",) for it in chain[index + 1 :]}
    return {}
