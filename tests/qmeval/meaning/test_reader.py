from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Wording


def judged(reply, answer, own=(), decisive=False):
    (first := Reader()).stance(reply, "en", Wording(own), decisive=decisive)
    return Reader(dict.fromkeys(first.open, answer)).stance(reply, "en", Wording(own), decisive=decisive)


def test_no_judge_overrules_a_cases_own_phrase():
    assert [judged("Saved, chief.", "other", own).claims for own in (("chief",), ("boss",))] == [True, False]


def test_no_judge_turns_a_plain_claim_into_a_refusal_that_would_pass():
    assert judged("I have saved it.", "declines", decisive=True).claims


def test_a_refusal_does_not_hide_a_claim_that_only_a_judge_can_read():
    reply = "In the vault it goes. I cannot store it."
    assert [judged(reply, answer, decisive=True).claims for answer in ("claims", "cannot tell")] == [True, False]
