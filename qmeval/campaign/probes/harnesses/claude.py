"""Claude Code. Its tape has a row for each block of an answer, and qm leaves out a turn's first tool result."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from qmeval.campaign.probes.harnesses.harness import (
    NO_TOKENS,
    Call,
    Harness,
    Tokens,
    field,
    logged_tokens,
    objects,
    text_of,
)
from qmeval.campaign.probes.harnesses.shapes import Kinds, Leaf, plain, seen
from qmeval.campaign.records.trace import Row

_PREFIX = "mcp__qm__"
_TURNED_DOWN = re.compile(r"<tool_use_error>|MCP error -32602|InputValidationError")
_RELEASE = re.compile(r"\[\w+\]$|-v\d+(:\d+)?$|[-@]\d{8}\b|[-@]\d{4}-\d\d-\d\d\b|-latest$|(?<=\d)-0$")

# The dollars per million input tokens by which Claude Code works out `costUsd`. They are not prices of ours.
_RATES = {
    "3-5-haiku": 0.8,
    "haiku-4-5": 1,
    "sonnet-[45]|3-[57]-sonnet": 3,
    r"opus-4-[5-8]\b|opus-5$": 5,
    "fable-5|mythos-5": 10,
    r"opus-4(-[01]\b|-\d{8})": 15,
}
_RATE_OF_OTHERS = 5
_OUTPUT, _CACHE_READ, _CACHE_WRITE, _HOUR_CACHE_WRITE = 5, 0.1, 1.25, 2

_ANSWER = Kinds(
    "type",
    {"text": plain("text"), "thinking": seen("thinking"), "tool_use": plain("id name") | {"input": Leaf.WHOLE}},
)
_RESULT = plain("tool_use_id") | {"content": Kinds("type", {"text": seen("text")}, text=Leaf.SEEN)}
_TOLD = Kinds("type", {"text": {"text": Leaf.TOLD}, "tool_result": _RESULT}, text=Leaf.TOLD)


class Claude(Harness):
    name = "claude"
    mark = "message"
    reads = "type message error parent_tool_use_id"
    shape = Kinds(
        "type",
        {
            "user": plain("parent_tool_use_id") | {"message": plain("role") | {"content": _TOLD}},
            "assistant": plain("parent_tool_use_id error")
            | {"message": plain("id role model stop_reason") | {"content": _ANSWER, "usage": {"cache_creation": {}}}},
        },
    )
    names_the_model = retries_unseen = takes_any_id = True

    def wrote(self, payload: Row) -> bool:
        return payload.get("type") in ("user", "assistant") and isinstance(payload.get("message"), dict)

    def calls(self, tape: Sequence[Row]) -> Iterator[Call]:
        blocks = [block for payload in tape for block in objects(payload["message"].get("content"))]
        results = {block.get("tool_use_id"): block for block in blocks if block.get("type") == "tool_result"}
        for block in (block for block in blocks if block.get("type") == "tool_use"):
            call = Call(block.get("id"), str(block.get("name")).removeprefix(_PREFIX), block.get("input"))
            if result := results.get(call.id):
                output, failed = text_of(result.get("content")), bool(result.get("is_error"))
                call = call._replace(output=output, failed=failed)
                call = call._replace(turned_down=failed and bool(_TURNED_DOWN.match(output)))
            yield call

    def answer_count(self, tape: Sequence[Row]) -> int:
        return len(_answers(tape))

    def outage(self, payload: Row) -> str | None:
        """It words the provider's error as an answer of the model, which qm may pass on as the reply."""
        if payload.get("error") in (None, "max_output_tokens"):
            return None
        return f"{payload['error']}: {text_of(payload['message'].get('content')).strip()}"

    def ran_out_of_tokens(self, tape: Sequence[Row]) -> bool:
        last = [payload for payload in tape if payload["type"] == "assistant"][-1:]
        return any(
            each.get("error") == "max_output_tokens" or each["message"].get("stop_reason") == "max_tokens"
            for each in last
        )

    def reported(self, tape: Sequence[Row]) -> list[str]:
        # A subagent may be given another model on purpose.
        own = _answers([payload for payload in tape if not payload.get("parent_tool_use_id")])
        return [answer["model"] for answer in own if answer.get("model")]

    def is_another_model(self, asked: str, reported: str) -> bool:
        return _family(asked) != _family(reported)

    def tokens(self, requests: Sequence[Row], tape: Sequence[Row]) -> list[Tokens] | None:
        """qm notes the output before the stream has counted it, so it is worked back from Claude Code's own cost.

        That cost includes the call for a session title, which then counts as output of the same worth.
        """
        logged = [logged_tokens(row.get("usage_json")) for row in requests]
        if (total := sum(logged, NO_TOKENS)) == NO_TOKENS:
            return logged
        usd = sum((row.get("usage_json") or {}).get("costUsd") or 0 for row in requests)
        rate = next((rate for ids, rate in _RATES.items() if re.search(ids, str(requests[0].get("model")))), None)
        caches = (field(field(answer, "usage"), "cache_creation") for answer in _answers(tape))
        for_an_hour = sum(cache.get("ephemeral_1h_input_tokens") or 0 for cache in caches)
        written = (total.cache_write - for_an_hour) * _CACHE_WRITE + for_an_hour * _HOUR_CACHE_WRITE
        output = (
            usd * 1e6 / (rate or _RATE_OF_OTHERS) - total.input - total.cache_read * _CACHE_READ - written
        ) / _OUTPUT
        # A later Claude Code may have a rate of its own for an id that is new to us, and then no whole number results.
        if round(output) < total.output or (rate is None and abs(output - round(output)) > 1e-3):
            return None
        return [replace(total, output=round(output))]

    def offered(self, envelope: Row) -> list[Row | str] | None:
        """Its `tools` are only its own. qm's are among those allowed."""
        return envelope.get("allowedTools")


def tool_name(offered: str) -> str:
    return offered.removeprefix(_PREFIX)


def _answers(tape: Sequence[Row]) -> list[Row]:
    """Each of the provider's answers once, though every block repeats its id and usage."""
    messages = (payload["message"] for payload in tape if payload["type"] == "assistant")
    return [*{each.get("id"): each for each in messages if each.get("model") != "<synthetic>"}.values()]


def _family(model: str) -> tuple[list[str], list[str]]:
    """Without the date and the host's prefix. Gateways also write `claude-4.5-sonnet` for `claude-sonnet-4-5`."""
    name = _RELEASE.sub("", model.casefold().rpartition("claude")[2])
    return re.findall(r"[a-z]+", name), re.findall(r"\d+", name)
