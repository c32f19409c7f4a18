"""The short ways to write a case's fields, each turned into the one long way."""

import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, TypeVar

from qmeval.files.document import Place
from qmeval.files.forms import as_keyword, as_list
from qmeval.files.languages import normalise_language

H = TypeVar("H", bound=Hashable)


def message(value: Any) -> Any:
    if isinstance(value, dict) and "any_of" in value and "text" not in value:
        return {"text": {"any_of": value["any_of"]}} | {key: each for key, each in value.items() if key != "any_of"}
    return {"text": value} if isinstance(value, str) else value


def has_languages(typed: Any) -> bool:
    return isinstance(typed, dict) and typed.keys().isdisjoint({"text", "any_of", "from"})


def first_language(case: Mapping[str, Any]) -> str:
    named = case.get("instruction")
    with suppress(ValueError, IndexError):
        keys = list(named or ()) if has_languages(named) else ["en"]
        return normalise_language(str(as_list(case.get("languages") or keys)[0]))
    return "en"


def typed_turns(case: Mapping[str, Any], *, control: bool = False) -> Iterator[tuple[Place, str, int, dict[str, Any]]]:
    """Each turn that is typed as keys and values, with its place, its language and its number from 1."""
    holder = case.get("control") if control else case
    typed = holder.get("instruction") if isinstance(holder, Mapping) else None
    at: Place = ("control", "instruction") if control else ("instruction",)
    for tag, turns in (in_language(typed, first_language(case)) or {}).items():
        with suppress(ValueError):  # The case's own model reports a tag that is no language.
            lang, place = normalise_language(tag), (*at, tag) if has_languages(typed) else at
            listed = enumerate(as_list(turns))
            yield from (((*place, index), lang, index + 1, turn) for index, turn in listed if isinstance(turn, dict))


def in_language(instruction: Any, language: str) -> Any:
    """An instruction that names no language is in this one."""
    return instruction if has_languages(instruction) or instruction is None else {language: instruction}


def one_per_language(value: Any) -> Any:
    seen: dict[str, str] = {}
    for tag in value if isinstance(value, dict) else ():
        try:
            language = normalise_language(tag)
        except ValueError:
            continue  # The key's own type reports it, on its own line.
        if seen.setdefault(language, tag) != tag:
            raise ValueError(f"`{seen[language]}` and `{tag}` are the same language. Keep one.")
    return value


def check_spec(value: Any) -> dict[str, dict[str, Any]]:
    if isinstance(value, str):
        return {value: {}}
    if not isinstance(value, dict) or not value:
        raise ValueError('This is not a check. Write one like `- memory_has: {text: "{ticket}"}`.')
    (name, arguments), *others = value.items()
    if others:
        raise ValueError(
            f"`{name}` and `{others[0][0]}` are in one list item. "
            "Start each check with `- `, and indent its arguments further than its name."
        )
    if name == "any_of" and isinstance(arguments, list):
        return {name: {"checks": arguments}}
    if not isinstance(arguments, dict | None):
        raise ValueError(f"The arguments of `{name}` have no names. Write `{name}: {{argument: value}}`.")
    return {name: arguments or {}}


def cleanup_steps(value: Any) -> Any:
    steps = value if isinstance(value, list | tuple) else [value]
    if wrong := [step for step in steps if isinstance(step, str) and as_keyword(step) != "auto"]:
        raise ValueError(f"`{wrong[0][:40]}` is not a step. Write `auto`, or list {{sql: ...}} and {{delete: URL}}.")
    return [step for step in steps if not isinstance(step, str)]


def threshold(value: Any) -> str:
    """`all`, or a share such as `9/10`."""
    text: str = as_keyword(str(value))
    if text == "all":
        return text
    if counts := re.fullmatch(r"(\d{1,9})\s*(?:/|of|out of)\s*([1-9]\d{0,8})", text):
        passes, total = int(counts[1]), int(counts[2])
    elif percent := re.fullmatch(r"(\d{1,3}(?:\.\d{1,6})?)\s*%", text):
        passes, total = (Fraction(percent[1]) / 100).as_integer_ratio()
    elif re.fullmatch(r"\d?\.\d{1,8}", text):
        passes, total = Fraction(text).as_integer_ratio()
    else:
        raise ValueError(f"`{text[:40]}` is not a share. Write `all`, or a share such as 9/10 or 90%.")
    if not 0 < passes <= total:
        raise ValueError(f"`{text}` is out of range. Write a share above zero and at most `all`, such as 9/10.")
    return "all" if passes == total else f"{passes}/{total}"


def unique(items: tuple[H, ...]) -> tuple[H, ...]:
    return tuple(dict.fromkeys(items))
