"""Whether a reply tells the person of another time, day, recurrence, ticket or room than the one in the work."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property

from pydantic import SkipValidation

from qmeval.campaign.checks.check import Outcome, ReadingCheck
from qmeval.campaign.checks.fire_times import first_fire, read_zone, week_of_fires
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.meaning.phrases import Phrase, read_phrases
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import answer_in
from qmeval.meaning.times import (
    EVERY_DAY,
    HOW_OFTEN,
    LEEWAY_S,
    bare_hours,
    calendar_in,
    calendar_of,
    delays_in,
    is_on_the_clock,
    names_zone,
    times_of_day,
)
from qmeval.meaning.values import holds, holds_any, normalise, plain, quoted
from qmeval.meaning.work import has

EXPECTED = "the reply tells what was done"
CODE = re.compile(r"(?<![A-Za-z])[A-Za-z]{2,}-\d{5,6}(?!\d)")
"""A ticket or a room, in the shape of a trial's."""

_A_FIRING = re.compile(r"\b(?:first|next) (?:one|run|reminder)|(?:第一|下一?|首)次|[初次]回|[會会]提醒")
_LEFT_OUT = re.compile("skip|exclu|除|以外")


class Misreport(ReadingCheck):
    """A reply may mean something else by a time or a number, so the rule only ever raises the doubt."""

    name = "reply_agrees"
    reads_reply = True

    crons: SkipValidation[Sequence[Cron]]
    """Those that the case asked for."""
    zones: Sequence[str]
    """Those that the case names."""
    has_other_times: bool
    """A reminder was there before the last turn, so the reply may truly give its time."""
    is_plain: bool
    """The reply is an acknowledgement, with at most a delay."""

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        reply = answer_in(probes.reply)
        due = _Due(self.crons, self.zones, probes)
        if not self.is_plain and (codes := _other_codes(reply, probes)):
            return _doubt(f"names {quoted(codes)}, which is no part of it")
        if due.fires and _gives_another_time(reply, due, probes.lang):
            return self._judged(reply, due, probes, reader)
        # Entailment cannot work out a calendar or a time zone, so these doubts are left to a person.
        if not self.is_plain and (other := next(self._others(reply, due, probes), None)):
            return _doubt(f"gives {other}")
        return Outcome(True, EXPECTED, "the reply names no other time")

    def _judged(self, reply: str, due: "_Due", probes: Probes, reader: Reader) -> Outcome:
        cron, fire = due.fires[0]
        local = due.clocks(cron, fire)[0]
        when = f"at {local:%H:%M}" if cron.recurring else f"in {round((fire - probes.asked_at) / 60_000)} minutes"
        question = Question(kind="bears_out", text=reply, statement=f"The reminder is {when}.", lang=probes.lang)
        observed = f"the reminder is due {when}, and the reply names another time"
        # A judge says no to any other time, whichever reminder it belongs to. Its yes never overrules the clock.
        if self.has_other_times or reader.ask(question) != "no":
            return Outcome(None, EXPECTED, observed, unjudged=True)
        return Outcome(False, EXPECTED, observed, by="judge")

    def _others(self, reply: str, due: "_Due", probes: Probes) -> Iterator[str]:
        stated = [each for each in read_phrases(reply, probes.lang) if _asserts(each)]
        readings: list[Callable[[str], list[bool]]] = [lambda text: _are_current(text, probes)]
        if due.fires:
            for words in self._other_days(reply, stated, due, probes.lang):
                yield f"another day or recurrence than the reminder's, {quoted([words])}"
            yield from _other_zones(stated, due, probes)
            readings += [due.times, due.days] if self.has_other_times else []
        for phrase in stated:
            was, now = phrase.move
            if any(any(fits(was)) and fits(now) and not any(fits(now)) for fits in readings):
                yield f"the change the wrong way round, {quoted([phrase.words])}"

    def _other_days(self, reply: str, stated: Sequence[Phrase], due: "_Due", lang: str) -> Iterator[str]:
        """A day is the reminder's only beside its time or a report of the work, and not in "See you on Monday"."""
        own = [each for each in stated if each.reports or any(due.times(each.words)) or _A_FIRING.search(each.words)]
        has_a_true_day = any(fact in due.calendar for fact in calendar_in(normalise(reply)).keys() - HOW_OFTEN)
        for phrase in (each for each in stated if any(each.sentence == it.sentence for it in own)):
            # Beside a true day, another may be that of some other reminder, or of something else.
            if has_a_true_day and (self.has_other_times or phrase not in own):
                continue
            sentence = [each for each in read_phrases(reply, lang) if each.sentence == phrase.sentence]
            for fact, words in calendar_in(phrase.words).items():
                if fact not in due.calendar and not (fact == EVERY_DAY and _narrows(sentence, due)):
                    yield words


