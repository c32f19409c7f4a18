"""The simple rule that a model has to beat. It sees which signals fired, and nothing else."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from qmeval.versus.questions.question import Question
from qmeval.versus.questions.user_code import UserCodeError, load_function
from qmeval.versus.reading.text import UnparseableError, as_label

Rule = Callable[[frozenset[str]], str]


def rule_of(question: Question, folder: Path, results: Path | None = None) -> Rule:
    """A function is called once for each set of signals, so that it cannot answer the sides of a pair differently."""
    labels = question.asked.labels
    if question.rule_function is None:
        return lambda fired: as_label(next(line.answer for line in question.rule if line.holds(fired)), labels)
    function = load_function(question.rule_function, folder, results)

    @cache
    def checked(fired: frozenset[str]) -> str:
        try:
            return as_label(function(fired), labels)
        except UnparseableError as error:
            raise UserCodeError(f"`{question.rule_function}` must return a label, but {error}.") from None

    return checked
