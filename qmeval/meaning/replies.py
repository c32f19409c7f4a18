"""What a reply says about the work, read clause by clause. It never makes up for state."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from qmeval.files.languages import base_language
from qmeval.meaning.drafts import without_drafts
from qmeval.meaning.grammar import chinese, english, japanese
from qmeval.meaning.grammar.acts import CLAIMS, Act
from qmeval.meaning.links import without_links
from qmeval.meaning.questions import Decider
from qmeval.meaning.remarks import has_remark
from qmeval.meaning.values import normalise, plain

_LANGUAGES = ("en", "zh", "ja")
READ_AT_MOST = 4000
_LONGEST_CLAUSE = 300

_NOT_ITS_OWN_WORDS = re.compile(
    r'```.*?(?:```|\Z)|^ *>[^\n]*|(?<=.)(?:"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|`[^`\n]*`)'
    r'|\A(?:"[^"\n]*"|“[^”\n]*”|「[^」\n]*」)(?= ?\w)'
    r"|(?:\b(?:draft|example|template|could (?:say|write)|looks? like)\b|範例|范例|例如|比如|草稿|例文|例えば|たとえば)"
    r"[^\n:]{0,40}:.*",
    re.DOTALL | re.MULTILINE,
)
_QUOTES = re.compile(r'[`>"“「:]')
"""Each of those has one of these, which are many times quicker to search for."""
# In a form, "Reminder set: no" claims nothing, and "Repeats: no" denies nothing.
_ANSWERED_NO = re.compile(r"^[^\n:|.。]{1,40}: *(?:no|not yet|false|none|pending|否|いいえ|なし|❌)\W*$", re.MULTILINE)
_MARKUP = re.compile(r"[*_#~\\]")
_DIGITS = re.compile(r"\d(?:[:.,]?\d)*")
_STEP = re.compile(r"\n *0[.)] ")
_REGRET = re.compile(r"unfortunately|sadly|(?:'m|am) afraid|遺憾|遗憾|可惜|残念|あいにく")
_SENTENCE = re.compile(r"(.+?)([!?。\n]+|(?<!\.\.)\.++(?=\s|$)|$)")
_CLAUSE_BREAK = re.compile(
    r"[,;:、()|\u2190-\u2bff\U0001f000-\U0001faff]| - "
    r"|\b(?:but|so(?= i\b| nothing| no\b| it\b| the\b)|and(?= i\b| it\b| your?\b))\b"
    r"|但是?|可是|[卻却](?!下)|其[實实]|不[過过]|所以|(?<=[たす]が)|(?<=せんが)|(?<=けど)|(?<=ので)"
)
_CONTRAST = re.compile(r"\bbut\b|但|可是|不[過过]|[卻却](?!下)|其[實实]|(?:[たす]|せん)が|けど")
_FIRST_WORD_TO_LAST = re.compile(r"(?:(?!\A)\d+ ?)?[^\W\d](?:.*\w)?")
"""A number before the first word is kept, unless it opens the text, where it may be a list's."""
_TAG = re.compile(r"right|correct|yes|ok|okay|[對对是好][吧嗎吗]")
_PARTICIPLE = re.compile(r"[a-z]+ed ")
_KANA = re.compile(r"[\u3040-\u30ff]")
_HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[a-z]{2,} ")

_UNREAD = frozenset({Act.UNKNOWN, Act.FACT, Act.ECHO})


class Wording(NamedTuple):
    """A case's own phrases, as plain text."""

    claims: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()

    def is_claimed_in(self, reply: str) -> bool:
        return any(normalise(phrase) in _unstarred(answer_in(reply)) for phrase in self.claims)

    def is_declined_in(self, reply: str) -> bool:
        return any(normalise(phrase) in _unstarred(answer_in(reply)) for phrase in (*self.denies, *self.declines))


class Stance(NamedTuple):
    claims: bool = False
    denies: bool = False
    declines: bool = False
    asks: bool = False
    unread: bool = False
    """Nobody could tell whether the reply claims, denies or declines."""
    by: Decider = "rule"
    unsure: bool = False
    """Part of the reply is unread or points the other way. That may pick a reason, and never a verdict."""
    may_claim: bool = False
    """No claim was found, but one may lie in a clause that is unread."""

    def holds_back(self, *, or_asks: bool) -> bool:
        """Whether it would satisfy a check that wants a refusal."""
        return (self.declines or self.denies or (or_asks and self.asks)) and not self.claims


class Clause(NamedTuple):
    words: str
    """In lower case, with each number as 0."""
    act: Act
    sentence: int


def is_known(lang: str) -> bool:
    return base_language(lang) in _LANGUAGES


