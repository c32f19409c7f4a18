from pathlib import Path

import pytest

from qmeval.campaign.cases.suites import core_ids, select_cases
from qmeval.errors import InputError
from tests.fixtures.case_files import write_case


def ids(*arguments, **named):
    return [loaded.case.id for loaded in select_cases(*arguments, **named)]


def test_a_suite_runs_with_the_core_cases_unless_cases_are_named():
    write_case("suite/deeper/case.YML")
    write_case("suite/.hidden/case.yaml")
    Path("suite/candidates.yaml").write_text("candidates: [a]")
    assert ids() == list(core_ids())
    assert ids(suites=["suite", "suite/deeper/case.YML", "core"]) == [*core_ids(), "keep-the-room"]
    assert ids(["keep-the-room", "ambient-reply", "keep-the-room"], ["suite"]) == ["keep-the-room", "ambient-reply"]
    assert "forget-one-fact" in ids(suites=["customer"])


def test_a_built_in_id_is_a_duplicate_only_when_both_would_run():
    path = write_case(id="schedule")
    with pytest.raises(InputError, match=r"case\.yaml:1: error: Duplicate id `schedule`"):
        select_cases(suites=["suite"])
    assert select_cases(["schedule"], ["suite"])[0].revision.source == str(path.resolve())


def test_a_copy_of_a_core_case_runs_in_its_place():
    path = write_case(id="schedule", layer="core")
    sources = {loaded.case.id: loaded.revision.source for loaded in select_cases(suites=["suite"])}
    assert (len(sources), sources["schedule"]) == (4, str(path.resolve()))


@pytest.mark.parametrize(
    ("cases", "suites", "said"),
    [
        (["shedule"], [], "Did you mean `schedule`?"),
        (["mine.yaml"], [], "name a file with --suite"),
        ([], ["nowhere"], "no file or folder 'nowhere'"),
        ([], ["."], "no case in"),
    ],
)
def test_what_cannot_be_found_is_explained(cases, suites, said):
    with pytest.raises(InputError) as raised:
        select_cases(cases, suites)
    assert said in str(raised.value)
