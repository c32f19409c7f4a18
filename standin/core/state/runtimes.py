"""What an admin has registered: the models, which of them serves a turn, and the MCP servers."""

import secrets
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct, to_builtins

from standin.core.database import Database, Json, now_ms
from standin.loopback import Client, NoAnswerError, RefusalError
from standin.options import ORG_SCOPE, Options


class Price(Struct, frozen=True):
    """USD per million tokens."""

    id: str
    input: float = 0
    output: float = 0


class ProviderSpec(Struct, frozen=True, rename="camel"):
    name: str
    protocol: Literal["openai"]
    base_url: Annotated[str, Meta(pattern="^https?://")]
    models: list[Price]
    api_key: str | None = None


class Model(Struct, frozen=True):
    id: str
    provider: str
    base_url: str
    price: Price
    key: str | None


class Runtimes:
    def __init__(self, database: Database, options: Options, keys: dict[str, str]) -> None:
        """`keys` outlives a restart. The database gets a handle in its place, so no key reaches a disk."""
        self._database = database
        self._options = options
        self._keys = keys
        self._models = self._load()

    def register(self, slug: str, spec: ProviderSpec, author: str) -> Json:
        stored: Json = (self._database.get("custom_model_providers", slug) or {}) | to_builtins(spec)
        if (key := stored.pop("apiKey")) is not None:
            stored["apiKeyEnc"] = f"handle:{secrets.token_hex(8)}"
            self._keys[stored["apiKeyEnc"]] = key
        stored |= {"id": slug, "disabled": False, "updatedAt": now_ms(), "updatedBy": author}
        self._database.put("custom_model_providers", slug, stored)
        self._models = self._load()
        return stored

    def disable(self, slug: str) -> bool:
        found = self._database.merge("custom_model_providers", slug, {"disabled": True})
        self._models = self._load()
        return found is not None

    def _load(self) -> dict[str, Model]:
        providers = sorted(self._database.all("custom_model_providers"), key=lambda provider: provider["updatedAt"])
        return {
            model["id"]: Model(
                model["id"],
                provider["id"],
                provider["baseUrl"],
                Price(**model),
                self._keys.get(provider.get("apiKeyEnc", "")),
            )
            for provider in providers
            if not provider.get("disabled")
            for model in provider["models"]
        }

    def approved(self) -> list[str]:
        return list((self._database.get("approved_harness_configs", ORG_SCOPE) or {"ids": ["pi"]})["ids"])

    def model_ids(self) -> list[str]:
        return list(self._models)

    def org_model(self) -> Model:
        """Serves the screen, the gate and memory capture."""
        pin = self._database.get("base_model_configs", ORG_SCOPE) or {}
        return self._served(pin.get("modelId", ""))

    def choose(self, scope: str, harness: str | None, model: str | None) -> tuple[str, Model]:
        """A bad request fails the turn, but a bad pin falls back to the org's choice without a word."""
        approved = self.approved()
        rows = self._database.rows("select id, json from base_model_configs where id in (%s, %s)", ORG_SCOPE, scope)
        pins = {row["id"]: (row["json"].get("harnessId", "pi"), row["json"].get("modelId")) for row in rows}

        def allowed(runtime: tuple[str, str]) -> bool:
            return runtime[0] in approved and runtime[1] in self._models

        org = pins[ORG_SCOPE] if ORG_SCOPE in pins and allowed(pins[ORG_SCOPE]) else ("pi", self._options.org_default)
        inherited = pins.get(scope, org)
        choice = (harness or inherited[0], model or inherited[1])
        if not allowed(choice):
            if harness or model:
                raise RefusalError("error", f"runtime {choice[0]}/{choice[1]} is not approved")
            choice = org
        return choice[0], self._served(choice[1])

    def _served(self, model_id: str) -> Model:
        """A model whose provider has no key is replaced by the default, also without a word."""
        model = self._models.get(model_id)
        return model if model and model.key is not None else self._models[self._options.org_default]


def provider_status(stored: Json) -> Json:
    return {name: value for name, value in stored.items() if name != "apiKeyEnc"} | {"hasKey": "apiKeyEnc" in stored}


class McpServers:
    def __init__(self, database: Database, client: Client) -> None:
        self._database = database
        self._client = client
        self.tools: list[tuple[Json, Json]] = []
        """Each tool's server and description."""
        self._refresh()

    def register(self, server_id: str, url: str, author: str) -> Json:
        server = {"id": server_id, "name": server_id, "url": url, "auth": "none", "readOnly": False, "enabled": True}
        server |= {"updatedAt": now_ms(), "updatedBy": author}
        self._database.put("mcp_servers", server_id, server)
        self._refresh()
        return server

    def remove(self, server_id: str) -> None:
        self._database.delete("mcp_servers", server_id)
        self._refresh()

    def call(self, server: Json, tool: str, arguments: Json, actor: str) -> str:
        status = "ok"
        try:
            result = self._request(server, "tools/call", {"name": tool, "arguments": arguments})
            text = "\n".join(part.get("text", "") for part in result.get("content", []))
            if result.get("isError"):
                raise RefusalError("failed", text)
            return text
        except RefusalError as error:
            status = f"error: {error.message}"
            raise
        finally:
            self._database.audit("mcp.call", actor, f"{server['id']}/{tool}", "mcp-connectors", status=status)

    def _refresh(self) -> None:
        tools: list[tuple[Json, Json]] = []
        for server in self._database.all("mcp_servers"):
            # As in qm, a server that does not answer simply offers no tools.
            with suppress(RefusalError):
                tools += [(server, tool) for tool in self._request(server, "tools/list", {})["tools"]]
        self.tools = tools

    def _request(self, server: Json, method: str, params: Json) -> Json:
        try:
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            answer = self._client.post(server["url"], request).json()
        except (NoAnswerError, ValueError) as error:
            raise RefusalError("failed", f"the MCP server did not answer: {error}") from None
        if "result" not in answer:
            raise RefusalError("failed", str(answer.get("error")))
        return dict(answer["result"])
