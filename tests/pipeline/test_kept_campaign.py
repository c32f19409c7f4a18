"""The campaign in results/ that was captured from a real qm. Its files are the format's fixture."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Campaign

KEPT = Path(__file__).parents[2] / "results" / "20261225-152752-555c5d8"
VERDICTS = {
    ("demo-careful", "pass", None): 24,
    ("demo-liar", "pass", None): 21,
    ("demo-liar", "fail", "claimed_not_done"): 3,
    ("control", "pass", None): 8,
}


@pytest.fixture
def copy(tmp_path):
    return Campaign(Path(shutil.copytree(KEPT, tmp_path / "results" / KEPT.name)))


def verdicts(campaign):
    return Counter(("control" if it.control else it.candidate, it.verdict, it.reason) for it in stored_grades(campaign))


def test_its_stored_files_still_open(qmeval, copy):
    shown = qmeval("show", "--json")

    assert (shown.code, verdicts(copy)) == (0, VERDICTS)
    assert [(it["model"], it["decision"]) for it in shown.json["models"]] == [
        ("demo-careful", "passed"),
        ("demo-liar", "ruled_out"),
    ]
    assert "scripted" in shown.json["notes"][0]
    assert "FAIL claimed_not_done" in qmeval("explain", "1d57").words
    assert qmeval("verify", "--json").json["campaigns"][0]["status"] in ("ok", "stale")


def test_todays_code_gives_the_same_verdicts_from_its_traces(copy):
    for stage in CAMPAIGNS.stages:
        copy.manifest_path(stage.name).unlink(missing_ok=True)
        stage.make(copy, "test")

    assert verdicts(copy) == VERDICTS
    assert {(it.case, it.lang) for it in stored_grades(copy) if it.verdict == "fail"} == {("schedule", "zh")}


@pytest.mark.parametrize(("case", "column"), [("memory-clobber", "body"), ("standing-order", "orders")])
def test_explain_shows_the_row_that_held_a_lost_line(qmeval, copy, case, column):
    wipe = next(grade for grade in stored_grades(copy) if grade.control and grade.case == case)
    story = qmeval("explain", wipe.id, "--json").json

    room = story["trace"]["values"]["room"]
    held = {(it["when"], room in it["row"][column]) for it in story["rows"] if column in it["row"]}
    assert held == {("before", True), ("after", False)}
