import shutil
from datetime import datetime

import pytest

from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.rollups.estimate import estimate
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.errors import InputError
from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import Cost, Tokens, cost_of
from qmeval.prices.price_list import load_prices
from qmeval.prices.stored import remember_prices
from tests.fixtures.campaigns import remake, store_campaign

MILLION = Tokens(1_000_000, 1_000_000)


def cost(prices, model, tokens=MILLION, at="2026-09-01T02:00", calls=1, **candidate):
    at_ms = int(datetime.fromisoformat(at + "Z").timestamp() * 1000)
    return cost_of(prices, Candidate(name=model, model=model, **candidate), tokens, at_ms, calls)


def price_file(folder, *entries):
    (folder / "prices.yaml").write_text("prices:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries))
    return folder / "prices.yaml"


def test_the_built_in_prices_are_the_published_ones_from_their_date():
    listed = {"gpt-5.6-luna": (0.2, 1.2), "gpt-5.6-terra": (2, 12), "gpt-5.6-sol": (5, 30), "kimi-k3": (3, 15)}
    listed |= {"deepseek-v4-flash": (0.44, 1.32), "deepseek-v4-pro": (1.32, 3.96), "qwen3.8-max": (2, 6)}
    listed |= {"claude-sonnet-5": (2, 10), "claude-opus-5": (5, 25)}
    for model, rates in listed.items():
        paid = [cost(load_prices(), model, tokens).usd for tokens in (Tokens(10**6, 0), Tokens(0, 10**6))]
        assert paid == pytest.approx(rates)
        assert cost(load_prices(), model, at="2026-07-31T23:59") == Cost()


@pytest.mark.parametrize(
    ("time", "factor"), [("00:59", 0.5), ("01:00", 1), ("03:59", 1), ("04:00", 0.5), ("06:00", 1), ("10:00", 0.5)]
)
def test_deepseek_is_halved_outside_its_peak_hours(time, factor):
    assert cost(load_prices(), "deepseek-v4-flash", at=f"2026-09-01T{time}").usd == pytest.approx(1.76 * factor)


def test_peak_hours_may_cross_midnight(tmp_path):
    entry = "model: m, input: 1, output: 1, peak_hours_utc: 22:00-2:00, off_peak_factor: 0.5"
    prices = load_prices(price_file(tmp_path, entry))
    assert [cost(prices, "m", at=f"2026-09-01T{hour}:00").usd for hour in ("21", "22", "01", "02")] == [1, 2, 2, 1]


def test_each_kind_of_token_is_billed_once_at_its_own_rate(tmp_path):
    prices = load_prices(price_file(tmp_path, "model: m, input: 10, output: 20, cache_read: 1, cache_write: 12"))
    assert cost(prices, "m", Tokens(100, 0, 900)).usd == pytest.approx((1000 + 900) / 1e6)
    assert cost(prices, "m", Tokens(0, 5, 0, 50)).usd == pytest.approx((100 + 600) / 1e6)


def test_unknown_is_never_zero():
    prices = load_prices()
    assert cost(prices, "claude-opus-5", Tokens(0, 0), calls=2) == cost(prices, "claude-opus-5", None, calls=2)
    assert cost(prices, "claude-opus-5", None, calls=2) == Cost(index=60)
    assert cost(prices, "unlisted") == Cost()
    cached = cost(prices, "claude-opus-5", Tokens(100, 0, 900))
    assert (cached.usd, cached.budget_usd) == (None, pytest.approx(0.005))


def test_a_subscription_costs_nothing_and_keeps_its_list_price(tmp_path):
    assert cost(load_prices(), "kimi-k3", billing="subscription") == Cost(usd=0, list_usd=18, index=18, budget_usd=0)
    prices = load_prices(price_file(tmp_path, "model: m, input: 1, output: 2, subscription: yes"))
    assert (cost(prices, "m").usd, cost(prices, "m").list_usd) == (0, 3)


def test_the_users_prices_win_by_route_and_date(tmp_path):
    path = price_file(
        tmp_path,
        "model: kimi-k3, since: 2026-11-01, input: 2, output: 2",
        "model: kimi-k3, since: 2026-10-01, input: 1, output: 1",
        "model: kimi-k3, route: Elsewhere, input: 4, output: 4",
    )
    prices = load_prices(path)
    assert [cost(prices, "kimi-k3", at=f"2026-{month}-01T00:00").usd for month in ("09", 10, 11)] == [18, 2, 4]
    assert cost(prices, "kimi-k3", at="2026-12-01T00:00", route="elsewhere").usd == 8


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (["model: m, input: -1, output: 1"], r"prices.yaml:2.*input"),
        (["model: m, input: nan, output: 1"], r"prices.yaml:2.*input"),
        (["model: m, input: '1,5', output: 1"], r"prices.yaml:2.*input"),
        (["model: m, input: 1, output: 1, cache_reed: 1"], "cache_read"),
        (["model: m, input: 1, output: 1, since: 01/02/2026"], "not a date"),
        (["model: m, input: 1, output: 1, since: 0"], "not a date"),
        (["model: m, input: 1, output: 1, off_peak_factor: 0.5"], "go together"),
        (["model: m, input: 1, output: 1, off_peak_factor: 0.5, peak_hours_utc: 25:00-26:00"], "range of hours"),
        (["model: m, input: 1, output: 1"] * 2, "1 and 2 are both for m"),
    ],
)
def test_a_wrong_price_file_is_explained(tmp_path, entries, message):
    with pytest.raises(InputError, match=message):
        load_prices(price_file(tmp_path, *entries))


def test_a_campaign_follows_its_price_file_and_keeps_the_last_it_used(tmp_path):
    def per_turn(folder):
        return read_scorecard(folder).score("m").rollup.cost_per_turn_usd

    campaign = store_campaign(tmp_path / "results", {"m": {"schedule": "P"}})
    remember_prices(campaign, price_file(tmp_path, "model: m, input: 1, output: 0, cache_read: 0"))
    remake(campaign)
    assert per_turn(campaign) == pytest.approx(200 / 1e6)

    dearer = "model: m, input: 3, output: 0, cache_read: 0"
    price_file(tmp_path, dearer)
    assert remake(campaign) == ["rollups", "scorecards"]
    path = price_file(tmp_path, dearer, "model: another, input: 9, output: 9")
    assert remake(campaign) == []

    path.unlink()
    copy = Campaign(shutil.copytree(campaign.path, tmp_path / "copy" / campaign.id))
    assert remake(copy) == []
    assert per_turn(copy) == pytest.approx(600 / 1e6)


def test_an_estimate_uses_earlier_tokens_or_states_its_assumption(tmp_path):
    script = {"schedule": "P P P"}
    remake(store_campaign(tmp_path, {"demo-seen": script}))
    planned = store_campaign(tmp_path, dict.fromkeys(["demo-seen", "demo-new", "unlisted"], script), name="next")
    found = estimate(planned.plan, load_prices(), Results(tmp_path))
    seen, new, unlisted = found.candidates
    assert (seen.usd, new.usd, unlisted.usd) == (pytest.approx(3 * 0.00046), pytest.approx(3 * 0.032), None)
    assert ("3 earlier turns" in seen.basis, "assuming 30,000 input" in new.basis) == (True, True)
    assert (found.turns, found.usd, "unknown cost for unlisted" in found.text) == (9, None, True)
