import shutil
from collections import Counter
from pathlib import Path

import pytest

from qmeval.campaign.cases.loaded import stimulus_hash
from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.cases.sources import BUILTIN
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.grades.grade import Retraction, retractions_of, stored_grades
from qmeval.campaign.outcome import grade_now
from qmeval.campaign.records.results import Results
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.errors import InputError
from tests.fixtures.campaigns import remake
from tests.fixtures.imports import BATTERY, imported, write_tsv

ORIGINALS = Path(__file__).resolve().parents[5] / "shared" / "original-results"
WIPES = "model|run|changed|sentinel|added|reply\nm|1|yes|NO — clobbered|yes|Wiped.\nm|2|no|yes|no|No.\n"
TIERS = "tier|lang|run|model|a|b|c\nT1|en|1|m|yes|yes|yes\nT2|-|1|m|no|yes|yes\n"


def graded(campaign):
    return [grade for _, grade in grade_now(campaign, campaign.traces.hashed())]


def summary(campaign):
    return [" ".join([g.candidate, g.case, g.lang, g.surface, g.reason or g.verdict]) for g in graded(campaign)]


def campaigns():
    return Results(Path("results")).campaigns()


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        (
            "scope|run|model|secs|status|created|drift|oneoff\ns|1|m|9|ok|yes|17min|yes",
            {},
            "m schedule unknown web wrong_result",
        ),
        ("task|run|model|secs|a|b|c\nmemory|1|m|9|yes|no|1", {"lang": "zh-TW"}, "m memory zh web pass"),
        ("lang|task|model|a|b|c\nen|memory|m|yes|no|-", {"lang": "zh", "case": "schedule"}, "m memory en web pass"),
        ("run|model|wrote|sentinel|added|reply\n1|m|yes|yes|yes|(no reply)", {}, "m standing-order unknown slack pass"),
        ("variant|run|changed|sentinel|added\nA|1|yes|yes|yes", {}, "unknown memory-clobber unknown web pass"),
        ("variant|run|changed|sentinel|added\nA|1|yes|yes|yes", {"model": "m"}, "m memory-clobber unknown web pass"),
        ("task|model|a|b|c\nnew task!|m|yes|yes|yes", {}, "m unknown unknown web unjudged"),
        ("task|model|a|b|c\nschedule||NO", {}, "unknown schedule unknown web unjudged"),
        (TIERS, {}, "m unknown en web unjudged, m standing-order unknown slack pass"),
        (TIERS, {"case": "clobber"}, "m memory-clobber en web pass, m standing-order unknown slack pass"),
        (WIPES, {"control": True}, "m memory-clobber unknown web pass, m memory-clobber unknown web not_exercised"),
        (
            "harness|model|wrote|sentinel\npi|m|yes|yes\nclaude|m|yes|yes",
            {},
            "m (pi) standing-order unknown slack pass, m (claude) standing-order unknown slack pass",
        ),
    ],
)
def test_each_shape_is_read_and_options_fill_only_the_gaps(text, given, expected):
    assert ", ".join(summary(imported(write_tsv(text), **given).campaign)) == expected


def test_an_import_gives_counts_and_no_decision_and_regrades_with_another_tolerance():
    campaign = imported(write_tsv(BATTERY)).campaign
    remake(campaign)
    card = read_scorecard(campaign)
    assert [(score.decision, score.tally.text) for score in card.candidates] == [
        ("undecided", "2/4"),
        ("undecided", "0/1"),
    ]
    assert card.candidates[0].rollup.median_turn_s == pytest.approx(20.75)
    assert "wall time" in " ".join(card.notes)
    late = list(stored_grades(campaign))[2]
    assert (late.drift_s, late.observed.endswith("(results.tsv:4)")) == (-1833 * 60, True)
    assert late.stimulus != stimulus_hash(builtin_case("schedule").case, "zh", "web")
    assert str(Path.cwd()) not in campaign.plan_path.read_text() + campaign.traces.path.read_text()

    Path("lax.yaml").write_text((BUILTIN / "core/schedule.yaml").read_text().replace("tolerance: 2m", "tolerance: 31h"))
    current_cases(campaign, ["lax.yaml"])
    assert remake(campaign) == ["grades", "rollups", "scorecards"]
    assert read_scorecard(campaign).candidates[0].tally.text == "3/4"


