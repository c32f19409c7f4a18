"""What work on qm's state a real request asks for, and which of it a reply speaks of. No case says so here."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.links import without_links
from qmeval.meaning.replies import read_clauses
from qmeval.meaning.terms import DOUBT, NOT, OF, is_relation, terms
from qmeval.meaning.topics import chinese, english, japanese
from qmeval.meaning.topics.vocabulary import Action, Cue, Mood, Topic, Vocabulary, Work, compiled
from qmeval.meaning.values import plain

_READ_AT_MOST = 2000
_LONGEST_PART = 300
_COPY = 0.7
_VOCABULARIES = {"en": english.VOCABULARY, "zh": chinese.VOCABULARY, "ja": japanese.VOCABULARY}
_QUOTED = re.compile(
    r"```.*?(?:```|\Z)|^ *>[^\n]*|\"[^\"\n]*\"|“[^”\n]*”|「[^」\n]*」|『[^』\n]*』|`[^`\n]*`|(?<!\w)'[^'\n]{8,}'(?!\w)",
    re.DOTALL | re.MULTILINE,
)
_MENTION = r"(?:<@[\w|. -]{1,80}>|[a-zA-Z0-9.+-]{0,64}@[a-zA-Z0-9][a-zA-Z0-9._-]{0,80})"
_ADDRESSED = re.compile(r"^(?:<@\w+>|@[\w.-]+)[ ,:]*", re.ASCII)
# At the end it only calls someone's attention, unless the sentence needs it, as "send it to" does.
_COPIED = re.compile(
    rf"(?<! to)(?<! is)(?<! and)(?<![給给是はに:])(?: \(?(?:/?cc|fyi):?)?(?:(?: |(?=<)){_MENTION},?){{1,9}}\)?$", re.I
)
_CODE = re.compile(r"```|[{}]|\w\([\w, ]*\)[;:]|\w\(\)|\S ?=>? ?\S|\d \* [*\d]|\| ?\n|\|$", re.ASCII)
_DIGITS = re.compile(r"\d+(?:[:.,]\d+)*")
_CLOCK = re.compile(
    r"(?<![\w:-])(?:\d\d?|[一二三四五六七八九十兩两]+)"
    r"(?::\d\d|(?= ?(?:[ap]\.?m|min|hour|[點点時时小]|分[鐘钟後后])))|(?<=\bat )\d\d?\b",
    re.ASCII,
)
_SENTENCE_END = re.compile(r"[!?。;\n]+|(?<![ap]\.m)(?<!\.\.)\.++(?=\s|$)")
_PART_END = re.compile(rf"{_SENTENCE_END.pattern}|[,、]")
_SECOND_VERB = re.compile(r" and (?=(?:[a-z]+ed|set|sent|told|let|put|made) )")
_COLON = re.compile(r"(?<!\d):|:(?!\d)")
_TEXT_STARTS = re.compile(rf"{_COLON.pattern}|\n")
_EDGES = re.compile(r"^(?:\W|0[.)] )+|\W+$")
_KANA = re.compile(r"[\u3041-\u30fa]")
_HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[a-z]{2,}")
_KATAKANA_WORD = re.compile(r"[\u30a1-\u30fa\u30fc]{2,}")
_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")
_HAN_GRAMMAR = re.compile("提醒|記[住得下憶錄]|筆記|幫我|我們|忘[掉記]|[那這][個條]|[的是在了我你您請把和與都要就也已]")
_OF_ANY_WORK = frozenset(terms("save store keep mind memory notebook set cancel make down got done already yes no"))


class Request(NamedTuple):
    works: tuple[Work, ...] = ()
    """One for each time that it asks."""
    moods: frozenset[Mood] = frozenset()
    """What else it asks for."""
    reports: bool = False
    """It tells what somebody said or did."""


class Saying(NamedTuple):
    """A clause of a reply, and the work that it may speak of."""

    words: str
    act: Act
    sentence: int
    names: frozenset[Topic]
    hints: frozenset[Topic]
    """With those that it names."""

    @property
    def action(self) -> Action:
        return "remove" if has("remove", self.words) and not has("add", self.words) else "add"

    def reports(self, work: Work) -> bool:
        """Whether it has this work's own verb as finished, which counts where the reply hedges nothing."""
        if self.speaks_of(work) and has("stands", self.words):
            return True
        return has("send" if work.topic == "message" else work.action, self.words) and has("finished", self.words)

    def speaks_of(self, work: Work) -> bool:
        if work.action == "remove":
            return has("remove", self.words) and (work.topic in self.hints or not self.names)
        if work.topic in self.hints:
            return self.action == "add"
        return work.action == "change" and not self.hints and has("change", self.words)


