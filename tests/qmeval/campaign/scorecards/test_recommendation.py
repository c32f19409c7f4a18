from qmeval.campaign.records.plan import Options
from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.decision import decide
from qmeval.campaign.scorecards.recommendation import recommend
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Tally
from qmeval.prices.candidate import Candidate


def score(name, cost, *, seconds=1.0, index=None, place=None, cases=None, **fields):
    cells = tuple(
        Cell(case=case, lang="en", surface="web", status=status, needed=3, outcomes="", tally=Tally())
        for case, status in ({"schedule": "met", "memory": "met"} | (cases or {})).items()
    )
    costs = {"cost_per_turn_usd": cost, "list_cost_per_turn_usd": cost, "price_index": index}
    return CandidateScore(
        candidate=Candidate(name=name, model=name, data_location=place),
        decision=decide(cell.status for cell in cells),
        reason="",
        tally=Tally(),
        cells=cells,
        rollup=Rollup(median_turn_s=seconds, p95_turn_s=seconds and 2 * seconds, **costs),
        **fields,
    )


def picked(*scores, **options):
    return recommend(scores, Options(**options))


def test_cost_decides_and_then_latency():
    assert picked(score("dear", 0.02, seconds=1), score("cheap", 0.01, seconds=9)).candidate == "cheap"
    tied = picked(score("a-slow", 0.3, seconds=9), score("fast", 0.301, seconds=1))
    assert (tied.candidate, "fastest" in tied.reason) == ("fast", True)


def test_an_unknown_cost_is_never_the_cheapest():
    found = picked(score("a-unknown", None), score("priced", 5.0))
    assert found.candidate == "priced"
    assert "The cost of a-unknown is unknown" in found.notes[0]
    assert "cheapest" not in picked(score("a", None), score("b", None, seconds=2)).reason


def test_a_dear_model_with_no_dollars_does_not_change_how_the_others_are_ranked():
    cheap, terse = score("cheap", 0.044, index=23), score("terse", 0.075, index=20)
    assert picked(cheap, terse).candidate == picked(cheap, terse, score("dear", None, index=59)).candidate == "cheap"


def test_the_index_never_picks_a_model_that_is_dearer_in_dollars():
    cheap, terse = score("cheap", 0.044, index=23), score("terse", 0.075, index=20)
    assert picked(cheap, terse, score("no-usage", None, index=20, seconds=9)).candidate == "no-usage"
    doubted = picked(cheap, terse, score("no-usage", None, index=21))
    assert (doubted.candidate, "The cost of no-usage is unknown" in doubted.notes[0]) == ("cheap", True)


def test_a_cost_that_lacks_only_a_cache_rate_is_ranked_by_its_bound():
    known = score("known", 0.044, index=23)
    found = picked(known, score("bounded", None, index=30, most_per_turn_usd=0.01))
    assert (found.candidate, "Cached tokens have no rate for bounded" in found.notes[0]) == ("bounded", True)
    assert picked(known, score("bounded", None, index=3, most_per_turn_usd=0.5)).candidate == "known"


def test_the_index_ranks_all_when_one_has_a_price_and_no_tokens():
    found = picked(score("metered", 0.001, index=60), score("no-usage", None, index=3))
    assert (found.candidate, "price × calls" in found.reason) == ("no-usage", True)
    assert picked(score("subscribed", 0.0, index=60), score("no-usage", None, index=3)).candidate == "subscribed"


def test_a_dearer_model_is_recommended_by_naming_the_case_that_it_alone_passes():
    found = picked(
        score("dear", 0.05),
        score("cheap", 0.01, cases={"memory": "missed"}),
        score("dearest", 0.09, cases={"schedule": "missed"}),
        score("down", None, cases={"schedule": "open"}, index=None),
    )
    assert found.candidate == "dear"
    assert found.reason.endswith("It costs more than cheap, which failed memory.")


def test_a_cheaper_model_that_is_only_undecided_is_worth_measuring_again():
    found = picked(score("dear", 0.05, list_price=30), score("down", None, list_price=2, cases={"schedule": "open"}))
    assert "has yet to pass schedule. Measure down again" in found.reason


def test_the_operators_limits_bar_a_cheaper_model_and_say_so():
    scores = (
        score("slow", 0.01, seconds=6, place="EU"),
        score("abroad", 0.02, place="US"),
        score("unstated", 0.02),
        score("untimed", 0.02, seconds=None, place="EU"),
        score("fits", 0.05, place="EU"),
    )
    found = picked(*scores, max_latency_s=10, data_locations=("eu",))
    assert found.candidate == "fits"
    assert found.notes[:4] == (
        "slow passed, but its p95 turn time is 12 s, and the limit is 10 s.",
        "abroad passed, but its data goes to US, and the limit is eu.",
        "unstated passed, but its `data_location` is not stated, and the limit is eu.",
        "untimed passed, but its p95 turn time is unknown, and the limit is 10 s.",
    )


def test_only_a_candidate_that_ran_every_core_case_is_recommended():
    found = picked(score("partial", 0.01, missing_core=("standing-order",)))
    assert found.candidate is None
    assert "did not run every core case (missing: standing-order)" in found.reason
    assert picked(score("fewer", 0.01), score("all", 0.02, cases={"own": "met"})).candidate == "all"
    assert picked(score("strayed", 0.01, strays=("a message",))).candidate is None


def test_when_none_passed_it_says_so():
    found = picked(score("bad", 0.01, cases={"memory": "missed"}), score("down", None, cases={"memory": "open"}))
    assert (found.candidate, found.reason) == (
        None,
        "No model passed, so none is recommended. Still undecided: down.",
    )
