"""A user's regular expression, with limits on its size and on the time that it may take."""

import re
from functools import lru_cache
from math import prod
from typing import Annotated

import regex
from pydantic import AfterValidator

from qmeval.files.placeholders import fill, literal, placeholders
from qmeval.meaning.values import plain

MAX_LENGTH = 1000
MAX_REPEATS = 100_000
TIME_LIMIT_S = 1


class Expression(str):
    """Marks text in which a filled-in value must be escaped."""

    __slots__ = ()


def escaped(text: str) -> str:
    return regex.escape(text)


@lru_cache(maxsize=256)
def _compiled(expression: str) -> "regex.Pattern[str]":
    return regex.compile(expression)


def is_found(expression: str, text: str) -> bool:
    """In the text as it is, or in ordinary widths and quotes."""
    try:
        return any(_compiled(str(expression)).search(each, timeout=TIME_LIMIT_S) for each in {text, plain(text)})
    except TimeoutError:
        raise TimeoutError(f"`matches` took over its limit of {TIME_LIMIT_S} s; simplify the expression") from None


def _expression(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"It is over the limit of {MAX_LENGTH:,} characters. Shorten it.")
    # The library writes out each counted repeat when it compiles, which no timeout stops.
    counts = [(group, int(count)) for group, count in re.findall(r"(\)?)\s*\{\s*(\d+)", text)]
    innermost = max((count for group, count in counts if not group), default=1)
    if prod(count or 1 for group, count in counts if group) * (innermost or 1) > MAX_REPEATS:
        raise ValueError(f"Its counted repeats multiply to over the limit of {MAX_REPEATS:,}. Use `+` or `*`.")
    try:
        _compiled(fill(text, dict.fromkeys(placeholders(text), "value")))
    except (regex.error, RecursionError) as error:
        raise ValueError(f"It is not a regular expression ({error}). Mend it, and put it in single quotes.") from None
    return Expression(text)


def _plain_expression(text: str) -> str:
    """Each of these would compile, and then match always or never."""
    if not text.strip():
        raise ValueError("It is empty. Write a regular expression.")
    if "\b" in text:
        raise ValueError("In double quotes, `\\b` is a backspace. Put the expression in single quotes.")
    if re.fullmatch(r"/.+/[gimsu]+", text):
        raise ValueError("The slashes and flags would be searched for. Leave them out; `(?i)` ignores case.")
    _expression(literal(text))
    return text


Pattern = Annotated[str, AfterValidator(_expression)]
PlainPattern = Annotated[str, AfterValidator(_plain_expression)]
"""No value is filled into it, so its braces are all its own."""
