"""Turns, their runs, and a channel's standing order."""

import json
from concurrent.futures import Future
from typing import Literal
from uuid import uuid4

import msgspec

from standin.core.database import Json
from standin.core.request import RunRequest, TurnRequest, Wire
from standin.core.routes.call import Call, Route
from standin.core.state.layers import read_policy, write_orders
from standin.loopback import RefusalError
from standin.options import ORG_SCOPE


class Signal(Wire, frozen=True):
    kind: Literal["abort"]


class Policy(Wire, frozen=True):
    container: str
    orders: str
    set_by: str | None = None


def post_turn(call: Call) -> tuple[int, Json]:
    turn = call.body(TurnRequest)
    if turn.surface == "web":
        call.require_to_be(turn.actor.external_id)
    ended: Future[Json] = Future()
    result = call.runs.submit(turn, ended.set_result)
    if result["status"] == "queued":
        if turn.is_async or call.query.get("async") == "1":
            return 202, result
        result = ended.result()
        if result["status"] == "failed":
            raise RefusalError("internal_error", "internal server error", 500)
    return 403 if result["status"] == "refused" else 200, result


def put_blob(call: Call) -> Json:
    call.services.blobs[blob_id := uuid4().hex] = call.content
    return {"blobId": blob_id, "sizeBytes": len(call.content)}


def get_run(call: Call, run_id: str) -> Json:
    run = _visible_run(call, run_id)
    result = run["result"] and json.loads(run["result"])
    return {"status": run["status"], "result": result, "startedAt": run["started_at"], "finishedAt": run["finished_at"]}


def signal_run(call: Call, run_id: str) -> tuple[int, Json]:
    call.body(Signal)
    if _visible_run(call, run_id)["result"]:
        return 409, {"accepted": False, "reason": "terminal"}
    call.runs.abort(run_id)
    return 200, {"accepted": True}


def _visible_run(call: Call, run_id: str) -> Json:
    """With an identity only a member sees a channel's run, and a made-up channel has no members."""
    database = call.services.database
    run = database.row("select * from runs where id = %s", run_id)
    if run and call.services.options.production:
        request = msgspec.json.decode(run["request"], type=RunRequest)
        member = "select 1 as found from directory_channel_members where channel_id = %s and principal_id = %s"
        if request.scope != f"personal:{call.principal}" and not database.row(
            member, request.container, call.principal
        ):
            run = None
    if run is None:
        raise RefusalError("not_found", status=404)
    return run


def get_policy(call: Call) -> Json:
    return {"policy": read_policy(call.services.database, call.query.get("container", ""))}


def set_policy(call: Call) -> Json:
    policy, database = call.body(Policy), call.services.database
    write_orders(database, policy.container, policy.orders, policy.set_by, None)
    database.audit("surface.policy.set", policy.set_by or "system", policy.container, ORG_SCOPE)
    return {"policy": read_policy(database, policy.container)}


ROUTES: dict[str, Route] = {
    "POST /v1/turns": post_turn,
    "POST /v1/blobs": put_blob,
    "GET /v1/runs/*": get_run,
    "POST /v1/runs/*/signal": signal_run,
    "GET /v1/surface-cache/policy": get_policy,
    "POST /v1/surface-cache/policy": set_policy,
}
