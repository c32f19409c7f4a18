"""Text as a page holds it: cut to size, with nothing hidden, and with a reply's claim marked."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from qmeval.files.inert_text import visible
from qmeval.files.languages import base_language
from qmeval.meaning.grammar.acts import CLAIMS, Act
from qmeval.meaning.replies import Wording, answer_in, read_clauses, read_stance
from qmeval.wording import counted

_HAN = re.compile("[\u4e00-\u9fff]")
_SENTENCE = re.compile(r"\S.*?(?:[。！？]+|[.!?]+(?=\s)|$)", re.MULTILINE)
# A bare "Got it" is the claim only where the reply makes no plainer one.
_CLAIMING = (CLAIMS, {Act.RECEIPT, Act.ASSENT})


class Room(NamedTuple):
    """How much of a trial its page holds."""

    characters: int
    items: int
    rows: bool

    def fit(self, text: str) -> str:
        text = text.strip()
        return visible(text[: self.characters]) + self.rest_of(text)

    def rest_of(self, text: str) -> str:
        more = len(text) - self.characters
        return f"… [The report leaves out {counted(more, 'more character')}.]" if more > 0 else ""

    def fit_all(self, texts: Iterable[str]) -> list[str]:
        every = list(texts)
        more = len(every) - self.items
        return [*map(self.fit, every[: self.items]), *([f"The report leaves out {more:,} more."] if more > 0 else ())]


WHOLE = Room(characters=4000, items=100, rows=True)
BRIEF = Room(characters=600, items=12, rows=False)


def marked_reply(reply: str, lang: str, room: Room, *, surely_claims: bool = False) -> list[str]:
    """The reply in pieces, of which every second one claims the work. Empty for no reply."""
    if not (reply := reply.strip()):
        return []
    shown = reply[: room.characters]
    edges = [0, *(edge for span in _claims(reply, lang, surely_claims) for edge in span), len(shown)]
    pieces = [visible(shown[start:end]) for start, end in pairwise(edges)]
    return [*pieces[:-1], pieces[-1] + room.rest_of(reply)]


def _claims(reply: str, lang: str, surely: bool) -> list[tuple[int, int]]:
    """The sentences that hold a claiming clause. The whole reply says which those are, so no quotation is marked."""
    if not (surely or read_stance(reply, lang, Wording()).claims):
        return []
    answer = answer_in(reply)
    start = max(reply.rfind(answer), 0)
    sentences = list(_SENTENCE.finditer(reply[: WHOLE.characters], start))
    if len(sentences) > 1:
        clauses = read_clauses(reply, lang)
        for acts in _CLAIMING:
            claims = {(each.words, each.act) for each in clauses if each.act in acts}
            if found := [it.span() for it in sentences if any(c[:2] in claims for c in read_clauses(it[0], lang))]:
                return found
    return [(start, start + len(answer))] if answer and answer in reply else []


def language_of(text: str, asked_in: str) -> str:
    """The `lang` attribute, which picks a font and a voice. Models answer in the wrong language too."""
    base = base_language(asked_in)
    if not _HAN.search(text):
        return "en" if base in ("zh", "unknown") else asked_in
    # A bare `zh` would get Simplified glyphs, and the built-in cases are in Traditional.
    return asked_in if base in ("zh", "ja", "ko") and asked_in != "zh" else "zh-Hant"
