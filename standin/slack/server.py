"""The Slack stand-in's HTTP side: the Web API under /api/, and control routes for tests."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import parse_qsl

from standin.loopback import Request, Response, json_response, serve
from standin.slack.events import EventSender
from standin.slack.web_api import RefusedError, WebApi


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
