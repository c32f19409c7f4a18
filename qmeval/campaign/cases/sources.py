"""Where a case file is, in a form that a campaign can remember."""

import os
from pathlib import Path

BUILTIN = Path(__file__).resolve().parent
FOLDERS = ("core", "optional", "customer", "hard")
_PREFIX = "builtin:"


def source_of(path: Path) -> str:
    """A built-in case is named by its place in the package, so that it is found in any installation."""
    real, inside = os.path.realpath(path), f"{BUILTIN}/"
    return _PREFIX + real.removeprefix(inside) if real.startswith(inside) else real


def path_of(source: str) -> Path:
    return BUILTIN / source.removeprefix(_PREFIX) if source.startswith(_PREFIX) else Path(source)
