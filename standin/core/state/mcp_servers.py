"""The registered MCP servers, and calls to their tools."""

from contextlib import suppress

from standin.core.client import Client, NoAnswerError
from standin.core.database import Database, Json, now_ms
from standin.core.refusal import RefusalError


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
