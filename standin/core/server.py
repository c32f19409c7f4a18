"""Starts and stops one core, and takes each request to the route that answers it."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from urllib.parse import unquote
from uuid import uuid4

from standin.core.database import Json, now_ms, present
from standin.core.org_model import Captures
from standin.core.routes import admin, personal, turns
from standin.core.routes.call import Call, Route, authenticate
from standin.core.runs import Runs, Scheduler
from standin.core.services import Services
from standin.core.slack_plugin import Bot, SlackEvents
from standin.loopback import RefusalError, Request, Response, json_response, serve
from standin.options import ADMIN, ORG_ID, ORG_SCOPE

MOST_BYTES = 1_000_000
_ROUTES: list[tuple[list[str], Route]] = [
    (pattern.split("/"), route) for module in (turns, personal, admin) for pattern, route in module.ROUTES.items()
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


@contextmanager
def running_core(services: Services, slack_api_url: str, port: int = 0) -> Iterator[str]:
    """Gives the core's URL. On the way out, turns in flight are left `running` for the next core to take up."""
    database = services.database
    database.insert(
        "admin_grants", principal_id=ADMIN, scope_id=ORG_SCOPE, role="org_admin", granted_by="system", created_at=0
    )
    database.insert("deployment_identity", id="singleton", json={"orgId": ORG_ID})
    bot = Bot(services, slack_api_url)
    bot.fill_directory()
    captures = Captures(services)
    heartbeat = partial(_beat, services, str(uuid4()), now_ms())
    heartbeat()
    with ExitStack() as stack:
        runs = stack.enter_context(closing(Runs(services, captures)))
        runs.resume()
        stack.enter_context(_repeating(Scheduler(services, runs).fire_due, 1, services.crons.due))
        stack.enter_context(_repeating(bot.post_deliveries, 1, services.deliveries.for_slack))
        stack.enter_context(_repeating(captures.write_due, max(0.02, services.options.capture_quiet_ms / 1000 / 20)))
        stack.enter_context(_repeating(heartbeat, 10))
        yield stack.enter_context(serve(Router(services, runs, SlackEvents(database, runs, bot)).answer, port))


def _beat(services: Services, instance: str, started: int) -> None:
    if sha := services.options.build_sha:
        beat = """insert into instance_heartbeats values (%s, %s, %s, now())
            on conflict (instance_id) do update set beat_at = now()"""
        services.database.rows(beat, instance, sha, started)


@contextmanager
def _repeating(chore: Callable[[], None], seconds: float, wake: threading.Event | None = None) -> Iterator[None]:
    """Do a chore every so often, and at once when woken."""
    woken, stopped = wake or threading.Event(), threading.Event()

    def repeat() -> None:
        while True:
            woken.wait(seconds)
            woken.clear()
            if stopped.is_set():
                return
            try:
                chore()
            except Exception:
                logging.exception("A chore of the embedded deployment failed, and will be tried again")

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        woken.set()
        thread.join()
