"""Puts a trial's values into a check's arguments."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel

from qmeval.campaign.checks.check import Check
from qmeval.files.placeholders import fill

Values = Mapping[str, str]


def filler(check: Check) -> Callable[[Values], Check]:
    """Finds the arguments that hold a `{value}` once, so that each trial pays only for those."""
    templates = {name: value for name, value in check if _is_template(value)}
    if not templates:
        return lambda values: check
    return lambda values: check.model_copy(update={name: _fill(each, values) for name, each in templates.items()})


def filled(check: Check, values: Values) -> Check:
    return filler(check)(values)


def _is_template(value: Any) -> bool:
    if isinstance(value, dict | BaseModel):
        value = list(dict(value).values())
    if isinstance(value, list | tuple):
        return any(map(_is_template, value))
    return isinstance(value, str) and "{" in value


def _fill(value: Any, values: Values) -> Any:
    if isinstance(value, str):
        return fill(value, values)
    if isinstance(value, list | tuple):
        return type(value)([_fill(each, values) for each in value])
    if isinstance(value, dict):
        return {key: _fill(each, values) for key, each in value.items()}
    if isinstance(value, BaseModel):
        return value.model_copy(update=_fill(dict(value), values))
    return value
