import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.files.durations import format_duration, parse_duration


@pytest.mark.parametrize("typed", ["20m", "20 min", "20 Minutes", " 1200s ", "19m60s", "20 分鐘", "２０ｍ", 1200.0])
def test_spellings_of_twenty_minutes(typed):
    assert parse_duration(typed) == 1200


@pytest.mark.parametrize("typed", ["1h30m", "1.5h", "1 hour and 30 minutes", "1 h, 30 min"])
def test_parts_add_up(typed):
    assert parse_duration(typed) == 5400


@pytest.mark.parametrize("typed", ["20", "", "soon", "-5m", "1,5h", "1 month", "12:30", "9999999d", float("nan"), True])
def test_what_is_unclear_is_refused(typed):
    with pytest.raises(ValueError, match=r"unit|not a duration|out of range"):
        parse_duration(typed)


@given(st.integers(0, 10**9))
def test_a_formatted_duration_reads_back(seconds):
    assert parse_duration(format_duration(seconds)) == seconds


def test_formats():
    assert [format_duration(each) for each in (0, 0.25, -45, 1200, 5400)] == ["0s", "0.25s", "-45s", "20m", "1h30m"]
