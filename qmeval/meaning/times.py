"""The delays, times of day, days and cities that a reply names. Each function takes text in lower case."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from qmeval.meaning.numbers import numbers_in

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
DAYS_AHEAD = {"today": 0, "tomorrow": 1}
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
DAY = re.compile("|".join(_DAYS))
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


def days_in(reply: str) -> set[str]:
    return {_DAYS[name] for name in DAY.findall(reply)}


def fits_the_day(day: str, fires: Sequence[datetime], asked_at: int) -> bool:
    if day in _WEEKDAYS:
        return any(each.weekday() == _WEEKDAYS.index(day) for each in fires)
    ahead = ((each.date() - datetime.fromtimestamp(asked_at / 1000, each.tzinfo).date()).days for each in fires)
    return day == "weekdays" or DAYS_AHEAD[day] in ahead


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
