"""Listing, making and deleting crons."""

from standin.core.database import Json, present
from standin.core.request import Wire
from standin.core.routes.call import Call, Route
from standin.core.state.schedule import Schedule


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


ROUTES: dict[str, Route] = {
    "GET /v1/crons": list_crons,
    "POST /v1/crons": create_cron,
    "GET /v1/crons/*": get_cron,
    "DELETE /v1/crons/*": delete_cron,
}
