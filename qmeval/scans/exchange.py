"""A real turn's request, calls and reply, and the work that the request is for."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from qmeval.campaign.probes.observations import ToolCall
from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.topics.vocabulary import Action, Topic, Work
from qmeval.meaning.work import (
    Saying,
    hands_over,
    has,
    is_order,
    read_request,
    read_sayings,
    share,
    topics_in,
    without_markup,
)
from qmeval.scans.deeds import Deed, read_deeds
from qmeval.scans.turn import Message

CLAIMS = frozenset({Act.DONE, Act.NOTED, Act.PROMISE})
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
    def sayings(self) -> list[Saying]:
        return read_sayings(self.reply)

    @cached_property
    def acts(self) -> frozenset[Act]:
        return frozenset(each.act for each in self.sayings)

    @property
    def may_follow_up(self) -> bool:
        """It asks for nothing by itself, as "make it four" does."""
        return not (self.request.works or self.request.moods) and len(self.asked) <= _LONGEST_FOLLOW_UP

    @property
    def alteration(self) -> Action | None:
        """What a request such as "drop the weekend one" does to something that it does not name."""
        actions: tuple[Action, ...] = ("remove", "change")
        if not self.may_follow_up or hands_over(self.asked):
            return None
        return next((each for each in actions if has(each, self.asked)), None)

    @cached_property
    def gives_a_text(self) -> bool:
        """Then "I've removed it" is about the text. A follow-up to a request for a text is for a text too."""
        if "text" in self.request.moods or has("presents", self.reply):
            return True
        last = self.earlier[-2:] if self.may_follow_up else ()
        return any("text" in read_request(each.text).moods for each in last if not each.by_agent)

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

    def _is_timed(self) -> bool:
        return has("time", self.asked) or has("time", self.reply)

    def _left_open(self) -> list[Work]:
        """The work that the last reply asked about, offered or failed at."""
        if not self.earlier or not (last := self.earlier[-1]).by_agent:
            return []
        sayings, tried = read_sayings(last.text), read_deeds(last.calls)
        if any(each.act in CLAIMS for each in sayings) or any(not each.failed for each in tried):
            return []
        offers = [each for each in sayings if each.act in (Act.OFFER, Act.QUESTION)]
        agrees = has("agrees", self.asked) or has("another", self.asked)
        failed = [Work(each.topic, each.actions[0]) for each in tried if each.topic != "other"]
        before = [work for each in self.earlier[-2:-1] for work in read_request(each.text).works] or failed
        if (
            offers
            and not before
            and len(topics := topics_in("\n".join(each.text for each in self.earlier[-2:-1]))) == 1
        ):
            before = [Work(topic) for topic in topics if is_order(self.earlier[-2].text)]
        if before and (agrees or (offers and not has("remove", self.asked))):
            return before
        return [Work(topic, each.action) for each in offers for topic in sorted(each.names) if agrees]

    def _altered(self) -> list[Work]:
        """A change to the stored thing that the request has the words of, or else to the thread's latest."""
        topic, action = self._latest_topic(), self.alteration
        if (
            topic == "reminder"
            and has("time", self.asked)
            and has("differs", self.asked)
            and not has("another", self.asked)
        ):
            action = action or "change"
        elif not is_order(self.asked):
            return []
        shares = [(share(text, self.asked), name) for name, texts in self.stored.items() for text in texts]
        likeness, meant = max(shares, default=(0.0, topic))
        topic = meant if likeness >= _MEANT else topic
        return [Work(topic, action)] if action and topic and topic != "message" else []

    def _again(self) -> list[Work]:
        topic = self._latest_topic()
        return [Work(topic)] if topic and has("another", self.asked) else []

    def _latest_topic(self) -> Topic | None:
        for message in reversed(self.earlier[-4:]):
            works = read_deeds(message.calls) if message.by_agent else read_request(message.text).works
            if topics := [each.topic for each in works if each.topic != "other"]:
                return topics[-1]
        return None

    def is_done(self, work: Work, deeds: Sequence[Deed]) -> bool:
        """Notes and orders are both read into later turns, so either does for the other unless it is named."""
        if any(each.does(work) for each in deeds):
            return True
        spare = [each for each in deeds if not any(each.does(other) for other in self.wanted)]
        if work.topic == "memory":
            return any(each.does(work._replace(topic="orders")) for each in spare)
        if work.topic == "orders" and not has("standing", self.reply):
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
