"""Printing for programs: with `--json`, standard output is one JSON value and nothing else."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import PurePath
from typing import Any, TextIO

import msgspec

_reserved: list[TextIO] = []
# JSON allows these unescaped, but a terminal obeys them.
_ACTIVE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@contextmanager
def reserved_stdout() -> Iterator[None]:
    """Sends to standard error whatever else is printed meanwhile, by a user's own check too."""
    _reserved.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.pop()


def print_json(value: object) -> None:
    """Takes structs, dataclasses, pydantic models, paths and dates too. The output is UTF-8 in any locale."""
    encoded = msgspec.json.Encoder(enc_hook=_builtin, decimal_format="number").encode(value)
    text = _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", msgspec.json.format(encoded).decode())
    stream = _reserved[-1] if _reserved else sys.stdout
    stream.flush()
    stream.buffer.write(text.encode() + b"\n")
    stream.buffer.flush()


def _builtin(value: Any) -> Any:
    if isinstance(value, PurePath):
        return str(value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", by_alias=True)
    raise NotImplementedError(f"cannot print a {type(value).__name__} as JSON")
