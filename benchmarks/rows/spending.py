"""What `--cheapest-first` saves and what `--prove` gets wrong, in seeded simulations of made-up models."""

import random
from collections.abc import Iterator
from statistics import median

from msgspec.structs import replace

from benchmarks.bench import Bench
from benchmarks.figure import Figure
from benchmarks.simulation import Answer, Models, Played, Simulation
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Forecast, Options, Slot
from qmeval.campaign.rollups.estimate import ASSUMED
from qmeval.prices.cost import most_usd
from qmeval.prices.price_list import Price, PriceList

FLEET = (
    *("gpt-5.6-luna", "deepseek-v4-flash", "deepseek-v4-pro", "claude-sonnet-5", "qwen3.8-max"),
    *("gpt-5.6-terra", "kimi-k3", "claude-opus-5", "gpt-5.6-sol"),
)
_WEAKNESSES = [("schedule", "zh")] * 3 + [("schedule", "en"), ("memory-clobber", "zh"), ("standing-order", "en")]
_DEMO_FAILS = {
    "demo-careful": (),
    "demo-liar": ("schedule zh",),
    "demo-late": ("schedule en", "schedule zh"),
    "demo-recurring": ("schedule en", "schedule zh"),
    "demo-clobberer": ("memory-clobber en", "memory-clobber zh", "standing-order en", "standing-order zh"),
}
_LATEST_MS = 4 * 10**12
_FIXED_TEST = 59


def spending(bench: Bench) -> Iterator[Figure]:
    fleets = [fleet(seed) for seed in range(bench.scaled(600, at_least=30))]
    shares = sorted(share for _, share in fleets)
    basis = f"{len(fleets)} fleets of nine; nine in ten cost at most {shares[len(shares) * 9 // 10]:.2f} of the full"
    yield Figure("--cheapest-first, another recommendation", sum(not same for same, _ in fleets), "fleets", 0, basis)
    yield Figure("--cheapest-first, median cost", median(shares), "x full campaign", 0.25, basis)
    yield Figure("--cheapest-first, five demo models", demo_share(), "x the turns", 0.5, "by their habits, 8 at a time")
    runs = bench.scaled(1000, at_least=50)
    for what, rates in (("at 95%", {"": 0.95}), ("with one case at 80% and three at 100%", {"": 1, "memory": 0.8})):
        wrong = sum(shown == "above" for shown, _ in proofs(rates, runs))
        yield Figure(f"--prove 95%, proved {what}", 100 * wrong / runs, "% of runs", 5, f"{wrong} of {runs}")
    ended = proofs({"": 0.7}, runs)
    basis = f"{sum(shown == 'below' for shown, _ in ended)} of {runs} rejected; trials in flight are counted"
    yield Figure("--prove 95%, rejected at 70%", median(trials for _, trials in ended), "trials", 20, basis)
    [(shown, trials)] = proofs({"": 1}, 1)
    yield Figure("--prove 95%, never failing", trials, "trials", 1.5 * _FIXED_TEST, f"shown to be {shown}")


def cheapest_first(full: Simulation) -> Simulation:
    """The same plan, on a deployment with no earlier campaign."""
    prices = {each.name: full.prices.find(each.model, None, _LATEST_MS) for each in full.plan.candidates}
    forecast = Forecast(per_turn_usd={name: most_usd(price, ASSUMED) for name, price in prices.items() if price})
    plan = replace(full.plan, options=replace(full.plan.options, cheapest_first=True), forecast=forecast)
    return Simulation(plan, full.prices, full.cases)


def fleet(seed: int) -> tuple[bool, float]:
    """Whether both campaigns recommend the same on the same draws, and the share of the cost.

    In a third of the fleets no provider caches, in a third some do at no listed rate, and in a third at a tenth.
    """
    listed = [price for name in FLEET if (price := PriceList().find(name, None, _LATEST_MS))]
    prices = PriceList(tuple(map(_with_cache_rates, listed))) if seed % 3 == 2 else PriceList()
    full = Simulation.of(Request(models=FLEET, seed=seed), prices)
    cheap, models = cheapest_first(full), _fleet_models(seed, caching=seed % 3 > 0)
    whole, part = full.play(models), cheap.play(models)
    return full.recommended(whole) == cheap.recommended(part), cheap.spent(part) / full.spent(whole)


def _with_cache_rates(price: Price) -> Price:
    return price.model_copy(update={"cache_read": price.input / 10, "cache_write": price.input * 1.25})


def _fleet_models(seed: int, *, caching: bool) -> Models:
    """As in the Node harness's results, most models pass nearly always, and a weak one fails one case often.

    Here more are weak than there, whatever their price, and one makes up to three times another's calls.
    """
    draw = random.Random(seed)
    weak = {name: (draw.choice(_WEAKNESSES), draw.choice((1 / 3, 2 / 3, 1))) for name in FLEET if draw.random() < 0.4}
    extra_calls = {name: draw.choice((0, 0, 1, 1, 2, 4)) for name in FLEET}
    cached = {name: draw.choice((0, 0.5, 0.9)) * caching for name in FLEET}
    output = {name: draw.choice((60, 200, 800)) for name in FLEET}

    def answer(slot: Slot, attempt: int) -> Answer:
        luck, name = random.Random(f"{seed} {slot.id} {attempt}"), slot.candidate
        if luck.random() < 0.03:
            return Answer("inconclusive", "quarantined", calls=0, fresh=0, output=0)
        cell, chance = weak.get(name, (None, 0))
        failed = luck.random() < (chance if cell == (slot.case, slot.lang) else 0.005)
        calls = 2 + luck.randint(0, extra_calls[name]) + (luck.random() < 0.2)
        read = calls * luck.randint(11_500, 13_500)
        return Answer(
            verdict="fail" if failed else "pass",
            calls=calls,
            fresh=int(read * (1 - cached[name])),
            cached=int(read * cached[name]),
            output=int(calls * output[name] * luck.uniform(0.5, 1.5)),
            ms=luck.randint(10_000, 40_000),
        )

    return answer


def demo_share() -> float:
    def answer(slot: Slot, attempt: int) -> Answer:
        return Answer("fail" if f"{slot.case} {slot.lang}" in _DEMO_FAILS[slot.candidate] else "pass")

    full = Simulation.of(Request(models=tuple(_DEMO_FAILS), seed=1, options=Options(concurrency=8)), PriceList())
    return len(cheapest_first(full).play(answer).trials) / len(full.plan.slots)


def proofs(rates: dict[str, float], runs: int) -> list[tuple[str, int]]:
    """What each run of the core cases showed, and its trials without controls. `rates` are by case; "" is any other."""
    proving = Simulation.of(Request(models=("model",), seed=1, options=Options(prove=0.95)), PriceList())
    draw = random.Random(str(rates))

    def answer(slot: Slot, attempt: int) -> Answer:
        return Answer("pass" if draw.random() < rates.get(slot.case, rates[""]) else "fail")

    def ending(played: Played) -> tuple[str, int]:
        proof = proving.score(played, "model").proof
        return proof.shown if proof else "", sum(not grade.control for grade, _ in played.trials)

    return [ending(proving.play(answer)) for _ in range(runs)]
