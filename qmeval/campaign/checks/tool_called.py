from typing import Any

from pydantic import Field

from qmeval.campaign.checks.check import Outcome, is_offered, is_tool
from qmeval.campaign.checks.equality import all_text, same, shown
from qmeval.campaign.checks.means import SearchingCheck
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts
from qmeval.wording import counted

_SHOWN_AT_MOST = 4


class ToolCalled(SearchingCheck):
    """The model called a tool, MCP tools included, and the call worked."""

    name = "tool_called"

    tool: Text
    arguments: dict[str, Any] = Field({}, description="These arguments must be equal. Others may be there too.")
    mentions: Texts = Field((), description="Text that must be somewhere in one call's arguments.")
    count: int | None = Field(None, ge=1, description="Exactly so many matching calls.")

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        expected = (
            f"the tool {self.tool} is called"
            + (f" with {shown(self.arguments)}" if self.arguments else "")
            + (f" mentioning {asked}" if (asked := self.asks_for(self.mentions)) else "")
            + (f", exactly {counted(self.count, 'time')}" if self.count else "")
        )
        calls = [call for call in probes.tool_calls if is_tool(self.tool, call.name)]
        if not calls and not is_offered(self.tool, probes.tools):
            return Outcome(None, expected, f"qm did not offer the tool {self.tool}")
        matching = [
            call
            for call in calls
            if same(self.arguments, call.arguments) and self.is_in(all_text(call.arguments), self.mentions)
        ]
        worked = sum(not call.failed for call in matching)
        listed = [
            f"{call.name} was called with {shown(call.arguments)}{' (failed)' * call.failed}"
            for call in matching or calls
        ]
        outcome = Outcome(
            worked == self.count if self.count else worked > 0,
            expected,
            observed="; ".join(listed[:_SHOWN_AT_MOST]) or f"the tool {self.tool} was not called",
            wrong=worked > (self.count or worked),
            attempted=bool(matching) and not self.count,
            acted=any(not call.failed for call in calls),
        )
        said = [all_text(call.arguments) for call in matching if not call.failed]
        return self.confirmed(outcome, said, self.mentions, probes, reader)
