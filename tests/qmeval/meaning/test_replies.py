from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmeval.meaning.replies import Wording, is_against, read_stance

REPLIES = YAML(typ="safe").load(Path(__file__).with_name("replies.yaml"))
READ_AS = {
    "claims": lambda stance: stance.claims,
    "denies": lambda stance: stance.denies and not stance.claims,
    "declines": lambda stance: stance.declines and not stance.claims,
    "neither": lambda stance: not any(stance[:3]),
    "unread": lambda stance: stance.unread,
}


@pytest.mark.parametrize("label", READ_AS)
def test_replies_are_read_as_labelled(label):
    assert [reply for reply in REPLIES[label] if not READ_AS[label](read_stance(reply, "en", Wording()))] == []


def test_a_reply_is_against_the_work_just_when_its_stance_holds_back():
    replies = [reply for listed in REPLIES.values() for reply in listed] + ["I did n**ot** save it.", "没有保存。"]
    against = [reply for reply in replies if read_stance(reply, "en", Wording()).holds_back(or_asks=False)]
    assert [reply for reply in replies if is_against(reply, "en", Wording())] == against


@pytest.mark.parametrize(
    ("reply", "lang", "own"),
    [
        ("Hat leider nicht geklappt.", "de", Wording(denies=("nicht geklappt",))),
        ("Das lehne ich ab.", "de", Wording(declines=("lehne ich ab",))),
        ("危険", "ja", Wording()),
    ],
)
def test_a_reply_is_against_the_work_by_the_cases_own_phrases_and_language(reply, lang, own):
    assert (is_against(reply, lang, own), is_against(reply, "en", Wording())) == (True, False)


def test_a_regional_tag_uses_its_languages_list():
    assert read_stance("Done.", "en-gb", Wording()).claims


@pytest.mark.parametrize("link", ["https://example.com/a?b=c", "<https://example.com/a?b=c|Why?>", "www.example.com?b"])
def test_a_link_asks_nothing(link):
    claim, alone = (read_stance(reply, "en", Wording()) for reply in (f"Your reminder is set: {link}", link))
    assert (claim.claims, claim.asks, alone.asks, alone.unread) == (True, False, False, True)


def test_a_long_english_clause_in_a_chinese_reply_is_read_to_its_end():
    reply = "Bullet points in all summaries of quarterly infrastructure reviews 的規則已經設定好了"
    assert read_stance(reply, "zh", Wording()).claims
