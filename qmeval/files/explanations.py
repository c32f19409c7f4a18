"""pydantic's errors, in the words of the file."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from qmeval.files.document import Document, Place
from qmeval.files.problems import Problem, closest, did_you_mean

_EXPECTED = {
    "string": ("text", "If it is text, put it in double quotes."),
    "int": ("a whole number", "Write digits only."),
    "float": ("a number", "Write digits only, with a point for decimals, like 0.25."),
    "decimal": ("a number", "Write digits only, with a point for decimals, like 0.25."),
    "bool": ("true or false", "Write one of those."),
    "date": ("a date", "Write it like 2027-05-15."),
    "list": ("a list", "Write it as [a, b], or start each item with `- `."),
    "tuple": ("a list", "Write it as [a, b], or start each item with `- `."),
    "dict": ("keys and values", "Write `key: value`, with a space after the colon."),
    "model": ("keys and values", "Write `key: value`, with a space after the colon."),
}


def explain(
    document: Document, model: type[BaseModel], error: ValidationError, at: Place = (), skip: Sequence[str] = ()
) -> list[Problem]:
    """One problem per mistake. `at` is where the model's data is in the document, and `skip` names keys to ignore."""
    details = [each for each in error.errors(include_url=False) if not each["loc"] or each["loc"][0] not in skip]
    misspelt = {
        (*each["loc"][:-1], closest(str(each["loc"][-1]), keys_at(model, each["loc"][:-1])))
        for each in details
        if each["type"] == "extra_forbidden"
    }
    problems: dict[tuple[Place, object], Problem] = {}
    for each in details:
        place = (*at, *each["loc"])
        kind, found = each["type"], document.locate(place)
        follows_from_an_item = kind == "too_short" and any(seen[: len(found)] == found for seen, _ in problems)
        if follows_from_an_item or (kind == "missing" and each["loc"] in misspelt):
            continue
        # Each branch of a union complains about the same value, and one complaint is enough.
        key = (found, place[-1] if kind in {"missing", "extra_forbidden"} else None)
        if key not in problems or kind == "value_error":
            problems[key] = document.problem(place, *_words(each, model, found if len(found) > len(at) else at))
    return list(problems.values())


def keys_at(model: type[BaseModel], place: Place) -> list[str]:
    """The keys that the model allows in the mapping at this place."""
    models = [model]
    for step in place:
        fields = [info for each in models for name, info in each.model_fields.items() if step in {name, info.alias}]
        models = [inner for info in fields for inner in _models_in(info.annotation)] or models
    return [info.alias or name for each in models for name, info in each.model_fields.items() if name != "root"]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _words(error: ErrorDetails, model: type[BaseModel], found: Place) -> tuple[str, str]:
    kind, place, value = error["type"], error["loc"], error["input"]
    key = next((step for step in reversed(found) if isinstance(step, str)), None)
    subject = f"`{key}`" if key else "The file"
    if kind == "extra_forbidden":
        return f"Unknown key `{place[-1]}`.", did_you_mean(str(place[-1]), keys_at(model, place[:-1])) or "Remove it."
    if kind == "missing" and key == place[-1]:
        return f"{subject} is empty.", "Fill it in."
    if kind == "missing":
        return f"`{place[-1]}` is missing{f' from `{key}`' if key else ''}.", "Add it."
    if kind in {"value_error", "assertion_error"}:
        message, *advice = re.split(r"(?<=\.) (?=[A-Z])", str(error["ctx"]["error"]), maxsplit=1)
        return f"{subject}: {message}" if key else message, "".join(advice)
    if value is None:
        return f"{subject} has no value.", "Give it one, or remove it."
    if kind in {"literal_error", "enum"}:
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"{subject} cannot be {_shown(value)}.", did_you_mean(str(value), choices)
    if kind.endswith(("_type", "_parsing")) and (expected := _EXPECTED.get(kind.partition("_")[0])):
        if isinstance(value, dict) and list(value.values()) == [None]:
            name = next(iter(value))
            return f"{subject} must be {expected[0]}.", f'YAML reads bare braces as a mapping: write "{{{name}}}".'
        return f"{subject} must be {expected[0]}, not {_shown(value)}.", expected[1]
    if kind in {"too_short", "string_too_short"} and not value:
        return f"{subject} is empty.", "Fill it in, or remove it."
    return f"{subject} cannot be {_shown(value)}.", f"{re.sub(r'^(Input|String|Value)', 'It', error['msg'])}."


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "keys and values"
    if isinstance(value, list | tuple):
        return "a list"
    text = " ".join(str(value).split())
    return f"`{text[:40]}{'...' if len(text) > 40 else ''}`"
