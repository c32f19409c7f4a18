import random
from datetime import UTC, datetime, timedelta

import pytest
from dagster._utils.schedules import cron_string_iterator
from pydantic import ValidationError

from assets.flow import Flow
from pipeline.definitions import defs
from pipeline.watching.automation import watch_schedule
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.watches.schedule import next_due, wake_times
from qmeval.watches.watch_list import WatchList

TERMS = [
    "* 0 30 59 07 */15 */7 5/20 10-12 5-5/2 0-59 50-10 ? H",
    "* 0 1 2 3 23 */5 9-17 22/1 24",
    "* * * * 1 13 28 29 30 31 L l LW 15W */2 */30 1-7 1-31 L/2 ?",
    "* * * * 2 feb 4 JAN-mar */3 11/2 12",
    "* * * * 0 7 5L 7l 0L 1#2 fri#5 MON-FRI 5-7 */2 0-6 1/2 L5 sat-sun",
]
ZONES = ["UTC", "America/New_York", "Europe/Berlin", "Asia/Kolkata", "America/Santiago", "Australia/Lord_Howe"]
# Each is just before one of those zones changes its clocks, or before a leap day.
STARTS = ["2027-03-14", "2027-11-07", "2027-03-28", "2027-10-31", "2027-04-04", "2027-09-05", "2028-02-28"]


def generated(count):
    draw = random.Random(1)
    for _ in range(count):
        fields = (",".join(draw.sample(terms.split(), draw.choice((1, 1, 1, 2)))) for terms in TERMS)
        start = datetime.fromisoformat(draw.choice(STARTS)).replace(tzinfo=UTC) + timedelta(hours=draw.randint(-9, 9))
        try:
            yield WatchList(name="w", schedule=" ".join(fields), timezone=draw.choice(ZONES)), start
        except ValidationError:
            continue


def test_dagster_loads_every_schedule_that_is_accepted_and_wakes_when_it_is_due():
    job, flow = defs.resolve_job_def("campaign"), Flow(CAMPAIGNS)
    accepted = list(generated(300))
    assert len(accepted) > 50
    for watch, start in accepted:
        schedule, due = watch_schedule(flow, job, watch), next_due(watch.schedule, watch.timezone, start)
        woken = next(cron_string_iterator(due.timestamp(), schedule.cron_schedule, schedule.execution_timezone))
        # Of an hour that the clocks repeat, Dagster takes the second.
        assert 0 <= woken.timestamp() - due.timestamp() <= 3600, watch


@pytest.mark.parametrize(
    ("written", "woken"),
    [
        ("0 3 * * *", "0 3 * * *"),
        ("0 9 * * 5L", "0 9 * * 5"),
        ("0 9 1 */6 *", "0 9 1 1,7 *"),
        ("0 9 1 * MON", "0 9 * * *"),
    ],
)
def test_dagster_wakes_little_more_often_than_the_schedule_needs(written, woken):
    assert wake_times(written) == woken


def test_a_schedule_that_never_comes_due_is_refused():
    with pytest.raises(ValidationError, match="never comes due"):
        WatchList(name="w", schedule="0 9 */31 * 5L")