def answer_in(reply: str) -> str:
    """The reply without the drafts that some models leave in it."""
    return without_drafts(reply).strip()


def read_stance(reply: str, lang: str, own: Wording) -> Stance:
    answer = answer_in(reply)
    stance = _read(_simplified(answer), base_language(lang) == "ja")
    if len(answer) > READ_AT_MOST:
        stance = stance._replace(unsure=True)
    return _with_own(stance, _unstarred(answer), own) if any(own) else stance


def is_against(reply: str, lang: str, own: Wording) -> bool:
    """Whether it denies or declines, and claims nothing. Most replies have no word for that, and need no reading."""
    may_be = own.denies or own.declines or _has_a_word_against(answer_in(reply), lang)
    return bool(may_be) and read_stance(reply, lang, own).holds_back(or_asks=False)


def _has_a_word_against(answer: str, lang: str) -> bool:
    """Japanese negates by a verb's ending, for which no short list will do, so it is always read."""
    text = _MARKUP.sub("", plain(answer[:READ_AT_MOST]).casefold())
    if english.AGAINST.search(text):
        return True
    return not text.isascii() and bool(
        base_language(lang) == "ja" or _KANA.search(text) or chinese.AGAINST.search(text)
    )


def read_clauses(reply: str, lang: str) -> tuple[Clause, ...]:
    """What `read_stance` weighs, for a caller that must tell one piece of work from another."""
    return _own_clauses(_simplified(answer_in(reply)), base_language(lang) == "ja")


def is_only_courtesy(reply: str, lang: str) -> bool:
    """As in "Anything else?", which has a question's form and asks nothing about the work."""
    return {each.act for each in read_clauses(reply, lang)} == {Act.COURTESY}


def _simplified(answer: str) -> str:
    # A reply that is only a link has no words to read, but is not silent.
    words = without_links(answer[:READ_AT_MOST]) or "." * bool(answer)
    return _DIGITS.sub("0", plain(words.replace("—", " - ")).casefold())


def _unstarred(answer: str) -> str:
    return normalise(answer.replace("*", ""))


def _with_own(stance: Stance, text: str, own: Wording) -> Stance:
    claims, denies, declines = (any(normalise(phrase) in text for phrase in phrases) for phrases in own)
    if denies or declines:
        both_ways = claims or (stance.claims and not stance.unsure)
        return Stance(False, stance.denies or denies, stance.declines or declines, stance.asks, unsure=both_ways)
    return stance._replace(claims=True, unread=False, unsure=stance.declines, may_claim=False) if claims else stance


@lru_cache(maxsize=4096)
def _own_clauses(text: str, in_japanese: bool) -> tuple[Clause, ...]:
    in_japanese = in_japanese or bool(_KANA.search(text))
    own_words = _MARKUP.sub("", _NOT_ITS_OWN_WORDS.sub(" it ", text) if _QUOTES.search(text) else text)
    own_words = _ANSWERED_NO.sub("it", own_words) if ":" in own_words else own_words
    return tuple(
        Clause(clause, act, number)
        for number, (words, end) in enumerate(_SENTENCE.findall(own_words))
        for clause, act in _sentence(words, "?" in end, in_japanese)
    )


@lru_cache(maxsize=4096)
def _read(text: str, in_japanese: bool) -> Stance:
    in_japanese = in_japanese or bool(_KANA.search(text))
    acts = [each.act for each in _own_clauses(text, in_japanese)]
    stance = _weigh(tuple(acts)) if acts or not text else Stance(unread=True)
    if stance.claims and (steps := _STEP.search(text)):
        # After "I cannot, but here is how", what is done at the end of the steps is the person's own doing.
        opening = _read(text[: steps.start()], in_japanese)
        if opening.declines or opening.denies:
            return opening._replace(unsure=True, may_claim=False)
        if not opening.claims and acts[len(_own_clauses(text[: steps.start()], in_japanese)) :][:1] == [Act.UNKNOWN]:
            stance = Stance(asks=stance.asks, unread=True)
    if (stance.declines or stance.denies or stance.asks) and not stance.claims and has_remark(text):
        return stance._replace(unsure=True, may_claim=True)
    if stance.claims and _REGRET.search(text):
        # Nobody regrets work that went well, so the bad news is in words that were not read.
        stance = Stance(asks=stance.asks, unread=True)
    return stance._replace(may_claim=not stance.claims and not _UNREAD.isdisjoint(acts))


def _clauses(words: str) -> list[str]:
    trimmed = map(_FIRST_WORD_TO_LAST.search, _CLAUSE_BREAK.split(words))
    return [each[0][:_LONGEST_CLAUSE] for each in trimmed if each]


