"""A person's own crons, notebook and guidance."""

from standin.core.database import Json, present
from standin.core.request import Wire
from standin.core.routes.call import Call, Route
from standin.core.state.crons import Schedule
from standin.core.state.layers import write_guidance
from standin.loopback import RefusalError


class NewCron(Wire, frozen=True):
    schedule: Schedule
    owner: str
    created_by: str
    owner_scope_id: str
    title: str | None = None
    message: str | None = None
    action: str | None = None
    destination: Json | None = None


def list_crons(call: Call) -> Json:
    viewer = call.query.get("viewer")
    call.require_to_be(viewer)
    if viewer is None:
        return {"crons": call.services.database.all("crons")}
    return {"crons": call.services.crons.owned_by(viewer), "visible": []}


def create_cron(call: Call) -> Json:
    new = call.body(NewCron)
    call.require_to_be(new.created_by)
    owners = {"owner": new.owner, "createdBy": new.created_by, "ownerScopeId": new.owner_scope_id}
    content = present(title=new.title, message=new.message, action=new.action, destination=new.destination)
    return {"cron": call.services.crons.create(new.schedule, owners | content)}


def get_cron(call: Call, cron_id: str) -> Json:
    return {"cron": _find(call, cron_id)}


def delete_cron(call: Call, cron_id: str) -> Json:
    call.services.crons.delete(_find(call, cron_id))
    return {"ok": True}


def _find(call: Call, cron_id: str) -> Json:
    call.require_to_be(call.query.get("principalId"))
    return call.services.crons.find(cron_id, call.query.get("principalId"))


class Notebook(Wire, frozen=True):
    principal_id: str
    content: str


class Guidance(Wire, frozen=True):
    scope_id: str
    actor_id: str
    content: str


def put_notebook(call: Call) -> Json:
    new = call.body(Notebook)
    call.require_to_be(new.principal_id)
    call.services.notebooks.replace(f"personal:{new.principal_id}", new.content, new.principal_id)
    return {"ok": True}


def post_guidance(call: Call) -> Json:
    new = call.body(Guidance)
    call.require_to_be(new.actor_id)
    if new.scope_id != f"personal:{new.actor_id}":
        raise RefusalError("soul_update_denied", "that scope is not the actor's own", 403)
    return {"ok": True, "version": write_guidance(call.services.database, new.scope_id, new.content, new.actor_id)}


ROUTES: dict[str, Route] = {
    "GET /v1/crons": list_crons,
    "POST /v1/crons": create_cron,
    "GET /v1/crons/*": get_cron,
    "DELETE /v1/crons/*": delete_cron,
    "PUT /v1/memory": put_notebook,
    "POST /v1/soul": post_guidance,
}
