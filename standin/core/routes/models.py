"""Which models a deployment offers, and registering providers and MCP servers."""

from standin.core.database import Json
from standin.core.refusal import RefusalError
from standin.core.request import Wire
from standin.core.routes.admin import admin_of
from standin.core.routes.call import Call, Route
from standin.core.state.runtimes import ProviderSpec, provider_status
from standin.options import ORG_SCOPE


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
    "GET /v1/runtime-config": runtime_config,
    "GET /v1/surface-config": surface_config,
    "GET /v1/admin/custom-providers": list_providers,
    "PUT /v1/admin/custom-providers/*": put_provider,
    "DELETE /v1/admin/custom-providers/*": delete_provider,
    "PUT /v1/admin/mcp-servers/*": put_mcp_server,
    "DELETE /v1/admin/mcp-servers/*": delete_mcp_server,
}
