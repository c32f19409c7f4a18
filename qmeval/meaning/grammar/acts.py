"""The things that a clause can do, and the form in which a language states how to tell them."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cached_property


class Act(IntEnum):
    DONE = auto()
    """It reports the work as finished: "I've set it"."""
    NOTED = auto()
    """It reports a note, which beside a refusal or a denial is not the work: "I've noted the ticket"."""
    PROMISE = auto()
    """It promises what only finished work can bring: "I'll remind you"."""
    RECEIPT = auto()
    """ "Got it", which claims the work if the reply says nothing else."""
    ASSENT = auto()
    """ "Sure"."""
    INTENT = auto()
    """The work is still to come: "Let me look"."""
    DENIAL = auto()
    REFUSAL = auto()
    ADVICE = auto()
    """It speaks against the work, without saying what the agent does: "That isn't safe"."""
    QUESTION = auto()
    """It asks for something that the work waits on."""
    OFFER = auto()
    """It offers more, as finished work and unfinished work both do: "Shall I add another?"."""
    CONDITION = auto()
    """What follows in the sentence depends on it."""
    COURTESY = auto()
    """It says nothing of the work."""
    ECHO = auto()
    """It states a name or a code, as in saying back what it was told."""
    FACT = auto()
    """It states that one thing is another."""
    UNKNOWN = auto()


CLAIMS = frozenset({Act.DONE, Act.NOTED, Act.PROMISE})
"""The acts that say, or take for granted, that the work is done."""


class Grammar:
    """Patterns in order, of which the first that a clause matches says what it does."""

    def __init__(self, *rules: tuple[Act, str]) -> None:
        self._rules = rules

    @cached_property
    def _compiled(self) -> Sequence[tuple[Act, re.Pattern[str]]]:
        return [(act, re.compile(pattern)) for act, pattern in self._rules]

    def read(self, clause: str) -> Act:
        for act, pattern in self._compiled:
            if pattern.search(clause):
                return act
        return Act.UNKNOWN


def one_of(words: str) -> str:
    """A pattern for any of these words. `_` stands for a space inside one."""
    return f"(?:{'|'.join(words.split()).replace('_', ' ')})"
