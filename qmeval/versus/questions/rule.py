"""The simple rule that a model has to beat, and the user's own functions that a question file names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from qmeval.answers.text import UnparseableError, as_label
from qmeval.errors import InputError
from qmeval.files.python_file import failing_line, run_python
from qmeval.files.text import read_text
from qmeval.versus.questions.question import Question


class UserCodeError(Exception):
    """The function cannot be loaded, or it failed."""


def load_function(reference: str, folder: Path, results: Path | None = None) -> Callable[[Any], object]:
    file, _, name = reference.rpartition(":")
    if not file.endswith(".py") or not name.isidentifier():
        raise UserCodeError(f"`{reference}` does not name a function. Write it as `file.py:function`.")
    path = (folder / file).resolve()
    # Results get copied from other people's machines, so what a stored path points at in there is not trusted.
    if results is not None and path.is_relative_to(results.resolve()):
        raise UserCodeError(f"{path} is in the results folder, whose code is never run. Move it out.")
    try:
        source = read_text(path)
    except InputError as error:
        raise UserCodeError(f"`{reference}` cannot be read: {error}") from None
    with _blaming(reference, path):
        module = run_python(path, source)
    function = getattr(module, name, None)
    if not callable(function):
        raise UserCodeError(f"{file} has no function `{name}`.")

    def call(argument: Any) -> object:
        with _blaming(reference, path):
            return function(argument)

    return call


@contextmanager
def _blaming(reference: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        where = f" on line {line}" if (line := failing_line(error, path)) else ""
        raise UserCodeError(f"`{reference}` raised {type(error).__name__}{where}: {error}.") from error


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
