"""The files behind a query across campaigns. One campaign that cannot be read never hides the others."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from qmeval.campaign.records.results import Results, S, copies, originals
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.store import formats
from qmeval.store.folder import Folder

F = TypeVar("F", bound=Folder)
T = TypeVar("T")


class Sources:
    def __init__(self, results: Results, *, empty: bool = False) -> None:
        """`empty` reads nothing, for views that are wanted only for their columns."""
        self.results = results
        self._empty = empty
        self.left_out: dict[str, str] = {}
        """By campaign, what is wrong with it and what to do."""
        self.campaigns = [] if empty else self.once(results.folders())

    def once(self, folders: Sequence[S]) -> list[S]:
        """Without the copies, whose trials would count twice."""
        for copy, original in copies(folders).items():
            self.left_out[copy.id] = f"{copy.id} is left out: it is a copy of {original.id}."
        return originals(folders)

    def each(self, folders: Iterable[F], read: Callable[[F], T | None]) -> list[T]:
        """What `read` finds in each folder that it can read."""
        found = []
        for folder in () if self._empty else folders:
            try:
                formats.stated(folder.path / "plan.json")
                if (value := read(folder)) is not None:
                    found.append(value)
            except (QmevalError, OSError) as error:
                self.left_out.setdefault(folder.id, f"{folder.id} is left out: {error}")
        return found

    def derived(self, stage: str, name: str, folders: Iterable[Folder] | None = None) -> list[Path]:
        """A stage's file from every campaign that has made it, each checked against its manifest."""
        return self.each(self.campaigns if folders is None else folders, lambda folder: _whole(folder, stage, name))


def _whole(folder: Folder, stage: str, name: str) -> Path | None:
    path, manifest = folder.path / name, folder.manifest(stage)
    if manifest is None and not path.exists():
        return None
    if manifest is None or formats.hash_if_there(path) != manifest.files.get(name):
        raise DamagedEvidenceError(f"{path} is damaged, or is being made just now. `qmeval verify` rebuilds it.")
    return path
