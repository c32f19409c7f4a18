"""Finds the secrets among the settings, and removes them from text that is shown or stored."""

import json
import re
from collections.abc import Collection, Iterable
from urllib.parse import quote, unquote

MASK = "[redacted]"

_SECRET_NAME = re.compile(r"SECRET|PASSWORD|PASSWD|WEBHOOK|(?:KEY|TOKEN|_PASS|_PWD|CREDENTIALS?)$", re.IGNORECASE)
# Up to the last @ of the authority, since people leave an @ in a password unescaped.
_URL_PASSWORD = re.compile(r"""(://[^\s:/@"'\\]*:)([^\s/"\\]+)(?=@)""")
_LOOSE_URL_PASSWORD = re.compile(r"(postgres[\w+]*://[^\s:/@]*:)(\S+)(?=@)")
_KEYWORD_PASSWORD = re.compile(r"""(password\s*=\s*)('[^']*'|"[^"]*"|[^\s&"']+)""", re.IGNORECASE)
# Masking a short or ordinary word wherever it occurs would damage the evidence, and reveal the word.
_SHORTEST = 6
_WORD = re.compile(r"[A-Za-z]{1,11}")
# Short enough to turn up inside a timestamp, where a mask would break the JSON.
_NUMBER = re.compile(r"\d{1,13}")
_ORDINARY = frozenset({"postgres", "password", "secret", "example", "default", "enabled", "disabled"})


def secrets_among(values: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Every spelling of every secret in these (name, value) pairs, longest first."""
    found = set()
    for name, value in values:
        if _SECRET_NAME.search(name) and (name.upper().endswith(("SECRET", "PASSWORD")) or not _WORD.fullmatch(value)):
            found.add(value.strip())
        for pattern in (_URL_PASSWORD, _LOOSE_URL_PASSWORD, _KEYWORD_PASSWORD):
            for match in pattern.finditer(value):
                password = match[2].strip("'\"")
                found |= {password, unquote(password)}
    spellings = {
        spelling
        for secret in found
        if len(secret) >= _SHORTEST and secret.lower() not in _ORDINARY and not _NUMBER.fullmatch(secret)
        for spelling in (secret, json.dumps(secret)[1:-1], quote(secret, safe="", errors="replace"))
    }
    return tuple(sorted(spellings, key=lambda spelling: (-len(spelling), spelling)))


def redact(text: str, secrets: Iterable[str], made_up: Collection[str] = ()) -> str:
    """Masks the secrets, and the password of any URL unless a trial made it up. JSON text stays valid."""
    for secret in secrets:
        text = text.replace(secret, MASK)
    return _URL_PASSWORD.sub(lambda found: found[0] if unquote(found[2]) in made_up else found[1] + MASK, text)
