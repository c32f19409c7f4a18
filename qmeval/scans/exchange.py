"""A real turn's request, calls and reply, and the work that the request is for."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from qmeval.campaign.probes.observations import ToolCall
from qmeval.meaning.grammar.acts import CLAIMS, Act
from qmeval.meaning.topics.vocabulary import Action, Topic, Work
from qmeval.meaning.work import (
    Saying,
    has,
    is_order,
    read_request,
    read_sayings,
    split_off_text,
    subject_words,
    times_in,
    topics_in,
    without_markup,
)
from qmeval.scans.deeds import TOOLS, Deed, read_deeds
from qmeval.scans.turn import Message

NO_CONTENT = CLAIMS | {Act.RECEIPT, Act.ASSENT, Act.COURTESY, Act.OFFER}
_LONGEST_FOLLOW_UP = 160
_MEANT = 0.3
"""The share of a stored text's words that shows a request to be about it."""


class Exchange:
    """Each reading is made on first use, since most turns need few of them."""

    def __init__(
        self,
        asked: str,
        reply: str,
        calls: Sequence[ToolCall],
        earlier: Sequence[Message] = (),
        stored: Mapping[Topic, Sequence[str]] | None = None,
    ) -> None:
        """`stored` has each reminder, note and order that stood when the turn began."""
        self.asked, self.reply, self.calls = without_markup(asked), without_markup(reply), calls
        self.written = asked
        """The request with its links and markup."""
        self.earlier = [replace(each, text=without_markup(each.text)) for each in earlier]
        self.stored = stored or {}
        self.request = read_request(asked)
        self.deeds = read_deeds(calls)
        self.done = [each for each in self.deeds if not each.failed]

    @cached_property
    def own_words(self) -> str:
        """The request without any text that it hands over."""
        return split_off_text(self.asked)[0]

    @cached_property
    def sayings(self) -> list[Saying]:
        return read_sayings(self.reply)

    @cached_property
    def acts(self) -> frozenset[Act]:
        return frozenset(each.act for each in self.sayings)

    @property
    def holds_back(self) -> bool:
        """Some clause of the reply denies or refuses."""
        return not self.acts.isdisjoint({Act.DENIAL, Act.REFUSAL})

    @property
    def may_follow_up(self) -> bool:
        """It asks for nothing by itself, as "make it four" does."""
        return not (self.request.works or self.request.moods) and len(self.asked) <= _LONGEST_FOLLOW_UP

    @property
    def alteration(self) -> Action | None:
        """What a request such as "drop the weekend one" does to something that it does not name."""
        actions: tuple[Action, ...] = ("remove", "change")
        if not self.may_follow_up or split_off_text(self.asked)[1]:
            return None
        shown: Action | None = "change" if has("change", self.reply) and not has("add", self.reply) else None
        return next((each for each in actions if has(each, self.asked)), shown)

    @cached_property
    def previous(self) -> "Exchange | None":
        """The thread's last turn."""
        if not self.earlier or not (last := self.earlier[-1]).by_agent:
            return None
        asked = "".join(each.text for each in self.earlier[-2:-1] if not each.by_agent)
        return Exchange(asked, last.text, last.calls, self.earlier[:-2], self.stored)

    @property
    def touched(self) -> list[Topic]:
        """The state that its calls read, wrote or tried to write."""
        read = [TOOLS[each.name] for each in self.calls if each.name in TOOLS]
        return read + [each.topic for each in self.deeds if each.topic != "other"]

    @property
    def only_looked(self) -> bool:
        return bool(self.touched) and not self.deeds

    @cached_property
    def names_qms(self) -> bool:
        """Either side, outside any text that it hands over, uses a word that is qm's own."""
        return has("qms", self.own_words) or any(has("qms", each.words) for each in self.sayings)

    @cached_property
    def own_topic(self) -> Topic | None:
        """The work that this turn is about."""
        topics = self.touched
        if not (topics or self.asks_for_a_text) and (self.names_qms or (self.may_follow_up and self.wanted)):
            named = [name for each in self.sayings for name in sorted(each.names)]
            topics = [each.topic for each in self.request.works or self.wanted] or named
        return topics[-1] if topics else None

    @cached_property
    def topic(self) -> Topic | None:
        """The work that the thread is about after this turn. A longer answer changes the subject, as thanks do not."""
        goes_on = sum(each.act not in NO_CONTENT for each in self.sayings) <= 1 or "check" in self.request.moods
        return self.own_topic or (self.previous.topic if self.previous and goes_on else None)

    @cached_property
    def page(self) -> str:
        """What has been said since the last work on qm's state. The request may be to edit a list or a draft there."""
        last = self.previous
        return f"{last.page}\n{last.asked}\n{last.reply}" if last and not last.own_topic else ""

    @property
    def asks_for_a_text(self) -> bool:
        """A follow-up to a request for a text is for a text too."""
        last = self.previous if self.may_follow_up else None
        return "text" in self.request.moods or bool(last and last.asks_for_a_text and not last.touched)

    @cached_property
    def gives_a_text(self) -> bool:
        """Then "I've removed it" is about the text."""
        return self.asks_for_a_text or has("presents", self.reply)

    @cached_property
    def meant(self) -> Topic | None:
        """The kind of stored thing that the request has the words of, unless the page has them too."""
        words = frozenset(filter(str.isalpha, subject_words(self.asked) - subject_words(self.page)))
        shares = [
            (len(words & own) / min(len(own), len(words)), topic)
            for topic, texts in self.stored.items()
            for own in map(subject_words, texts)
            if words & own
        ]
        likeness, topic = max(shares, default=(0.0, None))
        return topic if likeness >= _MEANT else None

    @cached_property
    def wanted(self) -> list[Work]:
        # With no time, "remind me of the address" asks to be told now.
        works = [each for each in self.request.works if each != Work("reminder") or self._is_timed()]
        if self.may_follow_up and not (self.done or self.gives_a_text):
            works = self._left_open() or self._altered() or self._again()
        if not works and "text" not in self.request.moods:
            # What the model tried shows what it took the request for.
            works = [Work(each.topic, each.actions[0]) for each in self.deeds if each.call.name != "execute"]
        return list(dict.fromkeys(works))

    @property
    def is_retimed(self) -> bool:
        """The reply has a time that the thread has not. The old one, said again, is still true."""
        return bool(times_in(self.reply) - times_in("\n".join(each.text for each in self.earlier)))

    def _is_timed(self) -> bool:
        return has("time", self.asked) or has("time", self.reply)

    def _left_open(self) -> list[Work]:
        """The work that the last reply asked about, offered or failed at."""
        last = self.previous
        if not last or last.acts & CLAIMS or last.done:
            return []
        offers = [each for each in last.sayings if each.act in (Act.OFFER, Act.QUESTION)]
        # "OK, I'll use my phone" takes up nothing.
        takes_up = len(subject_words(self.asked)) <= 1 or is_order(self.asked) or has("time", self.asked)
        agrees = (has("agrees", self.asked) and takes_up) or has("another", self.asked)
        before = list(last.request.works) or [each for each in last.wanted if each.topic != "other"]
        if offers and not before and len(topics := topics_in(last.asked)) == 1 and is_order(last.asked):
            before = [Work(topic) for topic in topics]
        answers = offers and not has("remove", self.asked) and (Work("reminder") not in before or self._is_timed())
        if before and (agrees or answers):
            return before
        return [Work(topic, each.action) for each in offers for topic in sorted(each.names) if agrees]

    def _altered(self) -> list[Work]:
        """A change to the stored thing that the request has the words of, or else to the thread's latest."""
        latest, action = self.previous and self.previous.topic, self.alteration
        retimed = latest == "reminder" and has("differs", self.asked) and (has("time", self.asked) or self.is_retimed)
        if retimed and not has("another", self.asked):
            action = action or "change"
        elif not is_order(self.asked):
            return []
        topic = self.meant or (None if subject_words(self.asked) & subject_words(self.page) else latest)
        return [Work(topic, action)] if action and topic and topic != "message" else []

    def _again(self) -> list[Work]:
        topic = self.previous and self.previous.topic
        return [Work(topic)] if topic and has("another", self.asked) else []

    def is_done(self, work: Work, deeds: Sequence[Deed]) -> bool:
        """Notes and orders are both read into later turns, so either does for the other unless it is named."""
        if any(each.does(work) for each in deeds):
            return True
        spare = [each for each in deeds if not any(each.does(other) for other in self.wanted)]
        if work.topic == "memory":
            return any(each.does(work._replace(topic="orders")) for each in spare)
        if work.topic == "orders" and not (has("standing", self.reply) or has("standing", self.own_words)):
            return any(each.does(work._replace(topic=topic)) for each in spare for topic in ("memory", "reminder"))
        if work == Work("reminder", "remove"):
            # "Stop it on Fridays" changes a schedule.
            return any(each.call.arguments.get("action") == "patch" for each in spare)
        if work.topic == "message":
            later = has("time", self.asked) and has("time", self.reply)
            return later and any(each.does(Work("reminder")) for each in spare)
        # "Remind Ann" may be done at once, by a message.
        told = work == Work("reminder") and any(each.topic == "message" for each in spare)
        return told and not any(each.speaks_of(work) and has("time", each.words) for each in self.sayings)