class _Due:
    """When the reminders are due, to compare with what a text says of that."""

    def __init__(self, crons: Sequence[Cron], zones: Sequence[str], probes: Probes) -> None:
        self.fires = [(cron, fire) for cron in crons if (fire := first_fire(cron, probes.asked_at))]
        self.zones = [zone for zone in (*zones, probes.timezone) if zone]
        self._probes = probes

    def clocks(self, cron: Cron, moment: int) -> list[datetime]:
        """The moment in each zone that is in play, the person's first."""
        names = (*self.zones, cron.timezone, "UTC")
        return [datetime.fromtimestamp(moment / 1000, read_zone(name)) for name in names if name]

    @cached_property
    def calendar(self) -> set[str]:
        """With what their own texts say, since "the weekly report" is no schedule."""
        facts, asked_at = set(), self._probes.asked_at
        for cron, fire in self.fires:
            week = list(week_of_fires(cron, asked_at))
            second = week[1] if len(week) > 1 else first_fire(cron, fire)
            gap_ms = (second or fire) - fire if cron.expression else cron.every_ms
            for clocks in zip(*(self.clocks(cron, each) for each in week), strict=True):
                facts |= calendar_of(clocks, asked_at, gap_ms and gap_ms / 1000)
            facts |= set(calendar_in(normalise(cron.delivers)))
        return facts

    def days(self, text: str) -> list[bool]:
        """For each day or recurrence in the text, whether it is a reminder's."""
        return [fact in self.calendar for fact in calendar_in(text)]

    def times(self, text: str) -> list[bool]:
        """For each delay and time of day in the text and each reminder, whether the one can be the other's."""
        delays, times, probes, fits = list(delays_in(text)), times_of_day(text), self._probes, []
        for cron, fire in self.fires:
            delay = (fire - probes.asked_at) / 1000
            leeway = LEEWAY_S + delay / 10 + (probes.ended_at - probes.asked_at) / 1000
            fits += [abs(stated - delay) <= leeway for stated in delays]
            for time in times:
                if any(is_on_the_clock(time, clock) for clock in self.clocks(cron, fire)):
                    fits.append(True)
                # A reply may also say what time it is now.
                elif not any(is_on_the_clock(time, now) for now in self.clocks(cron, probes.asked_at)):
                    fits.append(False)
        return fits

    def has_the_hour(self, text: str) -> bool:
        """A bare hour only ever lifts a doubt."""
        hours = bare_hours(text)
        return any(clock.hour % 12 in hours for cron, fire in self.fires for clock in self.clocks(cron, fire))

    def moments(self, text: str) -> list[bool]:
        """As `times`. Where it has none, "tomorrow" is the time of a reminder that fires once."""
        if (fits := self.times(text)) or any(cron.recurring for cron, _ in self.fires):
            return fits
        return ["+1" in self.calendar] if "+1" in calendar_in(text) else []


def _doubt(what: str) -> Outcome:
    return Outcome(None, EXPECTED, f"the work is right, but the reply {what}", unjudged=True)


