import pytest

from qmeval.report.trials import language_of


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
