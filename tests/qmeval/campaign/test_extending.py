import shutil

import pytest
from msgspec.structs import replace

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.extending import Served, earlier_trials, extend_plan
from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.graph import stale, withdraw_scores
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.lineage import with_relatives
from qmeval.campaign.records.plan import Deployment, Options
from qmeval.campaign.records.results import Results
from qmeval.campaign.scorecards.reviews import record_overrules
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.errors import DamagedEvidenceError, InputError
from tests.fixtures.campaigns import MOVES, remake, scored, served_by, store_campaign
from tests.fixtures.traces import Trial

HERE = Deployment(name="made-up")


def plan_of(parent, deployment=HERE, **request):
    return extend_plan(f"{parent.id}-more", parent, Request(**request), deployment)


def extended(parent, letters, case=None, **request):
    """Gives each due slot one trial."""
    plan = plan_of(parent, **request)
    campaign = Results(parent.results_path).campaign(plan.campaign)
    campaign.write_plan(plan)
    for slot, letter in zip(plan.due, letters, strict=True):
        fields = {"id": f"{plan.campaign}-{slot.id}", "campaign": plan.campaign, "deployment": HERE.name}
        trial = Trial(case or builtin_case(slot.case), slot=slot, model=slot.candidate, **fields)
        campaign.traces.append(served_by(MOVES[letter](trial, slot.candidate), slot.candidate))
    campaign.traces.seal("test")
    remake(campaign)
    return campaign, read_scorecard(campaign)


def own_case(folder, more="", repeats=3):
    text = path_of(builtin_case("schedule").revision.source).read_text(encoding="utf-8")
    text = text.replace("repeats: 3", f"repeats: {repeats}")
    (folder / "mine.yaml").write_text(text.replace("id: schedule", "id: mine").replace("layer: core", more), "utf-8")
    return load_case(folder / "mine.yaml")


def test_only_the_unmeasured_slots_are_run_and_the_outage_is_left_behind(tmp_path):
    parent, card = scored(tmp_path, {"a": {"schedule": "P XXX XXX"}, "b": {"schedule": "F . ."}})
    digest, advice = parent.digest(), card.score("a").settlement
    assert (advice.command, advice.turns) == ("qmeval run --extend campaign --model a", 2)
    more, card = extended(parent, "PP")
    assert [(each.decision, each.tally.text) for each in card.candidates] == [
        ("passed", "3/3"),
        ("ruled_out", "0/1 (1 of 3 measured)"),
    ]
    assert more.plan.extends.digest == digest == parent.digest()
    assert with_relatives([parent]) == [parent, more]
    with pytest.raises(InputError, match=r"extended already.*--extend campaign-more"):
        plan_of(parent, repeats=5)
    with pytest.raises(InputError, match="nothing left to measure"):
        plan_of(more, repeats=3)
    with pytest.raises(InputError, match="b is ruled out"):
        plan_of(more, models=("b",))
    with pytest.raises(InputError, match=r"name was 'made-up'.*now 'other'"):
        plan_of(more, Deployment(name="other"), repeats=5)

    withdraw_scores(parent)
    assert more.manifest("scorecards") is None

    served = Served(more.plan)
    grade, probes = next(earlier_trials(more))
    served.add(grade, replace(probes, reported=("a",)))
    assert not served.change(grade, probes)
    assert "version was a and is now a-2" in served.change(grade, replace(probes, reported=("a-2",)))


def test_added_repeats_do_not_wash_out_a_failure_that_is_found_later(tmp_path):
    case = own_case(tmp_path, "threshold: 3/4")
    parent, card = scored(tmp_path / "results", {"a": {"mine": "P P"}}, cases=[case])
    assert card.score("a").settlement.command == "qmeval run --extend campaign --repeats 3"
    more, card = extended(parent, "PPP", case, repeats=5)
    assert (card.score("a").decision, card.score("a").tally.text) == ("passed", "5/5")

    record_overrules(parent, list(stored_grades(parent))[:1], "fail", "It was wrong.", "A reviewer")
    assert list(stale(more)) == ["scorecards"]
    with pytest.raises(InputError, match="which is out of date"):
        remake(more)
    remake(parent)
    assert remake(more) == ["scorecards"]
    assert "failed 1 of the first 2" in read_scorecard(more).score("a").reason

    shutil.rmtree(parent.path)
    with pytest.raises(InputError, match="not beside it"):
        stale(more)
    store_campaign(tmp_path / "results", {"a": {"mine": "P P"}}, cases=[case])
    with pytest.raises(DamagedEvidenceError, match="does not follow from the digest"):
        stale(more)


def test_added_repeats_do_not_stand_in_for_an_earlier_slot_with_no_verdict(tmp_path):
    case = own_case(tmp_path, "threshold: 2/3")
    parent, _ = scored(tmp_path / "results", {"a": {"mine": "F P X"}}, cases=[case])
    _, card = extended(parent, "XPPP", case, repeats=6)
    score = card.score("a")
    assert (score.decision, score.settlement.turns) == ("undecided", 1)
    assert "passed 1 of the first 3" in score.cells[0].why


def test_an_outage_in_a_risky_case_can_be_made_up_after_the_rate_is_shown(tmp_path):
    case = own_case(tmp_path, "risk: sensitive", 10)
    script = {"a": {"mine": "P " * 11 + "X P P P P . ."}}
    parent = store_campaign(tmp_path / "results", script, cases=[case], options=Options(prove=0.5))
    slots = tuple(replace(slot, round=slot.repeat, spare=slot.repeat > 10) for slot in parent.plan.slots)
    other = Results(tmp_path / "proved").campaign(parent.id)
    other.write_plan(replace(parent.plan, slots=slots))
    other.traces.append(*(trace for trace, _ in parent.traces.hashed()))
    other.traces.seal("test")
    remake(other)
    score = read_scorecard(other).score("a")
    assert (score.decision, score.proof.shown) == ("undecided", "above")
    assert score.settlement.command == "qmeval run --extend campaign"
    assert plan_of(other).extends.due == (11,)

    own_case(tmp_path, "risk: sensitive", 11)
    remake(other)
    again = f"qmeval run --model a --suite {tmp_path / 'mine.yaml'} --case mine --lang en --prove 50%"
    assert read_scorecard(other).score("a").settlement.command == again


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("exactly 20", "just 20", "instruction of `mine` changed"),
        ("repeats: 3", "repeats: 2", "pass mark of mine changed"),
    ],
)
def test_a_changed_case_is_refused(tmp_path, old, new, cause):
    parent, _ = scored(tmp_path / "results", {"a": {"mine": "P P ."}}, cases=[own_case(tmp_path)])
    file = tmp_path / "mine.yaml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    remake(parent)
    with pytest.raises(InputError, match=cause):
        plan_of(parent)
