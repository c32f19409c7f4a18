"""Writes the starter files, never over an existing one."""

import os
from importlib.resources import files
from pathlib import Path

from qmeval.store.formats import writing


def write_starter_files(results: Path | None = None) -> dict[Path, bool]:
    """Each file in the working folder, and whether it was written."""
    settings = _template("settings.env")
    if results:
        quoted = str(results).replace("\\", "\\\\").replace("'", "\\'")
        settings = settings.replace("#QMEVAL_RESULTS=results", f"QMEVAL_RESULTS='{quoted}'")
    wanted = (
        (Path(".env"), settings, 0o600),
        (Path("suite/keep-the-room.yaml"), _template("keep-the-room.yaml"), 0o666),
    )
    return {path: _create(path, text, mode) for path, text, mode in wanted}


def _template(name: str) -> str:
    return files("resources.starter").joinpath(name).read_text(encoding="utf-8")


def _create(path: Path, text: str, mode: int) -> bool:
    with writing(path):
        path.parent.mkdir(exist_ok=True)
        try:
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        except FileExistsError:
            return False
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
    return True
