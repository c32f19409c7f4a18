"""What campaigns and versus runs share: a folder is planned, paid for and sealed, and all else is derived from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from qmeval.store.sealed import SealedFolder
from qmeval.store.stage import Stage

F = TypeVar("F", bound=SealedFolder)

Staleness = dict[str, tuple[str, ...]]
"""By stage, in the order in which they are made, why each must be made again."""


@dataclass(frozen=True)
class Lifecycle(Generic[F]):
    name: str
    """Of Dagster's partitions, of which each folder is one."""
    key_prefix: tuple[str, ...]
    last: Stage[F]
    folder: Callable[[Path, str], F]
    """In a results folder, the one with this id. It need not exist yet."""
    folders: Callable[[Path], Sequence[F]]
    is_sealed: Callable[[F], bool]
    stale: Callable[[F], Staleness]
    """Raises when the evidence is damaged."""
    afterwards: tuple[str, ...] = ()
    """The assets below the stages, which look across folders."""
    is_outdated: Callable[[F], bool] = lambda folder: False
    """Whether those must be made again although the folder's own stages are fresh."""
    refuse_broken: Callable[[F], None] = lambda folder: None
    """After a blocking check has failed, raises the error that says what to do about it."""
    judged: Stage[F] | None = None
    """The stage whose asset may ask a judge."""

    @property
    def stages(self) -> tuple[Stage[F], ...]:
        return self.last.chain

    def due(self, folder: F, has_questions: Callable[[F], bool] = lambda folder: False) -> list[str]:
        """The assets that a regrade of this folder must materialise. Questions for a judge make a fresh stage due."""
        stale = list(self.stale(folder))
        if self.judged and self.judged.name not in stale and has_questions(folder):
            stale = [stage.name for stage in self.stages if self.judged in stage.chain]
        return [*stale, *self.afterwards] if stale or self.is_outdated(folder) else []
