import pytest
from msgspec.structs import replace

from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.monthly import with_monthly
from qmeval.campaign.scorecards.scorecard import CandidateScore, Recommendation, Scorecard, Skipped, Tally
from qmeval.prices.candidate import Candidate
from tests.fixtures.campaigns import scored


def score(name, usd, decision="passed"):
    rollup = Rollup(cost_per_turn_usd=usd)
    return CandidateScore(
        candidate=Candidate(name=name, model=name), decision=decision, reason="", tally=Tally(), rollup=rollup
    )


CARD = Scorecard(
    campaign="c",
    created_at="",
    deployment="",
    candidates=(score("old", 0.1), score("new", 0.02), score("bad", 0.01, "ruled_out"), score("unpriced", None)),
    recommendation=Recommendation(candidate="new", reason=""),
)


def test_only_a_model_that_passed_is_said_to_save():
    monthly = with_monthly(CARD, 1000, "old").monthly
    assert (monthly.saving_usd["new"], monthly.saving_usd["unpriced"]) == (pytest.approx(80), None)
    assert monthly.text.endswith(
        "old $100.00 (in use), new $20.00 (saves $80.00), bad $10.00 (ruled out), unpriced unknown."
    )


def test_no_saving_is_made_up_against_a_model_with_no_price():
    monthly = with_monthly(CARD, 1000, "other").monthly
    assert set(monthly.saving_usd.values()) == {None}
    assert "Give it a price" in monthly.text


def test_a_model_that_was_not_tried_has_an_estimate_that_is_marked(tmp_path):
    cheap, dear = "demo-careful", "demo-careful-dear"
    _, card = scored(tmp_path / "a", {cheap: {"schedule": "P P P"}, dear: {"schedule": ". . ."}}, in_use=dear)
    monthly = with_monthly(card, 1000, dear).monthly
    assert (monthly.estimated, monthly.usd[dear]) == ((dear,), pytest.approx(10 * monthly.usd[cheap]))
    assert monthly.saving_usd[cheap] == pytest.approx(9 * monthly.usd[cheap])
    assert f"{dear} about $" in monthly.text
    assert "(saves about $" in monthly.text

    _, alone = scored(tmp_path / "b", {cheap: {"schedule": "P P P"}}, in_use=dear)
    assert with_monthly(alone, 1000, dear).monthly.saving_usd == {cheap: monthly.saving_usd[cheap]}


def test_a_saving_against_a_model_that_was_barely_tried_says_so():
    old = replace(score("old", 0.1, "undecided"), skipped=Skipped(leader="new", saved_usd=1), tally=Tally(measured=1))
    card = replace(CARD, candidates=(old, score("new", 0.02)))
    assert "The cost of old rests on 1 trial" in with_monthly(card, 1000, "old").monthly.text
