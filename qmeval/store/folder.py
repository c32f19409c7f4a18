"""A folder of results that stages derive files in, and the manifests that say what each file was made from."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import msgspec

from qmeval.errors import DamagedEvidenceError
from qmeval.store import formats


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    stage: str
    version: str
    """The hash of the inputs. The stages below depend on this, so rebuilding a damaged file leaves them fresh."""
    inputs: dict[str, str]
    files: dict[str, str]
    """SHA-256 by file name."""
    counts: dict[str, int]
    made_at: str
    run_id: str


@dataclass(frozen=True)
class Folder:
    path: Path

    @cached_property
    def id(self) -> str:
        return self.path.name

    def manifest_path(self, stage: str) -> Path:
        return self.path / f"{stage}.manifest.json"

    def manifest(self, stage: str) -> Manifest | None:
        """None when the stage was never made, or its manifest is damaged: either way it can be made again."""
        try:
            return formats.read_json(self.manifest_path(stage), Manifest)
        except (FileNotFoundError, DamagedEvidenceError):
            return None

    def stages(self) -> list[str]:
        """Those that have left a manifest, whole or not."""
        return sorted(path.name.removesuffix(".manifest.json") for path in self.path.glob("[!.]*.manifest.json"))

    def manifests(self) -> list[Manifest]:
        """In the order of the graph. Each holds what its stage `reads`, so no stage's code need be imported."""
        made = {stage: manifest for stage in self.stages() if (manifest := self.manifest(stage))}
        try:
            order = TopologicalSorter({stage: manifest.inputs for stage, manifest in made.items()}).static_order()
            return [made[stage] for stage in order if stage in made]
        except CycleError:
            return list(made.values())

    def changing(
        self, *, kept: dict[str, str], derived: dict[str, str], manifest: dict[str, str]
    ) -> AbstractContextManager[None]:
        """Wraps every write of a stage, with the hashes to come. A folder that has a chain records them."""
        return nullcontext()

    def version(self, stage: str) -> str:
        manifest = self.manifest(stage)
        return manifest.version if manifest else ""

    def damage(self, stage: str) -> tuple[str, ...]:
        """The stage's files that are not the ones that its manifest names."""
        return self._damage(self.manifest(stage))

    def _damage(self, manifest: Manifest | None) -> tuple[str, ...]:
        return tuple(
            f"{name} is damaged"
            for name, expected in (manifest.files if manifest else {}).items()
            if formats.hash_if_there(f"{self.path}/{name}") != expected
        )

    def history_damage(self) -> list[str]:
        """Earlier results that are not the ones kept. The code that gave them is gone, so they cannot be rebuilt."""
        kept = map(Folder, sorted(self.path.glob("history/*")))
        return [f"history/{each.id}/{what}" for each in kept for stage in each.stages() for what in each.damage(stage)]

    def history(self, stage: str) -> list[tuple[Manifest, "Folder"]]:
        """The kept earlier results of a stage, oldest first, each in a folder with the same file names."""
        kept = (Folder(path) for path in sorted(self.path.glob(f"history/{stage}-*")))
        return [(manifest, folder) for folder in kept if (manifest := folder.manifest(stage))]
