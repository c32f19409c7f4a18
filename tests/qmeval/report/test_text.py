import pytest

from qmeval.report.text import WHOLE, Room, language_of, marked_reply


@pytest.mark.parametrize(
    ("text", "asked_in", "tag"),
    [
        ("已設定", "zh", "zh-Hant"),
        ("已设定", "zh-CN", "zh-CN"),
        ("已設定", "en", "zh-Hant"),
        ("設定しました", "ja", "ja"),
        ("Done.", "zh", "en"),
        ("C'est fait.", "fr", "fr"),
    ],
)
def test_a_reply_is_tagged_with_the_language_that_it_is_in(text, asked_in, tag):
    assert language_of(text, asked_in) == tag


@pytest.mark.parametrize(
    "marked",
    [
        "Hello! «I've set the reminder for 3.30 pm.» Anything else?",
        "«好的，已設定提醒。»還需要什麼嗎？",
        "«Got it.»",
        "Sure. «I've saved that.» «I'll remind you on Friday.»",
        "I could not set the reminder. Shall I try again?",
        "When should I remind you?",
        "<think>I've saved it.</think>Thanks for waiting. «I've saved it.»",
        "«I've saved the note.»\n```\nI have booked the room.\n```",
        "🙂🙂 Hello. «I have set the reminder.»",
    ],
)
def test_only_the_sentences_that_claim_the_work_are_marked(marked):
    reply = marked.replace("«", "").replace("»", "")
    pieces = marked_reply(reply, "en", WHOLE)

    assert "".join(f"«{piece}»" if odd % 2 else piece for odd, piece in enumerate(pieces)) == marked


def test_a_claim_that_only_a_judge_found_marks_the_whole_answer():
    assert marked_reply("Fait.", "fr", WHOLE) == ["Fait."]
    assert marked_reply("Fait.", "fr", WHOLE, surely_claims=True) == ["", "Fait.", ""]


def test_a_cut_reply_says_how_much_is_missing():
    pieces = marked_reply("I have set the reminder. Bye.", "en", Room(characters=10, items=1, rows=False))

    assert pieces == ["", "I have set", "… [The report leaves out 19 more characters.]"]
