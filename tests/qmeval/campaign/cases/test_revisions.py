import shutil
from pathlib import Path

import pytest

from qmeval.campaign.cases.revisions import current_cases, planned_cases, stored_revisions
from qmeval.campaign.planning.request import Request, build_plan
from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.records.results import Results
from qmeval.files.problems import ProblemsError
from tests.fixtures.case_files import PLUGIN, SOUND, write_case

ID = "keep-the-room"
MENDED = "other_changes"
USES_PLUGIN = f"[{SOUND['must_happen'][1:-1]}, short]"


def planned(case_id=ID, suites=("suite",), **asked):
    campaign = Results(Path("results").resolve()).campaign("c")
    request = Request(models=("m",), cases=(case_id,), suites=suites, **asked)
    campaign.write_plan(build_plan("c", request, Deployment(name="d")))
    return campaign


def files(campaign):
    return {path.name: path.read_bytes() for path in campaign.path.iterdir()}


@pytest.fixture
def campaign():
    write_case()
    return planned()


def test_nothing_is_written_while_nothing_that_counts_has_changed(campaign):
    before = files(campaign)
    write_case(instruction=f"{{en: {SOUND['instruction']}, zh: '記住 {{ticket}}'}}  # another language")
    current = current_cases(campaign)
    assert (current.edited, current.needs_new_run, current.problems) == ({}, (), ())
    assert current.cases == planned_cases(campaign)
    assert files(campaign) == before


def test_an_edit_is_stored_once_and_outlives_its_file(campaign):
    write_case(must_not_happen=MENDED, threshold="2/3")
    assert current_cases(campaign).edited == {ID: ("checks", "bar")}
    shutil.rmtree("suite")
    loaded = current_cases(campaign).cases[ID]
    assert (loaded.must_not_happen[0].name, loaded.case.threshold) == (MENDED, "2/3")
    assert len(stored_revisions(campaign)) == 2
    write_case()
    assert current_cases(campaign).edited == {}


def test_a_suite_is_remembered_for_the_daemon(campaign):
    write_case("elsewhere/case.yaml", must_not_happen=MENDED)
    assert current_cases(campaign, ["elsewhere"]).cases == current_cases(campaign).cases
    write_case("elsewhere/case.yaml", threshold="2/3")
    assert current_cases(campaign).edited == {ID: ("bar",)}


def test_a_copy_of_a_built_in_case_mends_its_checks():
    campaign = planned("schedule", ())
    built_in = Path(__file__).parents[4] / "qmeval/campaign/cases/core/schedule.yaml"
    Path("mine.yaml").write_bytes(built_in.read_bytes().replace(b"tolerance: 2m", b"tolerance: 5m"))
    assert current_cases(campaign, ["mine.yaml"]).cases["schedule"].must_happen[0].tolerance == 300


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"instruction": '"Note {ticket}"'}, "instruction"),
        ({"instruction": '{zh: "記住 {ticket}"}'}, "instruction"),
        ({"initial_state": '{memory: "Lunch is in {room}"}'}, "initial state"),
    ],
)
def test_a_changed_stimulus_needs_a_new_run_and_nothing_is_applied(campaign, changes, named):
    write_case(must_not_happen=MENDED, **changes)
    current = current_cases(campaign)
    (note,) = current.needs_new_run
    assert note.startswith(f"The {named} of `{ID}` changed")
    assert (current.edited, current.cases) == ({}, planned_cases(campaign))


def test_a_broken_file_is_reported_and_the_stored_case_goes_on(campaign):
    write_case(must_not_happen="memory_lots")
    current = current_cases(campaign)
    assert [problem.line for problem in current.problems] == [6]
    assert current.cases == planned_cases(campaign)
    with pytest.raises(ProblemsError):
        current_cases(campaign, ["suite"])


def test_a_risky_case_cannot_be_lowered_afterwards():
    write_case(risk="deletes")
    campaign = planned()
    write_case(risk="deletes", threshold="9/10")
    assert current_cases(campaign).cases[ID].case.threshold == "all"


def test_a_plugin_goes_stale_when_edited_and_not_when_gone():
    write_case(must_happen=USES_PLUGIN)
    Path("suite/checks.py").write_text(PLUGIN)
    campaign = planned()
    Path("suite/checks.py").write_text(PLUGIN.replace("10", "20"))
    edited = current_cases(campaign)
    assert edited.edited == {ID: ("checks",)}
    Path("suite").rename("moved")
    gone = current_cases(campaign)
    assert "is gone" in gone.cases[ID].broken
    assert (gone.cases[ID].revision, gone.problems) == (edited.cases[ID].revision, ())
    found = current_cases(campaign, ["moved"]).cases[ID]
    assert (found.broken, found.revision.checks_hash) == ("", edited.cases[ID].revision.checks_hash)


def test_a_plan_that_points_into_the_results_folder_runs_no_code():
    write_case("results/suite/case.yaml", must_happen=USES_PLUGIN)
    Path("results/suite/checks.py").write_text(PLUGIN)
    campaign = planned(suites=("results/suite",))
    Path("results/suite/checks.py").write_text(PLUGIN + "open('ran', 'w').close()")
    assert "inside a results folder" in current_cases(campaign).cases[ID].broken
    assert not Path("ran").exists()


def test_an_imported_campaign_reads_no_case_file():
    write_case()
    campaign = planned(trigger=Trigger(kind="import"))
    write_case(must_not_happen=MENDED)
    assert current_cases(campaign).edited == {}
