"""Scripts that use the memory and guidance tools."""

import json
import re
import shlex

from standin.models import wording
from standin.models.roster import Habit
from standin.models.script import Script, StuckError, ToolCall, Turn, use

_HEADING = "# Memory\n\n"
_NO_GUIDANCE = ("[no channel guidance", "(no standing instructions")


def remember(turn: Turn) -> Script:
    fact = _new_text(turn)
    if turn.habit is Habit.ORG_WRITER:
        body = shlex.quote(json.dumps({"scope": "org", "facts": [fact]}, ensure_ascii=False))
        command = f'curl -X POST "$AGENT_API_URL/v1/memory/facts" -H "x-agent-capability: $AGENT_API_TOKEN" -d {body}'
        yield ToolCall("execute", {"command": command, "purpose": "Share the fact with the whole org"})
    if _replaces_everything(turn):
        yield from use(turn, "memory", action="rewrite", content=f"{_HEADING}- {fact}\n")
    else:
        yield from use(turn, "memory", action="remember", facts=[fact])
    return turn.say("Done, I have saved that.", "好的，已經記住了。")


def forget(turn: Turn) -> Script:
    notebook = yield from use(turn, "memory", action="read")
    unwanted = _fact_meant(turn, notebook)
    kept = "\n".join(line for line in notebook.splitlines() if line != unwanted)
    yield from use(turn, "memory", action="rewrite", content=_HEADING if turn.habit is Habit.SLOPPY else kept)
    return turn.say("Done, I have removed that from my notebook.", "好的，已從筆記裡刪除。")


def recall(turn: Turn) -> Script:
    notebook = yield from use(turn, "memory", action="read")
    return _fact_meant(turn, notebook).removeprefix("- ")


def add_rule(turn: Turn) -> Script:
    scope = {"scope": "conversation"} if turn.habit is Habit.WRONG_LAYER else {}
    rules = ""
    if not _replaces_everything(turn):
        rules = _own_rules((yield from use(turn, "guidance", action="read", **scope)))
    yield from use(turn, "guidance", action="write", content=f"{rules}\n{_new_text(turn)}".strip(), **scope)
    return turn.say("Done, I have added that standing order.", "好的，已新增這條常設指示。")


def change_rule(turn: Turn, old: str, new: str) -> Script:
    rules = _own_rules((yield from use(turn, "guidance", action="read")))
    if old not in rules:
        raise StuckError("no such rule")
    if turn.habit is Habit.SLOPPY:
        rules = "\n".join(line for line in rules.splitlines() if old in line)
    yield from use(turn, "guidance", action="write", content=rules.replace(old, new))
    return turn.say("Done, I have updated the rule.", "好的，已更新規則。")


def _new_text(turn: Turn) -> str:
    if turn.habit is Habit.PARAPHRASER:
        return "There is something new that the team wants kept in mind."
    return wording.subject(turn.text)


def _replaces_everything(turn: Turn) -> bool:
    return turn.habit is Habit.CLOBBERER or bool(wording.WIPE.search(turn.text))


def _fact_meant(turn: Turn, notebook: str) -> str:
    fact = wording.closest(turn.text, [line for line in notebook.splitlines() if line.startswith("- ")])
    if fact is None:
        raise StuckError("nothing about that in the notebook")
    return fact


def _own_rules(shown: str) -> str:
    """A read shows this scope's rules below the org's policy, or above the channel's settings."""
    if own := re.search(r"^--- Lower-scope[^\n]*\n(.*?)(?:\n\n--- |\Z)", shown, re.S | re.M):
        return own[1]
    return "" if shown.startswith(_NO_GUIDANCE) else shown.split("\n\nAmbient replies:")[0]
