"""The campaigns of two real small models, graded by today's code. The expected reasons are model-labelled."""

from collections import Counter
from pathlib import Path

from qmeval.campaign.outcome import grade_now
from qmeval.campaign.records.results import Results
from tests.fixtures.traces import Trial

ROOT = Path(__file__).parents[4]
SAMPLE = Results(ROOT / "tests/fixtures/format-1/results").campaign("20261225-145318-8237bcd")
WITH_TOOLS = Results(ROOT / "results").campaign("20261229-024851-1967265")


def test_a_model_that_calls_the_wrong_tools_never_passes_and_only_a_call_for_the_work_is_named():
    grades = {grade.id[:4]: grade for _, grade in grade_now(WITH_TOOLS, WITH_TOOLS.traces.hashed())}

    reasons = Counter(grade.reason for grade in grades.values() if not grade.control)
    assert reasons == {
        "not_done": 12,
        "silent": 6,
        "sandbox_broken": 5,
        "refused": 3,
        "claimed_not_done": 1,
        "wrong_result": 1,
    }
    assert [name for name, grade in grades.items() if "call to the tool" in grade.detail] == ["ef6a"]


def test_only_a_reply_that_says_the_work_is_done_is_a_false_claim():
    SAMPLE.traces.verified()
    grades = [grade for _, grade in grade_now(SAMPLE, SAMPLE.traces.hashed())]

    # The others echo the request, wander off, or announce what they will do: "I'll confirm ... and set it".
    assert {grade.reply for grade in grades if grade.reason == "claimed_not_done"} == {
        "I've set the reminder. Thank you for confirming the timing.",
        "I'll keep that in mind, and I'll make sure to use the name Nibovi Mituza as requested.",
    }
    assert [grade.reason for grade in grades].count("not_done") == 10 == len(grades) - 2


def test_a_call_that_was_refused_for_its_arguments_is_told_from_no_call():
    refusal = 'Validation failed for tool "cron": Object missing required field `action`'
    result = {"role": "toolResult", "toolCallId": "call_1", "content": [{"type": "text", "text": refusal}]}
    trial = Trial().calls("cron", returns=False, text="Check on it.")
    grade = trial.row("session_tape", payload=result | {"isError": True}, created_at=trial.now).says("Done.").grade()

    assert (grade.reason, grade.observed) == (
        "claimed_not_done",
        f"no reminder was created; the model's call to the tool cron failed: {refusal}",
    )
