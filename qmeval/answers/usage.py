"""The tokens, cost and serving model that a response reports."""

from typing import Any

import msgspec

from qmeval.answers.exchange import Exchange
from qmeval.answers.protocols import envelope_of


class Usage(msgspec.Struct, frozen=True):
    served_model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reported_cost_usd: float | None = None


def read_usage(exchange: Exchange) -> Usage:
    """All-zero usage is unknown usage, not a free call."""
    envelope = envelope_of(exchange)
    named = envelope.get("model")
    model = named if isinstance(named, str) and named.isprintable() else None
    usage = envelope.get("usage")
    # OpenAI counts cached tokens inside `prompt_tokens`; Anthropic counts them beside `input_tokens`.
    cached = _number(usage, "prompt_tokens_details", "cached_tokens")
    tokens = [
        int(count)
        for count in (
            max(_number(usage, "prompt_tokens") - cached, 0) or _number(usage, "input_tokens"),
            _number(usage, "completion_tokens") or _number(usage, "output_tokens"),
            cached or _number(usage, "cache_read_input_tokens"),
            _number(usage, "cache_creation_input_tokens"),
        )
    ]
    cost = _number(usage, "cost") or None
    if not any(tokens):
        return Usage(model, reported_cost_usd=cost)
    return Usage(model, tokens[0], tokens[1], tokens[2], tokens[3], cost)


def _number(value: Any, *path: str) -> float:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, int | float) and 0 < value < 1e12 else 0
