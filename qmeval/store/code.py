"""Hashes of our own code, so that a result knows what made it."""

import hashlib
import re
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[2]
# Parsing every module would cost each command a third of a second, and ruff keeps imports to this one shape.
_IMPORT = re.compile(rb"^ *from (qmeval[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_DATA_FOLDER = re.compile(rb'Path\(__file__\)\.with_name\("(\w+)"\)')
_NEIGHBOURS = re.compile(rb'Path\(__file__\)\.parent\.glob\("\*\.py"\)')


@cache
def code_hash(module: str) -> str:
    """One hash over a module of the core and all that it runs, the same on any machine."""
    total = hashlib.sha256()
    for path in sorted(code_files(module)):
        total.update(path.relative_to(_ROOT).as_posix().encode() + b"\0" + _source(path) + b"\0")
    return total.hexdigest()


def code_files(module: str) -> set[Path]:
    """A module's file, those that it imports directly or through others, and the folders that they list."""
    found: set[Path] = set()
    waiting = [_file_of(module)]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += _used_by(path)
    return found


def forget_code() -> None:
    """For a process that outlives an upgrade or an edit."""
    for cached in (code_hash, _used_by, _source):
        cached.cache_clear()


@cache
def _used_by(path: Path) -> list[Path]:
    if path.suffix != ".py":
        return []
    used: list[Path] = []
    for module, names in _IMPORT.findall(_source(path)):
        whole = _file_of(module.decode())
        parts = (_file_of(f"{module.decode()}.{name.decode()}") for name in re.findall(rb"\w+", names))
        used += [whole] if whole.is_file() else [part for part in parts if part.is_file()]
    for folder in _DATA_FOLDER.findall(_source(path)):
        used += path.with_name(folder.decode()).rglob("*.yaml")
    return used + list(path.parent.glob("*.py") if _NEIGHBOURS.search(_source(path)) else ())


@cache
def _file_of(module: str) -> Path:
    return _ROOT.joinpath(*module.split(".")).with_suffix(".py")


@cache
def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")
