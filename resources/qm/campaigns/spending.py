"""The limits on what a campaign may spend: its own, and the org's budget, which real users share."""

from collections.abc import Callable

from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.decisions import Cause
from qmeval.campaign.records.plan import Options
from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import trial_cost
from qmeval.prices.price_list import PriceList
from resources.qm.org import Budget

_LEFT_FOR_USERS = 0.1
_CHARGE_PER_TURN_USD = 0.05
"""qm charges its budget by estimated input tokens: about $0.02 for each model call."""


class Spending:
    """Not thread-safe."""

    def __init__(self, options: Options, prices: PriceList, read_budget: Callable[[], Budget] | None) -> None:
        self._options = options
        self.prices = prices
        self._read_budget = read_budget
        self._unpriced: str | None = None
        self._trials = 0
        self._turns = 0
        self.usd = 0.0

    def start(self, turns: int) -> None:
        self._turns += turns

    def add(self, candidate: Candidate, probes: Probes) -> None:
        cost = trial_cost(self.prices, candidate, probes).budget_usd
        if cost is not None:
            self.usd += cost
            self._trials += 1
        elif probes.calls:
            self._unpriced = candidate.name

    def reason_to_stop(self, turns: int, running: int) -> tuple[Cause, str] | None:
        """Whether one more trial of so many turns may start, beside those that are running."""
        options = self._options
        if options.max_turns is not None and self._turns + turns > options.max_turns:
            return "max_turns", f"Stopped at {self._turns} turns, since the limit is {options.max_turns}."
        if options.max_cost_usd is not None:
            if self._unpriced:
                return "max_cost", (
                    f"Stopped, since --max-cost cannot be kept: the cost of {self._unpriced} is unknown. "
                    "It has no price, or its provider reports no usage."
                )
            if self.usd >= options.max_cost_usd:
                return "max_cost", f"Stopped at ${self.usd:.4g}, since --max-cost is ${options.max_cost_usd:g}."
        if self._read_budget and (budget := self._read_budget()).limit_usd is not None:
            reserve = budget.limit_usd * _LEFT_FOR_USERS + (running + turns) * _CHARGE_PER_TURN_USD
            if budget.spent_usd + reserve >= budget.limit_usd:
                return "org_budget", (
                    f"Stopped, since the org has used ${budget.spent_usd:.2f} of its ${budget.limit_usd:g} budget, "
                    "and qm refuses every user once that is spent."
                )
        return None

    def must_wait(self, running: int) -> bool:
        """Whether the running trials may reach --max-cost by themselves, so that their cost must be seen first."""
        cap = self._options.max_cost_usd
        if cap is None or not running:
            return False
        return bool(self._trials) and self.usd + running * self.usd / self._trials >= cap
