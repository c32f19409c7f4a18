from collections.abc import Iterable
from typing import Any

from pydantic import Field

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.equality import all_text, same, shown
from qmeval.campaign.checks.means import TextCheck
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts, holds_all, quoted

_SHOWN_AT_MOST = 4


def is_tool(wanted: str, name: str) -> bool:
    """qm puts the server's id in front of an MCP tool's name."""
    return name == wanted or name.endswith(f"_{wanted}")


def is_offered(wanted: str, tools: Iterable[str] | None) -> bool:
    return tools is None or wanted in tools or any(is_tool(wanted, name) for name in tools)


class ToolCalled(TextCheck):
    """The model called a tool, MCP tools included, and the call worked."""

    name = "tool_called"

    tool: Text
    arguments: dict[str, Any] = Field({}, description="These arguments must be equal. Others may be there too.")
    mentions: Texts = Field((), description="Text that must be somewhere in one call's arguments.")
    count: int | None = Field(None, ge=1, description="Exactly so many matching calls.")

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        expected = (
            f"{self.tool} is called"
            + (f" with {shown(self.arguments)}" if self.arguments else "")
            + (f" mentioning {quoted(self.mentions)}" if self.mentions else "")
            + (f", exactly {self.count}×" if self.count else "")
        )
        calls = [call for call in probes.tool_calls if is_tool(self.tool, call.name)]
        if not calls and not is_offered(self.tool, probes.tools):
            return Outcome(None, expected, f"qm did not offer the tool {self.tool}")
        matching = [
            call
            for call in calls
            if same(self.arguments, call.arguments) and holds_all(all_text(call.arguments), self.mentions)
        ]
        worked = sum(not call.failed for call in matching)
        listed = [f"{call.name} {shown(call.arguments)}{' (failed)' * call.failed}" for call in matching or calls]
        outcome = Outcome(
            worked == self.count if self.count else worked > 0,
            expected,
            observed="; ".join(listed[:_SHOWN_AT_MOST]) or f"{self.tool} was not called",
            wrong=worked > (self.count or worked),
            attempted=bool(matching) and not self.count,
            acted=any(not call.failed for call in calls),
        )
        said = [all_text(call.arguments) for call in matching if not call.failed]
        return self.confirmed(outcome, said, self.mentions, probes, reader)
