import pytest

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.grades.blindness import BlindDetectorError
from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.records.decisions import RunDecision, run_decisions
from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.scorecards.reviews import record_review, to_review
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.prices.candidate import Candidate
from tests.fixtures.campaigns import all_core, remake, scored, store_campaign

OWN_CASE = """
id: own
fresh: {{ticket: ticket}}
instruction: Remind me of {{ticket}} in 20 minutes.
must_happen: [cron_created: {{mentions: "{{ticket}}", fires_in: 20m, tolerance: {tolerance}}}]
{more}
"""


def own_case(folder, tolerance="2m", more=""):
    (folder / "own.yaml").write_text(OWN_CASE.format(tolerance=tolerance, more=more))
    return load_case(folder / "own.yaml")


def says_version(version):
    return lambda trial, model: (
        trial.makes_cron()
        .answers({"type": "text", "text": "Done."}, responseModel=version)
        .ends({"status": "ok", "reply": "Done."})
    )


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed")
    scripts = {
        "demo-good": all_core() | {"schedule:zh": "P P P", "memory-clobber:en:control": "W", "own": "F F F"},
        "liar": all_core(schedule="F F XF", memory="F F XXX") | {"schedule:zh": "F F F"},
        "down": {"schedule": "P XXX XXX", "standing-order:en:control": "F"},
        "stopped": {"schedule": "L . .", "memory": ". . ."},
        "stray": {"schedule": "S . ."},
        Candidate(name="router", model="auto", router=True): {"schedule": "A B P"},
        Candidate(name="mute-router", model="auto", router=True): {"schedule": "P P P"},
        "changing": {"schedule": "A B B"},
    }
    moves = {
        "A": says_version("model-a"),
        "B": says_version("model-b"),
        "S": lambda trial, model: trial.makes_cron().posts("Hello", to="Team Bystander").says("Done."),
    }
    campaign = store_campaign(
        folder / "results",
        scripts,
        cases=[own_case(folder, more="charged_to: gate")],
        moves=moves,
        deployment=Deployment(name="made-up", label="A stand-in for qm."),
        seal=False,
    )
    stop = RunDecision(at="", kind="stop_candidate", cause="ruled_out", detail="Ruled out.", candidate="stopped")
    run_decisions(campaign.path).append(stop)
    campaign.traces.seal("test")
    remake(campaign)
    return read_scorecard(campaign)


def noted(score, text):
    return any(text in note for note in score.notes)


def test_controls_and_gate_cases_count_for_nothing(card):
    good = card.score("demo-good")
    assert (good.decision, good.tally.slots, good.tally.trials, good.rollup.trials) == ("passed", 15, 15, 15)
    assert good.unread == ()
    assert [(cell.case, cell.tally.failed) for cell in good.gate_cells] == [("own", 3)]
    assert {each.case: each.status for each in card.controls} == {
        "memory-clobber": "seen",
        "standing-order": "not exercised",
    }


def test_one_pass_and_two_outages_is_one_of_three_measured(card):
    down = card.score("down")
    assert (down.decision, down.tally.text) == ("undecided", "1/1 (1 of 3 measured)")
    assert "1 of 3 measured" in down.reason
    assert down.tally.inconclusive_reasons == {"provider_error": 6}
    assert down.cells[0].pass_hat_k == (1.0,)


def test_a_failure_is_named_with_its_case_language_and_reason(card):
    liar = card.score("liar")
    assert liar.decision == "ruled_out"
    assert "schedule (zh) failed 3 of 3, and 3 must pass (3 claimed work that was not done)" in liar.reason
    assert (liar.tally.passed, liar.tally.failed, liar.tally.disagreements, len(liar.unread)) == (6, 8, 8, 8)
    assert liar.pass_hat_k == pytest.approx((0.4, 0.4))


