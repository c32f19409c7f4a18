"""Cost and latency of a group of trials."""

import msgspec


class Rollup(msgspec.Struct, frozen=True, kw_only=True):
    """Time, calls, tokens and cost are those of the trials that passed or failed: the others measured no model.

    None means unknown, which is never zero.
    """

    trials: int = 0
    passed_trials: int = 0
    failed_trials: int = 0
    inconclusive_trials: int = 0
    inconclusive_share: float | None = None
    inconclusive_by_cause: dict[str, float] = {}
    """Each cause's share of all the trials."""

    median_turn_s: float | None = None
    p95_turn_s: float | None = None
    min_concurrency: int | None = None
    max_concurrency: int | None = None
    retried_trials: int = 0
    """Trials with a provider retry or a restart of qm in them, which the median and p95 leave out."""
    retried_median_turn_s: float | None = None

    calls_per_turn: float | None = None
    input_tokens_per_turn: float | None = None
    output_tokens_per_turn: float | None = None
    cache_read_tokens_per_turn: float | None = None
    cache_write_tokens_per_turn: float | None = None

    cost_per_turn_usd: float | None = None
    cost_per_pass_usd: float | None = None
    """The cost of the passes and the failures together, over the passes."""
    list_cost_per_turn_usd: float | None = None
    """Differs from the cost only on a subscription."""
    unpriced_trials: int = 0
    """Trials with no tokens or no price, which the costs leave out."""
    price_index: float | None = None
    """The input and output prices per million tokens, added, times the calls per turn. It ranks; it is not money."""

    @property
    def cost_text(self) -> str:
        if self.cost_per_turn_usd is None:
            return "unknown" if self.price_index is None else f"unknown (index {self.price_index:.3g})"
        if self.list_cost_per_turn_usd == self.cost_per_turn_usd:
            return dollars(self.cost_per_turn_usd)
        return f"$0 on subscription (list {dollars(self.list_cost_per_turn_usd)})"


def dollars(amount: float | None) -> str:
    """With as many decimals as it takes for a small cost not to read as nothing."""
    if amount is None:
        return "unknown"
    decimals = next((places for places in range(2, 10) if amount >= 10 ** (1 - places)), 10)
    return f"${amount:,.{decimals}f}" if amount else "$0"
