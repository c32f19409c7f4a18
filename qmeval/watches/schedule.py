"""A watch list's schedule. Only cronsim reads it: Dagster's reader knows other forms, and reads some differently."""

from collections.abc import Set
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim

_DAYS_OF_EVERY_MONTH = frozenset(range(1, 29))


def check_schedule(expression: str) -> str:
    if len(expression.split()) != 5:
        raise ValueError('A schedule has five fields, like "0 3 * * *".')
    if next_due(expression, "UTC", datetime.now(UTC)) is None:
        raise ValueError(f"`{expression[:40]}` never comes due. Check its days and months.")
    return expression


def next_due(expression: str, timezone: str, after: datetime) -> datetime | None:
    due = next(CronSim(expression, after.astimezone(ZoneInfo(timezone))), None)
    return due and due.astimezone(UTC)


def wake_times(expression: str) -> str:
    """When Dagster is to ask whether the schedule is due: lists of plain numbers that cover every time it is.

    For the month's last Friday that is every Friday.
    """
    read = CronSim(expression, datetime.now(UTC))
    weekdays = {(each if isinstance(each, int) else each[0]) % 7 for each in read.weekdays}
    # With both kinds of day given, either may be enough.
    days = _listed(read.days, 31) if read.day_and and read.days <= _DAYS_OF_EVERY_MONTH else "*"
    of_week = _listed(weekdays, 7) if read.day_and and days == "*" else "*"
    return " ".join([_listed(read.minutes, 60), _listed(read.hours, 24), days, _listed(read.months, 12), of_week])


def _listed(values: Set[int], every: int) -> str:
    return "*" if len(values) == every else ",".join(map(str, sorted(values)))
