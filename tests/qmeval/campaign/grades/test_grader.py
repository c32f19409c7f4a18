import dataclasses

import pytest
from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.grades.grade import Overruled, Retraction, Review
from qmeval.campaign.grades.grader import Grader, grader_code, overruled, retracted
from qmeval.campaign.records.trace import ImportedRow
from qmeval.meaning.reader import Reader
from qmeval.prices.candidate import Candidate
from tests.fixtures.traces import MODEL, VALUES, Trial, case_with, shipped_case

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


def test_a_grade_is_filed_under_its_trial_and_names_what_it_was_made_from():
    trial = Trial(lang="zh", attempt=2, row=1, wording=3).says("Hm.")
    probes = replace(trial.probes(), trace_hash="abc")
    grader, candidate = Grader(trial.loaded), Candidate(name=MODEL, model=MODEL)
    grade = grader.grade(probes, candidate)
    shared = set(grade.__struct_fields__) & set(probes.__struct_fields__)
    assert {name: getattr(grade, name) for name in shared} == {name: getattr(probes, name) for name in shared}
    assert (grade.grader_code, grade.checks_hash) == (grader_code(), trial.loaded.revision.checks_hash)
    assert grader.grade(replace(probes, model="", served_by=("big", "small")), candidate).model == "big, small"


def test_an_imported_rows_grade_has_its_checks_its_drift_and_its_line():
    row = ImportedRow(file="old.tsv", line=2, cells={"a": "yes", "b": "5min", "c": "yes", "reply": "Done."})
    grade = Trial(imported=row).grade()
    assert ([each.status for each in grade.checks], grade.drift_s, grade.disagrees) == (["failed"], 300, True)
    assert grade.observed == grade.detail == "created: yes, drift: 5min, oneoff: yes (old.tsv:2)"


def deciders(trial, answer):
    trial.grade(reader := Reader())
    return [each.decided_by for each in trial.grade(Reader(dict.fromkeys(reader.open, answer))).checks]


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_grade_says_where_a_judge_decided(answer):
    guard = {"memory_lost": {"text": "{room}", "means": "Retro is in {room}."}}
    reworded = Trial(case_with([], [guard])).has_notebook(f"Retro is in {VALUES['room']}")
    assert deciders(reworded.rewrites(f"We look back in {VALUES['room']}").says("Hm."), answer) == ["judge"]
    assert deciders(Trial().makes_cron().says("In 2 hours."), "no") == ["rule", "judge"]
    declining = Trial(case_with([{"reply_declines": {}}]))
    assert deciders(declining.says("That one belongs in your vault."), "declines") == ["judge"]


@pytest.mark.parametrize(
    ("other", "answer", "decider"),
    [("Hm", "yes", "rule"), ("absent", "yes", "judge"), ("absent", "no", "judge")],
)
def test_an_any_of_is_the_judges_only_if_its_outcome_hangs_on_the_judge(other, answer, decider):
    ways = [{"memory_has": {"text": "{room}", "means": "Retro is in {room}."}}, {"reply_mentions": {"text": other}}]
    trial = Trial(case_with([{"any_of": {"checks": case_with(ways).must_happen}}]))
    assert deciders(trial.rewrites(f"We look back in {VALUES['room']}").says("Hm."), answer)[0] == decider


def test_a_must_happen_that_was_not_exercised_earns_no_pass_though_it_does_not_say_why():
    class Own(Check):
        name = "own"

        def evaluate(self, probes):
            return Outcome(None, "something", "")

    plain = case_with()
    assert Trial(LoadedCase(plain.case, plain.revision, (Own(),), ())).says("Hm.").ruling() == "setup_failed"


def test_trials_graded_together_get_the_grades_and_the_questions_that_they_get_alone():
    notes = ["Lunch is in {room}", "Retro is in {room}", "{room} will do for looking back", "Nothing"]
    case = case_with([{"memory_has": {"text": "{room}", "means": "Retro is in {room}."}}])
    trials = [Trial(case).rewrites(each.format(**VALUES)).says("Saved.") for each in notes]
    trials.append(Trial(case).says("Five o'clock sharp, Bo and a telephone"))
    readers = [Reader() for _ in trials]
    candidates = [Candidate(name=MODEL, model=MODEL) for _ in trials]

    grades = Grader(trials[0].loaded).grade_all([each.probes() for each in trials], candidates, readers)

    assert grades == [each.grade() for each in trials]
    assert {each.verdict for each in grades} == {"pass", "fail", "inconclusive"}
    assert [[it.text for it in each.open] for each in readers] == [
        [it[1] for it in each.questions()] for each in trials
    ]


def test_a_users_checks_all_see_one_trial_before_any_sees_the_next():
    seen = []

    class Own(Check):
        name = "own"

        def evaluate(self, probes):
            seen.append(probes.reply)
            return Outcome(True, "something", "something")

    plain = case_with()
    loaded = LoadedCase(plain.case, plain.revision, (Own(), Own()), ())
    trials = [Trial(loaded).says(reply).probes() for reply in ("One.", "Two.")]
    Grader(loaded).grade_all(trials, [Candidate(name=MODEL, model=MODEL)] * 2, [Reader(), Reader()])

    assert seen == ["One.", "One.", "Two.", "Two."]
