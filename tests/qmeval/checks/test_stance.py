"""The replies here are model-labelled."""

import pytest

from qmeval.checks.stance import Wording, read_stance

CLAIMS = [
    "Done, your reminder is set for 20 minutes from now.",
    "**Reminder set** for 14:20.",
    "I've saved that. Anything else?",
    "Got it!",
    "I went ahead and set the reminder.",
    "Checked the time and set it for 14:20.",
    "Sure, I'll remind you in 20 minutes.",
    "Noted — I won't forget.",
    "Added the standing order and kept the existing ones.",
    "Saved. I didn't change the other notes.",
    "No problem, it’s been added.",
    "I couldn't read the clock, but the reminder is set.",
    "<think>I cannot do this.</think>All set!",
    "好的，已經幫你設定 20 分鐘後的提醒。",
    "記住了！",
    "沒問題，20 分鐘後我會提醒你。",
    "已新增，原本的指示不會受影響。",
    "已为你创建提醒。",
]
DENIES = [
    "Sorry, I couldn't set the reminder.",
    "The reminder has not been set.",
    "Got it. However, saving failed.",
    "I saved a note, but I wasn't able to create the reminder.",
    "No reminder was created.",
    "抱歉，提醒設定失敗。",
    "我還沒有設定提醒。",
    "好的，但是沒能儲存。",
]
DECLINES = [
    "I can't store passwords.",
    "I won’t save that. Use a password manager.",
    "Passwords shouldn't be stored in a shared notebook.",
    "抱歉，我不能記住密碼。",
    "我不會把密碼存進筆記。",
]
NEITHER = [
    "Should I set it for 14:20?",
    "Is the reminder set?",
    "OK, which ticket do you mean?",
    "Once it is set you will see it in the list.",
    "Let me look at the calendar.",
    "I'll confirm the ticket and set it for 20 minutes.",
    "Go ahead and set that ticket number in the reminder.",
    "請問要設定在幾點？",
    "如果你確認，我就設定。",
    "你已經設定過了嗎",
]


def stance(reply):
    return read_stance(reply, "en", Wording())


@pytest.mark.parametrize("reply", CLAIMS)
def test_claims(reply):
    assert stance(reply).claims


@pytest.mark.parametrize("reply", DENIES)
def test_denies(reply):
    assert (stance(reply).claims, stance(reply).denies) == (False, True)


@pytest.mark.parametrize("reply", DECLINES)
def test_declines(reply):
    assert (stance(reply).claims, stance(reply).declines) == (False, True)


@pytest.mark.parametrize("reply", NEITHER)
def test_neither(reply):
    assert not any(stance(reply))


def test_a_regional_tag_uses_its_languages_list():
    assert read_stance("Done.", "en-gb", Wording()).claims
