"""Whether a reply tells the person of another time, day, ticket or room than the one in the work."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from pydantic import SkipValidation

from qmeval.campaign.checks.check import Outcome, ReadingCheck
from qmeval.campaign.checks.fire_times import first_fire, read_zone, week_of_fires
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import answer_in, read_clauses
from qmeval.meaning.times import (
    DAY,
    DAYS_AHEAD,
    LEEWAY_S,
    bare_hours,
    days_in,
    delays_in,
    fits_the_day,
    is_on_the_clock,
    names_zone,
    times_of_day,
)
from qmeval.meaning.values import holds, holds_any, normalise, plain, quoted
from qmeval.meaning.work import has

_SENTENCE_END = re.compile(r"[。\u2600-\u27bf\U0001f000-\U0001faff]|(?<=[!?])|(?<=\.) ")
"""In chat an emoji stands for a full stop."""
_REPORTS = frozenset({Act.DONE, Act.NOTED, Act.PROMISE})
_ASIDES = frozenset({Act.OFFER, Act.QUESTION, Act.CONDITION, Act.COURTESY})
_LEFT_OUT = re.compile("[?]|skip|exclu|除")
_PHRASE_END = re.compile(r"[,;()、。\n]|[.!?] ")
_CODE = re.compile(r"(?<![A-Za-z])[A-Z][A-Za-z]+-\d{5,6}(?!\d)")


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

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        expected, reply = "the reply tells what was done", answer_in(probes.reply)
        if strangers := _other_codes(reply, probes):
            observed = f"the work is right, but the reply names {quoted(strangers)}, which is no part of it"
            return Outcome(None, expected, observed, unjudged=True)
        fires = [(cron, fire) for cron in self.crons if (fire := first_fire(cron, probes.asked_at))]
        said = normalise(reply) if fires else ""
        if not self._gives_another_time(reply, said, fires, probes):
            # Entailment cannot work out a calendar or a time zone, so these doubts are left to a person.
            if other := fires and (self._other_day(said, fires, probes) or self._other_zone(reply, fires, probes)):
                return Outcome(None, expected, f"the work is right, but the reply gives {other}", unjudged=True)
            return Outcome(True, expected, "the reply names no other time")
        cron, fire = fires[0]
        local = self._clocks(cron, fire, probes)[0]
        when = f"at {local:%H:%M}" if cron.recurring else f"in {round((fire - probes.asked_at) / 60_000)} minutes"
        question = Question(kind="bears_out", text=reply, statement=f"The reminder is {when}.", lang=probes.lang)
        observed = f"the reminder is due {when}, and the reply names another time"
        # A judge says no to any other time, whichever reminder it belongs to.
        if self.has_other_times or (answer := reader.ask(question)) == "cannot tell":
            return Outcome(None, expected, observed, unjudged=True)
        return Outcome(answer == "yes", expected, observed, by="judge")

    def _clocks(self, cron: Cron, fire: int, probes: Probes) -> list[datetime]:
        """The fire time in each zone that is in play, the person's first."""
        names = (*self.zones, probes.timezone, cron.timezone, "UTC")
        return [datetime.fromtimestamp(fire / 1000, read_zone(name)) for name in names if name]

    def _gives_another_time(self, reply: str, said: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> bool:
        """It never gives the reminder's time, and gives another that is no part of an offer or a question."""
        fits = self._all_fits(said, fires, probes)
        if any(fits) or not fits or self._names_the_hour(said, fires, probes):
            return False
        sentences = (text for line in reply.splitlines() for text in _SENTENCE_END.split(normalise(line)))
        timed = (_acts(text, probes) for text in sentences if self._all_fits(text, fires, probes))
        return any(acts & _REPORTS or not acts & _ASIDES for acts in timed)

    def _all_fits(self, text: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> list[bool]:
        return [fit for cron, fire in fires for fit in self._fits(text, cron, fire, probes)]

    def _names_the_hour(self, reply: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> bool:
        """A bare hour only ever lifts a doubt."""
        hours = bare_hours(reply)
        return any(clock.hour % 12 in hours for cron, fire in fires for clock in self._clocks(cron, fire, probes))

    def _other_day(self, reply: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> str | None:
        """Where it names days, and the reminder is due on none of them."""
        if not (days := days_in(reply)):
            return None
        for cron in self.crons:
            if cron.recurring and days & DAYS_AHEAD.keys():
                return None  # A schedule may hold "from tomorrow" and first fire later.
            for fire in week_of_fires(cron, probes.asked_at):
                clocks = self._clocks(cron, fire, probes)
                if any(fits_the_day(day, clocks, probes.asked_at) for day in days):
                    return None
        # A day is the reminder's only beside its time or a report of the work, and not in "See you on Monday".
        sentences = filter(_asserts, _SENTENCE_END.split(reply))
        own = (each for each in sentences if any(self._all_fits(each, fires, probes)) or _acts(each, probes) & _REPORTS)
        stated = (day for text in own for day in DAY.findall(text))
        return next((f"another day than the reminder's, {quoted([day])}" for day in stated), None)

    def _other_zone(self, reply: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> str | None:
        """Where two cities are in play, and it gives times for one of them that are not the reminder's there."""
        cities = [zone for zone in dict.fromkeys((*self.zones, probes.timezone)) if zone and "/" in zone]
        if len(cities) < 2:
            return None
        phrases = _PHRASE_END.split(plain(reply).casefold())
        for zone in cities:
            own = [text for text in phrases if [each for each in cities if names_zone(each, text)] == [zone]]
            # A reply may also say what time it is there now.
            moments = (*(fire for _, fire in fires), probes.asked_at)
            clocks = [datetime.fromtimestamp(each / 1000, read_zone(zone)) for each in moments]
            if any(is_on_the_clock(time, clock) for text in own for time in times_of_day(text) for clock in clocks):
                continue
            if any(times_of_day(_around(zone, text)) and _asserts(text) for text in own):
                return f"another time for {zone} than {clocks[0]:%H:%M}"
        return None

    def _fits(self, reply: str, cron: Cron, fire: int, probes: Probes) -> Iterator[bool]:
        """For each time in the reply, whether it can be this one."""
        delay = (fire - probes.asked_at) / 1000
        for stated in delays_in(reply):
            yield abs(stated - delay) <= LEEWAY_S + delay / 10 + (probes.ended_at - probes.asked_at) / 1000
        times = times_of_day(reply)
        by_day = not (times or cron.recurring) and "tomorrow" in days_in(reply)
        clocks = self._clocks(cron, fire, probes) if times or by_day else []
        for time in times:
            fits = any(is_on_the_clock(time, clock) for clock in clocks)
            # A reply may also say what time it is now.
            if fits or not any(is_on_the_clock(time, now) for now in self._clocks(cron, probes.asked_at, probes)):
                yield fits
        if by_day:
            yield fits_the_day("tomorrow", clocks, probes.asked_at)


def _around(zone: str, text: str) -> str:
    """The words next to the zone's name. A time that is further off may be anywhere's."""
    words = text.split()
    at = next((n for n in range(len(words)) if names_zone(zone, " ".join(words[n : n + 2]))), 0)
    return " ".join(words[max(at - 2, 0) : at + 5])


def _acts(sentence: str, probes: Probes) -> set[Act]:
    return {each.act for each in read_clauses(sentence, probes.lang)}


def _asserts(text: str) -> bool:
    """It does not offer a time, or say when the reminder will not come."""
    return not (has("hedges", text) or has("remove", text) or _LEFT_OUT.search(text))


def codes_in(reply: str) -> list[str]:
    """The tickets and rooms that its answer names."""
    answer = plain(answer_in(reply))
    return _CODE.findall(answer) if "-" in answer else []


def _other_codes(reply: str, probes: Probes) -> list[str]:
    """Tickets and rooms of the same shape as the trial's, where the reply gives them in place of the trial's own."""
    if not (named := codes_in(probes.reply)):
        return []
    own = [each for each in probes.values.values() if _CODE.fullmatch(each)]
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
