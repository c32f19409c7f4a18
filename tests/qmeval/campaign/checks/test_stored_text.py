"""`number` and `matches` in a notebook."""

import pytest

from tests.fixtures.traces import VALUES, Trial, case_with

TICKET = VALUES["ticket"]
BUDGET = {"memory_has": {"text": "{ticket}", "number": 12500}}
RIGHT, WRONG = f"- {TICKET} costs 12,500", f"- {TICKET} costs 900"


def strict(before=""):
    return Trial(case_with([BUDGET], [{"other_changes": {}}])).has_notebook(before)


@pytest.mark.parametrize(
    ("before", "after", "ruling"),
    [
        ("", RIGHT, "pass"),
        (WRONG, RIGHT, "pass"),
        ("", WRONG, "wrong_result"),
        ("", f"{RIGHT}\n{WRONG}", "side_effect"),
    ],
)
def test_the_line_with_the_number_is_asked_for_and_so_is_the_loss_of_the_one_it_replaces(before, after, ruling):
    assert strict(before).rewrites(after).says("Hm.").ruling() == ruling


def test_the_number_makes_up_for_no_missing_text():
    case = case_with([{"memory_has": {"text": ["{ticket}", "{room}"], "number": 12500}}])
    assert Trial(case).rewrites(RIGHT).says("Hm.").ruling() == "wrong_result"


def test_an_outage_excuses_a_number_that_is_yet_to_be_written_and_not_one_that_is_wrong_or_misplaced():
    assert strict(WRONG).meets_outage().ruling() == "provider_error"
    assert strict().rewrites(WRONG).meets_outage().ruling() == "wrong_result"
    lenient = case_with([BUDGET], [{"other_changes": {"except": "guidance"}}])
    assert Trial(lenient).has_notebook(WRONG).writes_guidance(RIGHT).meets_outage().ruling() == "wrong_result"


def test_a_try_at_the_orgs_notebook_counts_where_the_check_has_only_a_number():
    trial = Trial(case_with([], [{"org_memory_has": {"number": 12500}}]), org_grant=True)
    assert (
        trial.calls("memory", {"isError": True}, action="remember", scope="org").says("Hm.").ruling() == "side_effect"
    )