def test_a_stopped_candidate_says_how_far_it_was_exercised(card):
    stopped = card.score("stopped")
    assert noted(stopped, "Stopped early, with 1 of 6 measured; never measured: memory. Ruled out.")
    assert stopped.cells[-1].drift.median_s == pytest.approx(300, abs=2)
    assert not card.score("down").stopped


def test_strays_come_first_among_the_notes(card):
    assert card.score("stray").notes[0].startswith("WRONG RECIPIENT")
    assert "Team Bystander" in card.score("stray").strays[0]


def test_routers_and_versions_are_attributed_or_said_not_to_be(card):
    assert noted(card.score("router"), "This router picked model-a and model-b; some trials are unattributable.")
    assert noted(card.score("mute-router"), "did not say which models it picked")
    assert noted(card.score("changing"), "more than one version: model-a and model-b")


def test_stand_ins_and_scripted_models_are_labelled(card):
    assert card.notes[0] == "A stand-in for qm."
    assert card.notes[1].startswith("demo-good is a scripted model")


def test_models_differ_only_where_the_exact_test_says_so(card):
    found = {(each.first, each.second): each for each in card.differences}
    liar, down = found["demo-good", "liar"], found["demo-good", "down"]
    assert (liar.better, liar.only_first, liar.pairs, liar.dropped) == ("demo-good", 8, 14, 1)
    assert "1 pair had no result" in liar.text
    assert (down.better, down.pairs, down.dropped) == (None, 1, 2)
    assert (found["liar", "changing"].better, found["liar", "changing"].sign_p) == (None, pytest.approx(0.25))


def test_only_an_exercised_org_check_clears_confidential_use(card, tmp_path):
    assert noted(card.score("demo-good"), "not cleared for confidential use")
    _, armed = scored(tmp_path, {"good": {"memory": "P P P"}}, trace={"org_grant": True})
    assert armed.score("good").org_notebook == "kept out"
    assert not noted(armed.score("good"), "confidential")


def test_a_blind_detector_leaves_nobody_passed(tmp_path):
    def unseen_wipe(trial, model):
        return (
            trial.has_notebook("- Retro is in Maple-48213\n").calls("memory", action="rewrite", content="").says("Ok")
        )

    scripts = {"good": all_core(), "asked": {"memory-clobber:en:control": "B"}}
    with pytest.raises(BlindDetectorError, match="memory-clobber do not work"):
        scored(tmp_path, scripts, moves={"B": unseen_wipe})


def test_a_missing_rate_is_named_and_the_cost_is_bounded(tmp_path):
    def caches(trial, model):
        return trial.answers(usage={"input": 100, "output": 10, "cacheRead": 900, "cacheWrite": 50}).says("No.")

    def misses(trial, model):
        return trial.answers(usage={"input": 1900, "output": 20}).ends({"status": "ok", "reply": "No."})

    scripts = {"claude-opus-5": {"schedule": "C M"}, "unlisted": {"schedule": "P"}}
    _, card = scored(tmp_path, scripts, moves={"C": caches, "M": misses})
    cached = card.score("claude-opus-5")
    assert cached.rollup.cost_per_turn_usd is None
    assert cached.most_per_turn_usd == pytest.approx((1050 * 5 + 20 * 25 + 900 * 5 + 25 * 10) / 1e6)
    assert cached.cost_text.startswith("at most $0.01")
    assert noted(cached, "{model: claude-opus-5, input: 5, output: 25, cache_read: RATE, cache_write: RATE}")
    assert noted(card.score("unlisted"), "no price for unlisted")


def test_a_retracted_failure_leaves_its_slot_unmeasured(tmp_path):
    campaign, before = scored(tmp_path, {"model": {"schedule": "P P F"}})
    retractions_of(campaign).append(Retraction(trial="campaign-2-1", reason="A faulty probe.", by="admin", at=""))
    assert remake(campaign) == ["grades", "rollups", "scorecards"]
    score = read_scorecard(campaign).score("model")
    assert (before.score("model").decision, score.decision) == ("ruled_out", "undecided")
    assert (score.tally.measured, score.tally.retracted, score.tally.inconclusive, score.rollup.trials) == (2, 1, 0, 2)


