"""Delivers a watch list's alerts. The address is a secret, so no message repeats it."""

import re
from collections.abc import Callable
from datetime import datetime

import httpx

from qmeval.errors import InputError, QmevalError, UnreachableError
from qmeval.store import formats
from qmeval.watches.alerts import Alert, slack_message
from qmeval.watches.state import WatchState
from qmeval.watches.watch_list import Webhook
from resources.http import keep_alive_client
from resources.settings import Settings

_MOST_WAITING = 50


def deliver(webhook: Webhook, state: WatchState, settings: Settings, now: datetime, save: Callable[[], None]) -> str:
    """Sends the oldest alert that is due. One that fails stays, and waits twice as long. Returns what happened."""
    del state.outbox[:-_MOST_WAITING]
    for delivery in state.outbox:
        if not delivery.is_due(now):
            continue
        delivery.attempts, delivery.tried_at = delivery.attempts + 1, now
        save()
        try:
            _post(webhook, delivery.alert, settings)
        except QmevalError as error:
            return f"Not sent yet: {delivery.alert.summary} {error}"
        state.outbox.remove(delivery)
        save()
        return f"Sent: {delivery.alert.summary}"
    return f"Not sent yet: {state.outbox[-1].alert.summary}" if state.outbox else ""


def _post(webhook: Webhook, alert: Alert, settings: Settings) -> None:
    url = settings.require(webhook.url_setting, "to report regressions")
    body = settings.redact(formats.encode(slack_message(alert) if webhook.format == "slack" else alert).decode())
    headers = {"content-type": "application/json", "idempotency-key": alert.id}
    try:
        if not re.match(r"https?://[^/]", url):
            raise ValueError
        with keep_alive_client(url) as client:
            response = client.post(url, content=body, headers=headers, timeout=httpx.Timeout(15, connect=4))
    except (ValueError, httpx.InvalidURL):
        raise InputError(f"{webhook.url_setting} is not a web address. Write it as https://…") from None
    except httpx.HTTPError as error:
        raise UnreachableError(f"The webhook in {webhook.url_setting} failed: {type(error).__name__}.") from None
    if not response.is_success:
        raise UnreachableError(f"The webhook in {webhook.url_setting} answered {response.status_code}.")
