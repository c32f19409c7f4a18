"""The `guidance` tool: a channel's standing order where the turn has surface tools, and conversation guidance."""

from typing import Literal

from standin.core.database import present
from standin.core.request import Wire
from standin.core.state.guidance import read_guidance, read_orders, write_guidance, write_orders
from standin.core.tools.tool import Result, Tool, required
from standin.core.turn import Turn


class Arguments(Wire, frozen=True, kw_only=True):
    action: Literal["read", "write"]
    scope: Literal["channel", "conversation"] | None = None
    content: str | None = None


def _run(turn: Turn, asked: Arguments) -> Result:
    request = turn.request
    has_channel = request.can_post and request.conversation.kind != "dm"
    if asked.scope == "conversation" or (asked.scope is None and not has_channel):
        return _conversation(turn, asked)
    if not has_channel:
        return Result("[no channel scope on this turn]", {"scope": "channel", "ok": False}, is_error=True)
    database, done = turn.services.database, {"scope": "channel", "ok": True}
    if asked.action == "read":
        orders = read_orders(database, request.container) or "[no channel guidance set]"
        return Result(f"{orders}\n\nAmbient replies: default", done)
    write_orders(database, request.container, required(asked.content, "content"), request.actor.id, turn.session.id)
    turn.audit("surface.policy.set", request.container)
    return Result("[channel guidance updated]", done)


def _conversation(turn: Turn, asked: Arguments) -> Result:
    database, scope = turn.services.database, turn.request.scope
    if asked.action == "read":
        guidance = read_guidance(database, scope)
        text = guidance["content"] or "(no standing instructions set)"
        return Result(text, {"scope": "conversation", "soulVersion": guidance["version"]})
    version = write_guidance(database, scope, required(asked.content, "content"), turn.request.actor.id)
    turn.audit("soul_update", scope)
    return Result(f"Updated the guidance to version {version}.", {"scope": "conversation", "version": version})


GUIDANCE = Tool(
    "guidance",
    "Standing orders (scope channel) or your own rules (scope conversation). "
    "write replaces ALL with `content`: read first.",
    Arguments,
    _run,
    lambda asked: present(action=asked.action, scope=asked.scope),
)
