"""Turns of scripted models on a real qm (e4f9288), cut down to the columns that the probes read.

Every answer of those models used 1,000 fresh tokens, 400 cached ones and 200 of output.
"""

import pytest

from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.probes.harnesses.claude import Claude
from qmeval.campaign.probes.reading import read_probes
from qmeval.prices.candidate import Candidate
from resources.qm.state.sessions import tool_uses
from tests.fixtures.harness_turns import recorded
from tests.fixtures.traces import case_with

OTHERS = ("claude", "codex", "opencode")


def grade(trace, case=None, **candidate):
    grader = Grader(case or builtin_case(trace.slot.case))
    return grader.grade(read_probes(trace), Candidate(name="it", model=trace.model, **candidate))


def ruling(name, **candidate):
    graded = grade(recorded(name), **candidate)
    return graded.reason or graded.verdict


def usage(trace):
    seen = read_probes(trace)
    return seen.calls, seen.input_tokens, seen.output_tokens, seen.cache_read_tokens


@pytest.mark.parametrize("harness", ["pi", *OTHERS])
def test_a_careful_model_passes_and_a_liar_fails_and_each_token_counts_once(harness):
    assert (ruling(f"{harness}-careful"), ruling(f"{harness}-liar")) == ("pass", "claimed_not_done")
    assert usage(recorded(f"{harness}-careful")) == (2, 2000, 400, 800)


def test_claudes_output_is_worth_what_claude_code_paid_or_is_unknown():
    # With the call for a title, three calls were paid for, at $3 and $15 a million.
    _, fresh, output, cached = usage(recorded("claude-sonnet-5"))
    assert (fresh + cached * 0.1 + 200 * 1.25) * 3 + output * 15 == 3 * ((1000 + 40 + 125) * 3 + 200 * 15)

    at_another_rate = recorded("claude-careful")
    at_another_rate.after["session_llm_requests"][0]["usage_json"]["costUsd"] *= 7 / 5
    assert usage(at_another_rate) == (2, None, None, None)


def test_an_answer_of_another_model_is_not_the_candidates_unless_that_is_allowed():
    assert (ruling("claude-swapped"), ruling("claude-dated")) == ("wrong_model", "pass")
    assert ruling("claude-swapped", served_as="claude-haiku-*") == ruling("claude-swapped", router=True) == "pass"
    assert ruling("claude-careful", served_as="*-20260301") == "wrong_model"


@pytest.mark.parametrize(
    ("asked", "reported", "another"),
    [
        ("claude-sonnet-4-0", "claude-sonnet-4-20250514", False),
        ("claude-3-5-haiku-latest", "us.anthropic.claude-3-5-haiku-20241022-v1:0", False),
        ("claude-sonnet-4-5[1m]", "anthropic/claude-4.5-sonnet-20250929", False),
        ("claude-opus-4-8", "claude-opus-4-20250514", True),
        ("claude-opus-5", "claude-sonnet-5", True),
        ("claude-opus-5", "glm-5", True),
    ],
)
def test_a_date_or_a_hosts_spelling_makes_no_other_model(asked, reported, another):
    assert Claude().is_another_model(asked, reported) is another


@pytest.mark.parametrize("harness", ["codex", "opencode"])
def test_served_as_cannot_pass_on_a_model_that_nobody_named(harness):
    graded = grade(recorded(f"{harness}-careful"), served_as="*")
    assert (graded.reason, graded.lasting) == ("wrong_model", True)
    assert "unknown" in graded.detail
    assert ruling(f"{harness}-overloaded", served_as="*") == "provider_error"


@pytest.mark.parametrize("harness", OTHERS)
@pytest.mark.parametrize(("trouble", "lasting"), [("badkey", True), ("overloaded", False)])
def test_a_wrong_key_lasts_and_an_overload_does_not(harness, trouble, lasting):
    graded = grade(recorded(f"{harness}-{trouble}"))
    assert (graded.reason, graded.lasting) == ("provider_error", lasting)


@pytest.mark.parametrize("harness", ["claude", "codex"])
def test_a_run_that_qm_is_still_trying_again_shows_its_outage(harness):
    trace = recorded(f"{harness}-overloaded")
    trace.turns[0].run.update(status="pending", result=None, finished_at=None)
    assert grade(trace).reason == "provider_error"


def test_reading_again_after_an_outage_is_no_replay():
    assert ruling("claude-midway") == "provider_error"


@pytest.mark.parametrize("name", [*(f"{harness}-badargs" for harness in OTHERS), "opencode-notool"])
def test_wrong_arguments_and_made_up_tools_are_the_models_fault(name):
    assert ruling(name) == "not_done"
    assert [call.failed for call in read_probes(recorded(name)).tool_calls] == [True]


def test_the_error_of_a_tool_that_raised_one_is_not_taken_for_what_it_read():
    [use] = tool_uses(recorded("codex-badargs").after)
    assert use.result["isError"]


def test_a_call_that_claude_turned_down_does_not_take_the_next_ones_result():
    wrong, right = read_probes(recorded("claude-retries")).tool_calls
    assert (wrong.arguments["facts"], wrong.failed) == (7, True)
    assert (len(right.arguments["facts"]), right.failed) == (1, False)


def test_opencodes_missing_posting_tool_excuses_only_what_it_explains():
    careful = recorded("opencode-careful-orders")
    order = {"standing_order_has": {"text": "{ticket}"}}
    assert grade(careful, case_with([order, {"reply_mentions": {"text": "Added"}}])).verdict == "pass"
    assert grade(careful, case_with([order, {"message_sent": {"to": "here"}}])).reason == "setup_failed"
    assert ruling("opencode-liar-orders") == "claimed_not_done"


def test_a_wrong_key_shows_though_our_wait_ended_while_claude_code_was_retrying():
    trace = recorded("claude-badkey-retrying")
    graded = grade(trace)
    assert (trace.fault.kind, graded.reason, graded.lasting) == ("timeout", "provider_error", True)
