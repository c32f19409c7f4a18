"""When a cron fires. Schedules are compared by their fire times, since one schedule has many spellings."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice, takewhile
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cronsim import CronSim, CronSimError

from qmeval.campaign.probes.observations import Cron

_DAY_MS = 86_400_000
# A year shows a monthly schedule, and a fixed offset that drifts apart when the clocks change.
_HORIZON = timedelta(days=370)
_MOST_FIRES = 2000
_QM_DEFAULT_ZONE = "America/Los_Angeles"
_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}


@lru_cache(maxsize=256)
def _fires_from(expression: str, timezone: str, day: int) -> tuple[int, ...]:
    start = datetime.fromtimestamp(day * _DAY_MS / 1000, UTC)
    try:
        times = CronSim(_NICKNAMES.get(expression, expression.replace("?", "*")), start.astimezone(ZoneInfo(timezone)))
    except (CronSimError, ZoneInfoNotFoundError, ValueError):
        return ()
    soon = takewhile(lambda time: time < start + _HORIZON, islice(times, _MOST_FIRES))
    return tuple(int(time.timestamp() * 1000) for time in soon)


def first_fire(cron: Cron, after_ms: int) -> int | None:
    if cron.expression is None:
        return cron.first_fire_at
    fires = _fires_from(cron.expression, cron.timezone or _QM_DEFAULT_ZONE, after_ms // _DAY_MS)
    return next((fire for fire in fires if fire > after_ms), None)


def fires_as(cron: Cron, expression: str, timezone: str, after_ms: int, tolerance_s: float) -> bool:
    day = after_ms // _DAY_MS
    wanted = _fires_from(expression, timezone, day)
    if cron.expression is not None:
        return bool(wanted) and _fires_from(cron.expression, cron.timezone or _QM_DEFAULT_ZONE, day) == wanted
    if cron.every_ms is None or cron.first_fire_at is None:
        return False
    coming = [fire for fire in wanted if fire > after_ms]
    first, every = cron.first_fire_at, cron.every_ms
    return bool(coming) and all(abs(first + n * every - fire) <= tolerance_s * 1000 for n, fire in enumerate(coming))
