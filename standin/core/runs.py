"""The `runs` table, its workers, and the crons that add to it. The runs of one thread run in order."""

import json
import logging
import math
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import msgspec

from standin.core.completions import Leash
from standin.core.database import Json, digest, dumps, now_ms, present
from standin.core.orchestrator import Run, blocking_approval, run_turn
from standin.core.org_model import Captures
from standin.core.request import Conversation, RunRequest, Sender, TurnRequest, resolve, wrap
from standin.core.services import CoreStoppedError, Services
from standin.core.state.crons import next_fire
from standin.core.state.layers import read_orders

OnResult = Callable[[Json], None]
LEASE_MS = 120_000
_LIVE = "from crons where json @> '{\"enabled\": true}'"


class Runs:
    def __init__(self, services: Services, captures: Captures) -> None:
        self._services = services
        self._database = services.database
        self._captures = captures
        self._workers = ThreadPoolExecutor(services.options.workers, "worker")
        self._lock = threading.RLock()
        self._threads: dict[str, deque[tuple[str, RunRequest]]] = {}
        self._listeners: dict[str, list[OnResult]] = {}
        self._leashes: dict[str, Leash] = {}
        self._aborted: set[str] = set()
        self._stopping = False

    def submit(self, turn: TurnRequest, on_result: OnResult | None = None) -> Json:
        """`queued` with the run's id, after which `on_result` is called once; or a result that is known already."""
        if turn.actor.is_external_guest:
            return {"status": "refused", "reason": "guests cannot start a turn"}
        if blocked := blocking_approval(self._database, turn.conversation.thread_ref):
            return blocked
        request = resolve(turn)
        if request.origin.kind == "human" and request.conversation.kind != "dm":
            request = wrap(request, read_orders(self._database, request.container))
        new_id = str(uuid4())
        with self._lock:
            [run] = self._database.rows(
                """insert into runs (id, session_id, status, request, idempotency_key, created_at)
                values (%s, %s, 'pending', %s, %s, %s)
                on conflict (idempotency_key) do update set id = runs.id returning id, result""",
                *(new_id, request.conversation.thread_ref, dumps(request), turn.idempotency_key, now_ms()),
            )
            if run["result"]:
                return dict(json.loads(run["result"]))
            if on_result:
                self._listeners.setdefault(run["id"], []).append(on_result)
            if run["id"] == new_id:
                self._enqueue(new_id, request)
        return {"status": "queued", "runId": run["id"]}

    def resume(self) -> None:
        """Take up what an earlier core left unfinished."""
        for run in self._database.rows(
            "select id, request from runs where status in ('pending', 'running') order by seq"
        ):
            self._enqueue(run["id"], msgspec.json.decode(run["request"], type=RunRequest))

    def abort(self, run_id: str) -> None:
        with self._lock:
            self._aborted.add(run_id)
            if leash := self._leashes.get(run_id):
                leash.pull("abort")

    def close(self) -> None:
        with self._lock:
            self._stopping = True
            for leash in self._leashes.values():
                leash.pull("restart")
        self._workers.shutdown(cancel_futures=True)

    def _enqueue(self, run_id: str, request: RunRequest) -> None:
        with self._lock:
            waiting = self._threads.setdefault(request.conversation.thread_ref, deque())
            waiting.append((run_id, request))
            if len(waiting) == 1 and not self._stopping:
                self._workers.submit(self._work, run_id, request)

    def _work(self, run_id: str, request: RunRequest) -> None:
        thread_ref = request.conversation.thread_ref
        with self._lock:
            leash = self._leashes[run_id] = Leash(request.turn_wall_clock_ms)
            if self._stopping or run_id in self._aborted:
                leash.pull("restart" if self._stopping else "abort")
        try:
            result = run_turn(self._services, self._captures, Run(run_id, request, self._claim(run_id), leash))
        except CoreStoppedError:
            return
        except Exception as error:
            # A fault of the stand-in's own must still end the run, or its caller would wait for ever.
            logging.exception("The embedded deployment failed in run %s", run_id)
            result = {"status": "failed", "sessionId": thread_ref, "reason": f"internal error: {error!r}"}
        self._record(run_id, result)
        with self._lock:
            del self._leashes[run_id]
            listeners = self._listeners.pop(run_id, [])
            waiting = self._threads[thread_ref]
            waiting.popleft()
            if not waiting:
                del self._threads[thread_ref]
            elif not self._stopping:
                self._workers.submit(self._work, *waiting[0])
        for listener in listeners:
            listener(result)

    def _claim(self, run_id: str) -> int:
        [run] = self._database.rows(
            """update runs set status = 'running', attempts = attempts + 1, worker_id = %s, lease_expires_at = %s,
            started_at = coalesce(started_at, %s) where id = %s returning attempts""",
            *(threading.current_thread().name, now_ms() + LEASE_MS, now_ms(), run_id),
        )
        return int(run["attempts"])

    def _record(self, run_id: str, result: Json) -> None:
        failed = result["status"] == "failed"
        self._database.rows(
            """update runs set status = %s, result = %s, finished_at = %s, error_attempts = %s, lease_expires_at = null
            where id = %s""",
            *("failed" if failed else "done", dumps(result), now_ms(), int(failed), run_id),
        )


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
