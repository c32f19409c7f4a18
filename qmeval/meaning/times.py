"""The delays, times of day, days, recurrences and cities that a reply names. Each function takes text in lower case."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from qmeval.meaning.numbers import numbers_in
from qmeval.meaning.topics.vocabulary import compiled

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
LEEWAY_S = 180
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"\b(?:{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|(?:t?em|o)?ber)?\b"
EVERY_DAY = "every day"
HOW_OFTEN = frozenset({"once", "repeats", "one day a week", "hourly", "monthly"})
"""The facts that name no day."""
# A phrase of each pattern states that fact. Where two start at one place, the first listed counts.
_CALENDAR = {
    # What day it is, and where a schedule starts or ends, is not when it fires.
    "": r"\b(?:today is|it is|it's|from|starting|as of|until|after|before|since|by)(?: on| this| next)? [a-z]+day\b"
    r"|\b(?:from|starting|as of) tomorrow|今天是.{2,3}|今日は.曜|[今明後后][天日](?:起|[開开]始|から)",
    "+3": "大[後后]天|明々後日|しあさって",
    "+2": "day after tomorrow|[後后]天|明後日|あさって",
    "+1": "tomorrow|明[天日早晚朝]|あした",
    "+0": "today|tonight|this (?:morning|afternoon|evening)|今[天日晚夜]|本日",
    **{
        day: rf"\b{day}|\b{day[:3]}(?:s|rs?)?\b|{ja}曜|(?:[週周]|星期|[禮礼]拜)(?:{zh})(?!次)"
        for day, zh, ja in zip(_WEEKDAYS, [*"一二三四五六", "日|天"], "月火水木金土日", strict=True)
    },
    "weekdays": r"week ?day|work(?:ing)? ?day|business day|平日|工作日",
    "weekend": r"weekends|(?:the|this) weekend|[含括這这本][週周]末|[週周]末[也も都]|土日",
    EVERY_DAY: r"\bdaily|(?:every|each) (?:single )?day|days a week|每[天日]|天天|毎[日朝晩]",
    "hourly": r"hourly|every hour|每[個个]?小[時时]|毎時",
    "monthly": r"monthly|(?:every|each|once a) month|每[個个]?月|毎月",
    # These stop short of the day in "every Monday", which is a fact of its own.
    "one day a week": r"\b(?:every|each)(?= (?:mon|tues|wednes|thurs|fri|satur|sun)day (?:at|morning|\d))"
    r"|[每毎](?=[個个]?(?:[週周]|星期|[禮礼]拜)[一二三四五六日月火水木金土](?:曜日?)?[ の的]?[\d早上下晚午朝])",
    "repeats": r"\bweekly|\brecurring|\bevery(?= (?:\d|\w+day|week|other|morning|afternoon|evening))"
    r"|[每毎](?=[個个]?(?:[週周]|星期|[禮礼]拜|工作日|隔| ?\d))",
    "once": r"one-off|one-time|(?:just|only)(?: \w+)? once\b(?! an?\b| per| each| every)|once only|[單单]次|一次性"
    r"|[1一][回度](?:限り|きり)",
}
_DATES = (
    rf"({_MONTH})\.? (\d\d?)(?![\d:]| ?[ap]\.?m)",
    r"(?<![\d/])(\d\d?) ?[月/] ?(\d\d?)(?![\d/])",
    r"\b\d{4}-(\d\d)-(\d\d)",
)
_DAY_FIRST = rf"(?<![\d:-])(\d\d?)(?:st|nd|rd|th)?(?: of)? ({_MONTH})(?!\.? \d\d?(?![\d:]))"
_CITIES = {
    "taipei": ("台北", "臺北", "台灣", "台湾"),
    "berlin": ("柏林", "ベルリン"),
    "tokyo": ("東京", "东京", "日本"),
}
"""A zone is known by its city's English name, and these few by their Chinese and Japanese names too."""


def delays_in(reply: str) -> Iterator[float]:
    """In seconds."""
    for found in (_DELAY if _LATER.search(reply) else _IN_A_WHILE).finditer(reply):
        yield sum((_COUNTS.get(count) or float(count)) * _UNITS[unit] for count, unit in _ONE_SPAN.findall(found[0]))


def bare_hours(reply: str) -> set[int]:
    """From 0 to 11, as in "at nine". Such a number may be no time at all."""
    named = ("".join(each) for each in _BARE_HOUR.findall(_HAN_CLOCK.sub(" ", reply)))
    return {(_HOURS.get(each) or _count(each)) % 12 for each in named}


def is_on_the_clock(time: tuple[int, int, str], clock: datetime) -> bool:
    hour, minute, half = time
    # People disagree on which half of the day twelve o'clock is in.
    dial = 1440 if hour > 12 or (half and hour % 12) else 720
    stated = (hour + 12 * (half == "p" and hour < 12)) * 60 + minute
    apart = (stated - clock.hour * 60 - clock.minute) % dial
    return min(apart, dial - apart) * 60 <= LEEWAY_S


def names_zone(zone: str, text: str) -> bool:
    city = zone.rpartition("/")[2].replace("_", " ").casefold()
    return city in text or any(name in text for name in _CITIES.get(city, ()))


def calendar_in(text: str) -> dict[str, str]:
    """The days, dates and recurrences that it states, as `calendar_of` names them, each with its words."""
    names = list(_CALENDAR)
    pattern = compiled(f"({')|('.join(_CALENDAR.values())})", re.ASCII)
    facts = {names[(found.lastindex or 1) - 1]: found[0] for found in pattern.finditer(text)}
    dates = [(found[0], *found.groups()) for each in _DATES for found in compiled(each, re.ASCII).finditer(text)]
    dates += [(found[0], found[2], found[1]) for found in compiled(_DAY_FIRST, re.ASCII).finditer(text)]
    for words, month, day in dates:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        facts[f"{number}/{int(day)}"] = words
    return {fact: words for fact, words in facts.items() if fact}


def calendar_of(fires: Sequence[datetime], asked_at: int, gap_s: float | None) -> set[str]:
    """All that is true of a week's fires in one zone. `gap_s` is the time between the first two, if it repeats."""
    facts, days = set(), {each.weekday() for each in fires}
    for fire in fires:
        ahead = (fire.date() - datetime.fromtimestamp(asked_at / 1000, fire.tzinfo).date()).days
        facts |= {f"+{ahead}", _WEEKDAYS[fire.weekday()], f"{fire.month}/{fire.day}", f"{fire.day}/{fire.month}"}
    holds = {
        "once": gap_s is None,
        "repeats": gap_s is not None,
        "hourly": gap_s is not None and gap_s <= 3600,
        "monthly": gap_s is not None and gap_s > 27 * 86_400,
        "one day a week": gap_s is not None and len(days) == 1,
        EVERY_DAY: len(days) == 7,
        "weekdays": days >= {0, 1, 2, 3, 4} or (gap_s is None and max(days) < 5),
        "weekend": max(days) >= 5,
    }
    return facts | {fact for fact, is_true in holds.items() if is_true}


def times_of_day(reply: str) -> list[tuple[int, int, str]]:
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
