"""How checks match text: a value counts whole, whatever its case, width, spacing or Markdown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import unescape
from itertools import accumulate
from string import ascii_letters
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from qmeval.files.forms import Many

# Models like typographic hyphens and quotes, which NFKC leaves apart from the plain ones.
_PLAIN = dict.fromkeys("‐‒–—−", "-") | dict.fromkeys("‘’", "'") | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN)}]")

UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""The scripts in which a value may stand hard against the next word."""
_LETTER = rf"[^\W\d_{UNSPACED}]"
_LATIN = re.compile(rf"[^\W_{UNSPACED}]{{2}}")
_ESCAPE = re.compile(r"\\(?=[!-/:-@\[-`{-~])")
_THIN_SPACE = re.compile(r"[\u00a0\u2009\u202f](?<=\d.)(?=\d{3}(?!\d))")
# One dot or space before three digits may be a fraction or a second number, so those need two groups.
_GROUPED = r"\d{1,3}(?:(?:,\d\d){0,20}(?:,\d{3})+|(?:['_]\d{3})+)|\d{1,2}(?: \d{3}){2,}"
_PIECE = re.compile(rf"({_LETTER}+|[^\d\s*_`\"“”「」-]|(?:(?<![^\s(:=$])-)?(?:(?:{_GROUPED})(?!\d)|\d+)(?:\.\d+)*)")
_ORDINARY = re.compile(r'(?<![^ \n"(*`「，：、。\u4e00-\u9fff])[A-Za-z]+(?:[ -][A-Za-z]+)*(?:-[0-9]+)?')
"""A word, a name or a code, after nothing that could be part of it."""
_CLEAR_AFTER = re.compile(r'[\n")*`」、。\u4e00-\u9fff]|[ .,:!?，！？](?![^ \n(A-Za-z\u4e00-\u9fff])|\Z')
_GROUPING = re.compile(r"[,'_ ]")
_GROUPED_BY_DOTS = re.compile(r"-?\d{1,3}(\.\d{3}){2,}")
_NO_FRACTION = re.compile(r"^(-?\d+)\.00?$")
_NUMBER = re.compile(r"[\d,.]+")
_NUMBER_STARTS_EARLIER = re.compile(r"(?<!usd|eur|gbp|jpy|twd|ntd|cny|rmb)(?<=[a-z])$|(?<![\w.])\.$", re.IGNORECASE)
_NUMBER_GOES_ON = re.compile(r"[a-z](?![a-z])|,\d\d?(?![\d,])| ?([千萬万億亿]|thousand|[mb]illion)", re.IGNORECASE)
_CODE = re.compile(r"\w+(-\w+)*-\d+")
_CODE_STARTS_EARLIER = re.compile(r"(?<![A-Za-z\d-])[A-Z]+[-_]$")
_CODE_GOES_ON = re.compile(r"[-_](\d|[A-Za-z](?![A-Za-z]))")
_NAME = re.compile(r"[A-Z][a-z]+( [A-Z][a-z]+)+")
# A plain word is still itself in the plural or another tense. Names and made-up words take no endings.
_ENDS_IN_A_WORD = re.compile(r"(^| )(?!([^aeiou][aeiou]){4}$)[a-z]{3,}$")
_NOT_IN_AN_OUTLINE = bytes(set(range(128)) - set(f"{ascii_letters}123456789".encode()))
_LOWER_CASE = bytes(range(256)).lower()

_SHOWN = 160

Span = tuple[int, int]


def plain(text: str) -> str:
    """In ordinary widths, hyphens and quotes."""
    return text if text.isascii() else _plain(text)


@lru_cache(maxsize=256)
def _plain(text: str) -> str:
    # This is NFKC, which in one step takes several times as long over Chinese.
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFKD", text))
    return _TYPOGRAPHIC.sub(lambda found: _PLAIN[found[0]], text)


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    return " ".join(plain(text).casefold().split())


class _Pieces(NamedTuple):
    """A text as its words, numbers and marks, without the spacing and Markdown between them."""

    text: str
    edges: list[int]
    """Where each piece starts and ends, by turns."""
    key: str


def _unescaped(text: str) -> str:
    if not text.isascii():
        text = _THIN_SPACE.sub(",", text).replace("—", " - ")
    text = plain(unescape(text) if ";" in text else text)
    return _ESCAPE.sub("", text) if "\\" in text else text


@lru_cache(maxsize=1024)
def _pieces(text: str) -> _Pieces:
    text = _unescaped(text)
    parts = _PIECE.split(text)
    key = " ".join([_number(each) if each[-1].isdecimal() else each for each in parts[1::2]]).casefold()
    return _Pieces(text, list(accumulate(map(len, parts[:-1]))), f" {key} ")


