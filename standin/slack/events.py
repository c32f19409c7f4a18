"""Deliver events to an app as Slack does: signed, and after the API call that caused them has been taken."""

import hashlib
import hmac
import json
import logging
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import urllib3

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