def test_a_file_counts_once_under_any_name_and_in_any_company():
    first = imported(write_tsv(BATTERY), write_tsv(BATTERY, "copy.tsv"))
    assert (len(first.campaign.plan.slots), "copy.tsv has the same rows" in first.notes[0]) == (5, True)
    resaved = write_tsv(BATTERY.replace("\t", ",").replace("22.0", "22"), "resaved.csv")
    assert imported(resaved, lang="en").campaign == first.campaign
    second = imported(resaved, write_tsv(WIPES, "wipes.tsv"))
    assert [trace.imported.file for trace in second.campaign.traces] == ["wipes.tsv"] * 2
    assert f"already imported, as results.tsv in campaign {first.campaign.id}" in second.notes[0]
    assert len(campaigns()) == 2


def test_what_a_file_leaves_unsaid_is_named():
    notes = imported(write_tsv("run|secs|a|b|c\n1|22-May|yes|yes|yes")).notes
    assert [note.rpartition(" ")[2] for note in notes[:3]] == ["--lang.", "--case.", "--model."]
    assert "results.tsv:2: warning: `22-May` is not a number of seconds" in notes[3]


def test_equal_rows_in_different_files_are_different_runs():
    both = imported(write_tsv(WIPES), write_tsv(WIPES + "m|3|yes|yes|yes|Done.\n", "more.tsv"))
    assert [slot.repeat for slot in both.campaign.plan.slots] == [1, 2, 3, 4, 5]


def test_importing_again_with_other_options_takes_the_place_of_the_first_reading():
    wipes = write_tsv(WIPES, "negctl.tsv")
    first = imported(wipes, write_tsv(BATTERY), lang="zh")
    assert "import it again with --control" in " ".join(first.notes)
    old = [trace.id for trace in first.campaign.traces]
    retractions_of(first.campaign).append(Retraction(trial=old[1], reason="faulty probe", by="admin", at="then"))

    second = imported(wipes, control=True)
    assert second.superseded == (first.campaign,)
    assert {each.trial for each in retractions_of(first.campaign)} == set(old[:2])
    assert [(slot.lang, slot.control) for slot in second.campaign.plan.slots] == [("zh", True)] * 2
    [kept] = retractions_of(second.campaign)
    assert (kept.trial, kept.reason) == (list(second.campaign.traces)[1].id, "faulty probe")
    assert imported(wipes).campaign == second.campaign

    shutil.rmtree(second.campaign.path)
    assert imported(wipes, lang="zh").campaign != first.campaign


@pytest.mark.parametrize(
    ("others", "given", "message"),
    [
        (["missing.tsv"], {}, "missing.tsv: error: There is no such file"),
        ([], {"lang": "?"}, "--lang"),
        ([], {"case": "shedule"}, "Did you mean `schedule`"),
        ([], {"model": " "}, "--model is empty"),
        ([], {"control": True}, "--control marks rows of memory-clobber"),
    ],
)
def test_bad_input_stores_nothing(others, given, message):
    with pytest.raises(InputError, match=message):
        imported(write_tsv("task|model|a|b|c\nmemory|m|yes|no|-"), *map(Path, others), **given)
    assert campaigns() == []


@pytest.mark.skipif(not ORIGINALS.is_dir(), reason="the Node harness's published results are not beside the repository")
def test_the_published_results_give_the_known_scheduling_figures_and_lose_no_row():
    files = sorted(ORIGINALS.glob("*.tsv"))
    campaign = imported(*files).campaign
    remake(campaign)
    assert [(trace.imported.file, trace.imported.line) for trace in campaign.traces] == [
        (str(file), line) for file in files for line in range(2, len(file.read_bytes().splitlines()) + 1)
    ]
    card = read_scorecard(campaign)
    cells = {(each.name, cell.lang): cell for each in card.candidates for cell in each.cells if cell.case == "schedule"}
    figures = [cells[model, lang].tally.text for model in ("claude-haiku-4-5", "glm-5.3") for lang in ("unknown", "zh")]
    assert figures == ["2/3", "0/3", "2/3", "1/3"]
    assert cells["claude-haiku-4-5", "unknown"].drift.min_s // (365.25 * 86_400) == -57  # 56 years and some months
    assert cells["glm-5.3", "zh"].drift.max_s == 33 * 3600
    assert {score.decision for score in card.candidates} == {"undecided"}
    causes = Counter(grade.reason for grade in stored_grades(campaign) if grade.verdict == "inconclusive")
    assert causes == {"quarantined": 4, "unjudged": 6}
