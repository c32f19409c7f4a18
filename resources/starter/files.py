"""Writes the starter files, never over an existing one."""

from importlib.resources import files
from pathlib import Path

from qmeval.store.destination import create_file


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
    return {path: create_file(path, text, mode) for path, text, mode in wanted}


def _template(name: str) -> str:
    return files("resources.starter").joinpath(name).read_text(encoding="utf-8")
