"""What can be said of a cost that is not wholly known, and what the operator can add to know it."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.scorecard import CandidateScore
from qmeval.prices.cost import Tokens, missing_rates, most_usd
from qmeval.prices.price import Price
from qmeval.wording import counted, listed

_ADD = "put this under `prices:` in your price file (./prices.yaml by default), and run `qmeval regrade`"


def bounded(rollup: Rollup, price: Price | None) -> tuple[Rollup, float | None]:
    """The rollup, and the most that a turn can have cost where cached tokens have no rate."""
    tokens = _mean_tokens(rollup)
    if not (rollup.unpriced_trials and price and missing_rates(price, tokens)):
        return rollup, None
    # The few trials that missed the cache do have a cost, but it is not that of a usual turn.
    unknown = replace(rollup, cost_per_turn_usd=None, cost_per_pass_usd=None, list_cost_per_turn_usd=None)
    return unknown, most_usd(price, tokens) * max(1, price.off_peak_factor or 1)


def cost_caveats(score: CandidateScore, price: Price | None) -> Iterator[str]:
    rollup = score.rollup
    if price and score.most_per_turn_usd:
        missing = missing_rates(price, _mean_tokens(rollup))
        yield (
            f"The cost is only a bound, as the price of {price.model} has no {listed(missing)} rate: a cache read "
            f"counts as fresh input, and a write as twice that. To see the cost, {_ADD}: {_entry(price, missing)}"
        )
    elif rollup.unpriced_trials and rollup.cost_per_turn_usd is not None:
        yield f"Its cost leaves out {counted(rollup.unpriced_trials, 'trial')} with no tokens or no price."
    elif rollup.unpriced_trials and rollup.input_tokens_per_turn is None:
        yield "The cost is unknown, as no tokens were recorded."
    elif rollup.unpriced_trials and not price and (model := score.candidate.model):
        entry = f"- {{model: {model}, input: RATE, output: RATE, cache_read: RATE, cache_write: RATE}}"
        yield f"There is no price for {model}. To see its cost, {_ADD}: {entry}"


def _mean_tokens(rollup: Rollup) -> Tokens:
    return Tokens(*(ceil(getattr(rollup, f"{kind}_tokens_per_turn") or 0) for kind in Tokens.__struct_fields__))


def _entry(price: Price, missing: list[str]) -> str:
    """The whole entry, since the user's replaces the built-in one."""
    fields = price.model_dump(mode="json", exclude_defaults=True, exclude={"since"}) | dict.fromkeys(missing, "RATE")
    shown = (f"{name}: {value:g}" if isinstance(value, float) else f"{name}: {value}" for name, value in fields.items())
    return f"- {{{', '.join(shown)}}}"
