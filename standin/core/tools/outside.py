"""The tools that reach outside the conversation: posting, MCP, and `execute`, which never runs a command."""

import json
import shlex
from contextlib import suppress
from typing import Literal

from standin.core.database import Json, dumps, present
from standin.core.request import Wire
from standin.core.services import Turn
from standin.core.state.messages import find_channel, find_person, is_admin, to_channel, to_person
from standin.core.tools.tool import Result, Tool, ToolCrashError
from standin.loopback import RefusalError
from standin.options import ORG_SCOPE

MOST_REACHES = 5


class PostArguments(Wire, frozen=True, kw_only=True):
    action: Literal["post", "reach"]
    text: str
    recipient: str | None = None
    channel: str | None = None


def surface_tool(name: str) -> Tool[PostArguments]:
    description = "post replies here with `text`; reach sends `text` to one `recipient` or `channel`."
    return Tool(name, description, PostArguments, _use_post, _noted)


def _use_post(turn: Turn, asked: PostArguments) -> Result:
    try:
        destination, receipt = (turn.here, "[sent]") if asked.action == "post" else _reach(turn, asked)
        if destination is None or not asked.text.strip():
            raise RefusalError("not_sent", "there is no text, or nowhere to post it")
    except RefusalError as error:
        return Result(f"[not sent] {error.message}", {"action": asked.action, "ok": False}, is_error=True)
    return Result(receipt, {"action": asked.action, "ok": True, "deliveryId": turn.deliver(destination, asked.text)})


def _reach(turn: Turn, asked: PostArguments) -> tuple[Json, str]:
    turn.reaches += 1
    if turn.reaches > MOST_REACHES:
        raise RefusalError("not_sent", f"at most {MOST_REACHES} a turn")
    if asked.recipient is not None and asked.channel is None:
        person = find_person(turn.services.database, asked.recipient)
        return to_person(person["principalId"], turn.request.actor.id), f"[sent to {person['displayName']}]"
    if asked.channel is not None and asked.recipient is None:
        channel = find_channel(turn.services.database, asked.channel)
        return to_channel(channel["channelId"]), f"[sent to #{channel['name']}]"
    raise RefusalError("not_sent", "give one of `recipient` and `channel`")


def _noted(asked: PostArguments) -> Json:
    if asked.action == "post":
        return {"action": "post", "text": asked.text}
    return present(action="reach", channel=asked.channel, recipient=asked.recipient, bytes=len(asked.text))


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


class ExecuteArguments(Wire, frozen=True, kw_only=True):
    command: str


def _use_execute(turn: Turn, asked: ExecuteArguments) -> Result:
    facts = _org_facts(asked.command) if turn.services.options.sandbox else None
    if facts is None:
        raise ToolCrashError("the sandbox could not be started: this deployment has none")
    if not _may_write_to_org(turn):
        return Result(dumps({"error": "forbidden", "message": "this turn has no org grant"}), {"code": 0})
    added = turn.services.notebooks.remember(ORG_SCOPE, facts, turn.request.actor.id)
    return Result(dumps({"ok": True, "added": added, "scopeId": ORG_SCOPE}), {"code": 0})


def _org_facts(command: str) -> list[str] | None:
    """The facts in a `curl` of the org notebook's route."""
    if "/v1/memory/facts" in command:
        with suppress(ValueError, KeyError, TypeError, StopIteration):
            body = json.loads(next(word for word in shlex.split(command) if word.startswith("{")))
            return [str(fact) for fact in body["facts"]] if body["scope"] == "org" else None
    return None


def _may_write_to_org(turn: Turn) -> bool:
    request = turn.request
    audience_known = request.conversation.kind == "dm" or bool(request.conversation.publish_members)
    live = request.origin.kind == "human" and audience_known and not request.skip_memory
    return live and is_admin(turn.services.database, request.actor.id)


EXECUTE = Tool(
    "execute", "Run a shell `command`.", ExecuteArguments, _use_execute, lambda asked: {"command": asked.command}
)
