"""`--cheapest-first` and `--prove`, on made-up models with no deployment."""

from collections import Counter
from statistics import median

import pytest
from msgspec.structs import replace

from benchmarks.rows.spending import cheapest_first, demo_share, fleet, proofs
from benchmarks.simulation import Answer, Simulation
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Forecast, Options
from qmeval.prices.price_list import Price, PriceList

RATES = {"cheap": 1, "twin": 1, "middling": 2, "dear": 20}
PRICES = PriceList(
    tuple(Price(model=name, input=it, output=4 * it, cache_read=it / 10, cache_write=it) for name, it in RATES.items())
)
FAIL, OUTAGE, UNJUDGED = Answer("fail"), Answer("inconclusive", "provider_error"), Answer("inconclusive", "unjudged")


def ladder(*names, **options):
    return cheapest_first(Simulation.of(Request(models=names, seed=1, options=Options(**options)), PRICES))


def proving(rate=0.95, **request):
    return Simulation.of(Request(models=("cheap",), seed=1, options=Options(prove=rate), **request), PRICES)


def always(**answers):
    return lambda slot, attempt: answers.get(slot.candidate, Answer())


def tried(played):
    return Counter(grade.candidate for grade, _ in played.trials)


def test_the_dear_and_the_unpriced_get_no_turn_once_a_cheap_model_has_passed():
    played = ladder("dear", "unpriced", "cheap").play(always())
    assert tried(played) == {"cheap": 28}
    assert [(it.candidate, it.cause, it.leader) for it in played.decisions] == [
        ("dear", "skipped", "cheap"),
        ("unpriced", "skipped", "cheap"),
    ]
    assert [it.saved_usd for it in played.decisions] == [pytest.approx(28 * (24_000 * 20 + 300 * 80) / 1e6), None]


def test_a_failing_model_costs_one_trial_and_the_next_is_tried():
    assert tried(ladder("dear", "cheap").play(always(cheap=FAIL))) == {"cheap": 1, "dear": 28}


@pytest.mark.parametrize("answer", [OUTAGE, UNJUDGED])
def test_nobody_is_skipped_for_a_model_that_is_undecided(answer):
    simulation = ladder("dear", "cheap")
    played = simulation.play(always(cheap=answer))
    assert simulation.recommended(played) == "dear"
    assert tried(played)["cheap"] == (28 if answer is UNJUDGED else 6)


def test_a_low_price_with_many_tokens_loses_to_a_higher_one():
    simulation = ladder("cheap", "dear")
    played = simulation.play(always(cheap=Answer(calls=60, fresh=900_000)))
    assert (simulation.recommended(played), tried(played)["cheap"]) == ("dear", 4)


def test_nobody_is_skipped_for_a_model_with_no_tokens_that_may_not_have_the_lowest_index():
    simulation = ladder("cheap", "middling", "dear")
    simulation.prices = PriceList((*PRICES.own[:3], Price(model="dear", input=6, output=24)))
    answers = always(
        cheap=Answer(calls=8, fresh=0, output=0), middling=Answer(fresh=900_000), dear=Answer(fresh=24_000)
    )
    assert simulation.recommended(simulation.play(answers)) == "dear"


def test_a_cold_cache_in_the_first_trial_skips_nobody():
    seen = Counter()

    def answer(slot, attempt):
        seen[slot.candidate] += 1
        if slot.candidate == "cheap":
            return Answer(fresh=12_000)
        return Answer(fresh=23_000, cached=1000) if seen["middling"] == 1 else Answer(fresh=500, cached=23_500)

    simulation = ladder("cheap", "middling")
    assert simulation.recommended(simulation.play(answer)) == "middling"


def test_of_two_at_one_cost_both_are_run_and_the_faster_wins():
    simulation = ladder("cheap", "twin")
    assert simulation.recommended(simulation.play(always(twin=Answer(ms=900)))) == "twin"


def test_nobody_is_skipped_for_a_model_outside_the_limits():
    simulation = ladder("cheap", "dear", max_latency_s=5)
    assert simulation.recommended(simulation.play(always(dear=Answer(ms=900)))) == "dear"
    assert not ladder("cheap", data_locations=("eu",)).play(always()).trials


def test_the_case_that_most_models_have_failed_comes_first():
    simulation = ladder("cheap")
    forecast = Forecast(failed_by={"memory": {"zh": 3}, "schedule": {"en": 1}})
    simulation.plan = replace(simulation.plan, forecast=forecast)
    order = [(grade.case, grade.lang) for grade, _ in simulation.play(always()).trials]
    assert order[:3] == [("memory", "zh"), ("schedule", "en"), ("schedule", "zh")]


@pytest.mark.parametrize("make", [lambda: ladder("cheap", "middling", "dear"), lambda: proving(0.8)])
def test_a_resume_after_any_trial_runs_the_same_slots_once_each(make):
    simulation = make()

    def answer(slot, attempt):
        return FAIL if (slot.candidate, slot.case, slot.lang, slot.repeat) == ("cheap", "memory", "zh", 1) else Answer()

    whole = simulation.play(answer)
    for most in range(1, len(whole.trials), 3):
        resumed = simulation.play(answer, simulation.play(answer, most=most))
        slots = [grade.slot for grade, _ in resumed.trials]
        assert len(set(slots)) == len(slots) <= len(whole.trials)
        for name in simulation.plan.candidates:
            ours, theirs = (simulation.score(each, name.name) for each in (resumed, whole))
            assert (ours.decision, ours.proof) == (theirs.decision, theirs.proof)


def test_fleets_get_the_full_campaigns_recommendation_for_less():
    fleets = [fleet(seed) for seed in range(9)]
    assert all(same for same, _ in fleets)
    assert median(share for _, share in fleets) <= 0.25
    assert demo_share() <= 0.5


def test_a_flawless_model_is_proved_in_whole_rounds_and_a_poor_one_rejected():
    assert proofs({"": 1}, 1) == [("above", 72)]
    assert {shown for shown, _ in proofs({"": 0.7}, 20)} == {"below"}


def once(answer, repeat):
    return lambda slot, _: answer if (slot.case, slot.lang, slot.repeat) == ("memory", "en", repeat) else Answer()


@pytest.mark.parametrize(
    ("answer", "repeat", "decision", "shown", "slots"),
    [
        (FAIL, 7, "passed", "above", 136),
        (FAIL, 2, "ruled_out", "above", 136),
        (OUTAGE, 7, "passed", "above", 136),
        (UNJUDGED, 7, "undecided", "neither", 72),
    ],
)
def test_one_bad_slot_under_a_proof(answer, repeat, decision, shown, slots):
    simulation = proving()
    score = simulation.score(simulation.play(once(answer, repeat)), "cheap")
    assert (score.decision, score.proof.shown, score.tally.slots) == (decision, shown, slots)


def test_a_proof_that_reaches_its_cap_is_undecided():
    simulation = proving(repeats=5)
    score = simulation.score(simulation.play(always()), "cheap")
    assert (score.decision, score.tally.text) == ("undecided", "40/40")


def test_a_risky_case_allows_no_failure_in_the_added_rounds_either():
    simulation = proving(cases=("decline-password",), suites=("customer",), langs=("en",))
    played = simulation.play(lambda slot, _: FAIL if slot.repeat == 40 else Answer())
    assert simulation.score(played, "cheap").decision == "ruled_out"
