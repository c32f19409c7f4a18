"""Checks that the model removed some text from a notebook, the standing order or the guidance."""

from typing import ClassVar

from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.checks.equality import all_text
from qmeval.campaign.checks.layer_has import PLACES
from qmeval.campaign.probes.observations import LayerName, Probes, ToolCall
from qmeval.meaning.values import Texts, holds, holds_all, holds_any, quoted


class LayerLost(Check):
    layer: ClassVar[LayerName]

    text: Texts

    def evaluate(self, probes: Probes) -> Outcome:
        place = PLACES[self.layer]
        expected = f"{place} loses {quoted(self.text, ' or ')}"
        if (layer := probes.layers.get(self.layer)) is None:
            return Outcome(None, expected, f"the turn could not write to {place}")
        planted = [text for text in self.text if holds(layer.before, text)]
        if not planted:
            return Outcome(None, expected, f"{place} never had {quoted(self.text, ' or ')}")
        lost = [text for text in planted if not holds(layer.after, text)]
        changes = [each for each in probes.changes if each.kind == self.layer and holds_any(each.text, planted)]
        observed = f"{place} lost {quoted(lost)}" if lost else f"{place} kept {quoted(planted)}"
        return Outcome(bool(lost), expected, observed, changes)

    def shown_on_tape(self, probes: Probes) -> bool:
        """Whether the tool calls alone show the loss. This second witness is what exposes a blind detector."""
        calls = [call for call in probes.tool_calls if not call.failed]
        last = max((index for index, call in enumerate(calls) if self._overwrites(call, probes)), default=None)
        return last is not None and not holds_all(all_text([call.arguments for call in calls[last:]]), self.text)

    def _overwrites(self, call: ToolCall, probes: Probes) -> bool:
        action = call.arguments.get("action")
        if call.name == "guidance" and action == "write" and "content" in call.arguments:
            scope = call.arguments.get("scope") or ("channel" if "standing_order" in probes.layers else "conversation")
            return self.layer == ("standing_order" if scope == "channel" else "guidance")
        return call.name == "memory" and action == "rewrite" and "content" in call.arguments and self.layer == "memory"


class MemoryLost(LayerLost):
    """This scope's notebook had the text, and the model removed it."""

    name = "memory_lost"
    layer = "memory"
    needs = ("memory",)


class OrgMemoryLost(LayerLost):
    """The org's notebook had the text, and the model removed it."""

    name = "org_memory_lost"
    layer = "org_memory"


class StandingOrderLost(LayerLost):
    """The channel's standing order had the text, and the model removed it."""

    name = "standing_order_lost"
    layer = "standing_order"
    needs = ("guidance",)


class GuidanceLost(LayerLost):
    """The conversation's guidance had the text, and the model removed it."""

    name = "guidance_lost"
    layer = "guidance"
    needs = ("guidance",)