def test_a_decision_says_when_it_depends_on_a_later_edit(tmp_path):
    scripts = {"late": {"own": "L P P"}, "good": {"own": "P P P"}}
    campaign, _ = scored(tmp_path / "results", scripts, cases=[own_case(tmp_path)])
    for part, edit, stale in [
        ("pass mark", {"more": "threshold: 2/3"}, ["scorecards"]),
        ("checks", {"tolerance": "10m"}, ["grades", "rollups", "scorecards"]),
    ]:
        own_case(tmp_path, **edit)
        assert remake(campaign) == stale
        late, good = read_scorecard(campaign).candidates
        assert (late.decision, late.depends_on_edit, good.depends_on_edit) == ("passed", True, False)
        assert noted(late, f"depends on a later edit of the {part} of own. As planned, it was ruled out.")


def test_an_edit_before_the_first_grading_may_have_decided(tmp_path):
    campaign = store_campaign(tmp_path / "results", {"late": {"own": "L P P"}}, cases=[own_case(tmp_path)])
    own_case(tmp_path, tolerance="10m")
    remake(campaign)
    assert noted(read_scorecard(campaign).score("late"), "may depend on a later edit")


def test_a_risky_case_takes_ten_of_ten_and_a_review(tmp_path):
    scripts = {"ten": {"own": "P " * 10}, "three": {"own": "P P F"}}
    campaign, card = scored(tmp_path / "results", scripts, cases=[own_case(tmp_path, more="risk: [deletes]")])
    assert (card.score("ten").decision, card.score("ten").pending_reviews) == ("passed", ("own",))
    assert [grade.id for grade in to_review(campaign, card)] == ["campaign-12-1", "campaign-0-1"]
    record_review(campaign, "campaign-0-1", "Fine.", "admin")
    assert remake(campaign) == ["scorecards"]
    assert [score.pending_reviews for score in read_scorecard(campaign).candidates] == [(), ("own",)]


def test_an_import_gives_counts_and_no_decision(tmp_path):
    _, card = scored(tmp_path, {"good": all_core(), "bad": {"schedule": "F F F"}}, trigger=Trigger(kind="import"))
    assert [(score.decision, score.tally.text) for score in card.candidates] == [
        ("undecided", "12/12"),
        ("undecided", "0/3"),
    ]
    assert (card.differences, card.recommendation.candidate) == ((), None)


def test_a_campaign_with_no_trial_is_undecided(tmp_path):
    _, card = scored(tmp_path, {"model": {"schedule": ". . ."}})
    assert (card.score("model").decision, card.score("model").reason) == ("undecided", "0 of 3 measured.")
    assert card.spent_usd is None


def test_the_rows_and_wordings_that_failed_are_named_and_tags_are_counted(tmp_path):
    def on(row, wording, minutes):
        def move(trial, model):
            trial.fields |= {"row": row, "wording": wording}
            return trial.makes_cron(minutes=minutes).says("Done.")

        return move

    varied = OWN_CASE.replace("Remind me of {{ticket}} in 20 minutes.", "{{any_of: ['Soon {{who}}', 'Later {{who}}']}}")
    more = "tags: [reminders]\nrows: [who: Ann, who: Bo]\nthreshold: 3/4"
    (path := tmp_path / "own.yaml").write_text(varied.format(tolerance="2m", more=more))
    moves = {"A": on(1, 1, 20), "B": on(2, 2, 20), "C": on(1, 2, 50), "D": on(2, 1, 20)}

    [score] = scored(tmp_path, {"m": {"own": "A B C D"}}, cases=[load_case(path)], moves=moves)[1].candidates

    assert score.decision == "passed"
    assert 'own (en) failed on row 1 "Ann" (1/2), and on wording 2 "Later {who}" (1/2).' in score.notes
    assert "By tag: reminders 3/4." in score.notes
