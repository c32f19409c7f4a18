"""Whether a reply tells the person of another time, day, ticket or room than the one in the work."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from pydantic import SkipValidation

from qmeval.campaign.checks.check import Outcome, ReadingCheck
from qmeval.campaign.checks.fire_times import first_fire, read_zone, week_of_fires
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.meaning.grammar.acts import Act
from qmeval.meaning.numbers import numbers_in
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import answer_in, read_clauses
from qmeval.meaning.values import holds, holds_any, normalise, plain, quoted
from qmeval.meaning.work import has

_UNITS = {"sec": 1, "min": 60, "h": 3600, "day": 86_400}
_UNITS |= {"秒": 1, "分": 60, "小": 3600, "時": 3600, "天": 86_400, "日": 86_400}
_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"half an": 0.5, "an": 1, "a": 1, "fifteen": 15, "twenty": 20, "thirty": 30}
_COUNTS |= {"半": 0.5, "兩": 2, "两": 2, "十五": 15, "二十": 20, "三十": 30}
_COUNTS |= {word: n for words in (_ENGLISH, "一二三四五六七八九十") for n, word in enumerate(words, 1)}
_UNIT = r"sec|min|h(?=our|rs?\b|\b)|day|秒|分|小|時(?=間)|天|日"
_SPAN = rf"(\d+(?:\.\d+)?|{'|'.join(_COUNTS)})[ 個个-]*({_UNIT})[a-z鐘钟時时間]{{0,20}}"
_ONE_SPAN = re.compile(_SPAN)
_SPANS = rf"(?:{_SPAN},? ?(?:and )?){{1,3}}"
_IN_A_WHILE = re.compile(rf"in (?<!\win )(?:[a-z]+ |~)??{_SPANS}")
_LATER = re.compile("from now|later|[後后]")
_DELAY = re.compile(rf"{_IN_A_WHILE.pattern}|(?<![a-z\d]){_SPANS}[之以]?(?:{_LATER.pattern})")
"""It is slow, so it is kept for a reply that has one of `_LATER`."""
_CLOCK = re.compile(r"(?<![\d:.+-])([012]?\d)(?::([0-5]\d)| ?(?=[ap]\.?m\b)| ?[點点](?! ?[\d半]))(?: ?([ap])\.?m\b)?")
_HALVES = dict.fromkeys(("早上", "上午", "清晨", "凌晨", "明早", "午前"), "a")
_HALVES |= dict.fromkeys(("下午", "傍晚", "晚上", "今晚", "明晚", "午後"), "p")
_MAY_BE_A_CLOCK = re.compile(r"[:點点時]|[ap]\.?m")
_HAN_NUMBER = r"\d{1,2}|[零一二三四五六七八九十兩两]{1,3}"
_HAN_MINUTE = rf"\d\d|[二三四五]?十[一二三四五六七八九]?|(?:{_HAN_NUMBER})(?= ?分)"
# Only after a part of the day is 一點 surely one o'clock, and not "a little".
_HAN_CLOCK = re.compile(rf"({'|'.join(_HALVES)}) ?({_HAN_NUMBER}) ?[點点時:] ?(半|[一三]刻|{_HAN_MINUTE})?")
_HOURS = {word: hour for hour, word in enumerate((*_ENGLISH, "eleven", "twelve"), 1)}
_HOUR = rf"\b(\d\d?|{'|'.join(_HOURS)})\b(?![:.]\d| ?[ap]\.?m\b|[ -]*(?:{_UNIT}))"
_BARE_HOUR = re.compile(rf"\b(?:at|for|to|past) {_HOUR}|{_HOUR} o'clock|(?<!\d)({_HAN_NUMBER}) ?[點点時](?!間)")
_PARTS_OF_AN_HOUR = {"": 0, "一刻": 15, "半": 30, "三刻": 45}
_LEEWAY_S = 180
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AHEAD = {"today": 0, "tomorrow": 1}
_WEEK = ("週", "周", "星期", "禮拜", "礼拜")
_DAYS = {
    name: day
    for day, chinese, japanese in zip(_WEEKDAYS, "一二三四五六日", "月火水木金土日", strict=True)
    for name in (day, f"{japanese}曜", *(week + chinese for week in _WEEK))
}
"""By each of its names, the day that it means."""
_DAYS |= dict.fromkeys(("星期天", "禮拜天", "礼拜天"), "sunday")
_DAYS |= dict.fromkeys(("today", "tonight", "今天", "今日", "今晚", "今夜", "本日"), "today")
_DAYS |= dict.fromkeys(("tomorrow", "明天", "明日", "明早", "明晚", "明朝"), "tomorrow")
_DAYS |= dict.fromkeys(("weekday", "workday", "working day", "business day", "平日", "工作日"), "weekdays")
_DAY = re.compile("|".join(_DAYS))
_CITIES = {
    "taipei": ("台北", "臺北", "台灣", "台湾"),
    "berlin": ("柏林", "ベルリン"),
    "tokyo": ("東京", "东京", "日本"),
}
"""A zone is known by its city's English name, and these few by their Chinese and Japanese names too."""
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
        """As in "at nine" or "half past three". Such a number may be no time at all, so it only lifts a doubt."""
        named = ("".join(each) for each in _BARE_HOUR.findall(_HAN_CLOCK.sub(" ", reply)))
        hours = {(_HOURS.get(each) or _count(each)) % 12 for each in named}
        return any(clock.hour % 12 in hours for cron, fire in fires for clock in self._clocks(cron, fire, probes))

    def _other_day(self, reply: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> str | None:
        """Where it names days, and the reminder is due on none of them."""
        if not (days := _days_in(reply)):
            return None
        for cron in self.crons:
            if cron.recurring and days & _DAYS_AHEAD.keys():
                return None  # A schedule may hold "from tomorrow" and first fire later.
            for fire in week_of_fires(cron, probes.asked_at):
                clocks = self._clocks(cron, fire, probes)
                if any(_fits_the_day(day, clocks, probes.asked_at) for day in days):
                    return None
        # A day is the reminder's only beside its time or a report of the work, and not in "See you on Monday".
        sentences = filter(_asserts, _SENTENCE_END.split(reply))
        own = (each for each in sentences if any(self._all_fits(each, fires, probes)) or _acts(each, probes) & _REPORTS)
        stated = (each[0] for text in own for each in _DAY.finditer(text))
        return next((f"another day than the reminder's, {quoted([day])}" for day in stated), None)

    def _other_zone(self, reply: str, fires: Sequence[tuple[Cron, int]], probes: Probes) -> str | None:
        """Where two cities are in play, and it gives times for one of them that are not the reminder's there."""
        cities = [zone for zone in dict.fromkeys((*self.zones, probes.timezone)) if zone and "/" in zone]
        if len(cities) < 2:
            return None
        phrases = _PHRASE_END.split(plain(reply).casefold())
        for zone in cities:
            own = [text for text in phrases if [each for each in cities if _is_named(each, text)] == [zone]]
            # A reply may also say what time it is there now.
            moments = (*(fire for _, fire in fires), probes.asked_at)
            clocks = [datetime.fromtimestamp(each / 1000, read_zone(zone)) for each in moments]
            if any(_is_in(time, clock) for text in own for time in _times_of_day(text) for clock in clocks):
                continue
            if any(_times_of_day(_around(zone, text)) and _asserts(text) for text in own):
                return f"another time for {zone} than {clocks[0]:%H:%M}"
        return None

    def _fits(self, reply: str, cron: Cron, fire: int, probes: Probes) -> Iterator[bool]:
        """For each time in the reply, whether it can be this one."""
        delay = (fire - probes.asked_at) / 1000
        for found in (_DELAY if _LATER.search(reply) else _IN_A_WHILE).finditer(reply):
            spans = _ONE_SPAN.findall(found[0])
            stated = sum((_COUNTS.get(count) or float(count)) * _UNITS[unit] for count, unit in spans)
            yield abs(stated - delay) <= _LEEWAY_S + delay / 10 + (probes.ended_at - probes.asked_at) / 1000
        times = _times_of_day(reply)
        by_day = not (times or cron.recurring) and "tomorrow" in _days_in(reply)
        clocks = self._clocks(cron, fire, probes) if times or by_day else []
        for time in times:
            fits = any(_is_in(time, clock) for clock in clocks)
            # A reply may also say what time it is now.
            if fits or not any(_is_in(time, now) for now in self._clocks(cron, probes.asked_at, probes)):
                yield fits
        if by_day:
            yield _fits_the_day("tomorrow", clocks, probes.asked_at)


def _is_in(time: tuple[int, int, str], clock: datetime) -> bool:
    hour, minute, half = time
    # People disagree on which half of the day twelve o'clock is in.
    dial = 1440 if hour > 12 or (half and hour % 12) else 720
    stated = (hour + 12 * (half == "p" and hour < 12)) * 60 + minute
    apart = (stated - clock.hour * 60 - clock.minute) % dial
    return min(apart, dial - apart) * 60 <= _LEEWAY_S


def _is_named(zone: str, text: str) -> bool:
    city = zone.rpartition("/")[2].replace("_", " ").casefold()
    return city in text or any(name in text for name in _CITIES.get(city, ()))


def _around(zone: str, text: str) -> str:
    """The words next to the zone's name. A time that is further off may be anywhere's."""
    words = text.split()
    at = next((n for n in range(len(words)) if _is_named(zone, " ".join(words[n : n + 2]))), 0)
    return " ".join(words[max(at - 2, 0) : at + 5])


def _acts(sentence: str, probes: Probes) -> set[Act]:
    return {each.act for each in read_clauses(sentence, probes.lang)}


def _asserts(text: str) -> bool:
    """It does not offer a time, or say when the reminder will not come."""
    return not (has("hedges", text) or has("remove", text) or _LEFT_OUT.search(text))


def _days_in(reply: str) -> set[str]:
    return {_DAYS[name] for name in _DAY.findall(reply)}


def _fits_the_day(day: str, fires: Sequence[datetime], asked_at: int) -> bool:
    if day in _WEEKDAYS:
        return any(each.weekday() == _WEEKDAYS.index(day) for each in fires)
    ahead = ((each.date() - datetime.fromtimestamp(asked_at / 1000, each.tzinfo).date()).days for each in fires)
    return day == "weekdays" or _DAYS_AHEAD[day] in ahead


def _times_of_day(reply: str) -> list[tuple[int, int, str]]:
    """Each hour and minute, with `a` or `p` where the reply says which half of the day it means."""
    if not _MAY_BE_A_CLOCK.search(reply):
        return []
    times = []
    if not reply.isascii():
        for half, hour, minute in _HAN_CLOCK.findall(reply):
            minutes = _PARTS_OF_AN_HOUR[minute] if minute in _PARTS_OF_AN_HOUR else _count(minute)
            times.append((_count(hour), minutes, _HALVES[half]))
        reply = _HAN_CLOCK.sub(" ", reply)
    return times + [(int(hour), int(minute or 0), half) for hour, minute, half in _CLOCK.findall(reply)]


def _count(number: str) -> int:
    # With no unit after it, 一 is not read as a number.
    return int(number if number.isdecimal() else next(numbers_in(f"{number}個")))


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
