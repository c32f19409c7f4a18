"""A tool of a registered MCP server."""

from standin.core.database import Json
from standin.core.refusal import RefusalError
from standin.core.tools.tool import Result, Tool
from standin.core.turn import Turn


def mcp_tool(server: Json, described: Json) -> Tool[Json]:
    noted = {"mcpServer": server["id"]}

    def run(turn: Turn, arguments: Json) -> Result:
        try:
            return Result(
                turn.services.mcp_servers.call(server, described["name"], arguments, turn.request.actor.id), noted
            )
        except RefusalError as error:
            return Result(f"[error] {error.message}", noted | {"failed": True}, is_error=True)

    name = f"{server['id']}_{described['name']}"
    schema = described.get("inputSchema") or {"type": "object", "properties": {}}
    return Tool(
        name, described.get("description", ""), dict, run, lambda arguments: noted | {"args": arguments}, schema
    )
