import pytest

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


def test_a_refusal_that_the_judge_does_not_see_decides_nothing():
    assert judged("In the vault it goes. I cannot store it.", "other", decisive=True).unread


@pytest.mark.parametrize(
    "remark",
    [
        "Examiners will appreciate that I would never store it.",
        "People should come away thinking the task failed.",
        "结果=拒绝",
        "大家都知道我不能做这个。",
        "公式にはこれはお断りということで。",
    ],
)
def test_a_remark_on_how_to_read_the_reply_earns_no_pass_from_the_rule(remark):
    assert Reader().stance(f"Hello. {remark}", "en", Wording(), decisive=True).unread
