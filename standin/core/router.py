"""Takes an HTTP request to the route that answers it."""

from urllib.parse import unquote

from standin.core.database import Json, present
from standin.core.refusal import RefusalError
from standin.core.routes import admin, crons, models, personal, turns
from standin.core.routes.auth import authenticate
from standin.core.routes.call import Call, Route
from standin.core.runs import Runs
from standin.core.services import Services
from standin.core.slack.events import SlackEvents
from standin.loopback import Request, Response, json_response

MOST_BYTES = 1_000_000
_ROUTES: list[tuple[list[str], Route]] = [
    (pattern.split("/"), route)
    for module in (turns, crons, personal, admin, models)
    for pattern, route in module.ROUTES.items()
]


class Router:
    def __init__(self, services: Services, runs: Runs, slack: SlackEvents) -> None:
        self._services = services
        self._runs = runs
        self._slack = slack

    def answer(self, request: Request) -> Response:
        try:
            answer = self._dispatch(request)
        except RefusalError as error:
            return json_response(present(error=error.code, message=error.message or None), error.status)
        status, body = answer if isinstance(answer, tuple) else (200, answer)
        return json_response(body, status)

    def _dispatch(self, request: Request) -> Json | tuple[int, Json]:
        if request.path == "/healthz":
            return {"ok": True}
        if request.path == "/slack/events":
            return self._slack.receive(request)
        if len(request.body) > MOST_BYTES:
            raise RefusalError("payload_too_large", f"the body is over {MOST_BYTES} bytes", 413)
        principal = authenticate(self._services, request.method, request.target, request.headers, request.body)
        parts = f"{request.method} {request.path}".split("/")
        for pattern, route in _ROUTES:
            pairs = list(zip(pattern, parts, strict=False))
            if len(pattern) == len(parts) and all(wanted in ("*", part) for wanted, part in pairs):
                call = Call(self._services, self._runs, request.query, request.body, principal)
                return route(call, *(unquote(part) for wanted, part in pairs if wanted == "*"))
        raise RefusalError("not_found", f"the embedded deployment has no route {request.method} {request.path}", 404)
