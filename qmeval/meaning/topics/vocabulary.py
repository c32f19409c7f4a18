"""The kinds of work, and the form in which a language states how to tell them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

Topic = Literal["reminder", "memory", "orders", "message", "other"]
"""`orders` are a standing order or guidance. `other` is work of which the words do not tell the kind."""
Action = Literal["add", "change", "remove"]

Mood = Literal["text", "question", "check", "report"]
"""It asks for a text such as a draft, for knowledge, or whether work was done; or it only tells what somebody did."""

Cue = Literal[
    "add",  # The verbs of each action.
    "change",
    "remove",
    "send",
    "keep",
    "differs",  # Something is otherwise than it was.
    "finished",  # A verb's form that shows it to be over, with nobody else as its subject.
    "stands",  # It is so from here on.
    "hedges",  # Any negation, doubt, condition, contrast or apology.
    "time",  # A moment or a delay.
    "also",  # It opens a further request, or a further report.
    "asks",  # The request is an order.
    "another",  # It asks for the same again.
    "agrees",  # It takes up an offer.
    "earlier",  # The work was done before this turn.
    "own",  # The speaker did it.
    "presents",  # What follows is a text that was asked for.
    "both",  # It speaks of all that was asked.
    "several",  # It speaks of more than one reminder.
    "self",  # The reminder is for whoever asks.
    "pair",  # It speaks of two people to be told.
    "crowd",  # It is said to the others who are there.
    "many",  # It points at several things without naming them.
    "everything",  # All that is stored is to go.
    "about",  # It narrows that to one subject.
    "stale",  # It leaves the agent to choose what goes.
    "tidy",  # It asks for the same in other words.
    "qms",  # A word for qm's work that is seldom used of anything else, as "rule", "note" and "timer" are.
    "elsewhere",  # The thing is in a text, in code or in a game.
    "says",  # What follows is what a text is to say.
    "thanks",
    "play",  # It starts a role-play.
    "standing",  # It calls a standing order by that name, which no note will do for.
]


class Work(NamedTuple):
    topic: Topic
    action: Action = "add"


@cache
def compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(pattern, flags)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Patterns for text in lower case, with each number as 0."""

    parts: str
    """Where one request in a sentence may end and the next begin."""
    requests: tuple[tuple[Work | Mood, str], ...]
    """The main verb decides, so the match that starts first counts, and of equals the first listed."""
    names: Mapping[Topic, str]
    """Words of a reply that can mean only this work."""
    hints: Mapping[Topic, str]
    """Words that mean it where it was asked for: "saved" may also be said of a file."""
    addressees: tuple[str, ...]
    """Their groups are those who are to be told, in the text as it was written. The surest pattern is first."""
    cues: Mapping[Cue, str]
    verb_last: bool = False
    """The main verb ends the sentence, so the match that ends last counts."""

    def request(self, part: str) -> Work | Mood | None:
        found = [(match, what) for what, pattern in self.requests if (match := compiled(pattern).search(part))]
        if not found:
            return None
        return min(found, key=lambda each: -each[0].end() if self.verb_last else each[0].start())[1]

    def has(self, cue: Cue, text: str) -> bool:
        return bool(compiled(self.cues[cue]).search(text))
