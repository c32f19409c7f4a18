"""The `execute` tool. It never runs a command: the sandbox is broken, or imitates one call to qm's own API."""

import json
import shlex
from contextlib import suppress

from standin.core.database import dumps
from standin.core.request import Wire
from standin.core.state.directory import is_admin
from standin.core.tools.tool import Result, Tool, ToolCrashError
from standin.core.turn import Turn
from standin.options import ORG_SCOPE


class Arguments(Wire, frozen=True, kw_only=True):
    command: str


def _run(turn: Turn, asked: Arguments) -> Result:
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


EXECUTE = Tool("execute", "Run a shell `command`.", Arguments, _run, lambda asked: {"command": asked.command})
