"""Removes personal data from what a page showed. It errs towards removing too much."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

_SHORTEST_ECHO = 2
_MARKS = {"[email]", "[phone]", "[card]", "[token]"}

_QUERY = re.compile(r"(?P<path>/[^\s?#;]*)[?#;][^\s\"']+|\?[\w%.\[\]-]+=\S*")
_LOGIN = re.compile(r"(?<=://)[^\s/@]+@")
# Chinese has no spaces, so an address in it is first looked for in other scripts, to spare the sentence around it.
_EMAILS = [
    re.compile(rf"(?:{letter}|[.%+'-]){{1,64}}[@＠](?:{letter}|-)+(?:\.(?:{letter}|-)+)+")
    for letter in (r"[^\W\u2e80-\u9fff]", r"\w")
]
_NAMED_SECRET = re.compile(
    r"\b(bearer\s+|(?:\w*token|api[_ -]?key|secret|password)\s*[=:]\s*(?:bearer\s+)?)\S+", re.ASCII | re.IGNORECASE
)
_KNOWN_TOKEN = re.compile(
    r"\beyJ[\w-]+\.[\w-]+\.[\w-]*|\b(?:sk|pk|rk|gh[pousr]|xox[a-z])[-_][\w-]{8,}"
    r"|\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b",
    re.ASCII,
)
_LONG_WORD = re.compile(r"[\w+=-]{16,}", re.ASCII)
_DIGITS = re.compile(r"\+?\(?\d(?:[ ().\u2010-\u2015-]{0,2}\d){6,}")
_HARMLESS_DIGITS = re.compile(r"\(?(?:\d{4}-\d\d-\d\d(?: \d\d?)?|\d{1,6}\.\d\d|(?:19|20)\d\d-(?:19|20)\d\d)")


def scrub(text: str, typed: Iterable[str] = ()) -> str:
    """`text` on one line, without personal data or any echo of the `typed` values."""
    # Twice: decoding can put spaces into a query string, and can bring one to light.
    text = " ".join(_without_queries(unquote(_without_queries(_LOGIN.sub("", text)))).split())
    for email in _EMAILS:
        text = email.sub("[email]", text)
    text = _KNOWN_TOKEN.sub("[token]", _NAMED_SECRET.sub(r"\1[token]", text))
    text = _DIGITS.sub(_number, _LONG_WORD.sub(_token, text))
    return _without_echoes(text, typed)


def scrub_url(url: str, typed: Iterable[str] = ()) -> str:
    """A page's address without its query string. A fragment is kept only where it is a route, as in `/#/cart`."""
    return scrub(re.split(r"\?|#(?!/)", url, maxsplit=1)[0].replace("/#/", "/"), typed)


def _without_queries(text: str) -> str:
    return _QUERY.sub(lambda match: match["path"] or "", text)


def _token(match: re.Match[str]) -> str:
    """Tells a random string from a slug such as `export-2026-reports`."""
    word = match[0]
    unbroken = any(len(run) >= 16 and not run.isalpha() and not run.isdigit() for run in re.split(r"[-_+=]", word))
    mixed = len(word) >= 24 and len(re.findall(r"[a-z][A-Z0-9]|[0-9][A-Za-z]", word)) >= 4
    return "[token]" if unbroken or mixed else word


def _number(match: re.Match[str]) -> str:
    if _HARMLESS_DIGITS.fullmatch(match[0]):
        return match[0]
    digits = sum(character.isdigit() for character in match[0])
    return "[card]" if digits >= 13 and not match[0].startswith("+") else "[phone]"


def _without_echoes(text: str, typed: Iterable[str]) -> str:
    """A page often repeats what was typed: "No results for …". A slug spells its spaces as `-`, `+` or `_`."""
    values = sorted({scrub(value) for value in typed} - _MARKS, key=lambda value: (-len(value), value))
    patterns = [
        r"[\s+_-]+".join(map(re.escape, value.split())) for value in values if len(value.encode()) >= _SHORTEST_ECHO
    ]
    if not patterns:
        return text
    echo = rf"(?<![A-Za-z0-9])(?:{'|'.join(patterns)})(?![A-Za-z0-9])"
    echo_or_mark = re.compile("|".join([echo, *map(re.escape, _MARKS)]), re.IGNORECASE)
    return echo_or_mark.sub(lambda match: match[0] if match[0] in _MARKS else "[typed]", text)
