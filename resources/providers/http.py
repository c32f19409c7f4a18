"""HTTP to a provider: bounded retries that honour Retry-After, and a record of each exchange without the key."""

import math
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
import tenacity

from qmeval.answers.asking import Protocol
from qmeval.answers.exchange import Exchange
from resources.http import keep_alive_client
from resources.redaction import redact, secrets_among

ATTEMPTS = 4
LONGEST_WAIT_SECONDS = 60
TIMEOUT = httpx.Timeout(180, connect=10)
_backoff = tenacity.wait_exponential(multiplier=0.5) + tenacity.wait_random(0, 0.25)


class _StoppedError(Exception):
    """The caller stopped the work during a wait."""


class ProviderClient:
    """Calls one address, from any thread. It never follows a redirect, so the key goes nowhere else."""

    def __init__(
        self,
        url: str,
        headers: Mapping[str, str],
        key: str = "",
        stop: threading.Event | None = None,
        protocol: Protocol | None = None,
    ) -> None:
        self._url, self._protocol = url, protocol
        self._http = keep_alive_client(url)
        self._http.headers.update(headers)
        self._secrets = secrets_among([("KEY", key)])
        self._stop = stop or threading.Event()

    def close(self) -> None:
        self._http.close()

    def send(self, method: str, body: Mapping[str, Any] | None = None) -> list[Exchange]:
        """Every exchange that the request took; the last is its outcome. A failure is returned, not raised."""
        exchanges: list[Exchange] = []

        def attempt() -> Exchange:
            exchanges.append(self._exchange(method, body))
            return exchanges[-1]

        def wait(state: tenacity.RetryCallState) -> float:
            asked = exchanges[-1].retry_after
            return _backoff(state) if asked is None else asked

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda exchange: _worth_retrying(exchange, self._protocol)),
            stop=tenacity.stop_after_attempt(ATTEMPTS),
            wait=wait,
            sleep=self._sleep,
        )
        with suppress(tenacity.RetryError, _StoppedError):
            retrying(attempt)
        return exchanges

    def _sleep(self, seconds: float) -> None:
        if self._stop.wait(seconds):
            raise _StoppedError

    def _exchange(self, method: str, body: Mapping[str, Any] | None) -> Exchange:
        started = time.monotonic()
        try:
            response = self._http.request(method, self._url, json=body, timeout=TIMEOUT)
            status, text, retry_after = response.status_code, response.text, _retry_after(response.headers)
        except httpx.RequestError as error:
            status, text, retry_after = None, f"{type(error).__name__}: {error}", None
        return Exchange(status, redact(text, self._secrets), round(time.monotonic() - started, 4), retry_after)


def _worth_retrying(exchange: Exchange, protocol: Protocol | None) -> bool:
    """Asked to wait for longer than we will, we give up; we never come back early."""
    status = exchange.meant_status(protocol)
    passing = status is None or status in {408, 409, 429} or status >= 500
    return passing and (exchange.retry_after or 0) <= LONGEST_WAIT_SECONDS


def _retry_after(headers: httpx.Headers) -> float | None:
    """Seconds to wait, from `retry-after-ms`, or from `Retry-After` as seconds or a date."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        try:
            seconds = float(headers[name]) / per_second
        except (KeyError, ValueError):
            continue
        if math.isfinite(seconds) and seconds >= 0:
            return seconds
    try:
        until = parsedate_to_datetime(headers["retry-after"])
    except (KeyError, ValueError, OverflowError):
        return None
    return max(0.0, (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
