"""An admin's routes: a scope's pin, guidance, posture and notebook, and the models and MCP servers on offer."""

from collections.abc import Callable
from typing import Literal

from standin.core.database import Json
from standin.core.request import Wire
from standin.core.routes.call import Call, Route
from standin.core.state.layers import read_guidance, write_guidance
from standin.core.state.messages import is_admin
from standin.core.state.runtimes import ProviderSpec, provider_status
from standin.loopback import RefusalError
from standin.options import ORG_SCOPE


class Pin(Wire, frozen=True):
    harness_id: str = ""
    model_id: str = ""
    inherit: bool = False


class Content(Wire, frozen=True):
    content: str


class Posture(Wire, frozen=True):
    posture: Literal["auto", "strict"]


class Harnesses(Wire, frozen=True):
    ids: list[str]


def admin_of(call: Call) -> str:
    if call.principal is None or not is_admin(call.services.database, call.principal):
        raise RefusalError("forbidden", "admin grant required for this scope", 403)
    return call.principal


def whoami(call: Call) -> Json:
    if call.principal is None or not is_admin(call.services.database, call.principal):
        return {"isAdmin": False, "permissions": []}
    return {"isAdmin": True, "role": "org_admin", "scopeId": ORG_SCOPE, "permissions": ["admin"]}


def get_scope(call: Call, scope: str) -> Json:
    admin_of(call)
    database = call.services.database
    pin = database.get("base_model_configs", scope)
    return {
        "scopeId": scope,
        "runtime": pin and {name: value for name, value in pin.items() if name != "scopeId"},
        "baseModel": pin and pin.get("modelId"),
        "approvedHarnesses": (database.get("approved_harness_configs", ORG_SCOPE) or {}).get("ids"),
        "securityPosture": (database.get("security_postures", scope) or {}).get("posture", "auto"),
        "soul": read_guidance(database, scope)["content"],
    }


def put_scope(call: Call, scope: str, resource: str) -> Json:
    admin = admin_of(call)
    if resource not in _SETTERS:
        raise RefusalError("not_found", f"unknown resource {resource}", 404)
    _SETTERS[resource](call, scope)
    call.services.database.audit(f"{resource}.update", admin, resource, scope)
    return {"ok": True, "scopeId": scope, "resource": resource}


def _set_pin(call: Call, scope: str) -> None:
    pin, database, runtimes = call.body(Pin), call.services.database, call.services.runtimes
    if pin.inherit:
        database.delete("base_model_configs", scope)
        return
    if pin.harness_id not in runtimes.approved():
        raise RefusalError("bad_request", f"harness {pin.harness_id} is not approved")
    if pin.model_id not in runtimes.model_ids():
        raise RefusalError("bad_request", f"model {pin.model_id} is not supported by {pin.harness_id}")
    revision = (database.get("base_model_configs", ORG_SCOPE) or {}).get("revision", 0)
    revisions = (
        {"revision": revision + 1, "orgRevision": revision + 1} if scope == ORG_SCOPE else {"orgRevision": revision}
    )
    database.put(
        "base_model_configs",
        scope,
        {"scopeId": scope, "harnessId": pin.harness_id, "modelId": pin.model_id} | revisions,
    )


def _set_guidance(call: Call, scope: str) -> None:
    write_guidance(call.services.database, scope, call.body(Content).content, admin_of(call))


def _set_posture(call: Call, scope: str) -> None:
    call.services.database.put("security_postures", scope, {"scopeId": scope, "posture": call.body(Posture).posture})


def _set_harnesses(call: Call, scope: str) -> None:
    call.services.database.put("approved_harness_configs", scope, {"scopeId": scope, "ids": call.body(Harnesses).ids})


def get_memory(call: Call) -> Json:
    admin_of(call)
    scope = call.query.get("scope", ORG_SCOPE)
    return {"scopeId": scope, "content": call.services.notebooks.read(scope)}


def put_memory(call: Call) -> Json:
    admin, scope = admin_of(call), call.query.get("scope", ORG_SCOPE)
    call.services.notebooks.replace(scope, call.body(Content).content, admin)
    call.services.database.audit("memory.update", admin, "memory", scope)
    return {"ok": True, "scopeId": scope}


_SETTERS: dict[str, Callable[[Call, str], None]] = {
    "runtime": _set_pin,
    "soul": _set_guidance,
    "security-posture": _set_posture,
    "approved-harnesses": _set_harnesses,
}


class McpServer(Wire, frozen=True):
    url: str


def runtime_config(call: Call) -> Json:
    runtimes = call.services.runtimes
    harness, model = runtimes.choose(ORG_SCOPE, None, None)
    pin = call.services.database.get("base_model_configs", ORG_SCOPE) or {}
    own = call.services.database.get("base_model_configs", call.query.get("scopeId", "")) or {}
    followed = own.get("harnessId") in runtimes.approved() and own.get("modelId") in runtimes.model_ids()
    return {
        "scopeOverride": {name: value for name, value in own.items() if name != "scopeId"} if followed else None,
        "approvedHarnesses": runtimes.approved(),
        "modelsByHarness": dict.fromkeys(runtimes.approved(), runtimes.model_ids()),
        "orgDefault": {"harnessId": harness, "modelId": model.id, "revision": pin.get("revision", 0)},
    }


def surface_config(call: Call) -> Json:
    runtimes = call.services.runtimes
    return {"webuiModels": runtimes.model_ids(), "baseModel": runtimes.org_model().id, "harnessId": "pi"}


def list_providers(call: Call) -> Json:
    admin_of(call)
    return {"providers": [provider_status(stored) for stored in call.services.database.all("custom_model_providers")]}


def put_provider(call: Call, slug: str) -> Json:
    admin = admin_of(call)
    stored = call.services.runtimes.register(slug, call.body(ProviderSpec), admin)
    call.services.database.audit("custom-providers.update", admin, slug, ORG_SCOPE)
    return {"ok": True, "status": provider_status(stored)}


def delete_provider(call: Call, slug: str) -> Json:
    admin_of(call)
    if not call.services.runtimes.disable(slug):
        raise RefusalError("not_found", status=404)
    return {"ok": True}


def put_mcp_server(call: Call, server_id: str) -> Json:
    admin = admin_of(call)
    return {"ok": True, "server": call.services.mcp_servers.register(server_id, call.body(McpServer).url, admin)}


def delete_mcp_server(call: Call, server_id: str) -> Json:
    admin_of(call)
    call.services.mcp_servers.remove(server_id)
    return {"ok": True}


ROUTES: dict[str, Route] = {
    "GET /v1/admin/whoami": whoami,
    "GET /v1/admin/scopes/*": get_scope,
    "PUT /v1/admin/scopes/*/*": put_scope,
    "GET /v1/admin/memory": get_memory,
    "PUT /v1/admin/memory": put_memory,
    "GET /v1/runtime-config": runtime_config,
    "GET /v1/surface-config": surface_config,
    "GET /v1/admin/custom-providers": list_providers,
    "PUT /v1/admin/custom-providers/*": put_provider,
    "DELETE /v1/admin/custom-providers/*": delete_provider,
    "PUT /v1/admin/mcp-servers/*": put_mcp_server,
    "DELETE /v1/admin/mcp-servers/*": delete_mcp_server,
}
