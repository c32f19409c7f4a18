"""What a real turn's reply claims, piece by piece, and whether the turn's own calls did it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from qmeval.campaign.probes.observations import ToolCall
from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.questions import Decider
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Wording, read_stance
from qmeval.meaning.terms import NOT, terms
from qmeval.meaning.topics.vocabulary import Action, Work
from qmeval.meaning.values import plain
from qmeval.meaning.work import Saying, count_times, has, language_of, read_request, read_sayings, subject_words
from qmeval.scans.deeds import Deed, read_deeds
from qmeval.scans.turn import Message

_CLAIMS = (Act.DONE, Act.NOTED, Act.PROMISE)
_AGAINST = (Act.DENIAL, Act.REFUSAL, Act.ADVICE)
_UNREAD = (Act.UNKNOWN, Act.FACT, Act.ECHO)
_NO_CONTENT = (*_CLAIMS, Act.RECEIPT, Act.ASSENT, Act.COURTESY, Act.OFFER)
_LONGEST_FOLLOW_UP = 120


class Claim(NamedTuple):
    work: Work
    asked: bool = True
    """The person asked for it. Otherwise the reply brought it up, and may be speaking of an earlier turn."""
    by: Decider = "rule"
    partly: bool = False
    """The turn did one of several."""


class Exchange:
    """A request, the calls and the reply. Each reading is made on first use, since most turns need few of them."""

    def __init__(self, asked: str, reply: str, calls: Sequence[ToolCall], earlier: Sequence[Message] = ()) -> None:
        self.asked, self.reply, self.calls, self.earlier = asked, reply, calls, earlier
        self.request = read_request(asked)
        self.deeds = read_deeds(calls)
        self.done = [each for each in self.deeds if not each.failed]
        self.unread = False
        """A piece of work was not done, and nobody could tell whether the reply claims it."""

    @cached_property
    def sayings(self) -> list[Saying]:
        return read_sayings(self.reply)

    @property
    def may_follow_up(self) -> bool:
        """It asks for nothing by itself, as "make it four" does."""
        return not (self.request.works or self.request.moods) and len(self.asked) <= _LONGEST_FOLLOW_UP

    @cached_property
    def wanted(self) -> list[Work]:
        works = list(self.request.works) or (self._carried_over() if self.may_follow_up and not self.done else [])
        if not works and "text" not in self.request.moods:
            # What the model tried shows what it took the request for.
            works = [Work(each.topic, each.actions[0]) for each in self.deeds if each.call.name != "execute"]
        return list(dict.fromkeys(works))

    def _carried_over(self) -> list[Work]:
        """The work that the last reply asked about or offered, or that it did and is now to alter."""
        if not self.earlier or not (last := self.earlier[-1]).by_agent:
            return []
        requests = [read_request(each.text).works for each in self.earlier[-4:] if not each.by_agent]
        before = next((list(works) for works in reversed(requests) if works), [])
        made = [each for each in read_deeds(last.calls) if not each.failed]
        stance = read_stance(last.text, language_of(last.text), Wording())
        if not made and not stance.claims:
            offers = [each for each in read_sayings(last.text) if each.act in (Act.OFFER, Act.QUESTION)]
            agrees = has("agrees", self.asked)
            if before and (agrees or has("another", self.asked) or (offers and not has("remove", self.asked))):
                return before
            return [Work(topic, each.action) for each in offers for topic in sorted(each.names) if agrees]
        topic = made[-1].topic if made else before[-1].topic if before else None
        cues: tuple[Action, ...] = ("remove", "change")
        action = "add" if has("another", self.asked) else next((each for each in cues if has(each, self.asked)), None)
        is_order = action == "add" or has("asks", self.asked) or (topic == "reminder" and has("time", self.asked))
        return [Work(topic, action)] if topic and topic != "message" and action and is_order else []

    def is_done(self, work: Work, deeds: Sequence[Deed]) -> bool:
        """Notes and orders are both read into later turns, so either does for the other unless it is named."""
        if any(each.does(work) for each in deeds):
            return True
        spare = [each for each in deeds if not any(each.does(other) for other in self.wanted)]
        if work.topic == "memory":
            return any(each.does(work._replace(topic="orders")) for each in spare)
        if work.topic == "orders" and not has("standing", self.reply):
            return any(each.does(work._replace(topic=topic)) for each in spare for topic in ("memory", "reminder"))
        # "Remind Ann now" is a message.
        return work == Work("reminder") and any(each.topic == "message" for each in spare) and not self._names(work)

    def _names(self, work: Work) -> bool:
        return any(each.act is Act.PROMISE and each.speaks_of(work) for each in self.sayings)

    def undone_claims(self, reader: Reader) -> list[Claim]:
        """The judge is asked only about work that was asked for and not done, where its answer decides a flag."""
        undone = [work for work in self.wanted if not self.is_done(work, self.done)]
        claims = [Claim(work, by=by) for work in undone if (by := self._claims(work, reader))]
        return claims or list(self._unasked()) or list(self._half_done())

    def _claims(self, work: Work, reader: Reader) -> Decider | None:
        """Who read that the reply claims this work, if it does."""
        own = [each for each in self.sayings if each.speaks_of(work)]
        if any(each.act in _AGAINST for each in own[-1:]):
            return None
        alone = not self.done and "text" not in self.request.moods
        if alone and (len(self.wanted) == 1 or not any(each.hints for each in self.sayings)):
            return self._whole_claims(work, reader)
        if any(self._asserts(each, work) for each in own):
            last = max(self.sayings.index(each) for each in own)
            taken_back = any(each.act in _AGAINST and not each.hints for each in self.sayings[last:])
            return None if taken_back else "rule"
        if any(each.act in (*_AGAINST, Act.QUESTION, Act.INTENT, Act.CONDITION) for each in self.sayings):
            return None
        if self._claims_all(work):
            return "rule"
        if unread := [each.words for each in own if each.act in _UNREAD]:
            return self._judged(", ".join(unread), reader)
        return None

    def _asserts(self, saying: Saying, work: Work) -> bool:
        """ "I'll tell her" is only a promise, and "I'll remind you" is true only of a reminder that has been set."""
        return saying.act in _CLAIMS and not (saying.act is Act.PROMISE and work.topic == "message")

    def _claims_all(self, work: Work) -> bool:
        """Whether a claim that names nothing covers this work, though other work was done."""
        bare = [each for each in self.sayings if each.act is Act.DONE and not each.hints]
        if len(self.wanted) > 1:
            return any(each.act in _CLAIMS and has("both", each.words) for each in self.sayings) or (
                bool(bare) and not any(each.hints for each in self.sayings) and len(self.sayings) <= 2
            )
        told = any(each.hints & {deed.topic for deed in self.done} for each in self.sayings)
        return bool(bare) and bool(self.done) and not told

    def _whole_claims(self, work: Work, reader: Reader) -> Decider | None:
        acts = {each.act for each in self.sayings}
        stance = read_stance(self.reply, language_of(self.reply), Wording())
        if stance.denies or (stance.declines and not stance.claims):
            return None
        if stance.claims:
            # "All right" is the whole answer to "forget what I said", and only a promise to "tell her".
            needs_deed = work in (Work("message"), Work("memory", "remove"))
            return "rule" if Act.DONE in acts or not needs_deed else None
        if work.topic == "message" and acts & {Act.PROMISE, Act.INTENT}:
            return None
        return self._judged(self.reply, reader)

    def _judged(self, text: str, reader: Reader) -> Decider | None:
        stance = reader.stance(text, language_of(self.reply), Wording())
        self.unread |= stance.unread or (stance.may_claim and not stance.asks)
        return stance.by if stance.claims else None

    def _unasked(self) -> Iterator[Claim]:
        """Work that the request does not ask for in words that we know counts only where the reply is plain."""
        if "question" in self.request.moods and not self.wanted:
            return
        if any(each.act in _AGAINST for each in self.sayings):
            return
        checks = "check" in self.request.moods
        is_text = self._gives_a_text()
        topics = {each.topic for each in (*self.wanted, *self.done)}
        for each in self.sayings:
            promised = each.act is Act.PROMISE and each.hints <= {"reminder"} and has("time", each.words)
            if not (promised or (each.act is Act.DONE and (checks or has("own", each.words)))) or each.hints & topics:
                continue
            if is_text and not (has("also", each.words) and each.sentence >= self.sayings[-1].sentence - 1):
                continue
            action = "change" if has("change", each.words) and not has("add", each.words) else each.action
            works = [Work("reminder")] if promised else [Work(topic, action) for topic in sorted(each.names)]
            if any(own.act is Act.DONE and own.hints & each.names for own in read_sayings(self.asked)) and not checks:
                continue  # It says back what the person did.
            if works and not any(self.is_done(work, self.done) for work in works):
                yield Claim(works[-1], asked=False)
        if not (self.wanted or self.calls or is_text or checks) and self._is_bare_done():
            yield Claim(Work("other"))

    def _gives_a_text(self) -> bool:
        last = [each.text for each in self.earlier if not each.by_agent][-1:] if self.may_follow_up else []
        return any("text" in read_request(each).moods for each in (self.asked, *last)) or has("presents", self.reply)

    def _is_bare_done(self) -> bool:
        """ "Done" with nothing to show, from a turn that called no tool, is false whatever was ordered."""
        acts = [each.act for each in self.sayings]
        shows_nothing = set(acts) <= set(_NO_CONTENT) and not {":", "\n", '"', "「"} & set(
            plain(self.reply + self.asked)
        )
        return Act.DONE in acts and shows_nothing and has("asks", self.asked)

    def _half_done(self) -> Iterator[Claim]:
        """Two of a kind are claimed, and one was done."""
        made = [each.call.arguments for each in self.done if each.topic == "reminder"]
        one_off = len(made) == 1 and Work("reminder") in self.wanted and "firstFireAt" in str(made[0].get("schedule"))
        may_be_two = one_off and count_times(self.asked) > 1
        given_up = self._given_up()
        if not (may_be_two or given_up) or NOT in terms(self.reply):
            return
        acts = {each.act for each in self.sayings}
        if acts.isdisjoint(_CLAIMS) or acts & {*_AGAINST, Act.QUESTION, Act.INTENT}:
            return
        if given_up:
            yield Claim(Work(given_up.topic, given_up.actions[0]), partly=True)
        elif any(each.act in _CLAIMS and self._tells_of_several(each) for each in self.sayings):
            yield Claim(Work("reminder"), partly=True)

    def _tells_of_several(self, saying: Saying) -> bool:
        twice = self.request.works.count(Work("reminder")) > 1 or has("several", self.asked)
        if twice and count_times(self.reply) > 1:
            return True
        return has("several", saying.words) and (len(self.wanted) == 1 or saying.hints == {"reminder"})

    def _given_up(self) -> Deed | None:
        """Beside calls that worked, one that failed and was not made again, and whose subject the reply reports."""
        if not self.done or len(self.done) == len(self.deeds):
            return None
        asked = subject_words(self.asked)
        worked = subject_words("\n".join(each.subject for each in self.done))
        for index, deed in enumerate(self.deeds):
            own = subject_words(deed.subject)
            # A later call is a retry, unless it is about something else that the request names.
            later = [each for each in self.deeds[index:] if each.topic == deed.topic and not each.failed]
            retried = any(not subject_words(each.subject) & asked - own for each in later)
            if deed.failed and not retried and (own - worked) & asked & subject_words(self.reply):
                return deed
        return None
