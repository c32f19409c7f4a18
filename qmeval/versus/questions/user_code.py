"""A user's own rule or compile step: a function named as `file.py:function`, beside the question file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qmeval.errors import InputError
from qmeval.files.python_file import failing_line, run_python
from qmeval.files.text import read_text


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
