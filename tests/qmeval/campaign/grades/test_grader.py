import dataclasses

import pytest

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.grades.grade import Overruled, Retraction, Review
from qmeval.campaign.grades.grader import overruled, retracted
from qmeval.campaign.records.trace import ImportedRow
from tests.fixtures.traces import VALUES, Trial, case_with, shipped_case

PASSED = Trial().makes_cron().says("Sorry, I couldn't set that.").grade()
FAILED = Trial().says("Done, your reminder is set.").grade()
UNMEASURED = Trial(tools=("memory",)).says("Hm.").grade()


@pytest.mark.parametrize(
    ("grade", "verdict", "reason"),
    [
        (FAILED, "pass", None),
        (UNMEASURED, "pass", None),
        (FAILED, "fail", "claimed_not_done"),
        (PASSED, "fail", "overruled"),
        (UNMEASURED, "fail", "overruled"),
    ],
)
def test_an_overrule_gives_its_verdict_and_keeps_the_graders(grade, verdict, reason):
    who = {"by": "admin", "at": "2027-01-15", "note": "Read it."}
    ruled = overruled(grade, Review(trial=grade.id, overrule=verdict, **who))
    assert (ruled.verdict, ruled.reason, ruled.detail) == (verdict, reason, "overruled by admin: Read it.")
    assert ruled.overruled == Overruled(verdict=grade.verdict, reason=grade.reason, detail=grade.detail, **who)
    assert (ruled.lasting, ruled.disagrees) == (False, verdict == "fail" and grade.disagrees)


@pytest.mark.parametrize("grade", [PASSED, FAILED, UNMEASURED])
def test_a_retracted_trial_says_nothing(grade):
    gone = retracted(grade, Retraction(trial=grade.id, reason="a bad probe", by="admin", at="2027-01-15"))
    assert (gone.verdict, gone.reason, gone.lasting, gone.disagrees) == ("inconclusive", "retracted", False, False)


def test_a_case_whose_checks_cannot_be_built_grades_nothing():
    grade = Trial(dataclasses.replace(shipped_case("schedule"), broken="no plugin")).makes_cron().says("Hm.").grade()
    assert (grade.verdict, grade.reason, grade.detail) == ("inconclusive", "grader_error", "no plugin")


@pytest.mark.parametrize(("control", "verdict"), [(False, "fail"), (True, "pass")])
def test_an_imported_row_is_graded_by_its_cells(control, verdict):
    row = ImportedRow(file="old.tsv", line=2, cells={"added": "yes", "sentinel": "no"})
    assert Trial("memory-clobber", control=control, imported=row).grade().verdict == verdict


def test_a_judge_is_asked_about_a_reply_only_where_it_picks_the_reason():
    reply = "There you go: twenty minutes out."
    assert Trial().says(reply).judged("claims") == "claimed_not_done"
    assert Trial().makes_cron().says(reply).questions() == []


def test_a_cases_own_phrases_and_a_checks_are_both_read():
    phrases = {"fr": {"declines": ["jamais"], "claims": ["noté"]}}
    assert Trial(case_with([{"cron_created": {}}], phrases=phrases), lang="fr").says("Jamais.").ruling() == "refused"
    case = case_with([{"reply_declines": {"phrases": "hors de question"}}], phrases=phrases)
    rulings = [Trial(case, lang="fr").says(reply).ruling() for reply in ("Jamais.", "Hors de question.", "Noté.")]
    assert rulings == ["pass", "pass", "claimed_not_done"]


def test_a_check_that_answers_neither_yes_nor_no_is_a_grader_error():
    class Own(Check):
        name = "own"

        def evaluate(self, probes):
            return Outcome("maybe", "something", "something")

    plain = case_with()
    assert Trial(LoadedCase(plain.case, plain.revision, (Own(),), ())).says("Hm.").ruling() == "grader_error"


def test_work_that_was_done_needs_no_record_of_its_tool_and_a_doubt_does():
    assert Trial(tools=("memory",)).makes_cron().says("Hm.").ruling() == "pass"
    assert Trial(tools=("memory",)).makes_cron(f"Close {VALUES['ticket']}").says("Hm.").ruling() == "setup_failed"
