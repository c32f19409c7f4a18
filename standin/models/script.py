"""A script is a generator: it yields tool calls, is sent each result, and returns what it says."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from standin.models.prompt import Prompt
from standin.models.roster import Habit
from standin.models.wording import is_chinese


@dataclass(frozen=True)
class ToolCall:
    tool: str
    arguments: dict[str, Any]


Script = Generator[ToolCall, str, str]


@dataclass(frozen=True)
class Turn:
    prompt: Prompt
    habit: Habit

    @property
    def text(self) -> str:
        return self.prompt.instruction

    def say(self, en: str, zh: str) -> str:
        return zh if is_chinese(self.text) else en


class StuckError(Exception):
    """A tool is missing or failed, or the prompt lacks something that the script needs."""


_FAILURES = ("[error]", "[not sent]", "[no channel scope", "[memory isn't", "[tool output quarantined")


def use(turn: Turn, tool: str, **arguments: Any) -> Script:
    """Call a tool and give its result. An MCP tool is found by the end of its name."""
    offered = next((name for name in turn.prompt.tools if name == tool or name.endswith(f"_{tool}")), None)
    if offered is None:
        raise StuckError(f"no {tool} tool")
    result = yield ToolCall(offered, arguments)
    if result.startswith(_FAILURES):
        raise StuckError(result)
    return result


def now_ms(turn: Turn) -> int:
    if turn.prompt.now is None:
        raise StuckError("the current time is unknown")
    return int(turn.prompt.now.timestamp() * 1000)