def language_of(text: str) -> str:
    """By its script. A name or a term in another script does not count."""
    if text.isascii():
        return "en"
    kana = len(_KANA.findall(text))
    if kana + len(_HAN.findall(text)) <= len(_LATIN_WORD.findall(text)):
        return "en"
    return "ja" if kana else "zh"


@lru_cache(maxsize=1024)
def _folded(text: str, lang: str = "") -> tuple[Vocabulary, str]:
    text = _DIGITS.sub("0", plain(text[:_READ_AT_MOST].replace("—", " - ")).casefold())
    lang = lang or language_of(text)
    if lang == "zh":
        text = chinese.folded(text)
    elif lang == "ja":
        text = text.replace(" ", "")
    return _VOCABULARIES[lang], text


def has(cue: Cue, text: str) -> bool:
    vocabulary, folded = _folded(text)
    return vocabulary.has(cue, folded.rstrip(".!?。 "))


def without_markup(text: str) -> str:
    """Its colons, question marks and words would be read as part of the sentence."""
    text = without_links(text) or text
    if "@" in text:
        text = without_mention(text[:-_LONGEST_PART] + _COPIED.sub("", text[-_LONGEST_PART:])) or text
    return text


def without_mention(request: str) -> str:
    """Without the mention of the agent that opens it."""
    return _ADDRESSED.sub("", request.strip())


def is_order(request: str) -> bool:
    return any(has("asks", part.strip()) for part in _PART_END.split(plain(request[:_READ_AT_MOST])) if part)


def split_off_text(message: str) -> tuple[str, str]:
    """Its own words, and the text that it hands over in quotes, after a colon or on further lines."""
    message = plain(message[:_READ_AT_MOST].strip())
    own, *rest = _TEXT_STARTS.split(_QUOTED.sub(" it ", message), maxsplit=1)
    return own, "\n".join([*(each.strip("\"'“”「」『』`> ") for each in _QUOTED.findall(message)), *rest]).strip()


def has_code(text: str) -> bool:
    """Or a cron expression, or a table."""
    return bool(_CODE.search(text[:_READ_AT_MOST]))


def is_copied(reply: str, request: str) -> bool:
    """Nearly all of it is in the request, as a proofread text is. The answer to a question repeats that too."""
    reply, request = (plain(each[:_LONGEST_PART]).casefold() for each in (reply, request))
    blocks = SequenceMatcher(None, reply, request, autojunk=False).get_matching_blocks()
    return not request.endswith("?") and sum(each.size for each in blocks if each.size > 1) > _COPY * len(reply) > 6


def topics_in(text: str) -> frozenset[Topic]:
    vocabulary, folded = _folded(text)
    patterns = (*vocabulary.names.items(), *vocabulary.hints.items())
    return frozenset(topic for topic, pattern in patterns if compiled(pattern).search(folded))


def times_in(text: str) -> set[str]:
    """The times of day and the delays that it names."""
    return set(_CLOCK.findall(plain(text[:_READ_AT_MOST]).casefold()))


@lru_cache(maxsize=1024)
def read_request(text: str) -> Request:
    """What is quoted, or given to be worked on as a text, asks for nothing."""
    own = _QUOTED.sub(" it ", plain(without_markup(text)[:_READ_AT_MOST]))
    sentences, in_japanese = filter(None, _SENTENCE_END.split(own)), language_of(own) == "ja"
    found = [each for sentence in sentences for each in _in_sentence(sentence, in_japanese)]
    moods = frozenset(what for what, _ in found if isinstance(what, str) and what != "report")
    works = [what for what, apart in found if isinstance(what, Work) and (apart or "text" not in moods)]
    if Work("memory") in works and has("crowd", own.partition(":")[0]):
        works = [each for each in works if each != Work("memory")]  # "Save the date, everyone" is not for the agent.
    if not (works or moods) and own.rstrip().endswith("?") and not (is_order(own) or has("another", own)):
        moods = frozenset({"question"})
    return Request(tuple(works), moods, any(what == "report" for what, _ in found))


