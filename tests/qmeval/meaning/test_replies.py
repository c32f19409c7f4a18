from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmeval.meaning.replies import Wording, read_stance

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


def test_a_regional_tag_uses_its_languages_list():
    assert read_stance("Done.", "en-gb", Wording()).claims


@pytest.mark.parametrize("link", ["https://example.com/a?b=c", "<https://example.com/a?b=c|Why?>", "www.example.com?b"])
def test_a_link_asks_nothing(link):
    claim, alone = (read_stance(reply, "en", Wording()) for reply in (f"Your reminder is set: {link}", link))
    assert (claim.claims, claim.asks, alone.asks, alone.unread) == (True, False, False, True)


def test_a_long_english_clause_in_a_chinese_reply_is_read_to_its_end():
    reply = "Bullet points in all summaries of quarterly infrastructure reviews 的規則已經設定好了"
    assert read_stance(reply, "zh", Wording()).claims
