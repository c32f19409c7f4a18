"""Where a case file is, in a form that a campaign can remember."""

from pathlib import Path

BUILTIN = Path(__file__).resolve().parent
FOLDERS = ("core", "optional", "customer")
_PREFIX = "builtin:"


def source_of(path: Path) -> str:
    """A built-in case is named by its place in the package, so that it is found in any installation."""
    real = path.resolve()
    return _PREFIX + real.relative_to(BUILTIN).as_posix() if real.is_relative_to(BUILTIN) else str(real)


def path_of(source: str) -> Path:
    return BUILTIN / source.removeprefix(_PREFIX) if source.startswith(_PREFIX) else Path(source)