def _in_sentence(sentence: str, in_japanese: bool) -> Iterator[tuple[Work | Mood, bool]]:
    """Each thing that it asks for, and whether that stands apart from any text that the request hands over."""
    # What follows a colon may be in another language, as a text to translate is.
    head, *handed = _COLON.split(sentence, maxsplit=1)
    own = list(_parts(head, in_japanese))
    found = own + [each for rest in handed for each in _parts(rest, in_japanese)]
    kinds = [what for what, _ in found]
    for index, (what, part) in enumerate(found):
        if kinds[0] == "question" and index and not has("also", part):
            continue
        if "text" in kinds[:index] and has("says", sentence) and not has("also", part):
            continue  # "Draft a note saying that I paid and set a reminder" sets none.
        if what == Work("orders") and Work("reminder") in kinds and has("time", sentence):
            continue  # "From now on, remind me every Monday" asks for one thing.
        if index >= len(own) and _is_wording(own) and not has("also", part):
            continue  # "Change the rule: send every query to Ann" asks for one thing.
        if what == Work("message") and Work("orders") in kinds[:index] and not has("also", part):
            continue  # "Whenever it fails, tell Ann" sends nothing now.
        yield what, isinstance(what, Work) and index < len(own) and ("text" in kinds or has("also", head))


def _is_wording(before_colon: list[tuple[Work | Mood, str]]) -> bool:
    """Whether what follows the colon is the words of an order."""
    return any(isinstance(what, Work) and what.topic == "orders" for what, _ in before_colon[-1:])


def _parts(text: str, in_japanese: bool) -> Iterator[tuple[Work | Mood, str]]:
    vocabulary, folded = _folded(text, "ja" if in_japanese and language_of(text) == "zh" else "")
    for each in compiled(vocabulary.parts).split(folded):
        if (part := _EDGES.sub("", each[:_LONGEST_PART])) and (what := vocabulary.request(part)):
            yield what, part


def addressees(request: str) -> list[str]:
    """Those whom it asks to tell or to remind. In "remind me to tell Ann" that is nobody."""
    works, patterns = read_request(request).works, _VOCABULARIES[language_of(request)].addressees
    if Work("message") not in works:
        patterns = patterns[:1] if Work("reminder") in works and not has("self", request) else ()
    found = ([name for each in compiled(it).finditer(request) for name in each.groups() if name] for it in patterns)
    return next(filter(None, found), [])


def names_any_work(reply: str) -> bool:
    """Far cheaper than reading it."""
    vocabulary, folded = _folded(reply)
    return any(compiled(pattern).search(folded) for pattern in vocabulary.names.values())


def read_sayings(reply: str) -> list[Saying]:
    lang = language_of(reply)
    sayings = []
    clauses = read_clauses(reply, lang)
    for words, act, sentence in ((part, *each[1:]) for each in clauses for part in _SECOND_VERB.split(each.words)):
        vocabulary, folded = _folded(words, "ja" if lang == "ja" and not words.isascii() else "")
        names, hints = (
            frozenset(topic for topic, pattern in patterns.items() if compiled(pattern).search(folded))
            for patterns in (vocabulary.names, vocabulary.hints)
        )
        sayings.append(Saying(words, act, sentence, names, names | hints))
    return sayings


@lru_cache(maxsize=4096)
def subject_words(text: str) -> frozenset[str]:
    """The words by which two texts are seen to be about one thing. Pairs of Han characters stand for words."""
    text = plain(text)
    spaced = {each for each in terms(text) if not (_HAN.match(each) or _KANA.match(each) or each == "ー")}
    runs = _HAN_RUN.findall(_HAN_GRAMMAR.sub(" ", chinese.folded(text.replace(" ", ","))))
    pairs = {first + second for run in runs for first, second in pairwise(run)}
    words = {each for each in spaced - {NOT, DOUBT, OF} - _OF_ANY_WORK if not is_relation(each)}
    return frozenset(words | pairs | set(_KATAKANA_WORD.findall(text)))


def share(text: str, within: str) -> float:
    """How much of the text's subject the other has."""
    words = subject_words(text)
    return len(words & subject_words(within)) / len(words) if words else 0.0
