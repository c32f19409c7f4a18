"""Takes a trial's edits out of a text that other people edit too, line by line."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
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
    """Makes in `clean` the edit that led from `previous` to the version. By position, since lines may repeat."""
    kept, old, new = (text.rstrip("\n").split("\n") if text.strip() else [] for text in (clean, previous, version.text))
    if not kept and version.text.startswith(NOTEBOOK_HEADING):
        kept = [NOTEBOOK_HEADING, ""]
    in_kept, from_old = _matches(old, kept), _matches(new, old)
    # A line that we added, dropped or moved has no position in common, so only its words tell what became of it.
    disturbed = {old[n] for n in _unmatched(old, in_kept)} | {kept[n] for n in _unmatched(kept, in_kept.values())}
    gone = set(old).difference(new)
    dropped = {in_kept[n] for n in _unmatched(old, from_old.values()) if old[n] not in disturbed}
    dropped |= {n for n, line in enumerate(kept) if line in gone and line.strip()}
    skipped = version.our_lines | disturbed | set(kept if version.only_adds else ())
    # A new line goes before the next line that both texts have, and so at the end when it was appended.
    before: dict[int, list[str]] = {}
    position = len(kept)
    for n in reversed(range(len(new))):
        if n in from_old:
            position = in_kept.get(from_old[n], position)
        elif new[n] not in skipped:
            before.setdefault(position, []).insert(0, new[n])
    lines: list[str] = []
    for n, line in enumerate(kept):
        lines += before.get(n, []) + [line] * (version.only_adds or n not in dropped)
    text = "\n".join(lines + before.get(len(kept), []))
    return text + ("\n" if version.text.endswith("\n") else "") if lines_of(text) else ""


def _matches(lines: list[str], others: list[str]) -> dict[int, int]:
    blocks = SequenceMatcher(None, lines, others, autojunk=False).get_matching_blocks()
    return {start + n: other + n for start, other, size in blocks for n in range(size)}


def _unmatched(lines: list[str], matched: Iterable[int]) -> set[int]:
    return set(range(len(lines))).difference(matched)
