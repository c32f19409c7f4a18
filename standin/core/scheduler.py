"""Fires the crons that are due."""

import math

from standin.core.database import Json, digest, now_ms, present
from standin.core.request import Conversation, Sender, TurnRequest
from standin.core.runs import Runs
from standin.core.services import Services
from standin.core.state.schedule import next_fire

_LIVE = "from crons where json @> '{\"enabled\": true}'"


class Scheduler:
    def __init__(self, services: Services, runs: Runs) -> None:
        self._services = services
        self._database = services.database
        self._runs = runs
        self._version: Json | None = None
        self._earliest: float = 0

    def fire_due(self) -> None:
        """As in qm, a cron written by SQL is noticed only once the table's version has been raised."""
        version = self._database.row("select v from durable_map_versions where tbl = 'crons'")
        if version == self._version and now_ms() < self._earliest:
            return
        self._version = version
        for row in self._database.rows(f"select json {_LIVE} and (json->'nextFireAt')::numeric <= %s", now_ms()):
            self._fire(row["json"])
        [row] = self._database.rows(f"select min((json->'nextFireAt')::numeric) as at {_LIVE}")
        self._earliest = math.inf if row["at"] is None else float(row["at"])

    def _fire(self, cron: Json) -> None:
        now, key = now_ms(), f"cron:{cron['id']}:{cron['nextFireAt']}"
        thread_ref = f"cron:{cron['id']}:fire:{digest(key)[:12]}"
        following = next_fire(cron["schedule"], now)
        fired = {"lastFiredAt": now, "nextFireAt": following, "enabled": following is not None}
        if self._database.merge("crons", cron["id"], fired) is None:
            return
        refused = "recipientConsent" in cron
        log = {"status": "refused" if refused else "ok", "fireKey": key, "firedAt": now, "threadRef": thread_ref}
        log["scheduledAt"] = cron["nextFireAt"]
        self._database.insert("cron_fire_log", cron_id=cron["id"], fire_key=key, fired_at=now, json=log)

        def deliver(text: str | None, session_id: str | None = None) -> None:
            if text and "destination" in cron and not refused:
                sources = present(
                    sourceScopeId=cron["ownerScopeId"], sourceThreadRef=thread_ref, sourceSessionId=session_id
                )
                self._services.deliveries.add(
                    cron["destination"], text, key, {"trigger": "cron", "surface": "cron"} | sources
                )

        if "message" in cron:
            deliver(cron["message"])
        else:
            self._runs.submit(
                _task(cron, key, thread_ref), lambda result: deliver(result.get("reply"), result.get("sessionId"))
            )


def _task(cron: Json, key: str, thread_ref: str) -> TurnRequest:
    kind, _, ref = cron["ownerScopeId"].partition(":")
    conversation = (
        Conversation(kind="dm", thread_ref=thread_ref)
        if kind == "personal"
        else Conversation(kind="channel", thread_ref=thread_ref, channel_ref=ref)
    )
    return TurnRequest(
        surface="cron",
        actor=Sender(external_id=cron["owner"]),
        conversation=conversation,
        text=cron.get("action", ""),
        triggered=True,
        idempotency_key=key,
    )
