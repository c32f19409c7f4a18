"""The `runs` table and its workers. Threads run side by side; the runs of one thread run in order."""

import json
import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import msgspec

from standin.core.approvals import blocking_approval
from standin.core.capture import Captures
from standin.core.completions import Leash
from standin.core.database import Json, dumps, now_ms
from standin.core.orchestrator import Run, run_turn
from standin.core.request import RunRequest, TurnRequest, resolve, wrap
from standin.core.services import Services
from standin.core.state.guidance import read_orders
from standin.core.turn import CoreStoppedError

OnResult = Callable[[Json], None]
LEASE_MS = 120_000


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
