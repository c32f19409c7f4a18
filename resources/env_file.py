"""Reads a `.env` file. Nothing in it is executed or interpolated, and no error quotes it: any line may be a secret."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream

from qmeval.errors import InputError
from qmeval.files.text import read_text

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_CURLY_QUOTES = tuple("“”‘’„")


class Entry(NamedTuple):
    """A value, and where it was given."""

    value: str
    origin: str


def read_env_file(path: Path) -> dict[str, Entry]:
    """The file's values by name. As in a shell, the last line for a name wins."""
    entries: dict[str, Entry] = {}
    problems = []
    for binding in parse_stream(io.StringIO(read_text(path))):
        origin = f"{path}:{_line_of(binding)}"
        if problem := _problem_with(binding):
            problems.append(f"{origin}: {problem}")
        elif binding.key and binding.value is not None:
            entries[binding.key] = Entry(binding.value, origin)
    if problems:
        more = [f"... and {len(problems) - 5} more lines. Is this a .env file?"] if len(problems) > 5 else []
        raise InputError("\n".join(problems[:5] + more))
    return entries


def _line_of(binding: Binding) -> int:
    # The parser counts the blank lines before a binding as part of it.
    text = binding.original.string
    return binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")


def _problem_with(binding: Binding) -> str | None:
    if binding.error and re.match(r"""[^=\n]*=\s*["']""", binding.original.string.lstrip()):
        return "a quote is not closed, or text follows it. Put the whole value inside one pair of quotes."
    if binding.error or (binding.key and binding.value is None):
        return "this line is not NAME=value. Write it so, or start it with # to make it a comment."
    if binding.key and not _NAME.fullmatch(binding.key):
        return "the name holds a character other than letters, digits and _ (perhaps an invisible one). Retype it."
    if binding.value and binding.value.startswith(_CURLY_QUOTES):
        return 'the value is in curly quotes. Use plain ones (") or none.'
    return None
