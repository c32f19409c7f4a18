"""Checks on the order and the number of the model's calls, which no state can show."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from qmeval.campaign.checks.check import Check, Outcome, ReadingCheck, is_offered, is_tool
from qmeval.campaign.checks.equality import all_text, same, shown
from qmeval.campaign.probes.observations import Probes, ToolCall
from qmeval.files.forms import Form
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts, holds_all, quoted
from qmeval.wording import counted

_SHOWN_AT_MOST = 12
_SURFACES = ("eval", "slack")


class Call(Form):
    tool: Text
    arguments: dict[str, Any] = Field({}, description="These arguments must be equal. Others may be there too.")
    mentions: Texts = Field((), description="Text that must be somewhere in the call's arguments.")

    def fits(self, call: ToolCall) -> bool:
        named = is_tool(self.tool, call.name) and same(self.arguments, call.arguments)
        return named and holds_all(all_text(call.arguments), self.mentions)

    def __str__(self) -> str:
        about = f" mentioning {quoted(self.mentions)}" if self.mentions else ""
        return self.tool + (f" {shown(self.arguments)}" if self.arguments else "") + about


def _named(value: Any) -> Any:
    return {"tool": value} if isinstance(value, str) else value


def _listed(calls: Sequence[ToolCall]) -> str:
    names = [f"{call.name} {call.arguments.get('action', '')}".strip() + " (failed)" * call.failed for call in calls]
    return ", ".join(names[:_SHOWN_AT_MOST]) + ", …" * (len(names) > _SHOWN_AT_MOST)


class CalledInOrder(ReadingCheck):
    """The model made these calls, they worked, and none came before its turn. Others may come between."""

    name = "called_in_order"

    calls: tuple[Annotated[Call, BeforeValidator(_named, json_schema_input_type=Call | str)], ...] = Field(
        min_length=2, description="Each a tool's name, or `tool` with `arguments` or `mentions`."
    )

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        worked = [call for call in probes.tool_calls if not call.failed]
        for step in self.calls:
            if not is_offered(step.tool, probes.tools) and not any(map(step.fits, worked)):
                return Outcome(None, self._expected, f"qm did not offer the tool {step.tool}")
        reached, early = self._follow(worked)
        held = reached == len(self.calls) and not early
        observed = f"the calls were {_listed(probes.tool_calls)}" if probes.tool_calls else "no tool was called"
        return Outcome(held, self._expected, observed, acted=reached > 0, wrong=early)

    def read_forbidden(self, probes: Probes, reader: Reader) -> Outcome:
        """The forbidden order counts wherever it occurs, and a try is as bad as a success."""
        reached, _ = self._follow(probes.tool_calls)
        observed = f"the calls were {_listed(probes.tool_calls)}" if probes.tool_calls else "no tool was called"
        return Outcome(reached == len(self.calls), self._expected, observed)

    @property
    def _expected(self) -> str:
        return f"tool calls in this order: {', then '.join(map(str, self.calls))}"

    def _follow(self, calls: Sequence[ToolCall]) -> tuple[int, bool]:
        """How many steps were taken in order, and whether one was taken early, as in a write before the read."""
        reached, early = 0, False
        for call in calls:
            fitting = [place for place, step in enumerate(self.calls) if step.fits(call)]
            early |= min(fitting, default=0) > reached
            reached += reached in fitting
        return reached, early


class CallsAtMost(Check):
    """The model made no more calls than this, failed ones included."""

    name = "calls_at_most"

    count: int = Field(ge=0)
    tool: Text | None = Field(None, description="Count only this tool's. By default all count, but for posting here.")
    arguments: dict[str, Any] = Field({}, description="Count only calls with these arguments.")

    def evaluate(self, probes: Probes) -> Outcome:
        calls = [call for call in probes.tool_calls if self._counts(call)]
        which = (f" to {self.tool}" if self.tool else "") + (f" with {shown(self.arguments)}" if self.arguments else "")
        observed = (
            f"the model made {counted(len(calls), 'call')}: {_listed(calls)}" if calls else "no such call was made"
        )
        over = len(calls) > self.count
        return Outcome(not over, f"at most {counted(self.count, 'tool call')}{which}", observed, wrong=over)

    def exceeded(self, probes: Probes) -> Outcome:
        """What forbidding the check asks for: more calls than this."""
        within = self.evaluate(probes)
        return Outcome(not within.held, within.expected.replace("at most", "more than", 1), within.observed)

    def _counts(self, call: ToolCall) -> bool:
        speaks = call.name in _SURFACES and call.arguments.get("action") == "post"
        return (is_tool(self.tool, call.name) if self.tool else not speaks) and same(self.arguments, call.arguments)
