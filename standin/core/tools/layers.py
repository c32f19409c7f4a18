"""The `memory` tool, which reaches only its own scope's notebook, and the `guidance` tool."""

from typing import Literal

from standin.core.database import Json, present
from standin.core.request import Wire
from standin.core.services import Turn
from standin.core.state.layers import bullets, read_guidance, read_orders, write_guidance, write_orders
from standin.core.tools.tool import Result, Tool, required


class MemoryArguments(Wire, frozen=True, kw_only=True):
    action: Literal["remember", "read", "search", "rewrite"]
    facts: list[str] | str | None = None
    content: str | None = None
    query: str | None = None


def _use_memory(turn: Turn, asked: MemoryArguments) -> Result:
    notebooks, scope, actor = turn.services.notebooks, turn.request.scope, turn.request.actor.id
    noted: Json = {"action": asked.action}
    if turn.request.skip_memory:
        return Result("[memory isn't on for this turn]", noted | {"unavailable": True}, is_error=True)
    if asked.action == "read":
        body = notebooks.read(scope)
        return Result(body if body.strip() else "(the notebook is empty)", noted | {"chars": len(body)})
    if asked.action == "search" and asked.query:
        words = asked.query.lower().split()
        hits = [f"- {fact}" for fact in bullets(notebooks.read(scope)) if all(word in fact.lower() for word in words)]
        return Result("\n".join(hits) or "[no fact matches]", noted | {"query": asked.query, "count": len(hits)})
    if asked.action == "remember" and (facts := _facts(asked)):
        added = notebooks.remember(scope, facts, actor)
        return Result(f"Remembered {added} fact{'' if added == 1 else 's'}.", noted | {"added": added})
    if asked.action == "rewrite" and asked.content is not None:
        notebooks.replace(scope, asked.content, actor)
        return Result("Rewrote the notebook.", noted | {"rewritten": True})
    missing = {"search": "query", "remember": "facts", "rewrite": "content"}[asked.action]
    return Result(f"[error] {asked.action} needs `{missing}`", noted | {"error": f"{missing} required"}, is_error=True)


def _facts(asked: MemoryArguments) -> list[str]:
    """qm takes a fact from whichever argument the model put it in."""
    given = asked.facts or asked.content or asked.query or ""
    return [fact for fact in (given.splitlines() if isinstance(given, str) else given) if fact.strip()]


MEMORY = Tool(
    "memory",
    "Your notebook. remember adds `facts`; read shows it; search takes `query`; "
    "rewrite replaces ALL of it with `content`.",
    MemoryArguments,
    _use_memory,
    lambda asked: present(
        action=asked.action,
        query=asked.query,
        facts=asked.facts,
        chars=None if asked.content is None else len(asked.content),
    ),
)


class GuidanceArguments(Wire, frozen=True, kw_only=True):
    action: Literal["read", "write"]
    scope: Literal["channel", "conversation"] | None = None
    content: str | None = None


def _use_guidance(turn: Turn, asked: GuidanceArguments) -> Result:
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


def _conversation(turn: Turn, asked: GuidanceArguments) -> Result:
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
    GuidanceArguments,
    _use_guidance,
    lambda asked: present(action=asked.action, scope=asked.scope),
)
