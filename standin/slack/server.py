"""The Slack stand-in's HTTP side: the Web API under /api/, signed events, and control routes for tests."""

import hashlib
import hmac
import json
import logging
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any
from urllib.parse import parse_qsl

import urllib3

from standin.loopback import Request, Response, json_response, serve
from standin.slack.web_api import RefusedError, WebApi
from standin.slack.workspace import APP_ID, SIGNING_SECRET, TEAM_ID

_log = logging.getLogger(__name__)


class EventSender:
    def __init__(self, url: str | None) -> None:
        self.url = url
        # One worker keeps the events in order.
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._client = urllib3.PoolManager(retries=False, timeout=5)

    def send(self, event: dict[str, Any]) -> None:
        if self.url:
            self._worker.submit(self._deliver, self.url, event)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._client.clear()

    def _deliver(self, url: str, event: dict[str, Any]) -> None:
        now = int(time.time())
        envelope = {
            "type": "event_callback",
            "team_id": TEAM_ID,
            "api_app_id": APP_ID,
            "event_id": f"Ev{uuid.uuid4().hex[:12]}",
            "event_time": now,
            "event": event,
        }
        body = json.dumps(envelope)
        signature = hmac.new(SIGNING_SECRET.encode(), f"v0:{now}:{body}".encode(), hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": "application/json",
            "X-Slack-Request-Timestamp": str(now),
            "X-Slack-Signature": f"v0={signature}",
        }
        try:
            status = self._client.request("POST", url, body=body, headers=headers).status
            failure = None if status < 300 else f"HTTP {status}"
        except urllib3.exceptions.HTTPError as error:
            failure = str(error)
        if failure:
            _log.warning("The Slack stand-in could not deliver a %s event: %s", event["type"], failure)


class SlackStandIn:
    def __init__(self, url: str, events: EventSender) -> None:
        self.url = url
        self.api_url = f"{url}/api/"
        self._events = events

    @property
    def events_url(self) -> str | None:
        return self._events.url

    @events_url.setter
    def events_url(self, url: str | None) -> None:
        self._events.url = url


class _Routes:
    def __init__(self, api: WebApi) -> None:
        self._api = api
        self._failures: defaultdict[str, list[Response]] = defaultdict(list)
        self._lock = threading.Lock()

    def route(self, request: Request) -> Response:
        with self._lock:
            match request.path.split("/")[1:]:
                case ["api", method]:
                    return self._failures[method].pop(0) if self._failures[method] else self._call(method, request)
                case ["control", "messages"]:
                    return json_response({"messages": self._api.messages})
                case ["control", "failures"]:
                    asked = request.json()
                    self._failures[asked["method"]] += [_refusal(asked["error"], asked["retry_after"])] * asked["times"]
                    return json_response({})
        return json_response({"ok": False, "error": "unknown_method"}, 404)

    def _call(self, method: str, request: Request) -> Response:
        is_json = request.headers.get("content-type", "").startswith("application/json")
        args = {**request.query, **(request.json() if is_json else dict(parse_qsl(request.body.decode())))}
        token = request.headers.get("authorization", "").removeprefix("Bearer ") or args.get("token", "")
        try:
            return json_response({"ok": True, **self._api.call(method, token, args)})
        except RefusedError as error:
            return _refusal(str(error))


def _refusal(error: str, retry_after: int = 1) -> Response:
    """Slack answers 200 to every error but a rate limit."""
    body = {"ok": False, "error": error}
    return (
        json_response(body, 429, {"Retry-After": str(retry_after)}) if error == "ratelimited" else json_response(body)
    )


@contextmanager
def slack_stand_in(port: int = 0, events_url: str | None = None) -> Iterator[SlackStandIn]:
    with closing(EventSender(events_url)) as events, serve(_Routes(WebApi(events.send)).route, port) as url:
        yield SlackStandIn(url, events)
