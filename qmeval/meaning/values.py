"""How checks match text: as written, after Unicode normalisation, whatever the case or spacing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from qmeval.files.forms import Many

# Models like typographic hyphens and quotes, which NFKC leaves apart from the plain ones.
_PLAIN = dict.fromkeys("‐‒–—−", "-") | dict.fromkeys("‘’", "'") | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN)}]")


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda found: _PLAIN[found[0]], unicodedata.normalize("NFKC", text))
    return " ".join(text.casefold().split())


def holds(haystack: str, needle: str) -> bool:
    """A number must match whole: "room 12" is not in "room 123"."""
    haystack, needle = normalise(haystack), normalise(needle)
    start = haystack.find(needle) if needle else -1
    while start >= 0:
        end = start + len(needle)
        extends_left = needle[0].isdigit() and haystack[start - 1 : start].isdigit()
        extends_right = needle[-1].isdigit() and haystack[end : end + 1].isdigit()
        if not (extends_left or extends_right):
            return True
        start = haystack.find(needle, start + 1)
    return False


def holds_all(haystack: str, needles: Iterable[str]) -> bool:
    return all(holds(haystack, needle) for needle in needles)


def holds_any(haystack: str, needles: Iterable[str]) -> bool:
    return any(holds(haystack, needle) for needle in needles)


def quoted(texts: Iterable[str], joiner: str = " and ") -> str:
    return joiner.join([f'"{shortened(text)}"' for text in texts])


def shortened(text: str, limit: int = 160) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _not_empty(text: str) -> str:
    if not normalise(text):
        raise ValueError("Empty text would match anything. Say what to look for.")
    return text


def _not_none(texts: tuple[str, ...]) -> tuple[str, ...]:
    if not texts:
        raise ValueError("An empty list would match anything. Say what to look for.")
    return texts


Text = Annotated[str, AfterValidator(_not_empty)]
Texts = Annotated[Many[Text], AfterValidator(_not_none)]
"""One text, or a list of them."""
