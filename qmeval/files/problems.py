"""What is wrong in a file, where, and what to do about it."""

from collections.abc import Iterable
from difflib import get_close_matches

import msgspec

from qmeval.errors import InputError

_MOST_LISTED = 20


class Problem(msgspec.Struct, frozen=True):
    file: str
    line: int | None
    """Counted from 1. None when the problem is with the file as a whole."""
    message: str
    suggestion: str = ""
    warning: bool = False

    @property
    def severity(self) -> str:
        return "warning" if self.warning else "error"

    @property
    def where(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def __str__(self) -> str:
        return f"{self.where}: {self.severity}: {self.message} {self.suggestion}".rstrip()


class ProblemsError(InputError):
    """All that is wrong in some files, one problem a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0)))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


def raise_errors(problems: Iterable[Problem]) -> None:
    """Warnings alone raise nothing, but are listed beside any error."""
    found = tuple(problems)
    if has_errors(found):
        raise ProblemsError(found)


def closest(word: str, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower()[:100], by_lower, n=1, cutoff=0.65)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The likeliest choice, or else all of them, as a sentence."""
    known = list(dict.fromkeys(choices))
    if match := closest(word, known):
        return f"Did you mean `{match}`?"
    more = ", ..." if len(known) > _MOST_LISTED else "."
    return f"Use one of: {', '.join(known[:_MOST_LISTED])}{more}" if known else ""
