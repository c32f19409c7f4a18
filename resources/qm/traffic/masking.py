"""Finds secrets in people's words, by their form or by the words beside them. It errs towards masking too much."""

import re
from collections.abc import Iterator
from typing import Any

from qmeval.versus.questions.compile.scrub import tokens_in

_LABEL = re.compile(
    r"(?:^|_)(?:id|model|scope|thread|actor|campaign)$|[a-z](?:Id|Ref|Model)$|^(?:fireK|idempotency_k)ey$"
)
# The secret is each pattern's one group.
_FORMS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\Z))",
        r"\b(A[KS]IA[A-Z\d]{16}|AIza[\w-]{35})",
        # In an address: a login, a signed query, or a path that cannot be guessed, as a webhook's is.
        r"://[^\s/:@]{0,100}:([^\s/]{1,200})@",
        r"(?i)[?&#][\w-]{0,30}(?:key|sig|signature|code|auth|credential)=([\w%+/.~-]{4,})",
        r"(?<=\w)/((?=[a-z\d]*[A-Z])[A-Za-z\d]{20,})\b",
        # In a shell.
        r"\b[A-Z\d_]{0,40}_(?:KEY|PASS|AUTH)(?:_[A-Z\d_]{1,40})?\s?[=:]\s?[\"']?([^\s\"']+)",
        r"\s(?:-u|--user)[ =][\"']?[^\s:]{1,100}:([^\s\"']+)",
        r"\b(?:mysql|sshpass|login)\w*\b.{0,100}?\s-p ?[\"']?([^\s\"']+)",
        # A payment card, and a US social security number.
        r"(?<![\w.-])([2-6]\d{3}[ -]?(?:\d{4}[ -]?\d{4}[ -]?\d{4}|\d{6}[ -]?\d{5})|\d{3}-\d\d-\d{4})(?![\w-])",
    )
]
_CALLED = (
    r"(?<![a-z])(?:pass(?:word|wd|code|phrase)s?|pwd?|pass(?=:)|pin(?= (?:is|code|number|for)|:)|(?-i:PIN)|token|secret"
    r"|credentials?|(?:login|combination)(?= is|:)|cv[vc]|otp|(?:api|access|license|recovery) ?key"
    r"|(?:seed|recovery) phrase|(?:door|access|security|recovery|alarm|2fa) code)(?![a-z])"
    r"|密[碼码鑰钥]|口令|金鑰|驗證碼|验证码|パスワード|パスコード|暗証番号|トークン|APIキー"
)
_LETTER = "[!-~０-９Ａ-Ｚａ-ｚ]"
# The rest of the sentence, which goes on in the next line where this one only leads up to it.
_SPOKEN_OF = re.compile(
    rf"(?:{_CALLED})(?=(?P<rest>(?:[^\n。！？.!?]|[.!?](?=\S|$)|(?:(?<=[:：是は])|(?<=\bis))\s+){{0,80}}{_LETTER}{{0,200}}))",
    re.IGNORECASE,
)
_NAMED_AFTER = re.compile(
    rf"(?<!{_LETTER})({_LETTER}{{4,200}}) ?(?:is (?:the|my|our|your)|是|が)[^\n.,。，]{{0,20}}?(?:{_CALLED})",
    re.IGNORECASE,
)
_PHRASE = re.compile(r"(?:pass|seed |recovery )phrase(?: is|:)\s+([a-z]+(?: [a-z]+){3,23})", re.IGNORECASE)
_WORD = re.compile(f"{_LETTER}{{4,}}")
_NO_PLAIN_WORD = re.compile(r"\d|[a-z][A-Z]|\w[!#$%&*+=?^_~]")
_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d\S*|\d\d?[:/.]\d\d?\S{0,5}|\d\d?(?:[ap]m|st|nd|rd|th)", re.IGNORECASE)
# A password may be a plain word. "Saved" in "the password is saved" is not one.
_GIVEN = re.compile(
    r"(?:\b(?:is|to)\s|[:：=是為为はを])\s*(?:[\"'`「“](?P<quoted>[^\"'`」”]{4,80})[\"'`」”]"
    r"|(?P<bare>[A-Za-z][A-Za-z-]{5,})(?<!ed)(?<!ing)\s*(?:$|[.,;!(]|[^\0-\x7f]|(?:and|but|for|so)\b))"
    r"|^\W*(?:is )?(?P<short>\d{3})\b"
)
_PUNCTUATION = "\"'`.,;:()[]{}<>*"
_UNMISTAKABLE = 8


def masked(data: Any) -> Any:
    """A secret is masked wherever it stands, since a reply or a note may repeat it with nothing to mark it as one."""
    found = list(_strings(data))
    labels = "\n".join({text for key, text in found if _LABEL.search(key)})
    texts = dict.fromkeys(text for key, text in found if not _LABEL.search(key))
    secrets = dict.fromkeys(each for text in texts for each in _secrets(text))
    secrets = {each: None for each in secrets if each not in labels or not re.search(_pattern(each), labels)}
    if not secrets:
        return data
    marks = {secret: f"[secret {number}]" for number, secret in enumerate(secrets, 1)}
    anywhere = re.compile("|".join(map(_pattern, sorted(marks, key=len, reverse=True))))

    def mask(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {name: mask(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [mask(item, key) for item in value]
        is_text = isinstance(value, str) and not _LABEL.search(key)
        return anywhere.sub(lambda secret: marks[secret[0]], value) if is_text else value

    return mask(data, "")


def _pattern(secret: str) -> str:
    """A short one may be part of another word or id by chance. In JSON within a text, `\\n` ends a word."""
    if len(secret) >= _UNMISTAKABLE:
        return re.escape(secret)
    return rf"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=-p)){re.escape(secret)}(?![A-Za-z0-9])"


def _strings(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each with the name of its field."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from _strings(item, name)
            if isinstance(item, str) and _SPOKEN_OF.search(name):
                yield name, f"password: {item}"


def _secrets(text: str) -> Iterator[str]:
    yield from (each for form in (*_FORMS, _PHRASE) for each in form.findall(text))
    yield from (token for each in tokens_in(text) if _WORD.fullmatch(token := each.strip(_PUNCTUATION)))
    yield from _odd(_NAMED_AFTER.findall(text))
    for spoken in _SPOKEN_OF.finditer(text):
        yield from _odd(_WORD.findall(spoken["rest"]))
        yield from (given["quoted"] or given["bare"] or given["short"] for given in _GIVEN.finditer(spoken["rest"]))


def _odd(words: list[str]) -> Iterator[str]:
    bare = (word.strip(_PUNCTUATION) for word in words)
    odd = (word for word in bare if len(word) >= 4 and _NO_PLAIN_WORD.search(word))
    return (word.rstrip("!?") for word in odd if not _DATE_OR_TIME.fullmatch(word))
