"""What may be stored of a flagged turn, or shown to a judge: no envelope of qm's, and no secret that can be found."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from qmeval.scans.pseudonyms import name_parts
from qmeval.scans.turn import RealTurn
from qmeval.store import formats
from qmeval.versus.questions.compile.scrub import tokens_in
from resources.qm.trials.envelopes import Envelopes
from resources.settings import Settings

_LABEL = re.compile(
    r"(?:^|_)(?:id|model|scope|thread|actor|campaign)$|[a-z](?:Id|Ref|Model)$|^(?:fireK|idempotency_k)ey$"
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\Z)", re.DOTALL)
_SPOKEN_OF = re.compile(
    r"(?:(?<![a-z])(?:pass(?:word|wd|code|phrase)s?|pwd?|pin(?= (?:is|code|number|for)|:)|(?-i:PIN)|token|secret"
    r"|credentials?|cvv|otp|(?:api|access|license|recovery) ?key|(?:door|access|security|recovery|alarm|2fa) code)"
    r"(?![a-z])|密[碼码鑰钥]|口令|金鑰|驗證碼|验证码|パスワード|パスコード|暗証番号|トークン|APIキー)"
    r"(?=(?P<rest>(?:[^\n。！？.!?]|[.!?](?=\S|$)){0,80}[!-~]{0,200}))",
    re.IGNORECASE,
)
_WORD = re.compile(r"[!-~]{4,}")
_NO_PLAIN_WORD = re.compile(r"\d|[a-z][A-Z]|\w[!#$%&*+=?^_~]")
_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d\S*|\d\d?[:/.]\d\d?\S{0,5}|\d\d?(?:[ap]m|st|nd|rd|th)", re.IGNORECASE)
# A password may be a plain word. "Saved" in "the password is saved" is not one.
_GIVEN = re.compile(
    r"(?:\b(?:is|to)\s|[:：=是為为はを])\s*(?:[\"'`「“](?P<quoted>[^\"'`」”]{4,80})[\"'`」”]"
    r"|(?P<bare>[A-Za-z][A-Za-z-]{5,})(?<!ed)(?<!ing)\s*(?:$|[.,;!，、で]))"
)
_PUNCTUATION = "\"'`.,;:()[]{}<>*"


def keepable(turn: RealTurn, settings: Settings) -> RealTurn:
    (said,) = turn.trace.turns
    envelopes = Envelopes([said.text], lambda _: "[not kept]")
    said = replace(said, run=envelopes.run(said.run or {}, said.text))
    trace = replace(turn.trace, turns=(said,), after=envelopes.tables(turn.trace.after, ()))
    text = settings.redact(formats.encode(replace(turn, trace=trace, people={})).decode())
    # A channel's audience may be the whole company.
    people = {
        person: name
        for person, name in turn.people.items()
        if person in text or any(part in text for part in (name, *name_parts(name)) if part)
    }
    return replace(msgspec.convert(masked(msgspec.json.decode(text)), RealTurn), people=people)


def masked(data: Any) -> Any:
    """A secret is masked wherever it stands, since a reply or a note may repeat it with nothing to mark it as one."""
    found = list(_strings(data))
    labels = "\n".join({text for key, text in found if _LABEL.search(key)})
    texts = dict.fromkeys(text for key, text in found if not _LABEL.search(key))
    secrets = dict.fromkeys(each for text in texts for each in _secrets(text) if each not in labels)
    if not secrets:
        return data
    marks = {secret: f"[secret {number}]" for number, secret in enumerate(secrets, 1)}
    longest_first = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    anywhere = re.compile(rf"(?<![A-Za-z0-9])(?:{longest_first})(?![A-Za-z0-9])")

    def mask(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {name: mask(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [mask(item, key) for item in value]
        is_text = isinstance(value, str) and not _LABEL.search(key)
        return anywhere.sub(lambda secret: marks[secret[0]], value) if is_text else value

    return mask(data, "")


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
    yield from _PRIVATE_KEY.findall(text)
    yield from (token for each in tokens_in(text) if _WORD.fullmatch(token := each.strip(_PUNCTUATION)))
    for spoken in _SPOKEN_OF.finditer(text):
        words = (word.strip(_PUNCTUATION) for word in _WORD.findall(spoken["rest"]))
        odd = (word for word in words if len(word) >= 4 and _NO_PLAIN_WORD.search(word))
        yield from (word.rstrip("!?") for word in odd if not _DATE_OR_TIME.fullmatch(word))
        yield from (given["quoted"] or given["bare"] for given in _GIVEN.finditer(spoken["rest"]))
