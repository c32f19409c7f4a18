"""Removes personal data from what a page showed. It errs towards removing too much."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

_SHORTEST_ECHO = 2
_MARKS = {"[email]", "[phone]", "[card]", "[token]"}

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_ENTITY = re.compile(r"&#?\w+;")
# A path with no query matches too, so that it is not searched again from each of its slashes.
_QUERY = re.compile(r"(?P<path>/[^\s?#;]*)(?:[?#;][^\s\"']+)?|\?[\w%.\[\]-]+=\S*")
_LOGIN = re.compile(r"(?<=://)[^\s/@]+@")
# Chinese has no spaces, so an address in it is first looked for in other scripts, to spare the sentence around it.
_EMAILS = [
    re.compile(rf'(?:"[\w .]{{1,64}}"|(?:{letter}|[.%+\'-]){{1,64}})[@＠](?:{letter}|-)+(?:[.．](?:{letter}|-)+)+')
    for letter in (r"[^\W\u2e80-\u9fff]", r"\w")
]
_NAMED_SECRET = re.compile(
    r"""(?P<name>
        \bbearer\s+ | authorization:\s*basic\s+ | (?:session|session_?id|sessid|\bsid)=
        | (?:token|(?:api|access|secret)[_ -]?key|secret|passw(?:or)?d)["']?\s*[=:]\s*(?:bearer\s+)?
    )(?:"[^"]*"|'[^']*'|\S+)""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_KNOWN_TOKEN = re.compile(
    r"\beyJ(?:(?<!-eyJ)[\w-]++|[\w-]{1,500}+)\.[\w-]+\.[\w-]*"
    r"|\b(?:sk|pk|rk|hf|whsec|glpat|github_pat|gh[pousr]|xox[a-z])[-_][\w-]{8,}"
    r"|\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b",
    re.ASCII,
)
_LONG_WORD = re.compile(r"[\w+=-]{16,}", re.ASCII)
_BASE64 = re.compile(r"[A-Za-z0-9+][A-Za-z0-9+/]{38,}=*")
_MASKED_CARD = re.compile(r"(?:\d[\d ]{3,7})?[*•]{2}[*• -]{2,14}\d{4}\b")
_DAY, _YEAR, _AMOUNT = r"[0-3]?\d", r"(?:19|20)\d\d", r"[1-9]\d{0,7}(?:[.,]\d{2,3}){0,3}"
# Dates and prices are what many a question turns on, so they are passed over.
_NUMBER = re.compile(
    rf"""(?P<harmless>(?:
            {_YEAR}[./-]{_DAY}[./-]{_DAY} | {_DAY}[./-]{_DAY}[./-]{_YEAR} | {_YEAR}-{_YEAR}
            | [$€£¥]\ ?{_AMOUNT} | {_AMOUNT}\ ?[€£¥] | \d{{1,6}}\.\d\d(?!\ \d)
        )(?![./-]?\d))
        | (?:\+|\((?=\d{{1,4}}\)))?\d(?:[\ ()./_\u2010-\u2015-]{{0,3}}\d){{6,}}""",
    re.VERBOSE,
)


def scrub(text: str, typed: Iterable[str] = ()) -> str:
    """`text` on one line, without personal data or any echo of the `typed` values."""
    text = _plain(text)
    for email in _EMAILS:
        text = email.sub("[email]", text)
    text = _KNOWN_TOKEN.sub("[token]", _NAMED_SECRET.sub(r"\g<name>[token]", text))
    text = _BASE64.sub(_encoded_token, _LONG_WORD.sub(_token, text))
    text = _NUMBER.sub(_number, _MASKED_CARD.sub("[card]", text))
    return _without_echoes(text, typed)


def tokens_in(text: str) -> Iterator[str]:
    """The keys, tokens and named secrets that `scrub` would remove, as they stand in the text."""
    yield from (match[0].removeprefix(match["name"]) for match in _NAMED_SECRET.finditer(text))
    yield from _KNOWN_TOKEN.findall(text)
    for pattern, mask in ((_LONG_WORD, _token), (_BASE64, _encoded_token)):
        yield from (match[0] for match in pattern.finditer(text) if mask(match) != match[0])


def scrub_url(url: str, typed: Iterable[str] = ()) -> str:
    """A page's address without its query string. A fragment is kept only where it is a route, as in `/#/cart`."""
    return scrub(re.split(r"\?|#(?!/)", url, maxsplit=1)[0].replace("/#/", "/"), typed)


def _plain(text: str) -> str:
    """As a person would read it, so that no encoding hides a pattern, and without query strings."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    # Before and after: decoding can put spaces into a query string, and can bring one to light.
    text = _without_queries(unquote(unquote(_without_queries(_LOGIN.sub("", text)))))
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def _without_queries(text: str) -> str:
    return _QUERY.sub(lambda match: match["path"] or "", text)


def _token(match: re.Match[str]) -> str:
    """Tells a random string from a slug such as `export-2026-reports`."""
    word = match[0]
    unbroken = any(len(run) >= 16 and not run.isalpha() and not run.isdigit() for run in re.split(r"[-_+=]", word))
    return "[token]" if unbroken or _turns(word) >= (4 if len(word) >= 24 else 5) else word


def _encoded_token(match: re.Match[str]) -> str:
    """Its slashes make base64 look like a path."""
    return "[token]" if _turns(match[0]) >= 6 else match[0]


def _turns(word: str) -> int:
    return len(re.findall(r"[a-z][A-Z0-9]|[0-9][A-Za-z]", word))


def _number(match: re.Match[str]) -> str:
    if match["harmless"]:
        return match[0]
    digits = sum(character.isdigit() for character in match[0])
    return "[card]" if digits >= 13 and not match[0].startswith("+") else "[phone]"


def _without_echoes(text: str, typed: Iterable[str]) -> str:
    """A page often repeats what was typed: "No results for …"."""
    values = sorted({scrub(value) for value in typed} - _MARKS, key=lambda value: (-len(value), value))
    patterns = [each for value in values if len(value.encode()) >= _SHORTEST_ECHO for each in _spellings(value)]
    if not patterns:
        return text
    echo = rf"(?<![A-Za-z0-9])(?:{'|'.join(patterns)})(?![A-Za-z0-9])"
    echo_or_mark = re.compile("|".join([echo, *map(re.escape, _MARKS)]), re.IGNORECASE)
    return echo_or_mark.sub(lambda match: match[0] if match[0] in _MARKS else "[typed]", text)


def _spellings(value: str) -> Iterator[str]:
    """As typed; with other punctuation, as in a slug; and each part of a name, as in "Hello, Maria"."""
    yield re.escape(value)
    words = re.findall(r"\[\w+\]|[^\W_]+", value)
    if len(words) > 1:
        yield r"[\W_]{0,3}".join(map(re.escape, words))
        if all(word[0].isupper() for word in words):
            yield from (f"(?-i:{re.escape(word)})" for word in words if len(word) > 2)
