"""Where an export or a new file goes."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from qmeval.errors import InputError
from qmeval.store import formats

_EXPORTS = (".csv", ".tsv", ".xml", ".md", ".html")
_EVIDENCE = ("traces.jsonl", "answers.jsonl")


def create_file(path: Path, text: str, mode: int = 0o666) -> bool:
    """False, and nothing is written, if something has that name already."""
    with formats.writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        except FileExistsError:
            return False
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
    return True


@contextmanager
def output_file(path: Path) -> Iterator[TextIO]:
    """A file is replaced in one step, so a failed export leaves the earlier one whole."""
    if path.is_dir():
        raise InputError(f"--output {path} is a folder. Name a file in it.")
    with formats.writing(path):
        if path.exists() and not path.is_file():  # A device or a pipe must be written to, and not replaced.
            with path.open("w", encoding="utf-8", newline="") as stream:
                yield stream
            return
        target = path.resolve()
        if target.suffix not in _EXPORTS and any(target.with_name(name).exists() for name in _EVIDENCE):
            raise InputError(f"--output {path} could overwrite a campaign's own files. Name a file elsewhere.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open("w", encoding="utf-8", newline="") as stream:
                yield stream
            draft.replace(target)
