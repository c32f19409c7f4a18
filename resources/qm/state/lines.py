"""Takes a trial's edits out of a text that other people edit too, line by line."""

import re
from collections.abc import Iterable
from typing import NamedTuple

NOTEBOOK_HEADING = "# Memory"

_DECORATION = re.compile(r"\s*(?:[-*]\s+)?(?:\(\d{4}-\d\d-\d\d\)\s*)?")


class Version(NamedTuple):
    text: str
    ours: bool
    our_lines: frozenset[str] = frozenset()
    """Lines of ours that came in with somebody else's edit."""
    only_adds: bool = False
    """Whatever this edit dropped, it may have dropped because of our lines, so that is kept."""


def wording(line: str) -> str:
    """A line without its bullet and its date."""
    return _DECORATION.sub("", line, count=1).rstrip()


def lines_of(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and line != NOTEBOOK_HEADING]


def added(earlier: str, later: str) -> list[str]:
    known = set(lines_of(earlier))
    return [line for line in lines_of(later) if line not in known]


def without_ours(base: str, versions: Iterable[Version]) -> list[str]:
    """What the text would have been at each version, had the trial never run."""
    clean, previous, result = base, base, []
    for version in versions:
        if not version.ours:
            untouched = clean == previous and not version.our_lines
            clean = version.text if untouched else _replay(clean, previous, version)
        result.append(clean)
        previous = version.text
    return result


def _replay(clean: str, previous: str, version: Version) -> str:
    removed = set() if version.only_adds else set(added(version.text, previous))
    new = set(added(previous, version.text)) - version.our_lines
    kept = [line for line in clean.rstrip("\n").split("\n") if line not in removed] if clean.strip() else []
    if not kept and version.text.startswith(NOTEBOOK_HEADING):
        kept = [NOTEBOOK_HEADING, ""]
    # A new line goes before the next line that both texts have, and so at the end when it was appended.
    position = len(kept)
    for line in reversed(lines_of(version.text)):
        if line in kept:
            position = kept.index(line)
        elif line in new:
            kept.insert(position, line)
    text = "\n".join(kept)
    return text + ("\n" if version.text.endswith("\n") else "") if lines_of(text) else ""
