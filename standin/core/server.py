"""Starts and stops one core."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from uuid import uuid4

from standin.core.capture import Captures
from standin.core.database import now_ms
from standin.core.router import Router
from standin.core.runs import Runs
from standin.core.scheduler import Scheduler
from standin.core.services import Services
from standin.core.slack.bot import Bot
from standin.core.slack.events import SlackEvents
from standin.loopback import serve
from standin.options import ADMIN, ORG_ID, ORG_SCOPE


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
