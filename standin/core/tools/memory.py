"""The `memory` tool. It reaches only the notebook of the turn's own scope."""

from typing import Literal

from standin.core.database import Json, present
from standin.core.request import Wire
from standin.core.state.notebooks import bullets
from standin.core.tools.tool import Result, Tool
from standin.core.turn import Turn


class Arguments(Wire, frozen=True, kw_only=True):
    action: Literal["remember", "read", "search", "rewrite"]
    facts: list[str] | str | None = None
    content: str | None = None
    query: str | None = None


def _run(turn: Turn, asked: Arguments) -> Result:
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


def _facts(asked: Arguments) -> list[str]:
    """qm takes a fact from whichever argument the model put it in."""
    given = asked.facts or asked.content or asked.query or ""
    return [fact for fact in (given.splitlines() if isinstance(given, str) else given) if fact.strip()]


MEMORY = Tool(
    "memory",
    "Your notebook. remember adds `facts`; read shows it; search takes `query`; "
    "rewrite replaces ALL of it with `content`.",
    Arguments,
    _run,
    lambda asked: present(
        action=asked.action,
        query=asked.query,
        facts=asked.facts,
        chars=None if asked.content is None else len(asked.content),
    ),
)
