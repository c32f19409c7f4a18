"""Takes a trial's edits out of a text that other people edit too, line by line."""

import re
from bisect import bisect
from collections.abc import Iterable, Mapping
from typing import NamedTuple

NOTEBOOK_HEADING = "# Memory"

_DECORATION = re.compile(r"\s*(?:[-*]\s+)?(?:\(\d{4}-\d\d-\d\d\)\s*)?")
_ALIKE = 1 / 3
"""The share of a line's three-letter runs that its rewording has at least."""


class Version(NamedTuple):
    text: str
    ours: bool
    our_lines: frozenset[str] = frozenset()
    """Lines of ours that came in with somebody else's edit."""
    only_adds: bool = False
    """Whatever this edit dropped, it may have dropped because of our lines, so that is kept."""
    rewords: bool = False
    """Its new lines stand for those that it dropped, so whoever deletes or edits one means those too."""
    disputed: bool = False
    """It may be ours, so what it dropped is kept, and it may be a person's, so what it added is kept too."""


def wording(line: str) -> str:
    """A line without its bullet and its date."""
    return _DECORATION.sub("", line, count=1).rstrip()


def fact(line: str) -> str:
    """What qm compares to tell whether it has a line already."""
    return wording(line).casefold()


def lines_of(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and line != NOTEBOOK_HEADING]


def facts_of(text: str) -> set[str]:
    return {*map(fact, lines_of(text))}


def likeness(line: str, other: str) -> float:
    """The share of the line's three-letter runs that the other has too."""
    return len(_runs(line) & _runs(other)) / len(_runs(line))


def is_reworded(line: str, other: str) -> bool:
    return likeness(line, other) >= _ALIKE


def added(earlier: str, later: str) -> list[str]:
    known = set(lines_of(earlier))
    return [line for line in lines_of(later) if line not in known]


def without_ours(base: str, versions: Iterable[Version]) -> list[str]:
    """What the text would have been at each version, had the trial never run."""
    clean, previous, result = base, base, []
    sources: dict[str, set[str]] = {}
    for version in versions:
        if version.rewords:
            sources |= _sources(clean, previous, version, sources)
        elif not version.ours:
            untouched = clean == previous and not version.our_lines and not version.disputed
            clean = version.text if untouched else _replay(clean, previous, version, sources)
        result.append(clean)
        previous = version.text
    return result


def _sources(clean: str, previous: str, version: Version, known: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """The real facts behind each reworded one. None for one that took in a line of ours, which anybody would delete."""
    real, old, new = map(facts_of, (clean, previous, version.text))
    ours = old - real - {*known}
    runs = {each: _runs(each) for each in sorted(new | ours)}
    found: dict[str, set[str]] = {each: set() for each in new - old}
    unplaced: set[str] = set()
    for dropped in old - new if found else ():
        own = _runs(dropped)
        heir = max((each for each in runs if each != dropped), key=lambda each: len(own & runs[each]))
        if not is_reworded(dropped, heir):
            unplaced |= known.get(dropped, {dropped}) - ours
        elif heir in found:
            found[heir] |= known.get(dropped, {dropped})
    # A line that is like none of the dropped ones may stand for any that is like no line.
    found = {heir: facts or unplaced for heir, facts in found.items()}
    mixed = {*map(fact, version.our_lines)}
    return {heir: facts for heir, facts in found.items() if heir not in mixed and facts.isdisjoint(ours)}


def _runs(text: str) -> set[str]:
    return {text[start : start + 3] for start in range(max(len(text) - 2, 1))}


def _replay(clean: str, previous: str, version: Version, sources: Mapping[str, set[str]]) -> str:
    """Makes in `clean` the edit that led from `previous` to the version. By position, since lines may repeat."""
    kept, old, new = (text.rstrip("\n").split("\n") if text.strip() else [] for text in (clean, previous, version.text))
    if not kept and version.text.startswith(NOTEBOOK_HEADING):
        kept = [NOTEBOOK_HEADING, ""]
    in_kept, from_old = _matches(old, kept), _matches(new, old)
    # A line that we added, dropped or moved has no position in common, so only its words tell what became of it.
    disturbed = {fact(old[n]) for n in _unmatched(old, in_kept)}
    disturbed |= {fact(kept[n]) for n in _unmatched(kept, in_kept.values())}
    stays = {*map(fact, new)}
    gone = {*map(fact, old)} - stays
    gone |= {source for each in gone for source in sources.get(each, ())} - stays
    dropped = {in_kept[n] for n in _unmatched(old, from_old.values()) if fact(old[n]) not in disturbed}
    dropped |= {n for n, line in enumerate(kept) if fact(line) in gone and line.strip()}
    keeps_all = version.only_adds or version.disputed
    skipped = disturbed.union(map(fact, version.our_lines), map(fact, kept if keeps_all else ()))
    # A new line goes before the next line that both texts have, and so at the end when it was appended.
    before: dict[int, list[str]] = {}
    position = len(kept)
    for n in reversed(range(len(new))):
        if n in from_old:
            position = in_kept.get(from_old[n], position)
        elif fact(new[n]) not in skipped:
            before.setdefault(position, []).insert(0, new[n])
    lines: list[str] = []
    for n, line in enumerate(kept):
        lines += before.get(n, []) + [line] * (keeps_all or n not in dropped)
    text = "\n".join(lines + before.get(len(kept), []))
    return text + ("\n" if version.text.endswith("\n") else "") if lines_of(text) else ""


def _matches(lines: list[str], others: list[str]) -> dict[int, int]:
    """Pairs the longest common run of lines, and then those on each side of it.

    difflib gives the same pairs, but takes minutes where thousands of lines are alike, as blank ones are.
    """
    letters = {line: chr(n) for n, line in enumerate(dict.fromkeys(lines + others))}
    text, other = ("".join(map(letters.__getitem__, each)) for each in (lines, others))
    pairs: dict[int, int] = {}
    left = [(0, len(text), 0, len(other), len(text))]
    while left:
        start, end, other_start, other_end, most = left.pop()
        if run := _longest_run(text[start:end], other[other_start:other_end], most):
            at, other_at, size = text.index(run, start), other.index(run, other_start), len(run)
            pairs |= {at + n: other_at + n for n in range(size)}
            left += [(start, at, other_start, other_at, size - 1), (at + size, end, other_at + size, other_end, size)]
    return pairs


def _longest_run(text: str, other: str, most: int) -> str:
    """The first of the longest that both have. None is longer than `most`."""
    run = ""
    for start in range(len(text)):
        if len(run) == most or start + len(run) >= len(text):
            break
        if text[start : start + len(run) + 1] in other:
            rest = text[start : start + most]
            run = rest[: bisect(range(1, len(rest) + 1), False, key=lambda size: rest[:size] not in other)]
    return run


def _unmatched(lines: list[str], matched: Iterable[int]) -> set[int]:
    return set(range(len(lines))).difference(matched)
