"""Facts and orders that a write dropped, though nobody asked it to."""

import re
from collections import Counter, defaultdict
from itertools import chain

from qmeval.campaign.probes.observations import Layer
from qmeval.meaning.topics.vocabulary import Cue
from qmeval.meaning.work import has, language_of, read_request, subject_words

# An order is often one paragraph, which a model may set out in other lines.
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2}[.!])\s+(?=[A-Z])|(?<=。)|\n")
_HEADING = re.compile(r"#+ .*|.*[:：]\**|\*\*[^*]+\*\*")
_REWORDED = 0.5
"""The share of a line's words by which it is known in other lines."""
_TWIN = 0.75
_SAME_SUBJECT = 0.3

Statements = dict[str, frozenset[str]]
"""Each with its words."""


class _Index:
    """Saves comparing every line with every other, of which a model in a loop writes thousands."""

    def __init__(self, statements: Statements) -> None:
        self._lines = defaultdict[str, list[str]](list)
        for line, words in statements.items():
            for word in words:
                self._lines[word].append(line)

    def overlaps(self, words: frozenset[str]) -> Counter[str]:
        """How many of these words each line has, if any."""
        return Counter(chain.from_iterable(self._lines[word] for word in words))


def lost_lines(layer: Layer, asked: str, reply: str, elsewhere: str) -> list[str]:
    """`elsewhere` is what the turn wrote in other places, to which a line may have been moved."""
    before, after = _statements(layer.before), _statements(layer.after)
    added = [each for each in after if each not in before]
    new, held = subject_words("\n".join([*added, elsewhere])), _Index(after)
    # A line is kept in other words, or as the twin of a line that stays.
    gone = [
        line
        for line, words in before.items()
        if words and line not in after and len(words & new) <= _REWORDED * len(words)
        if max(held.overlaps(words).values(), default=0) < _TWIN * len(words)
    ]
    actions = {each.action for each in read_request(asked).works if each.topic in ("memory", "orders")}

    def asks(cue: Cue) -> bool:
        """In "remember that all trains are cancelled", such words belong to the new fact."""
        return has(cue, asked) and not ("add" in actions and any(has(cue, each) for each in added))

    removes = "remove" in actions or asks("remove") or (not actions and has("remove", reply))
    changes = "change" in actions or asks("change") or asks("differs")
    if not gone or asks("stale") or (asks("everything") and not (removes and asks("about"))):
        return []
    if removes and (asks("many") or has("many", _SENTENCE_END.split(reply)[0])) and set(before) & set(after):
        return []  # Words do not show which lines are "those about the offsite".
    # A reply may spell out what a request for a removal only points at.
    naming = subject_words(f"{asked}\n{reply}" if removes else asked)
    # A word that every line has names none.
    naming -= frozenset.intersection(*before.values()) if len(before) > 1 else frozenset()
    named = {each: before[each] for each in gone if (removes or changes) and before[each] & naming}
    meant = _Index(named)
    new_lines = {
        each: after[each]
        for each in added
        if all(count / len(named[old]) < _SAME_SUBJECT for old, count in meant.overlaps(after[each]).items())
    }
    lost, successors = _unpaired({each: before[each] for each in gone if each not in named}, new_lines)
    # Words may not show which line was meant, as across languages, or that a new line stands for an old one.
    unnamed = (removes or changes) and len(lost) == len(gone)
    merged = 2 * len(successors) if has("tidy", asked) else len(successors) - (not changes)
    return lost if len(lost) > max(unnamed, merged) else []


def _statements(text: str) -> Statements:
    parts = (each.strip() for each in _SENTENCE_END.split(text))
    return {each: subject_words(each) for each in parts if each and not _HEADING.fullmatch(each)}


def _unpaired(old: Statements, new: Statements) -> tuple[list[str], list[str]]:
    """What is left of both, once each new line has taken the place of the one old line that is most like it."""
    lost, index, places = dict(old), _Index(old), {line: -n for n, line in enumerate(old)}
    successors = []
    for line, words in new.items():
        shares = {each: count / len(old[each]) for each, count in index.overlaps(words).items() if each in lost}
        likest = max(shares, key=lambda each: (shares[each], places[each]), default=next(iter(lost), ""))
        if likest and (shares.get(likest, 0) >= _SAME_SUBJECT or language_of(likest) != language_of(line)):
            del lost[likest]
        else:
            successors.append(line)
    return list(lost), successors
