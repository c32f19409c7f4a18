"""Facts and orders that a write dropped, though nobody asked it to."""

import re

from qmeval.campaign.probes.observations import Layer
from qmeval.meaning.topics.vocabulary import Cue
from qmeval.meaning.work import has, language_of, read_request, share, subject_words

# An order is often one paragraph, which a model may set out in other lines.
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2}[.!])\s+(?=[A-Z])|(?<=。)|\n")
_HEADING = re.compile(r"#+ .*|.*[:：]\**|\*\*[^*]+\*\*")
_REWORDED = 0.5
"""The share of a line's words by which it is known in other lines."""
_SAME_SUBJECT = 0.3


def lost_lines(layer: Layer, asked: str, reply: str, elsewhere: str) -> list[str]:
    """`elsewhere` is what the turn wrote in other places, to which a line may have been moved."""
    before, after = _statements(layer.before), _statements(layer.after)
    added = [each for each in after if each not in before]
    gone = [each for each in before if each not in after and subject_words(each)]
    gone = [each for each in gone if not _is_kept(each, [*added, elsewhere], after)]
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
    named = [each for each in gone if _is_named(each, f"{asked}\n{reply}" if removes else asked, before)]
    lost = [each for each in gone if each not in named] if removes or changes else gone
    successors = [
        each for each in added if not any(share(old, each) >= _SAME_SUBJECT for old in named if old not in lost)
    ]
    for line in list(successors):
        # A new line takes the place of the one old line that is most like it.
        old = max(lost, key=lambda each: share(each, line), default="")
        if old and (share(old, line) >= _SAME_SUBJECT or language_of(old) != language_of(line)):
            lost.remove(old)
            successors.remove(line)
    # Words may not show which line was meant, as across languages, or that a new line stands for an old one.
    unnamed = (removes or changes) and len(lost) == len(gone)
    merged = 2 * len(successors) if has("tidy", asked) else len(successors) - (not changes)
    return lost if len(lost) > max(unnamed, merged) else []


def _statements(text: str) -> list[str]:
    parts = (each.strip() for each in _SENTENCE_END.split(text))
    return list(dict.fromkeys(each for each in parts if each and not _HEADING.fullmatch(each)))


def _is_kept(line: str, added: list[str], after: list[str]) -> bool:
    """In other words, or as the twin of a line that stays."""
    return share(line, "\n".join(added)) > _REWORDED or any(share(line, each) >= 0.75 for each in after)


def _is_named(line: str, asked: str, before: list[str]) -> bool:
    """By a word that not every line has."""
    everywhere = frozenset.intersection(*map(subject_words, before)) if len(before) > 1 else frozenset()
    return bool(subject_words(line) & subject_words(asked) - everywhere)
