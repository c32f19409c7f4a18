"""The tokens, cost and serving model that a response reports, in each of the ways in which hosts write them."""

import math
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from qmeval.answers.asking import Target
from qmeval.answers.exchange import Exchange
from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import Tokens, cost_of
from qmeval.prices.price_list import PriceList

# Hosts repeat one count under several names, so the first that is there counts.
_CACHE_READ = (
    "prompt_tokens_details.cached_tokens",
    "input_tokens_details.cached_tokens",
    "cache_read_input_tokens",
    "prompt_cache_hit_tokens",
    "cached_tokens",
    "num_cached_tokens",
)
_CACHE_WRITE = (
    "prompt_tokens_details.cache_write_tokens",
    "prompt_tokens_details.cache_creation_tokens",
    "prompt_tokens_details.cache_creation_input_tokens",
    "input_tokens_details.cache_write_tokens",
    "cache_creation_input_tokens",
)
_THINKING = (
    "completion_tokens_details.reasoning_tokens",
    "output_tokens_details.reasoning_tokens",
    "reasoning_tokens",
)
_XAI_TICKS_PER_USD = 1e10


class Usage(msgspec.Struct, frozen=True):
    served_model: str | None = None
    input_tokens: int | None = None
    """Fresh input only."""
    output_tokens: int | None = None
    """With the thinking, whether or not the host shows it."""
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reported_cost_usd: float | None = None

    @property
    def known(self) -> bool:
        return self.input_tokens is not None or self.reported_cost_usd is not None

    def usd(self, target: Target, prices: PriceList, at: str) -> float | None:
        """What the provider said it charged, else the tokens at the listed price."""
        if self.reported_cost_usd is not None or self.input_tokens is None:
            return self.reported_cost_usd
        tokens = Tokens(
            self.input_tokens, self.output_tokens or 0, self.cache_read_tokens or 0, self.cache_write_tokens or 0
        )
        candidate = Candidate(name=target.model, model=target.model, route=target.provider)
        return cost_of(prices, candidate, tokens, int(datetime.fromisoformat(at).timestamp() * 1000)).usd


def read_usage(exchange: Exchange) -> Usage:
    """All-zero usage is unknown usage, not a free call."""
    envelope = exchange.envelope
    named = envelope.get("model")
    model = named if isinstance(named, str) and named.isprintable() else None
    usage = envelope.get("usage")
    tokens, cost = _tokens(usage), _cost(usage) or None
    return Usage(model, *tokens, cost) if any(tokens) else Usage(model, reported_cost_usd=cost)


def billed_usage(exchanges: Sequence[Exchange]) -> Usage:
    """The last exchange's usage, with that of the tries before it: a reply that broke off may have been billed."""
    *earlier, last = map(read_usage, exchanges)
    billed = [each for each in earlier if each.known]
    if not billed or not last.known:
        return last
    columns = zip(*(msgspec.structs.astuple(each)[1:] for each in (*billed, last)), strict=True)
    return Usage(last.served_model, *(None if None in column else sum(column) for column in columns))


def _tokens(usage: Any) -> tuple[int, int, int, int]:
    given, written = (
        _number(usage, "prompt_tokens", "input_tokens"),
        _number(usage, "completion_tokens", "output_tokens"),
    )
    read, total = _number(usage, *_CACHE_READ), _number(usage, "total_tokens")
    write = _number(usage, *_CACHE_WRITE) or sum(
        _number(usage, f"cache_creation.ephemeral_{life}_input_tokens") for life in ("5m", "1h")
    )
    cached = read + write
    # OpenAI counts the cache inside the input, and Anthropic beside it. A gateway may give Anthropic's counts under
    # OpenAI's names, which shows in the sums.
    named_inside = _number(usage, "prompt_tokens", "input_tokens_details.cached_tokens", "prompt_cache_miss_tokens")
    beside = total == given + written + cached and not _number(
        usage, "prompt_tokens_details.cached_tokens", "prompt_cache_hit_tokens", "cached_tokens", *_THINKING
    )
    fresh = given - cached if named_inside and cached <= given and not beside else given
    # Thinking is billed as output. Gemini and xAI leave it out of the output, and count it in the total.
    thinking = _number(usage, *_THINKING)
    output = max(written + thinking if thinking > written else written, total - fresh - cached if given else 0)
    return int(fresh), int(output), int(read), int(write)


def _cost(usage: Any) -> float:
    charged = _number(usage, "cost", "cost.total_cost", "total_cost", "estimated_cost")
    charged = charged or _number(usage, "cost_in_usd_ticks") / _XAI_TICKS_PER_USD
    if not (isinstance(usage, dict) and usage.get("is_byok") is True):
        return charged
    # With the user's own key, OpenRouter's `cost` is only its fee, which alone would pass for a bargain.
    upstream = _number(usage, "cost_details.upstream_inference_cost") or math.fsum(
        _number(usage, f"cost_details.upstream_inference_{part}_cost") for part in ("prompt", "completions")
    )
    return charged + upstream if upstream else 0


def _number(usage: Any, *paths: str) -> float:
    """The first of these fields that holds a number above zero, which some hosts write as text."""
    for path in paths:
        value = usage
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        try:
            number = msgspec.convert(value, float, strict=False)
        except msgspec.ValidationError:
            continue
        if 0 < number < 1e13:
            return number
    return 0
