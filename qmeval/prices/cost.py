"""The one cost formula."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from qmeval.prices.candidate import Candidate
from qmeval.prices.price_list import Price, PriceList


class Tokens(msgspec.Struct, frozen=True, gc=False):
    input: int
    """Fresh input only: the cached tokens are not in it."""
    output: int
    cache_read: int = 0
    cache_write: int = 0


class Cost(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """None means unknown, which is never zero."""

    usd: float | None = None
    list_usd: float | None = None
    """What it would cost without a subscription."""
    index: float | None = None
    """The input and output prices per million tokens, added, times the calls."""
    budget_usd: float | None = None
    """For caps and estimates: as `usd`, but by `most_usd` where cached tokens have no listed rate."""


class Usage(Protocol):
    """What a trial's probes say of its calls."""

    @property
    def model(self) -> str: ...
    @property
    def served_by(self) -> Sequence[str]: ...
    @property
    def started_at(self) -> int: ...
    @property
    def calls(self) -> int: ...
    @property
    def input_tokens(self) -> int | None: ...
    @property
    def output_tokens(self) -> int | None: ...
    @property
    def cache_read_tokens(self) -> int | None: ...
    @property
    def cache_write_tokens(self) -> int | None: ...


def missing_rates(price: Price, tokens: Tokens) -> list[str]:
    return [kind for kind in ("cache_read", "cache_write") if getattr(tokens, kind) and getattr(price, kind) is None]


def most_usd(price: Price, tokens: Tokens) -> float:
    """At peak rates. With no rate of its own, a cache read counts as fresh input, and a cache write as twice that."""
    read = price.input if price.cache_read is None else price.cache_read
    write = 2 * price.input if price.cache_write is None else price.cache_write
    fresh = tokens.input * price.input + tokens.output * price.output
    return (fresh + tokens.cache_read * read + tokens.cache_write * write) / 1e6


def cost_of(prices: PriceList, candidate: Candidate, tokens: Tokens | None, at_ms: int, calls: int = 1) -> Cost:
    """Each kind of token once, at its own rate on that day and at that hour."""
    price = prices.find(candidate.model, candidate.route, at_ms)
    listed = rough = index = None
    if price is not None and calls:
        index = (price.input + price.output) * calls
    # A provider that reports no usage leaves zeros, which do not mean that the call was free.
    if price is not None and tokens is not None and any(msgspec.structs.astuple(tokens)):
        rough = most_usd(price, tokens) * price.factor(at_ms)
        listed = None if missing_rates(price, tokens) else rough
    if candidate.billing == "subscription" or (price is not None and price.subscription):
        return Cost(usd=0.0, list_usd=listed, index=index, budget_usd=0.0)
    return Cost(usd=listed, list_usd=listed, index=index, budget_usd=rough)


def trial_cost(prices: PriceList, candidate: Candidate, usage: Usage) -> Cost:
    """Tokens are priced as the model that served them, which may not be the one that was asked for."""
    if len(usage.served_by) > 1:
        return Cost()
    model = usage.served_by[0] if usage.served_by else usage.model or candidate.model
    if model != candidate.model:
        stood_in = bool(candidate.model)
        candidate = Candidate(name=model, model=model) if stood_in else msgspec.structs.replace(candidate, model=model)
    tokens = None
    if usage.input_tokens is not None and usage.output_tokens is not None:
        tokens = Tokens(
            usage.input_tokens, usage.output_tokens, usage.cache_read_tokens or 0, usage.cache_write_tokens or 0
        )
    return cost_of(prices, candidate, tokens, usage.started_at, usage.calls)
