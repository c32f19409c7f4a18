"""Codex. Its tape has a row for each finished item, and neither the model's name nor a call to an unknown tool."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from qmeval.campaign.probes.harnesses.harness import Call, Harness, Tokens, field, logged_tokens, text_of
from qmeval.campaign.probes.harnesses.shapes import Kinds, Leaf, plain, seen
from qmeval.campaign.records.trace import Row

_TOLD = Kinds("type", {"text": {"text": Leaf.TOLD}, "input_text": {"text": Leaf.TOLD}}, text=Leaf.TOLD)


class Codex(Harness):
    name = "codex"
    mark = "type"
    reads = "type id tool arguments contentItems success"
    shape = Kinds(
        "type",
        {
            "message": plain("role") | {"content": _TOLD},
            "userMessage": plain("id") | {"content": _TOLD},
            "agentMessage": plain("id text phase"),
            "reasoning": plain("id") | seen("summary"),
            "dynamicToolCall": plain("id tool status")
            | {"arguments": Leaf.WHOLE, "contentItems": Kinds("type", {"inputText": seen("text")})},
        },
    )
    retries_unseen = takes_any_id = True

    def wrote(self, payload: Row) -> bool:
        return payload.get("type") in ("message", "userMessage", "agentMessage", "reasoning", "dynamicToolCall")

    def calls(self, tape: Sequence[Row]) -> Iterator[Call]:
        for item in (item for item in tape if item["type"] == "dynamicToolCall"):
            output, failed = text_of(item.get("contentItems")), item.get("success") is False
            yield Call(item.get("id"), str(item.get("tool")), item.get("arguments"), output, failed)

    def tokens(self, requests: Sequence[Row], tape: Sequence[Row]) -> list[Tokens] | None:
        """Its input includes the cached tokens."""
        logged = (logged_tokens(row.get("usage_json")) for row in requests)
        return [replace(each, input=max(each.input - each.cache_read, 0)) for each in logged]

    def offered(self, envelope: Row) -> list[Row | str] | None:
        return field(envelope, "threadStart").get("dynamicTools")
