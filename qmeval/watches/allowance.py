"""The daily cap on turns and cost, and the bound on requests for a version."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from qmeval.campaign.judgements.log import sealed_judgements
from qmeval.campaign.judgements.reading import judgement_cost
from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.records.results import Campaign
from qmeval.errors import InputError
from qmeval.prices.cost import trial_cost
from qmeval.prices.stored import campaign_prices
from qmeval.watches.state import Spent, WatchState
from qmeval.watches.watch_list import WatchList

REQUESTS_A_DAY = 288
"""One-token requests for one model: one every five minutes."""


class Allowance(NamedTuple):
    turns: int
    usd: float | None

    def affords(self, turns: int) -> bool:
        return turns <= self.turns and (self.usd is None or self.usd > 0)


def left_today(watch: WatchList, state: WatchState, now: datetime) -> Allowance:
    """The day is that of the list's time zone."""
    zone = ZoneInfo(watch.timezone)
    today = [each for each in state.spent if each.at.astimezone(zone).date() == now.astimezone(zone).date()]
    usd = None if watch.daily_cost_usd is None else max(0.0, watch.daily_cost_usd - sum(each.usd for each in today))
    return Allowance(max(0, watch.daily_turns - sum(each.turns for each in today)), usd)


def charge(state: WatchState, campaign: Campaign, now: datetime) -> None:
    """What cannot be counted is taken to be all that the campaign was allowed."""
    plan = campaign.plan
    turns, usd = plan.options.max_turns or 0, plan.options.max_cost_usd or 0.0
    if campaign.manifest("probes") and not campaign.damage("probes"):
        trials = list(stored_probes(campaign))
        turns = sum(each.turns for each in trials)
        with suppress(InputError):  # The price file is broken.
            prices = campaign_prices(campaign)
            costs = [trial_cost(prices, plan.candidate(it.candidate), it).budget_usd for it in trials if it.calls]
            costs += [judgement_cost(each, prices) for each in sealed_judgements(campaign)]
            usd = max(sum(filter(None, costs)), usd if None in costs else 0.0)
    state.spent = [each for each in state.spent if now - each.at < timedelta(days=2)]
    state.spent.append(Spent(at=now, turns=turns, usd=usd))


def take_request(state: WatchState, model: str, every_s: float, now: datetime) -> bool:
    """Whether the model's provider may be asked now, which is then counted, answered or not."""
    asked = [at for at in state.asked.get(model, ()) if now - at < timedelta(days=1)]
    last = state.asked.get(model, [])[-1:]
    if len(asked) >= REQUESTS_A_DAY or (last and (now - last[0]).total_seconds() < every_s):
        return False
    state.asked[model] = [*asked, now]
    return True
