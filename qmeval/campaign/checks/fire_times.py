"""When a cron fires. Schedules are compared by their fire times, since one schedule has many spellings."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from heapq import merge
from itertools import islice, takewhile, zip_longest
from zoneinfo import ZoneInfo

from cronsim import CronSim

from qmeval.campaign.checks.cron_expressions import read_expression
from qmeval.campaign.probes.observations import Cron
from qmeval.files.forms import time_zone

_DAY_MS = 86_400_000
# A year shows a monthly schedule, and a fixed offset that drifts apart when the clocks change.
_HORIZON = timedelta(days=370)
_MOST_FIRES = 2000
_QM_DEFAULT_ZONE = "America/Los_Angeles"


@lru_cache(maxsize=256)
def read_zone(name: str | None) -> tzinfo:
    """qm also takes an offset, and a name in any letter case."""
    if name and re.fullmatch(r"[+-]\d\d(:?\d\d)?", name):
        return datetime.strptime(name.ljust(5, "0"), "%z").tzinfo or UTC
    return ZoneInfo(time_zone(name or _QM_DEFAULT_ZONE))


def _fires(expression: str, timezone: str | None, day: int) -> Iterator[int]:
    """Raises for a schedule that qm stored and we cannot read, as that is no fault of the model's."""
    start, zone = datetime.fromtimestamp(day * _DAY_MS / 1000, UTC), read_zone(timezone)
    try:
        times = read_expression(expression).fires(start, start + _HORIZON, zone)
    except ValueError:  # A case may use a spelling that qm refuses, such as six fields or `5/10`.
        times = takewhile(lambda time: time < start + _HORIZON, CronSim(expression, start.astimezone(zone)))
    return (int(time.timestamp() * 1000) for time in times)


@lru_cache(maxsize=256)
def _fires_from(expression: str, timezone: str | None, day: int) -> tuple[int, ...]:
    return tuple(islice(_fires(expression, timezone, day), _MOST_FIRES))


@lru_cache(maxsize=256)
def _fire_alike(schedules: tuple[tuple[str, str | None], ...], wanted: tuple[str, str], day: int) -> bool:
    """It goes through the whole year, since a frequent schedule may leave out days that are weeks away."""
    fires = merge(*(_fires(*schedule, day) for schedule in schedules))
    return all(fire == due for fire, due in zip_longest(fires, _fires(*wanted, day)))


def first_fire(cron: Cron, after_ms: int) -> int | None:
    if cron.expression is None:
        return cron.first_fire_at
    fires = _fires_from(cron.expression, cron.timezone, after_ms // _DAY_MS)
    return next((fire for fire in fires if fire > after_ms), None)


def week_of_fires(cron: Cron, after_ms: int) -> Iterator[int]:
    """Its fire times, in order, for a week from the first."""
    if (first := first_fire(cron, after_ms)) is None:
        return
    end = first + 7 * _DAY_MS
    if cron.expression is None:
        yield from range(first, end, max(cron.every_ms or end, _DAY_MS // 24))
    else:
        fires = _fires_from(cron.expression, cron.timezone, after_ms // _DAY_MS)
        yield from takewhile(lambda fire: fire < end, (fire for fire in fires if fire >= first))


def fire_as(crons: Sequence[Cron], expression: str, timezone: str, after_ms: int, tolerance_s: float) -> bool:
    """Whether these crons, between them, fire once at each time of the expression and at no other."""
    day = after_ms // _DAY_MS
    wanted = _fires_from(expression, timezone, day)
    schedules = tuple((cron.expression, cron.timezone) for cron in crons if cron.expression)
    if len(schedules) == len(crons):
        return bool(wanted) and _fire_alike(schedules, (expression, timezone), day)
    first, every = crons[0].first_fire_at, crons[0].every_ms
    if len(crons) > 1 or first is None or every is None:
        return False
    coming = [fire for fire in wanted if fire > after_ms]
    return bool(coming) and all(abs(first + n * every - fire) <= tolerance_s * 1000 for n, fire in enumerate(coming))