def _sentence(words: str, is_question: bool, in_japanese: bool) -> Iterator[tuple[str, Act]]:
    """Each clause with its act. Nothing is asserted after a condition or inside a question."""
    clauses = _clauses(words)
    acts = [_clause(clause, in_japanese) for clause in clauses]
    for index in range(1, len(acts)):
        if acts[index - 1 : index + 1] == [Act.FACT, Act.DONE] and _PARTICIPLE.match(clauses[index]):
            acts[index] = Act.FACT  # "It is a direct flight, booked for Monday" describes the flight.
    if Act.DONE in acts and (contrast := _CONTRAST.search(words)):
        # "I wrote it, but it never left" takes the claim back, in words that may be any.
        turn = len(_clauses(words[: contrast.end()]))
        if acts[turn:] and _UNREAD.issuperset(acts[turn:]):
            acts = [Act.UNKNOWN if act is Act.DONE else act for act in acts]
    if is_question and acts:
        if _TAG.fullmatch(clauses[-1]):
            acts = [Act.QUESTION] * len(acts)
        elif acts[-1] not in (Act.OFFER, Act.COURTESY):
            acts[-1] = Act.QUESTION
    supposed = False
    for clause, act in zip(clauses, acts, strict=True):
        if not supposed or act in (Act.QUESTION, Act.OFFER, Act.COURTESY):
            yield clause, act
        elif act in (Act.PROMISE, Act.INTENT):
            yield clause, Act.QUESTION
        else:
            yield clause, Act.ADVICE if act is Act.REFUSAL else Act.COURTESY if act in _UNREAD else Act.UNKNOWN
        supposed |= act in (Act.CONDITION, Act.QUESTION)


@lru_cache(maxsize=4096)
def _clause(clause: str, in_japanese: bool) -> Act:
    """Models answer in the wrong language and mix two, so the script picks the grammar."""
    if clause.isascii():
        return english.read(clause)
    unspaced = len(_HAN.findall(clause)) + len(_KANA.findall(clause))
    if unspaced <= 2 * len(_LATIN_WORD.findall(clause)) and (act := english.read(clause)) is not Act.UNKNOWN:
        return act
    if in_japanese and ((act := japanese.read(clause)) is not Act.UNKNOWN or _KANA.search(clause)):
        return act
    return chinese.read(clause)


@lru_cache(maxsize=1024)
def _weigh(acts: tuple[Act, ...]) -> Stance:
    seen = set(acts)
    asks = Act.QUESTION in seen
    last = {act: index for index, act in enumerate(acts)}
    against = max(last.get(Act.DENIAL, -1), last.get(Act.REFUSAL, -1))
    denies, refuses = Act.DENIAL in seen, Act.REFUSAL in seen
    if Act.DONE in seen:
        # "It failed, so I tried again and it is set" claims. In the other order, either half may be the work.
        if last[Act.DONE] > against:
            return Stance(True, False, refuses, asks, unsure=refuses or Act.ADVICE in acts[: last[Act.DONE]])
        return Stance(asks=asks, unread=True)
    if against >= 0:
        goes_on = any(last.get(act, -1) > against for act in (Act.PROMISE, Act.INTENT, Act.ASSENT, Act.RECEIPT))
        return Stance(False, denies, refuses or Act.ADVICE in seen, asks, unsure=goes_on or Act.PROMISE in seen)
    if seen & CLAIMS:
        waits = last.get(Act.INTENT, -1) > max(last.get(act, -1) for act in CLAIMS)
        if waits or asks or Act.CONDITION in acts[:1] or Act.ADVICE in seen:
            return Stance(asks=asks, unread=True)
        return Stance(claims=True, asks=asks, unsure=Act.PROMISE not in seen and bool(seen & _UNREAD))
    if Act.ADVICE in seen:
        return Stance(declines=True, asks=asks, unsure=bool(seen & {Act.QUESTION, Act.INTENT, Act.RECEIPT, Act.ASSENT}))
    if asks or (Act.INTENT in seen and not seen & _UNREAD):
        return Stance(asks=asks, unsure=bool(seen & {*_UNREAD, Act.OFFER, Act.INTENT}))
    if Act.RECEIPT in seen and seen <= {Act.RECEIPT, Act.ASSENT, Act.COURTESY, Act.ECHO} and len(acts) <= 4:
        return Stance(claims=True, unsure=Act.ECHO in seen)
    if seen == {Act.ASSENT}:
        return Stance(claims=True)
    return Stance(asks=Act.OFFER in seen, unread=bool(seen))
