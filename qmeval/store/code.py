"""Hashes of our own code, so that a result knows what made it."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


@cache
def code_hash(*parts: str) -> str:
    """One hash over these files and folders of the `qmeval` package, the same on any machine."""
    total = hashlib.sha256()
    for part in parts:
        root = _PACKAGE / part
        for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
            if path.suffix in {".py", ".yaml", ".sql"}:
                total.update(path.relative_to(_PACKAGE).as_posix().encode() + b"\0")
                total.update(path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return total.hexdigest()
