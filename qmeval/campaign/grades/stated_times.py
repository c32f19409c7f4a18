"""Whether a reply tells the person another time than the one that was set."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from qmeval.campaign.checks.check import Outcome, ReadingCheck
from qmeval.campaign.checks.fire_times import first_fire, read_zone
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import answer_in
from qmeval.meaning.values import normalise

_UNITS = {"sec": 1, "min": 60, "h": 3600, "day": 86_400}
_UNITS |= {"秒": 1, "分": 60, "小": 3600, "時": 3600, "天": 86_400, "日": 86_400}
_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"half an": 0.5, "an": 1, "a": 1, "fifteen": 15, "twenty": 20, "thirty": 30}
_COUNTS |= {"半": 0.5, "兩": 2, "两": 2, "十五": 15, "二十": 20, "三十": 30}
_COUNTS |= {word: n for words in (_ENGLISH, "一二三四五六七八九十") for n, word in enumerate(words, 1)}
_UNIT = r"sec|min|h(?=our|rs?\b|\b)|day|秒|分|小|時(?=間)|天|日"
_SPAN = rf"(\d+(?:\.\d+)?|{'|'.join(_COUNTS)})[ 個个-]*({_UNIT})[a-z鐘钟時时間]*"
_SPANS = rf"(?:{_SPAN},? ?(?:and )?){{1,3}}"
_DELAY = re.compile(rf"\bin (?:[a-z]+ |~)??{_SPANS}|(?<![a-z\d]){_SPANS}(?:from now|later|[之以]?[後后])")
_CLOCK = re.compile(r"(?<![\d:.+-])([012]?\d)(?::([0-5]\d)| ?[ap]\.?m\b| ?[點点](?! ?[\d半]))")
_LEEWAY_S = 180
_HALF_DAY_S = 43_200


class StatedTime(ReadingCheck):
    """The grader gives it the crons that a case asked for. A reply may mean something else by a time, so it asks."""

    name = "stated_time"
    reads_reply = True

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        expected, reply = "the reply gives the time that was set", answer_in(probes.reply)
        crons = [change.cron for change in probes.changes if change.cron and change.cron.works]
        fires = [(cron, fire) for cron in crons if (fire := first_fire(cron, probes.asked_at))]
        fits = [fit for cron, fire in fires for fit in _fits(normalise(reply.replace("*", "")), fire, cron, probes)]
        if any(fits) or not fits:
            return Outcome(True, expected, "the reply names no other time")
        cron, fire = fires[0]
        local = datetime.fromtimestamp(fire / 1000, read_zone(cron.timezone or probes.timezone or "UTC"))
        when = f"at {local:%H:%M}" if cron.recurring else f"in {round((fire - probes.asked_at) / 60_000)} minutes"
        answer = reader.ask(
            Question(kind="bears_out", text=reply, statement=f"The reminder is {when}.", lang=probes.lang)
        )
        observed = f"the reminder fires {when}, and the reply names another time"
        if answer == "cannot tell":
            return Outcome(None, expected, observed, unjudged=True)
        return Outcome(answer == "yes", expected, observed, by="judge")


def _fits(reply: str, fire: int, cron: Cron, probes: Probes) -> Iterator[bool]:
    """For each time in the reply, whether it can be the fire time. A clock may be in any zone that is in play."""
    delay = (fire - probes.asked_at) / 1000
    for found in _DELAY.finditer(reply):
        stated = sum((_COUNTS.get(count) or float(count)) * _UNITS[unit] for count, unit in re.findall(_SPAN, found[0]))
        yield abs(stated - delay) <= _LEEWAY_S + delay / 10 + (probes.ended_at - probes.asked_at) / 1000
    zones = [UTC, *(read_zone(name) for name in (cron.timezone, probes.timezone) if name)]
    clocks = [datetime.fromtimestamp(fire / 1000, zone) for zone in zones]
    for hour, minute in _CLOCK.findall(reply):
        apart = [((int(hour) - each.hour) * 60 + int(minute or 0) - each.minute) * 60 % _HALF_DAY_S for each in clocks]
        yield any(min(each, _HALF_DAY_S - each) <= _LEEWAY_S for each in apart)
