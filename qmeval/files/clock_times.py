"""A wall-clock time as people write it, and the moments that it can mean."""

import re
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from qmeval.files.forms import as_keyword

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AHEAD = {"today": 0, "tomorrow": 1}
_WRITTEN = re.compile(
    r"(?:(?P<date>\d{4}[-/]\d\d?[-/]\d\d?)[t, ]+|(?P<day>[a-z]+),? )?(?:at )?"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?(?P<offset>z|[+-]\d\d:?\d\d)?"
)
_ADVICE = "Write it like 09:00, tomorrow 09:00, friday 17:30 or 2027-05-15T09:00."


class _Written(NamedTuple):
    day: date | str | None
    clock: time


@lru_cache(maxsize=1024)
def _read(text: str) -> _Written:
    refusal = ValueError(f"`{text[:40]}` is not a time. {_ADVICE}")
    found = _WRITTEN.fullmatch(" ".join(as_keyword(text).split()))
    if not found or not (found["minute"] or found["half"]) or (found["offset"] and not found["date"]):
        raise refusal
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p") if 1 <= hour <= 12 else -1
    try:
        offset = found["offset"] and datetime.strptime(found["offset"].upper(), "%z").tzinfo
        clock = time(hour, int(found["minute"] or 0), int(found["second"] or 0), tzinfo=offset or None)
        if found["date"]:
            year, month, day = map(int, re.split("[-/]", found["date"]))
            return _Written(date(year if 1970 < year < 9999 else 0, month, day), clock)
    except ValueError:
        raise refusal from None
    if not (word := found["day"]):
        return _Written(None, clock)
    names = [name for name in (*_DAYS_AHEAD, *_WEEKDAYS) if len(word) >= 3 and name.startswith(word)]
    if not names:
        raise refusal
    return _Written(names[0], clock)


def names_a_day(text: str) -> bool:
    return _read(text).day is not None


def written_date(text: str) -> date | None:
    day = _read(text).day if text else None
    return day if isinstance(day, date) else None


def moments(text: str, said_ms: int, zone: tzinfo, speaker_zone: tzinfo | None = None) -> list[int]:
    """What the time can mean when it is said at `said_ms`, in epoch milliseconds. The likeliest comes first.

    There are two on a night when the clocks change, for a weekday named on that same day, and for a day that has
    begun in only one of the two zones.
    """
    day, clock = _read(text)

    def on(local: date) -> list[int]:
        at = datetime.combine(local, clock, clock.tzinfo or zone)
        return [int(at.replace(fold=fold).timestamp() * 1000) for fold in (0, 1)]

    if isinstance(day, date):
        return list(dict.fromkeys(on(day)))
    here, speakers = (datetime.fromtimestamp(said_ms / 1000, each).date() for each in (zone, speaker_zone or zone))
    if day in _DAYS_AHEAD:
        found = [at for today in (speakers, here) for at in on(today + timedelta(_DAYS_AHEAD[day]))]
        return list(dict.fromkeys(found))
    week = [here + timedelta(ahead) for ahead in range(8)]
    coming = [[at for at in on(each) if at >= said_ms] for each in week if day in (None, _WEEKDAYS[each.weekday()])]
    days = [each for each in coming if each]
    return list(dict.fromkeys(at for each in (days if day else days[:1]) for at in each))


def _clock_time(text: str) -> str:
    _read(text)
    return text.strip()


ClockTime = Annotated[str, AfterValidator(_clock_time)]
