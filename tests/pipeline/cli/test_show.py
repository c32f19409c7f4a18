from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from pipeline.terminal.console import wrapped
from tests.fixtures.campaigns import scored, store_campaign

HOSTILE = "[/bold] :smile: \x1b]0;title\x07\x9b2J\u202e"


def test_a_models_text_stays_text_and_strays_come_last(qmeval, tmp_path):
    moves = {
        "H": lambda trial, model: trial.says(HOSTILE, model=model),
        "S": lambda trial, model: trial.makes_cron().posts("psst", to="bystander").says("Done.", model=model),
        "U": lambda trial, model: trial.makes_cron().writes_guidance("Be terse.").says("Done.", model=model),
    }
    scored(tmp_path / "results", {"[red]model": {"schedule": "H S U XP X"}}, moves=moves)
    shown, explained, as_json = qmeval("show"), qmeval("explain", "campaign-0", "--verbose"), qmeval("show", "--json")

    for ran in (shown, explained, as_json):
        assert ran.code == 0
        assert "[/bold] :smile:" in ran.out
        assert "[red]model" in ran.out
        assert not set(ran.out) & set("\x1b\x07\x9b\u202e")
    assert as_json.json["trials"][0]["reply"] == HOSTILE
    assert "4 of 5 measured" in shown.words
    assert "2 trials inconclusive, provider_error" in shown.words
    assert "No check of schedule asks for this: a line was added to the conversation's guidance" in shown.words
    assert "bystander" in shown.out.partition("WRONG RECIPIENT")[2]
    assert "campaign-3-2" not in shown.out
    assert "campaign-3-2" in qmeval("show", "--verbose").out


def test_an_unfinished_campaign_shows_its_trials_and_no_decision(qmeval, tmp_path):
    store_campaign(tmp_path / "results", {"model": {"schedule": "P F ."}}, seal=False)
    shown = qmeval("show")

    assert shown.code == 0
    assert "2 of 3 planned trials have run" in shown.words
    assert "NO DECISION" in shown.out
    assert "no reminder was created" in shown.out
    assert qmeval("regrade").code == 2
    assert qmeval("verify", "--json").json["campaigns"][0]["status"] == "unfinished"


@given(st.lists(st.sampled_from(["提", "醒。", "word ", "OPS-1 ", " ", "\n", "，"]), max_size=40), st.integers(12, 30))
def test_wrapping_loses_nothing(pieces, width):
    text = "".join(pieces)
    assert "".join(wrapped(text, width).split()) == "".join(text.split())


def test_chinese_fills_its_lines():
    lines = wrapped("好的，已設定提醒，20 分鐘後會提醒你確認進度。", 24).splitlines()
    assert [cell_len(line) for line in lines] == [23, 22]