def _outline(text: str) -> bytes:
    """Its ASCII letters and its digits but zero, which every way of writing a value keeps, in their order."""
    if ";" in text or not text.isascii():
        text = plain(unescape(text) if ";" in text else text).casefold()
    return text.encode("ascii", "ignore").translate(_LOWER_CASE, _NOT_IN_AN_OUTLINE)


def _number(text: str) -> str:
    if text.isdigit():
        return text
    if _GROUPED_BY_DOTS.fullmatch(text):
        text = text.replace(".", "")
    return _NO_FRACTION.sub(r"\1", _GROUPING.sub("", text))


@lru_cache(maxsize=256)
def _is_in_the_clear(text: str, needle: str) -> bool:
    """Whether a word, a name or a code is there as written, beside nothing that could be part of it."""
    start = text.find(needle)
    end = start + len(needle)
    return bool(start >= 0 and _ORDINARY.fullmatch(text, start, end) and _CLEAR_AFTER.match(text, end))


def _places(haystack: str, needle: str, text: str) -> list[Span]:
    """The last first, in `text`, which is the haystack unescaped."""
    # Cutting a text into pieces is slow, so the two commonest cases do without it.
    within, wanted = _outline(haystack), _outline(needle)
    if (first := within.find(wanted)) < 0:
        return []
    if first == within.rfind(wanted) and _is_in_the_clear(text, needle):
        return [(start := text.find(needle), start + len(needle))]
    spans = [span for span in _by_pieces(haystack, needle) if _stands_alone(text, *span, _unescaped(needle))]
    return sorted(spans, reverse=True)


def _by_pieces(haystack: str, needle: str) -> Iterator[Span]:
    within = _pieces(haystack)
    for key in _spellings(needle):
        at, first, counted = within.key.find(key), 0, 0
        while at >= 0:
            first, counted = first + within.key.count(" ", counted, at), at
            last = first + key.count(" ") - 2
            yield within.edges[2 * first], within.edges[2 * last + 1]
            at = within.key.find(key, at + 1)


@lru_cache(maxsize=256)
def _spellings(needle: str) -> tuple[str, ...]:
    text, edges, key = _pieces(needle)
    if _NAME.fullmatch(text):
        return key, f" {key.replace(' ', '')} "
    if _ENDS_IN_A_WORD.search(text):
        return tuple(f"{key[:-1]}{ending} " for ending in ("", "s", "es", "d", "ed", "ing"))
    return (key,) if edges else ()


def _stands_alone(text: str, start: int, end: int, needle: str) -> bool:
    before = text[max(0, start - 8) : start]
    if not needle[:1].isalpha() and _NUMBER.fullmatch(needle):
        return not (_NUMBER_STARTS_EARLIER.search(before) or _NUMBER_GOES_ON.match(text, end, end + 8))
    if (start and _LATIN.match(text, start - 1)) or _LATIN.match(text, end - 1):
        return False
    goes_on = _CODE_STARTS_EARLIER.search(before) or _CODE_GOES_ON.match(text, end, end + 8)
    return not (goes_on and _CODE.fullmatch(needle))


def holds(haystack: str, needle: str) -> bool:
    """Whether the value stands whole in the text: `OPS-12` is in `ops 12`, and not in `OPS-123` or `DEVOPS-12`."""
    if needle in haystack and _is_in_the_clear(haystack, needle):
        return True
    if (wanted := _outline(needle)) or _spellings(needle):
        return wanted in _outline(haystack) and bool(_places(haystack, needle, _unescaped(haystack)))
    return bool(normalise(needle)) and normalise(needle) in normalise(haystack)


def replaced(haystack: str, needle: str, by: str) -> str:
    """The text in plain characters, with `by` wherever it holds the value."""
    text = _unescaped(haystack)
    for start, end in _places(haystack, needle, text):
        text = text[:start] + by + text[end:]
    return text


def held_in(haystack: str, needles: Sequence[str]) -> list[str]:
    """The needles that it holds.

    A needle is skipped once a part of it is known to be absent. They are tried from the last, which among a trial's
    values is its id, a part of its scope, channel and actor.
    """
    held: list[str] = []
    within, absent = _outline(haystack), ""
    for each in reversed(needles):
        if absent and absent in each:
            continue
        if _outline(each) not in within:
            absent = each
        elif holds(haystack, each):
            held.insert(0, each)
    return held


def holds_all(haystack: str, needles: Iterable[str]) -> bool:
    for each in needles:  # noqa: SIM110 - `all` costs three times as much.
        if not holds(haystack, each):
            return False
    return True


def holds_any(haystack: str, needles: Iterable[str]) -> bool:
    for each in needles:  # noqa: SIM110 - `any` costs three times as much.
        if holds(haystack, each):
            return True
    return False


def quoted(texts: Iterable[str], joiner: str = " and ") -> str:
    listed = ""
    for text in texts:
        listed += f'{listed and joiner}"{text if len(text) <= _SHOWN else shortened(text)}"'
    return listed


def shortened(text: str, limit: int = _SHOWN) -> str:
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
