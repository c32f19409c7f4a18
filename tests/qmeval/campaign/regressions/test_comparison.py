import pytest
from msgspec.structs import replace

from qmeval.campaign.planning.proof import weigh_proof
from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.campaigns import Baselines, compare
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.errors import InputError
from qmeval.statistics import wilson
from tests.fixtures.campaigns import scored, store_campaign


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    path = tmp_path_factory.mktemp("compared")
    passing = {"demo-a": {"schedule": "P P P"}}
    old = {"demo-a": {"schedule": "P P P", "memory": "P P P"}, "demo-b": {"schedule": "F P P", "memory": "F F F"}}
    new = {
        "demo-a": {"schedule": "F XXX F", "memory": "P P P", "schedule:zh": "F P P"},
        "demo-b": {"schedule": "P P P", "memory": "F F F"},
        "demo-careful-dear": {"schedule": "P P P"},
    }
    scored(path, old, name="old", trace={"fingerprints": {"tools": "t1", "build": "b1"}})
    scored(path, passing, name="import", trigger=Trigger(kind="import"))
    scored(path, passing, name="confirmation", trigger=Trigger(kind="confirmation"))
    scored(path, passing, name="elsewhere", deployment=Deployment(name="another"))
    scored(path, {"demo-a": {"schedule": "XXX XXX P"}}, name="outage")
    scored(path, new, name="new", trace={"fingerprints": {"tools": "t2"}, "concurrency": 8})
    scored(path, passing, name="later")
    return Results(path)


@pytest.fixture(scope="module")
def cards(results):
    return {campaign.id: read_scorecard(campaign) for campaign in results.campaigns() if campaign.traces.sealed}


def test_falling_below_a_threshold_is_a_regression(cards):
    comparison = compare(cards["old"], cards["new"])
    a = comparison.candidates[0]
    assert (comparison.finding, a.reason) == (
        "regression",
        "It fell below the threshold in schedule (en) and schedule (zh).",
    )
    english, chinese = a.regressed
    assert (english.old_tested, english.new_tested, english.dropped) == ((2, 0), (0, 2), 1)
    assert english.fisher_p == pytest.approx(1 / 3)
    assert (chinese.alone, chinese.old, chinese.fisher_p) == ("the baseline lacks it", None, None)
    assert any("1 pair had no result" in note for note in a.notes)
    assert any("Concurrency went from 1 to 8" in note for note in a.notes)
    assert [(each.name, each.old, each.new) for each in a.fingerprints] == [("tools", ("t1",), ("t2",))]


def test_what_failed_before_is_not_a_regression(cards):
    b = compare(cards["old"], cards["new"]).candidates[1]
    assert (b.finding, [cell.movement for cell in b.cells]) == ("no_regression", ["recovered", "still_failing"])


def test_an_outage_is_never_a_regression(cards):
    assert compare(cards["old"], cards["outage"]).finding == "undecided"


@pytest.mark.parametrize("change", [{"stimulus": "other"}, {"checks_hash": "other"}])
def test_a_changed_case_is_judged_against_its_threshold_alone(cards, change):
    b = cards["old"].score("demo-b")
    old = replace(cards["old"], candidates=(replace(b, cells=tuple(replace(cell, **change) for cell in b.cells)),))
    [found] = compare(old, cards["new"]).candidates
    assert [(cell.movement, cell.old) for cell in found.cells] == [("held", None), ("regressed", None)]
    assert found.shifts == ()


def test_a_switch_shows_the_shift_in_cost_over_the_cases_that_both_ran(cards):
    [switch] = compare(cards["old"], cards["new"], "demo-a", "demo-careful-dear").candidates
    cost = next(shift for shift in switch.shifts if shift.figure == "cost_per_turn_usd")
    assert (switch.finding, cost.new / cost.old) == ("no_regression", pytest.approx(10))
    assert "These were not run again: memory (en)." in switch.notes


def test_what_cannot_be_compared_is_refused(cards):
    with pytest.raises(InputError, match="never a baseline"):
        compare(cards["import"], cards["new"])
    with pytest.raises(InputError, match="different graders"):
        compare(replace(cards["old"], grader_code="other"), cards["new"])
    with pytest.raises(InputError, match="no model 'demo-c'"):
        compare(cards["old"], cards["new"], "demo-c")
    with pytest.raises(InputError, match="no model in common"):
        compare(cards["later"], replace(cards["new"], candidates=cards["new"].candidates[1:]))


def test_the_baseline_is_the_last_full_campaign_that_passed_here(results):
    new = results.find("new")
    assert Baselines(results).choose(new, "demo-a").id == "old"
    assert Baselines(results).choose(new, "demo-b") is None
    assert Baselines(results).choose(new, "demo-a", pinned="outage").id == "outage"
    with pytest.raises(InputError, match="never a baseline"):
        Baselines(results).choose(new, "demo-a", pinned="import")


def test_the_command_exits_by_what_it_found(qmeval, results):
    regression = qmeval("compare", "old", "new", "--results", results.path)
    assert regression.code == 1
    assert "schedule en web 3/3 0/2 (2 of 3 measured) 0.33 regressed" in regression.words
    assert "tools t1 -> t2" in regression.words
    assert qmeval("compare", "old", "outage", "--results", results.path).code == 3
    store_campaign(results.path, {"demo-a": {"schedule": "F . ."}}, name="running", seal=False)
    unfinished = qmeval("compare", "old", "running", "--results", results.path)
    assert (unfinished.code, "--resume running" in unfinished.words) == (2, True)
    held = qmeval("compare", "old", "later", "--results", results.path, "--json")
    assert (held.code, held.json["finding"]) == (0, "no_regression")


def test_a_case_that_held_on_few_trials_says_what_could_have_been_missed(cards):
    found = compare(cards["old"], cards["later"]).candidates[0]
    assert found.cells[0].could_fall_to == pytest.approx(0.4385, abs=1e-4)
    assert any("could miss a fall to a pass rate of 44%" in note for note in found.notes)

    score = cards["later"].candidates[0]
    many = replace(score.cells[0].tally, slots=35, measured=35, passed=35, interval=wilson(35, 35))
    sure = replace(cards["later"], candidates=(replace(score, cells=(replace(score.cells[0], tally=many),)),))
    assert compare(cards["old"], sure).candidates[0].cells[0].could_fall_to is None


@pytest.mark.parametrize(("passed", "finding"), [(72, "no_regression"), (69, "undecided")])
def test_a_proof_that_was_asked_for_and_not_reached_is_undecided(cards, passed, finding):
    proof = weigh_proof(0.95, 8, 9, passed, [9] * (72 - passed))
    new = replace(cards["later"], candidates=(replace(cards["later"].candidates[0], proof=proof),))
    assert compare(cards["old"], new).candidates[0].finding == finding
