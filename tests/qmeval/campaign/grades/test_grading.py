from pathlib import Path

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.probes.reading import PROBES
from tests.fixtures.runner import Live

SCHEDULE = Path(__file__).parents[4] / "qmeval/campaign/cases/core/schedule.yaml"


def test_one_changed_check_regrades_only_its_case_and_gives_what_a_whole_regrade_gives(embedded, tmp_path, monkeypatch):
    live = Live(embedded, tmp_path)
    with live.db:
        campaign = live.plan("demo-careful", cases=("schedule", "memory"), repeats=2)
        live.run(campaign)
    PROBES.make(campaign, "test")
    GRADES.make(campaign, "test")
    edited = tmp_path / "schedule.yaml"
    edited.write_bytes(SCHEDULE.read_bytes().replace(b"fires_in: 20m", b"fires_in: 30m"))
    current_cases(campaign, [edited])
    graded, grade_all = [], Grader.grade_all

    def spy(self, trials, *rest):
        graded.extend(each.case for each in trials)
        return grade_all(self, trials, *rest)

    monkeypatch.setattr(Grader, "grade_all", spy)

    in_part = GRADES.make(campaign, "test").manifest, list(stored_grades(campaign))
    assert graded == ["schedule"] * 2
    assert {(each.case, each.verdict) for each in in_part[1]} == {("schedule", "fail"), ("memory", "pass")}

    (campaign.path / "grades.parquet").write_bytes(b"damaged")
    whole = GRADES.make(campaign, "test").manifest, list(stored_grades(campaign))
    assert len(graded) == 2 + 4
    assert (whole[0].counts, whole[0].files, whole[1]) == (in_part[0].counts, in_part[0].files, in_part[1])
