"""Text with `{value}` in it."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel

# Only a name in braces is a value, so JSON in an instruction needs no escaping. `{{name}}` is the text `{name}`.
_NAME = r"[^\W\d][\w.-]*"
_FIELD = re.compile(rf"\{{(\{{{_NAME}\}})\}}|\{{({_NAME})\}}")
SETTING = "env."


def placeholders(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for _, name in _FIELD.findall(text) if name))


def fill(text: str, values: Mapping[str, str]) -> str:
    """A name with no value stays as it is. What is filled in is never filled in again."""
    if "{" not in text:
        return text
    filled = ""
    for before, name, written in _fields(text):
        filled += before + (values.get(name, written) if name else written)
    return filled


@lru_cache(maxsize=256)
def _fields(text: str) -> list[tuple[str, str, str]]:
    """Each with the text before it, its name, and what stands there if it gets no value. Trials share the templates."""
    parts = [*_FIELD.split(text), "", ""]
    fields = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [(before, name, f"{{{name}}}" if name else escaped) for before, escaped, name in fields]


def literal(text: str, but: Collection[str] = ()) -> str:
    """A template that `fill` turns into this very text, apart from the values named in `but`."""
    return re.sub(rf"\{{({_NAME})\}}", lambda field: field[0] if field[1] in but else f"{{{field[0]}}}", text)


def write_in(text: str, values: Mapping[str, str]) -> str:
    """Fills these values and leaves a template, in which they are plain text."""
    return _FIELD.sub(lambda field: literal(values[field[2]]) if field[2] in values else field[0], text)


def fill_all(data: Any, values: Mapping[str, str], how: Callable[[str, Mapping[str, str]], str] = fill) -> Any:
    """Fills every text in JSON-shaped data or in a form, other than its keys."""
    if isinstance(data, str):
        return how(data, values)
    if isinstance(data, dict):
        return {key: fill_all(item, values, how) for key, item in data.items()}
    if isinstance(data, BaseModel):
        return data.model_copy(update={name: fill_all(item, values, how) for name, item in data})
    if isinstance(data, list | tuple):
        return type(data)(fill_all(item, values, how) for item in data)
    return data


def bind_sql(text: str, values: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """A statement and its parameters. Pass them even when empty, since each literal `%` has been doubled."""
    used = {name: values[name] for name in placeholders(text) if name in values}
    return fill(text.replace("%", "%%"), {name: f"%({name})s" for name in used}), used


def fill_url(text: str, values: Mapping[str, str], setting: Callable[[str], str]) -> str:
    """Values are percent-encoded. `{env.NAME}` is taken as it is, so the result may hold a secret: never store it."""
    filled = {name: quote(value, safe="") for name, value in values.items()}
    for name in placeholders(text):
        if name.startswith(SETTING):
            value = setting(name.removeprefix(SETTING))
            filled[name] = value.rstrip("/") if f"{{{name}}}/" in text else value
    return fill(text, filled)
