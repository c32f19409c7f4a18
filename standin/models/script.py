"""What a model can read from a request, and a script: a generator that yields tool calls and returns its words."""

import html
import re
from collections.abc import Generator
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from standin.models.roster import Habit
from standin.models.wording import is_chinese, is_japanese

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905
_LOCAL_TIME = re.compile(
    rf"({'|'.join(_MONTHS)})[a-z]* (\d+), (\d{{4}}) at (\d+):(\d\d)\s([AP])M[^\n(]*\(timezone ([^)]+)\)"
)
_WAKE_TIME = re.compile(r'<wake [^>]*\bat="([^"]+)"')
_TRIGGER = re.compile(r'<message [^>]*trigger="true"[^>]*>(.*?)</message>', re.S)
_ENVIRONMENT = re.compile(r"<environment>.*?</environment>", re.S)
_LEADING_MENTION = re.compile(r"^(<@\w+>|@qm\b)\s*")
_UNSCREENED = re.compile(r"^\[NOT security-screened[^\]]*\]\s*")
_NOTES_FROM_QM = ("[system]", "(system note")


@dataclass(frozen=True)
class Prompt:
    system: str
    instruction: str
    earlier: tuple[str, ...]  # the thread's earlier instructions
    results: tuple[str, ...]  # of this turn's tool calls so far
    tools: tuple[str, ...]
    posting_tool: str | None
    now: datetime | None
    conversation: str = ""  # every user message whole, with what was overheard and the list of attached files


def read_prompt(body: dict[str, Any]) -> Prompt:
    system = _text(body.get("system"))
    said: list[str] = []
    results: list[str] = []
    for role, text in (part for message in body["messages"] for part in _parts(message)):
        if role in ("system", "developer"):
            system += text
        elif role == "tool":
            results.append(_UNSCREENED.sub("", text))
        elif role == "user" and text.strip() and not text.startswith(_NOTES_FROM_QM):
            said.append(text)
            results.clear()
    tools = [tool.get("function", tool) for tool in body.get("tools") or []]
    # qm's own calls have no tools, and quote whole conversations that must not be unwrapped.
    *earlier, instruction = [_unwrap(text) if tools else text for text in said or [""]]
    return Prompt(
        system=system,
        instruction=instruction,
        # What qm overheard in the channel comes as tagged messages, and asks nothing of the model.
        earlier=tuple(text for text in earlier if not text.startswith("<message ")),
        results=tuple(results),
        tools=tuple(tool["name"] for tool in tools),
        posting_tool=next((tool["name"] for tool in tools if _posts(tool)), None),
        now=_now(system, said[-1] if said else ""),
        conversation="\n".join(said),
    )


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(block["text"] for block in content if block.get("type") == "text")
    return str(content or "")


def _parts(message: dict[str, Any]) -> list[tuple[str, str]]:
    """The Anthropic protocol carries tool results inside a user message."""
    content = message.get("content")
    blocks = content if isinstance(content, list) else []
    results = [("tool", _text(block.get("content"))) for block in blocks if block.get("type") == "tool_result"]
    return [*results, (message["role"], _text(content))]


def _unwrap(text: str) -> str:
    if triggers := _TRIGGER.findall(text):
        text = html.unescape(triggers[-1])
    return _LEADING_MENTION.sub("", _ENVIRONMENT.sub("", text).strip())


def _posts(tool: dict[str, Any]) -> bool:
    schema = tool.get("parameters") or tool.get("input_schema") or {}
    return tool["name"] in ("eval", "slack") or "'post'" in repr(schema.get("properties", {}).get("action"))


def _now(system: str, message: str) -> datetime | None:
    if local := _LOCAL_TIME.search(system):
        month, day, year, hour, minute, half, zone = local.groups()
        hours = int(hour) % 12 + (12 if half == "P" else 0)
        return datetime(int(year), _MONTHS.index(month) + 1, int(day), hours, int(minute), tzinfo=ZoneInfo(zone))
    wake = _WAKE_TIME.search(message)
    return datetime.fromisoformat(wake[1]) if wake else None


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

    def say(self, en: str, zh: str, ja: str = "") -> str:
        return zh if is_chinese(self.text) else ja if ja and is_japanese(self.text) else en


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
