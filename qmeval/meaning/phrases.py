"""A reply as the phrases that are compared with the work. Unlike a clause, a phrase keeps its times and codes."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from qmeval.meaning.grammar.acts import CLAIMS, Act, one_of
from qmeval.meaning.links import without_links
from qmeval.meaning.replies import READ_AT_MOST, answer_in, read_clauses
from qmeval.meaning.values import plain

_IRREGULAR = one_of("set sent told let put made wrote written took taken gave given got paid left kept dm'd")
PAST = rf"(?:[a-z']{{2,}}(?<!e)ed|{_IRREGULAR})\b"
"""An English verb in the past."""

_LONGEST = 300
_NOT_ITS_OWN = re.compile(r'```.*?(?:```|\Z)|^ *>[^\n]*|"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|~~[^~\n]*~~', re.S | re.M)
_MARKUP = re.compile(r"[*_`]|\((?=[a-z]+-\d+\))|(?<=-\d{5})\)|(?<=-\d{6})\)")
"""With the brackets round a code, which belongs to the phrase that it stands in."""
# In chat an emoji stands for a full stop.
_SENTENCE_END = re.compile(r"[。\n\u2600-\u2793\u27c0-\u27ff\U0001f000-\U0001faff]|(?<=[!?])|(?<=\.)(?<![ap]\.m\.) ")
_PHRASE_END = re.compile(
    r"[,;()、]| - | (?=but |until |without |rather than |instead of )"
    rf"| (?=(?:and|then) (?:i |i've |have |also |then )*{PAST})|(?=[並并]且?)"
)
_SUPPOSES = frozenset({Act.OFFER, Act.QUESTION, Act.CONDITION})
_MOVES = tuple(
    re.compile(each)
    for each in (
        r"\bfrom (.+?) to (.+)",
        r"\b(?:replaced|swapped) (.+?) (?:with|for) (.+)",
        r"(.+?)(?:→|->|から|[改換换移延調调挪][到成為为至])(.+)",
    )
)
_ANY_WORK = (
    "done ok okay sure got it i have 've 'll will that this is has been your all set saved added noted updated",
    "好的已經经了這这條条新增更完成",
)
_OWN_WORK = {
    "cron": ("reminder remind you for in from now minutes", "設设定提醒分鐘钟後后會会你"),
    "memory": ("remembered remember", "記记住下"),
    "standing_order": ("standing order", "常設设指示"),
    "removal": ("cancelled removed deleted forgotten", "取消刪删除掉"),
}
"""By the kind of work, the English words and the Chinese characters that only acknowledge it."""


class Phrase(NamedTuple):
    words: str
    """In lower case."""
    sentence: int
    acts: frozenset[Act]
    is_aside: bool
    """It is a courtesy, or it stands in or after an offer, a question or a condition."""

    @property
    def reports(self) -> bool:
        return not (self.is_aside or self.acts.isdisjoint(CLAIMS))

    @property
    def move(self) -> tuple[str, str]:
        """What was, and what took its place. Both are empty unless it puts it so."""
        found = next(filter(None, (each.search(self.words) for each in _MOVES)), None)
        return (found[1], found[2]) if found else ("", "")


def is_acknowledgement(reply: str, kinds: frozenset[str]) -> bool:
    """It says no more than that this work is done, with at most a delay or an id. Far cheaper than reading it."""
    return bool(_acknowledgement(kinds).fullmatch(reply))


@cache
def _acknowledgement(kinds: frozenset[str]) -> re.Pattern[str]:
    lists = [_ANY_WORK, *(_OWN_WORK[kind] for kind in sorted(kinds & _OWN_WORK.keys()))]
    words, characters = (" ".join(each) for each in zip(*lists, strict=True))
    between = rf"[\s.,!()。，！{characters}]*+"
    word = one_of(rf"Done I {words} [\da-f]{{8,}} \d+(?=_?[m分]) {words.title()}")
    return re.compile(rf"{between}(?:{word}\b{between})*+", re.ASCII)


@lru_cache(maxsize=16)
def read_phrases(reply: str, lang: str) -> tuple[Phrase, ...]:
    """Without what the reply quotes or strikes out."""
    text = plain(without_links(answer_in(reply)[:READ_AT_MOST]).replace("—", " - ")).casefold()
    phrases = []
    for number, sentence in enumerate(_SENTENCE_END.split(_MARKUP.sub("", _NOT_ITS_OWN.sub(" it ", text)))):
        supposed = False
        for words in filter(None, (each.strip()[:_LONGEST] for each in _PHRASE_END.split(sentence))):
            acts = frozenset(each.act for each in read_clauses(words, lang))
            supposed |= acts.isdisjoint(CLAIMS) and not acts.isdisjoint(_SUPPOSES)
            phrases.append(Phrase(words, number, acts, supposed or acts == {Act.COURTESY}))
    return tuple(phrases)
