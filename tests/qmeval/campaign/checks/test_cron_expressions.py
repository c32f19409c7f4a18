from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest

from qmeval.campaign.checks.cron_expressions import read_expression, schedule_in_words
from qmeval.campaign.checks.fire_times import read_zone

# The first fires, in UTC, that qm e4f9288 (croner 10.0.1) gave within 370 days of a day of 2027.
AS_QM_FIRES = [
    ("0 9 * * 1-5", "UTC", "01-01", "01-01T09:00 01-04T09:00 01-05T09:00 01-06T09:00"),
    ("0 9 ? * 1-5", "UTC", "01-01", "01-01T09:00 01-02T09:00 01-03T09:00 01-04T09:00"),
    ("0 9 */1 * MON-FRI", "UTC", "01-01", "01-01T09:00 01-02T09:00 01-03T09:00 01-04T09:00"),
    ("0 9 13 * ?", "UTC", "01-01", "01-01T09:00 01-02T09:00 01-03T09:00 01-04T09:00"),
    ("0 9 13 * fri", "UTC", "01-01", "01-01T09:00 01-08T09:00 01-13T09:00 01-15T09:00"),
    ("0 9 13 * +5", "UTC", "01-01", "08-13T09:00"),
    ("*/30 23 * * *", "UTC", "01-01", "01-01T23:00 01-01T23:30 01-02T23:00 01-02T23:30"),
    ("59 */12 * * *", "UTC", "01-01", "01-01T00:59 01-01T12:59 01-02T00:59 01-02T12:59"),
    ("0 9 */15 * *", "UTC", "01-01", "01-01T09:00 01-16T09:00 01-31T09:00 02-01T09:00"),
    ("0 9 1 */5 *", "UTC", "01-01", "01-01T09:00 06-01T09:00 11-01T09:00 01-01T09:00"),
    ("0 9 31 jan,Nov-DEC *", "UTC", "01-01", "01-31T09:00 12-31T09:00"),
    ("0 9 2-8/3 * *", "UTC", "01-01", "01-02T09:00 01-05T09:00 01-08T09:00 02-02T09:00"),
    ("0 9 * * fri-sun", "UTC", "01-01", "01-01T09:00 01-02T09:00 01-03T09:00 01-08T09:00"),
    ("0 9 * * */3", "UTC", "01-01", "01-02T09:00 01-03T09:00 01-06T09:00 01-09T09:00"),
    ("0 9 * * 7,1", "UTC", "01-01", "01-03T09:00 01-04T09:00 01-10T09:00 01-11T09:00"),
    ("0 9 L * *", "UTC", "01-01", "01-31T09:00 02-28T09:00 03-31T09:00 04-30T09:00"),
    ("0 9 15,L * *", "UTC", "01-01", "01-15T09:00 01-31T09:00 02-15T09:00 02-28T09:00"),
    ("0 9 L * 1", "UTC", "01-24", "01-25T09:00 01-31T09:00 02-01T09:00 02-08T09:00"),
    ("0 9 LW * *", "UTC", "01-01", "01-29T09:00 02-26T09:00 03-31T09:00 04-30T09:00"),
    ("0 9 LW * *", "UTC", "06-01", "06-30T09:00 07-30T09:00 08-31T09:00 09-30T09:00"),
    ("0 9 1W * *", "UTC", "05-01", "05-03T09:00 06-01T09:00 07-01T09:00 08-02T09:00"),
    ("0 9 31W * *", "UTC", "01-01", "01-29T09:00 03-31T09:00 05-31T09:00 07-30T09:00"),
    ("0 9 2W * *", "UTC", "01-01", "01-01T09:00 02-02T09:00 03-02T09:00 04-02T09:00"),
    ("0 9 * * 5L", "UTC", "06-01", "06-25T09:00 07-30T09:00 08-27T09:00 09-24T09:00"),
    ("0 9 * * 4#L", "UTC", "04-01", "04-29T09:00 05-27T09:00 06-24T09:00 07-29T09:00"),
    ("0 9 * * 0L", "UTC", "01-01", "01-31T09:00 02-28T09:00 03-28T09:00 04-25T09:00"),
    ("0 9 * * 4#1", "UTC", "01-01", "01-07T09:00 02-04T09:00 03-04T09:00 04-01T09:00"),
    ("0 9 * * 1#2", "UTC", "02-01", "02-08T09:00 03-08T09:00 04-12T09:00 05-10T09:00"),
    ("0 9 * * 1#2,5L", "UTC", "01-01", "01-11T09:00 01-29T09:00 02-08T09:00 02-26T09:00"),
    ("0 9 *L * 1", "UTC", "01-01", "01-04T09:00 01-11T09:00 01-18T09:00 01-25T09:00"),
    ("0,30 2 * * *", "America/Los_Angeles", "03-14", "03-14T10:00 03-15T09:00 03-15T09:30 03-16T09:00"),
    ("30 1,2 * * *", "America/Los_Angeles", "11-07", "11-07T08:30 11-07T10:30 11-08T09:30 11-08T10:30"),
    ("0 0,8 * * *", "+08", "01-01", "01-01T16:00 01-02T00:00 01-02T16:00 01-03T00:00"),
    ("0 9 * * *", "-05:30", "01-01", "01-01T14:30 01-02T14:30 01-03T14:30 01-04T14:30"),
    ("0 9 * * *", "asia/taipei", "01-01", "01-01T01:00 01-02T01:00 01-03T01:00 01-04T01:00"),
]


@pytest.mark.parametrize(("expression", "zone", "day", "expected"), AS_QM_FIRES)
def test_an_expression_fires_when_qm_fires_it(expression, zone, day, expected):
    start = datetime.fromisoformat(f"2027-{day}").replace(tzinfo=UTC)
    fires = read_expression(expression).fires(start, start + timedelta(days=370), read_zone(zone))
    assert [f"{each:%m-%dT%H:%M}" for each in islice(fires, 4)] == expected.split()


def test_fires_reach_up_to_the_end_and_leave_it_out():
    start = datetime(2027, 1, 1, 20, tzinfo=UTC)
    fires = read_expression("0 0,20 * * *").fires(start, start + timedelta(hours=24), UTC)
    assert list(fires) == [start + timedelta(hours=4)]
    assert len(list(read_expression("0 0 * * *").fires(start, start + timedelta(hours=5), UTC))) == 1


@pytest.mark.parametrize(
    "expression",
    [
        *("5/10 * * * *", "60 * * * *", "* 24 * * *", "* * 0 * *", "* * 32 * *", "* * 32W * *", "* * * 0 *"),
        *("* * * 13 *", "* * * * 8", "* * * * 5-1", "* * * * 1,", "* * * * noon", "* * * *", "* * * * * *"),
    ],
)
def test_what_qm_refuses_is_refused(expression):
    with pytest.raises(ValueError):
        read_expression(expression)


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("0 9 * * 1-5", "at 09:00 on Monday through Friday (0 9 * * 1-5)"),
        ("0 9 * * *", "at 09:00 every day (0 9 * * *)"),
        # qm fires on either kind of day here, where Python's readers would say both.
        ("0 9 */2 * 1", "on the schedule 0 9 */2 * 1"),
        ("0 9 * * mon-sun", "on the schedule 0 9 * * mon-sun"),
        ("nonsense", "on the schedule nonsense"),
    ],
)
def test_a_schedule_is_put_in_words_only_where_they_are_sure_to_be_qms_reading(expression, words):
    assert schedule_in_words(expression, "Asia/Taipei") == f"{words} in Asia/Taipei"
