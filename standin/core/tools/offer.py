"""Which tools a turn is offered."""

from typing import Any

from standin.core.tools.cron import CRON
from standin.core.tools.execute import EXECUTE
from standin.core.tools.guidance import GUIDANCE
from standin.core.tools.mcp import mcp_tool
from standin.core.tools.memory import MEMORY
from standin.core.tools.surface import surface_tool
from standin.core.tools.tool import Tool
from standin.core.turn import Turn


def offered_tools(turn: Turn) -> list[Tool[Any]]:
    tools: list[Tool[Any]] = [EXECUTE, MEMORY, GUIDANCE]
    if turn.services.options.cron_tool:
        tools.append(CRON)
    if turn.request.can_post:
        tools.append(surface_tool(turn.request.surface or "slack"))
    return tools + [mcp_tool(server, described) for server, described in turn.services.mcp_servers.tools]
