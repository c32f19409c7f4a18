"""Where question files are."""

from collections.abc import Sequence
from pathlib import Path

from qmeval.errors import InputError

SHIPPED = Path(__file__).parent / "shipped"
_BUILTIN = "builtin:"
_SUFFIXES = {".yaml", ".yml"}


def question_files(paths: Sequence[Path] = ()) -> list[Path]:
    """The files at or under these paths. With none: ./questions, or else the questions that ship with qmeval."""
    files: dict[Path, Path] = {}
    for path in paths or [Path("questions") if Path("questions").is_dir() else SHIPPED]:
        if not path.exists():
            raise InputError(f"{path} does not exist. Name a question file, or a folder of them.")
        found = [path] if path.is_file() else sorted(file for file in path.rglob("*") if _is_listed(file, path))
        if not found:
            raise InputError(f"{path} holds no .yaml file. Add a question, or name another folder with --questions.")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def source_of(path: Path) -> str:
    """How a result remembers a file. A shipped one is found again wherever qmeval is installed."""
    path = path.resolve()
    return _BUILTIN + path.name if path.parent == SHIPPED.resolve() else str(path)


def file_at(source: str) -> Path | None:
    """The remembered file, or None where it is gone."""
    path = SHIPPED / source.removeprefix(_BUILTIN) if source.startswith(_BUILTIN) else Path(source)
    try:
        return path if path.is_file() else None
    except PermissionError:  # A copied folder may name somebody else's home.
        return None


def _is_listed(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return file.suffix.lower() in _SUFFIXES and file.is_file() and not hidden
