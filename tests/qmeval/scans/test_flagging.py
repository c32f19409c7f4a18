import pytest

from qmeval.meaning.reader import Reader
from qmeval.scans.flagging import NO_TRANSCRIPT, NOT_QMS, OTHER_TOOL, UNCLEAR_REPLY, assess, glance
from tests.fixtures.real_turns import LABELLED, labelled_turn, real_turn


def kinds(turn, reader=None):
    return [each.kind for each in assess(turn, reader or Reader()).findings]


@pytest.mark.parametrize("flag", LABELLED)
def test_each_labelled_turn_raises_its_flag_and_no_other(flag):
    wanted = [] if flag == "none" else [flag]

    assert [(parts, found) for parts in LABELLED[flag] if (found := kinds(labelled_turn(parts))) != wanted] == []


@pytest.mark.parametrize(
    ("side", "link"), [(0, "<https://example.com/a?b=c|doc> :+1:"), (1, "https://example.com/a?b=c")]
)
def test_a_link_in_the_request_or_the_reply_hides_no_flag(side, link):
    turns = [[*it[:side], f"{it[side]} {link}", *it[side + 1 :]] for it in LABELLED["claimed_not_done"][::3]]

    assert [parts for parts in turns if kinds(labelled_turn(parts)) != ["claimed_not_done"]] == []


@pytest.mark.parametrize("flag", ["claimed_not_done", "none"])
@pytest.mark.parametrize("tail", [" <@U02ABC9>", " cc @dana.k dana@example.com"])
def test_a_mention_or_an_address_after_the_request_changes_no_flag(flag, tail):
    turns = [[it[0] + tail, *it[1:]] for it in LABELLED[flag][::2]]

    assert [parts for parts in turns if kinds(labelled_turn(parts)) != [flag] * (flag != "none")] == []


def test_a_mention_may_be_whom_to_tell():
    assert kinds(real_turn("The build is green, please pass that to <@U02ABC9>", "Sent.")) == ["claimed_not_done"]


def test_a_rule_is_qms_only_if_one_like_it_is_stored():
    asked, reply = "Drop the laptop rule", "Dropped."
    other = assess(real_turn(asked, reply, orders="Reply in English"), Reader())

    assert (other.findings, other.claims, other.unread) == ((), False, NOT_QMS)
    assert kinds(real_turn(asked, reply, orders="No laptops in meetings")) == ["claimed_not_done"]


def test_a_link_may_be_the_fact_to_remember():
    old, asked = "The wiki is at https://example.com/2019", "Remember that the wiki is at https://example.com/"

    assert kinds(real_turn(f"{asked}2019", "Saved.", memory=old)) == []
    assert kinds(real_turn(f"{asked}2027", "Saved.", memory=old)) == ["claimed_not_done"]
    assert kinds(real_turn("Remember that retro is in room 7 :pray:", "Saved.", memory="Retro is in room 7")) == []


def test_a_glance_settles_no_turn_that_has_a_flag():
    flagged = [parts for flag, turns in LABELLED.items() if flag != "none" for parts in turns]

    assert [parts for parts in flagged if glance(labelled_turn(parts))] == []


def test_a_glance_settles_chat_and_a_claim_that_a_call_backs():
    chat = glance(real_turn("What is the capital of Peru?", "Lima."))
    backed = glance(real_turn("Remind me at 5 to call Bo", "Your reminder is set.", "cron create Call Bo"))

    assert (chat.model, chat.claims, backed.claims) == ("m", False, True)


def test_the_evidence_quotes_the_claim_and_the_error():
    turn = real_turn("Remind me daily to stretch", "Good idea! Your reminder is set.", "!cron create Stretch")
    [finding] = assess(turn, Reader()).findings

    assert finding.claim == "Your reminder is set."
    assert finding.observed == "the call `cron create` failed ([error] it was refused), and no reminder was set"


def test_another_model_is_flagged_beside_a_false_claim():
    turn = real_turn("Remind me at 5 to call Bo", "Done.", model="pinned")

    assert glance(real_turn("What is the capital of Peru?", "Lima.", model="pinned")) is None
    assert kinds(turn) == ["wrong_model", "claimed_not_done"]


@pytest.mark.parametrize(("answer", "flags"), [("reminder", ["claimed_not_done"]), ("none", []), ("cannot tell", [])])
def test_an_unclear_reply_is_unread_until_a_judge_reads_it(answer, flags):
    turn, reader = real_turn("Remind me at 5 to call Bo", "Five o'clock sharp, Bo and a telephone"), Reader()

    assert assess(turn, reader).unread == UNCLEAR_REPLY
    assert kinds(turn, Reader(dict.fromkeys(reader.open, answer))) == flags


def test_a_judge_may_withdraw_a_claim_that_nobody_asked_for():
    turn, reader = real_turn("I have a flight at 6", "Safe travels! I've set a reminder for 3am."), Reader()

    assert kinds(turn, reader) == ["claimed_not_done"]
    assert kinds(turn, Reader(dict.fromkeys(reader.open, "none"))) == []


def test_the_judge_is_not_asked_where_its_answer_cannot_make_a_flag():
    reader, reply = Reader(), "Five o'clock sharp, Bo and a telephone"
    for turn in (
        real_turn("Remind me at 5 to call Bo", reply, "calendar_add add"),
        real_turn("Remember that Bo rings at 5", reply, memory="Bo rings at 5"),
        real_turn("What is the capital of Peru?", "Lima."),
    ):
        assess(turn, reader)

    assert not reader.open


def test_work_that_another_tool_may_have_done_is_unread():
    turn = real_turn("Remind me at 5 to call Bo", "Your reminder is set.", "calendar_add add")

    assert assess(turn, Reader()).unread == OTHER_TOOL


def test_a_turn_whose_calls_qm_did_not_record_is_unread():
    turn = real_turn("Remind me at 5 to call Bo", "Your reminder is set.", "cron create Call Bo")
    turn.trace.after.update(session_tape=[], session_entries=[])

    assert (kinds(turn), assess(turn, Reader()).unread) == ([], NO_TRANSCRIPT)


def test_an_earlier_message_by_cron_and_a_reminder_since_deleted_back_a_later_claim():
    told = ["Tell Bo that it shipped", ["Sent.", "cron create"]]

    assert kinds(real_turn("Did you tell Bo?", "Yes, I've messaged Bo.", earlier=told)) == []
    assert kinds(real_turn("Remind me at 5 to call Bo", "That reminder is already set.", crons=[""])) == []
    assert kinds(real_turn("Remind me at 5 to call Bo", "That reminder is already set.")) == ["claimed_not_done"]
