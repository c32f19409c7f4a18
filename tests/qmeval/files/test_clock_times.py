from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from qmeval.files.clock_times import moments

NEW_YORK = ZoneInfo("America/New_York")


def meant(text, said, zone=NEW_YORK, speaker=None):
    found = moments(text, int(datetime.fromisoformat(said).timestamp() * 1000), zone, speaker)
    return [datetime.fromtimestamp(at / 1000, zone).isoformat(timespec="minutes") for at in found]


@pytest.mark.parametrize(
    ("text", "said", "expected"),
    [
        ("09:00", "2027-01-15T08:00-05:00", ["2027-01-15T09:00-05:00"]),
        ("9 AM", "2027-01-15T09:01-05:00", ["2027-01-16T09:00-05:00"]),
        ("tomorrow 12am", "2027-12-31T23:59-05:00", ["2028-01-01T00:00-05:00"]),
        ("Tomorrow at ０９:００", "2027-01-16T03:00Z", ["2027-01-16T09:00-05:00"]),
        ("tomorrow 09:00", "2027-03-13T09:00-05:00", ["2027-03-14T09:00-04:00"]),
        ("tomorrow 02:30", "2027-03-13T09:00-05:00", ["2027-03-14T03:30-04:00", "2027-03-14T01:30-05:00"]),
        ("tomorrow 01:30", "2027-11-06T09:00-04:00", ["2027-11-07T01:30-04:00", "2027-11-07T01:30-05:00"]),
        ("fri 17:30", "2027-01-14T18:00-05:00", ["2027-01-15T17:30-05:00"]),
        ("friday 17:30", "2027-01-15T18:00-05:00", ["2027-01-22T17:30-05:00"]),
        ("friday 17:30", "2027-01-15T10:00-05:00", ["2027-01-15T17:30-05:00", "2027-01-22T17:30-05:00"]),
        ("2027/5/3 9:00:00", "2027-01-15T10:00Z", ["2027-05-03T09:00-04:00"]),
        ("2027-05-03T09:00+08:00", "2027-01-15T10:00Z", ["2027-05-02T21:00-04:00"]),
    ],
)
def test_a_time_is_counted_from_when_it_was_said(text, said, expected):
    assert meant(text, said) == expected


def test_tomorrow_in_another_zone_may_be_either_persons():
    days = meant("tomorrow 09:00", "2027-01-15T02:00+08:00", speaker=ZoneInfo("Asia/Taipei"))
    assert days == ["2027-01-16T09:00-05:00", "2027-01-15T09:00-05:00"]


@pytest.mark.parametrize("text", ["9", "25:00", "13pm", "tomorrow", "soon 09:00", "05/03/2027 9:00", "2027-02-30 9:00"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(ValueError, match="is not a time"):
        meant(text, "2027-01-15T10:00Z")
