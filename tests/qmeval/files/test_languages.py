import pytest

from qmeval.files.languages import normalise_language


@pytest.mark.parametrize("tag", ["zh", "ZH", "zh-TW", "zh_Hant", "zh-Hant-TW", " zh_TW.UTF-8 "])
def test_traditional_chinese_has_one_name(tag):
    assert normalise_language(tag) == "zh"


def test_other_tags_stay_apart():
    assert [normalise_language(tag) for tag in ("zh-CN", "pt_BR", "no")] == ["zh-cn", "pt-br", "no"]


@pytest.mark.parametrize("tag", ["", "en zh", "中文", "e"])
def test_what_is_no_tag_is_refused(tag):
    with pytest.raises(ValueError, match="not a language tag"):
        normalise_language(tag)
