"""Which tools a turn is offered."""

from typing import Any

from resources.demo.core.tools.cron import CRON
from resources.demo.core.tools.execute import EXECUTE
from resources.demo.core.tools.guidance import GUIDANCE
from resources.demo.core.tools.mcp import mcp_tool
from resources.demo.core.tools.memory import MEMORY
from resources.demo.core.tools.surface import surface_tool
from resources.demo.core.tools.tool import Tool
from resources.demo.core.turn import Turn


def offered_tools(turn: Turn) -> list[Tool[Any]]:
    tools: list[Tool[Any]] = [EXECUTE, MEMORY, GUIDANCE]
    if turn.services.options.cron_tool:
        tools.append(CRON)
    if turn.request.can_post:
        tools.append(surface_tool(turn.request.surface or "slack"))
    return tools + [mcp_tool(server, described) for server, described in turn.services.mcp_servers.tools]
