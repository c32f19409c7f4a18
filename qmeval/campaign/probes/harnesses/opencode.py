"""OpenCode. Its tape is written once the turn has succeeded, and names only the model that was asked for."""

import re
from collections.abc import Iterator, Sequence

from qmeval.campaign.probes.harnesses.harness import Call, Harness, field, objects
from qmeval.campaign.probes.harnesses.shapes import Kinds, Leaf, plain, seen
from qmeval.campaign.records.trace import Row

_SANDBOX_TOOL = re.compile(r"^workspace_(?=(execute|read|write)$)")
_THROWN = "[tool failed]"

_TOOL = plain("callID tool") | {"state": plain("status") | seen("output error") | {"input": Leaf.WHOLE}}
_ANSWER = {"text": plain("text"), "reasoning": seen("text"), "tool": _TOOL, "step-start": {}, "step-finish": {}}


class OpenCode(Harness):
    name = "opencode"
    mark = "info"
    reads = "info parts"
    shape = Kinds(
        "info.role",
        {
            "user": {"info": plain("role") | {"tools": {}}, "parts": Kinds("type", {"text": {"text": Leaf.TOLD}})},
            "assistant": {
                "info": plain("role modelID providerID finish") | {"tokens": {"cache": {}}},
                "parts": Kinds("type", _ANSWER),
            },
        },
    )
    retries_unseen = True

    def wrote(self, payload: Row) -> bool:
        return isinstance(payload.get("info"), dict)

    def calls(self, tape: Sequence[Row]) -> Iterator[Call]:
        for part in (part for payload in tape for part in objects(payload.get("parts")) if part.get("type") == "tool"):
            state = field(part, "state")
            name, output = str(part.get("tool")), str(state.get("output") or state.get("error") or "")
            failed = state.get("status") == "error" or output.startswith(_THROWN)
            if name == "invalid":
                # It stands in for a call whose name is unknown or whose arguments are not JSON.
                asked = field(state, "input")
                name, output = _SANDBOX_TOOL.sub("", str(asked.get("tool"))), str(asked.get("error") or output)
                yield Call(part.get("callID"), name, {}, output, failed=True, turned_down=True)
            else:
                yield Call(part.get("callID"), _SANDBOX_TOOL.sub("", name), state.get("input"), output, failed)

    def ran_out_of_tokens(self, tape: Sequence[Row]) -> bool:
        return any(payload["info"].get("finish") == "length" for payload in tape[-1:])

    def refused_for_good(self, run: Row, reason: str, *, answered: bool) -> bool:
        """The status is lost, but qm queues the run again unless the provider's answer was a final one."""
        final = reason.startswith("OpenCode provider error (APIError)") and run.get("attempts", 1) == 1
        return "(ProviderAuthError)" in reason or (final and not answered)

    def taped_tools(self, tape: Sequence[Row]) -> tuple[str, ...] | None:
        """qm defines its tools once, the posting tool as `slack`. Under our surface's name it switches on nothing."""
        switches = next(filter(None, (field(payload["info"], "tools") for payload in tape)), None)
        if switches is None:
            return None
        return tuple(_SANDBOX_TOOL.sub("", name) for name, on in switches.items() if on and name != "eval")