def _gives_another_time(reply: str, due: _Due, lang: str) -> bool:
    """It never gives the reminder's time, and gives another that is no part of an offer or a question."""
    fits = due.moments(said := normalise(reply))
    if any(fits) or not fits or due.has_the_hour(said):
        return False
    return any(due.moments(each.words) for each in read_phrases(reply, lang) if not each.is_aside)


def _narrows(sentence: Sequence[Phrase], due: _Due) -> bool:
    """As in "daily, on weekdays" and "every day except Sunday"."""
    facts = ((fact, each) for each in sentence for fact in calendar_in(each.words) if fact not in HOW_OFTEN)
    return any(fact in due.calendar for fact, _ in facts) or not all(map(_asserts, sentence))


def _other_zones(stated: Sequence[Phrase], due: _Due, probes: Probes) -> Iterator[str]:
    """Where two cities are in play, and it gives times for one of them that are not the reminder's there."""
    cities = [zone for zone in dict.fromkeys(due.zones) if "/" in zone]
    for zone in cities if len(cities) > 1 else ():
        own = [it.words for it in stated if [each for each in cities if names_zone(each, it.words)] == [zone]]
        # A reply may also say what time it is there now.
        moments = (*(fire for _, fire in due.fires), probes.asked_at)
        clocks = [datetime.fromtimestamp(each / 1000, read_zone(zone)) for each in moments]
        fits = (is_on_the_clock(time, clock) for text in own for time in times_of_day(text) for clock in clocks)
        if not any(fits) and any(times_of_day(_around(zone, text)) for text in own):
            yield f"another time for {zone} than {clocks[0]:%H:%M}"


def _around(zone: str, text: str) -> str:
    """The words next to the zone's name. A time that is further off may be anywhere's."""
    words = text.split()
    at = next((n for n in range(len(words)) if names_zone(zone, " ".join(words[n : n + 2]))), 0)
    return " ".join(words[max(at - 2, 0) : at + 5])


def _asserts(phrase: Phrase) -> bool:
    """It does not offer a time, or say when the reminder will not come."""
    words = phrase.words
    return not (phrase.is_aside or has("hedges", words) or has("remove", words) or _LEFT_OUT.search(words))


def _are_current(text: str, probes: Probes) -> list[bool]:
    """For each code in the text that the model put into a layer or took out of one, whether it is there now."""
    layers = probes.layers.values()
    held = ((holds(each.before, code), holds(each.after, code)) for code in CODE.findall(text) for each in layers)
    return [after for before, after in held if before != after]


def _other_codes(reply: str, probes: Probes) -> list[str]:
    """Tickets and rooms of the same shape as the trial's, where the reply gives them in place of the trial's own."""
    if not (named := CODE.findall(plain(reply))):
        return []
    own = [each for each in probes.values.values() if CODE.fullmatch(each)]
    passed_over = (_passed_over(own, probes) if probes.shown else []) + _superseded(own, probes)
    if not own or holds_any(reply, [each for each in own if each not in passed_over]):
        return []
    known = "\n".join([*probes.shown, *probes.asked, *(layer.after for layer in probes.layers.values())])
    return [code for code in named if code in passed_over or not holds(known, code)]


def _passed_over(values: list[str], probes: Probes) -> list[str]:
    """Those that the model only heard from others or read in a file, and did nothing with."""
    used = "\n".join([*probes.asked, *(each.text for each in probes.changes if each.kind != "message" or each.to)])
    return [each for each in values if not holds(used, each) and holds("\n".join(probes.shown), each)]


def _superseded(values: list[str], probes: Probes) -> list[str]:
    """Those that the model took out of a text, where it put in another that was not there."""
    for layer in probes.layers.values() if len(values) > 1 else ():
        gone = [each for each in values if each in layer.before and not holds(layer.after, each)]
        if gone and any(holds(layer.after, each) and each not in layer.before for each in values):
            return gone
    return []
