"""A person's own notebook and guidance."""

from standin.core.database import Json
from standin.core.refusal import RefusalError
from standin.core.request import Wire
from standin.core.routes.call import Call, Route
from standin.core.state.guidance import write_guidance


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


ROUTES: dict[str, Route] = {"PUT /v1/memory": put_notebook, "POST /v1/soul": post_guidance}
