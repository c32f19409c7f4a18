import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from resources.providers.http import ProviderClient


class RecordedWaits(threading.Event):
    def __init__(self):
        super().__init__()
        self.waits = []

    def wait(self, timeout=None):
        self.waits.append(timeout)
        return self.is_set()


def send(provider, script, key="", stop=None, protocol=None):
    provider.script, stop = script, stop or RecordedWaits()
    with closing(ProviderClient(provider.url, {}, key, stop, protocol)) as client:
        return client.send("POST", {}), stop.waits


@pytest.mark.parametrize(("headers", "wait"), [({"Retry-After": "7"}, 7), ({"retry-after-ms": "1500"}, 1.5)])
def test_a_lasting_429_is_retried_a_bounded_number_of_times_as_late_as_asked(provider, headers, wait):
    exchanges, waits = send(provider, lambda _: (429, "slow down", headers))
    assert [exchange.status for exchange in exchanges] == [429] * 4
    assert (waits, len(provider.received)) == ([wait] * 3, 4)


def test_retry_after_may_be_a_date(provider):
    until = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    (exchange,), waits = send(provider, lambda _: (503, "", {"Retry-After": until}))
    assert (exchange.retry_after, waits) == (pytest.approx(3600, abs=300), [])


def test_a_passing_fault_is_retried_with_growing_waits(provider):
    replies = iter([(529, ""), (500, "", {"Retry-After": "nan"}), (200, "fine")])
    exchanges, waits = send(provider, lambda _: next(replies))
    assert (exchanges[-1].body, len(exchanges)) == ("fine", 3)
    assert 0.5 <= waits[0] < waits[1]


@pytest.mark.parametrize(
    ("protocol", "first", "requests"),
    [
        ("openai", {"error": {"code": 502, "message": "upstream went away"}}, 2),
        ("openai", {"error": "upstream went away"}, 2),
        ("openai", {"id": "x", "choices": []}, 2),
        ("openai", {"error": {"code": "401", "message": "bad key"}}, 1),
        ("anthropic", {"type": "error", "error": {"type": "overloaded_error"}}, 2),
        ("anthropic", {"id": "x", "content": [], "stop_reason": None}, 2),
        ("anthropic", {"type": "error", "error": {"type": "invalid_request_error"}}, 1),
    ],
)
def test_a_failure_inside_a_200_is_treated_as_its_status_would_be(provider, protocol, first, requests):
    replies = iter([first, {"choices": [{"message": {"content": "yes"}}], "stop_reason": "end_turn"}])
    assert len(send(provider, lambda _: next(replies), protocol=protocol)[0]) == requests


def test_a_refusal_is_not_retried_and_an_echoed_key_is_not_kept(provider):
    (exchange,), _ = send(provider, lambda _: (401, "bad key sk-not-a-real-key"), key="sk-not-a-real-key")
    assert exchange.body == "bad key [redacted]"


def test_a_redirect_is_not_followed(provider):
    (exchange,), _ = send(provider, lambda _: (307, "", {"Location": f"{provider.url}/elsewhere"}))
    assert (exchange.status, len(provider.received)) == (307, 1)


def test_a_stop_ends_the_retries(provider):
    stop = RecordedWaits()
    stop.set()
    assert len(send(provider, lambda _: (500, ""), stop=stop)[0]) == 1
