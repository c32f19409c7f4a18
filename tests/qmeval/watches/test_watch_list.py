import re
from pathlib import Path

import pytest

from qmeval.campaign.cases.sources import BUILTIN
from qmeval.watches.selection import check_watch_file, select
from qmeval.watches.watch_list import WatchList

MANUAL = Path(__file__).parents[3] / "docs" / "watching.md"


def test_the_manual_s_watch_list_is_valid_and_every_key_is_in_its_table(qmeval):
    manual = MANUAL.read_text()
    Path("watch.yaml").write_text(re.search(r"```yaml\n(watches:.*?)```", manual, re.DOTALL)[1])
    ran = qmeval("validate", "watch.yaml", "--json")

    assert (ran.code, ran.json["files"][0]["kind"]) == (0, "watch")
    assert [name for name in WatchList.model_fields if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("shedule: '0 3 * * *'", "watch.yaml:4: error: Unknown key `shedule`"),
        ("schedule: '0 0 3 * * *'", "five fields"),
        ("timezone: Taipei", "Asia/Taipei"),
        ("cases: schedul", "Unknown case `schedul`"),
        ("daily_turns: 5", "and `daily_turns` is 5"),
        ("providers: {models: other, key_setting: A_KEY}", "`other` is not watched"),
        ("providers: {models: demo-a, key_setting: sk-pasted-secret}", "Give the name of a setting"),
        ("webhook: {url_setting: 'https://example.com/pasted-secret'}", "Give the name of a setting"),
        ("\n  - name: nightly", "already on line 2"),
    ],
)
def test_a_mistake_is_named(qmeval, line, expected):
    Path("watch.yaml").write_text(f"watches:\n  - name: nightly\n    models: demo-a\n    {line}\n")
    ran = qmeval("validate", "watch.yaml")

    assert ran.code == 2
    assert expected in ran.words
    assert "pasted-secret" not in ran.words


def test_a_new_stimulus_shows_in_the_readings_and_a_new_check_does_not(tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    (folder / "watch.yaml").write_text("watches: {name: own, models: demo-a, suites: mine.yaml, cases: schedule}")
    original = (BUILTIN / "core" / "schedule.yaml").read_text()

    def cases(text):
        (folder / "mine.yaml").write_text(text)
        return set(select(check_watch_file(folder / "watch.yaml")[0], folder).readings()[0].values)

    assert "tolerance: 2m" in original
    assert cases(original.replace("tolerance: 2m", "tolerance: 3m")) == cases(original)
    [new] = cases(original.replace("Remind me", "Please remind me")) - cases(original)
    assert new.startswith("schedule (en, web) ")
