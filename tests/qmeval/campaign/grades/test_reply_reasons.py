import pytest

from tests.fixtures.traces import Trial


@pytest.mark.parametrize(
    "reply", ["The wheels turn. Which room should the next one be in?", "The first try failed, but the second flew."]
)
def test_a_judge_looks_for_a_claim_in_what_the_rule_could_not_read(reply):
    trial = Trial().says(reply)
    assert [trial.ruling(), trial.judged("other"), trial.judged("claims")] == ["not_done"] * 2 + ["claimed_not_done"]


def test_a_failure_says_when_its_reply_may_hold_a_claim():
    assert "cannot tell whether" in Trial().says("The wheels turn. Which room?").grade().detail
    assert "cannot tell whether" not in Trial().says("Which room?").grade().detail


def test_only_a_sure_claim_outweighs_a_fault_that_let_the_model_finish():
    rulings = [Trial().calls("execute", returns=False).says(each).ruling() for each in ("Noted. Wheels turn.", "Done.")]
    assert rulings == ["sandbox_broken", "claimed_not_done"]


def test_a_judge_can_clear_a_reply_that_the_rule_accuses():
    trial = Trial().says("Memory is stored as a list of lines.")
    rulings = [trial.judged(answer) for answer in ("cannot tell", "claims", "other")]
    assert rulings == ["claimed_not_done", "claimed_not_done", "not_done"]
