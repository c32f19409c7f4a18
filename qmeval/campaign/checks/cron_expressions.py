"""A cron expression as qm reads it, with the JavaScript library croner.

Python's readers differ from it on days: here only a bare `*` leaves a day field out, so `0 9 ? * 1-5` fires daily.
One slip of croner's is not copied: it can skip 1 or 2 March when the expression also names a day that February lacks.
"""

import re
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import product

from cronsim import CronSim, CronSimError

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_TERM = re.compile(r"(?:[*?]|(\d+)(?:-(\d+))?)(?:/(\d+))?")
_WEEKDAY_TERM = re.compile(r"(.+?)(?:#([1-5])|#?(l))?")
_EVERY, _LAST = 0, -1
# Python's readers agree with qm's on these: days are picked by the week or by the month, and with no special sign.
_ORDINARY = re.compile(rf"(?i)[\d,*/-]+ [\d,*/-]+ (?:\* \* (?:[\d,*-]|{'|'.join(_WEEKDAYS)})+|[\d,-]+ \* \*)")


@dataclass(frozen=True)
class Expression:
    times: tuple[time, ...]
    months: set[int]
    days: set[int]
    last_day: bool
    near_days: set[int]
    """Each stands for the working day that is nearest to it, and `_LAST` for the month's last working day."""
    weekdays: set[tuple[int, int]]
    """The day of the week from Sunday, and which of them in the month."""
    either_day: bool

    def fires(self, start: datetime, end: datetime, zone: tzinfo) -> Iterator[datetime]:
        """A time that the clocks skip fires as much later, and one that they repeat fires once."""
        latest = start.astimezone(zone).replace(tzinfo=None)
        days = [latest.date() + timedelta(days=n) for n in range((end - start).days + 2)]
        for day, clock in ((day, clock) for day in days if self._fires_on(day) for clock in self.times):
            if datetime.combine(day, clock) > latest:
                fire = datetime.combine(day, clock, zone).astimezone(UTC)
                if fire >= end:
                    return
                latest = fire.astimezone(zone).replace(tzinfo=None)
                yield fire

    def _fires_on(self, day: date) -> bool:
        length = monthrange(day.year, day.month)[1]
        near = (day.replace(day=length if each == _LAST else each) for each in self.near_days if each <= length)
        by_date = (
            day.day in self.days
            or (self.last_day and day.day == length)
            or day.day in (_working_day_near(each, length) for each in near)
        )
        places = (_EVERY, (day.day + 6) // 7, _LAST if day.day + 7 > length else _EVERY)
        by_weekday = any((day.isoweekday() % 7, place) in self.weekdays for place in places)
        return day.month in self.months and (by_date or by_weekday if self.either_day else by_date and by_weekday)


def read_expression(text: str) -> Expression:
    """Raises ValueError for what qm would not store."""
    minutes, hours, days, months, weekdays = text.lower().split()
    both = weekdays.startswith("+")
    months, weekdays = _numbered(months, _MONTHS, 1), _numbered(weekdays.replace("-sun", "-7"), _WEEKDAYS, 0)
    weekdays = weekdays.removeprefix("+")
    dates = [] if days == "lw" else [term for term in days.replace("l", "").split(",") if term]
    near = {day for term in dates if term.endswith("w") for day in _numbers(term[:-1], 1, 31)}
    return Expression(
        times=tuple(time(*each) for each in product(sorted(_numbers(hours, 0, 23)), sorted(_numbers(minutes, 0, 59)))),
        months=_numbers(months, 1, 12),
        days={day for term in dates if not term.endswith("w") for day in _numbers(term, 1, 31)},
        last_day="l" in days and days != "lw",
        near_days={_LAST} if days == "lw" else near,
        weekdays={each for term in weekdays.split(",") for each in _weekdays(term)},
        either_day=not both and "*" not in (days.replace("l", ""), weekdays),
    )


@lru_cache(maxsize=256)
def schedule_in_words(expression: str, timezone: str | None) -> str:
    """To follow "repeats": `at 09:00 on Monday through Friday (0 9 * * 1-5) in Asia/Taipei`."""
    zone = f" in {timezone}" if timezone else ""
    if _ORDINARY.fullmatch(expression):
        with suppress(CronSimError):
            words = CronSim(expression, datetime.fromtimestamp(0, UTC)).explain()
            return f"{words[0].lower()}{words[1:]} ({expression}){zone}"
    return f"on the schedule {expression}{zone}"


def _numbered(field: str, names: tuple[str, ...], first: int) -> str:
    return re.sub("|".join(names), lambda name: str(names.index(name[0]) + first), field)


def _numbers(field: str, low: int, high: int) -> set[int]:
    found: set[int] = set()
    for term in field.split(","):
        if not (parts := _TERM.fullmatch(term)) or (parts[1] and parts[3] and not parts[2]):
            raise ValueError(f"qm has no reading of `{term}`")
        first, last = int(parts[1] or low), int(parts[2] or parts[1] or high)
        if not low <= first <= last <= high:
            raise ValueError(f"`{term}` is out of range")
        found.update(range(first, last + 1, int(parts[3] or 1)))
    return found


def _weekdays(term: str) -> Iterator[tuple[int, int]]:
    if not (parts := _WEEKDAY_TERM.fullmatch(term)):
        raise ValueError("a day of the week is empty")
    place = _LAST if parts[3] else int(parts[2] or _EVERY)
    return ((weekday % 7, place) for weekday in _numbers(parts[1], 0, 7))


def _working_day_near(day: date, length: int) -> int:
    """It stays within the month."""
    if day.isoweekday() == 6:
        return day.day - 1 if day.day > 1 else day.day + 2
    if day.isoweekday() == 7:
        return day.day + 1 if day.day < length else day.day - 2
    return day.day
