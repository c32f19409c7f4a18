"""A folder against a digest that was noted earlier: what it vouches for must stand, and what came later is named."""

import hashlib
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.results import Campaign
from qmeval.errors import DamagedEvidenceError, InputError, QmevalError
from qmeval.prices import stored
from qmeval.store import formats
from qmeval.store.chain import State
from qmeval.store.sealed import SealedFolder
from qmeval.wording import counted

_SHORTEST = 16


def read_digest(typed: str) -> str:
    digest = typed.strip().lower()
    if not re.fullmatch(rf"[0-9a-f]{{{_SHORTEST},64}}", digest):
        raise InputError(
            f"--digest {typed!r} is no digest. Give the 64 hex digits that `qmeval show` printed, "
            f"or at least the first {_SHORTEST}."
        )
    return digest


def has_had(folder: SealedFolder, digest: str) -> bool:
    try:
        return any(link.digest.startswith(digest) for link in folder.chain.read().links)
    except QmevalError:
        return False


def changes_since(folder: SealedFolder, digest: str) -> list[str]:
    """What was added after the digest was noted. Raises if the folder never had it, or lost what it vouches for."""
    now = folder.chain.verify()
    place = next((at for at, link in enumerate(now.links, 1) if link.digest.startswith(digest)), None)
    if place is None:
        raise DamagedEvidenceError(
            f"{folder.id} has never had the digest {digest}. Either that is another's, or this folder is an older "
            "copy, or it was edited and given new checksums. Restore it from a copy."
        )
    then = State(links=now.links[:place])
    changes = list(_added_evidence(folder, then, now))
    if remade := [name for name, found in now.derived.items() if found != then.derived.get(name, "")]:
        changes.append(f"made again: {', '.join(remade)}")
    return changes


def require_vouched(folder: SealedFolder) -> None:
    """Raises unless the derived files, and the campaigns that this one extends, are those that its digest names.

    Manifests are outside the digest, so one that no longer lists a file must not excuse it.
    """
    state = folder.chain.read()
    edited = [
        name for name, found in state.derived.items() if formats.hash_if_there(folder.path / name) not in (found, "")
    ]
    # Readers take no lock, so a difference is damage only if no write has happened meanwhile.
    if edited and state == folder.chain.read():
        raise DamagedEvidenceError(
            f"In {folder.path}, {' and '.join(edited)} is not what the digest vouches for, and no manifest owns it. "
            "Restore the folder from a copy."
        )
    for parent, child in pairwise(lineage(folder) if isinstance(folder, Campaign) else []):
        if child.plan.extends:
            changes_since(parent, child.plan.extends.digest)


def _added_evidence(folder: SealedFolder, then: State, now: State) -> Iterator[str]:
    """Anyone who can write the folder can add a link, so a link is not believed when it says that a log only grew."""
    kept = set()
    for name, found in now.evidence.items():
        was = then.evidence.get(name, "")
        if found == was:
            continue
        if name in folder.LOGS and (added := _lines_after(folder.path / name, was)):
            yield f"{name} gained {counted(added, 'line')}"
        elif name == stored.FILE:
            yield f"{name} holds other prices, or names another file"
        elif was:
            raise DamagedEvidenceError(
                f"{folder.path / name} is not what the digest vouches for: it was edited and given new checksums. "
                "Restore it from a copy."
            )
        elif name.startswith("history/"):
            kept.add(name.rpartition("/")[0])
        else:
            yield f"{name} was added"
    if kept:
        yield f"earlier results were kept as {', '.join(sorted(kept))}"


def _lines_after(path: Path, start: str) -> int:
    """How many lines follow the start that has this hash. None do, if the file does not start so."""
    lines = path.read_bytes().splitlines(keepends=True) if path.is_file() else []
    so_far = hashlib.sha256()
    for place, line in enumerate(lines):
        if not start or so_far.hexdigest() == start:
            return len(lines) - place
        so_far.update(line)
    return 0
