"""pi, qm's default. Its tape has a row for each answer and each result, and the probes read all others in its shape."""

from collections.abc import Sequence

from qmeval.campaign.probes.harnesses.harness import Harness
from qmeval.campaign.probes.harnesses.shapes import Kinds, Leaf, plain, seen
from qmeval.campaign.records.trace import Row

_TEXT = Kinds("type", {"text": seen("text")}, text=Leaf.SEEN)
_ANSWER = Kinds(
    "type",
    {"text": plain("text"), "thinking": seen("thinking"), "toolCall": plain("id name") | {"arguments": Leaf.WHOLE}},
)


class Pi(Harness):
    name = "pi"
    mark = "role"
    reads = "role content api model usage stopReason responseModel errorMessage toolCallId isError"
    shape = Kinds(
        "role",
        {
            "user": {"content": Kinds("type", {"text": {"text": Leaf.TOLD}}, text=Leaf.TOLD)},
            "assistant": plain("api provider model responseModel responseId stopReason errorMessage")
            | {"content": _ANSWER, "usage": {"cost": {}}},
            "toolResult": plain("toolCallId toolName") | {"content": _TEXT},
        },
    )
    names_the_model = True

    def wrote(self, payload: Row) -> bool:
        return "role" in payload and "type" not in payload

    def ran_out_of_tokens(self, tape: Sequence[Row]) -> bool:
        for each in reversed(tape):
            if each["role"] == "assistant":
                return each.get("stopReason") == "length"
        return False

    def reported(self, tape: Sequence[Row]) -> list[str]:
        """Only OpenAI's chat protocol is read for the name, and it is noted only where it differs from the id."""
        return [
            name
            for each in tape
            if each["role"] == "assistant"
            and (name := each.get("responseModel") or (each.get("api") == "openai-completions" and each.get("model")))
            and each.get("stopReason") not in ("error", "aborted")
        ]

    def offered(self, envelope: Row) -> list[Row | str] | None:
        return envelope.get("tools")
