from pathlib import Path

import pytest

from qmeval.campaign.cases.loading import load_case, read_case
from tests.fixtures.case_files import PLUGIN, write_case


@pytest.fixture
def case():
    path = write_case(must_not_happen="{short: {at_most: 5}}", idle_passes="true")
    Path("suite/checks.py").write_text(PLUGIN)
    return path


def test_a_plugin_is_hashed_only_into_the_cases_that_use_it(case):
    other = write_case("suite/other.yaml", id="other")
    before = [load_case(path) for path in (case, other)]
    Path("suite/checks.py").write_text(PLUGIN.replace("<=", ">="))
    after = [load_case(path) for path in (case, other)]
    assert after[0].must_not_happen[0].at_most == 5
    assert before[0].revision.checks_hash != after[0].revision.checks_hash
    assert before[1].revision == after[1].revision
    assert not Path("suite/__pycache__").exists()


def test_saving_it_on_windows_is_no_edit(case):
    before = load_case(case).revision
    Path("suite/checks.py").write_bytes(PLUGIN.replace("\n", "\r\n").encode("utf-16"))
    assert load_case(case).revision == before


@pytest.mark.parametrize(
    ("code", "line", "said"),
    [
        (PLUGIN + "def (", 10, "SyntaxError"),
        (PLUGIN + "raise SystemExit(3)", 10, "SystemExit"),
        (PLUGIN.replace('name = "short"', ""), 4, "has no name"),
        (PLUGIN.replace('"short"', '"memory_has"'), 4, "already a check named"),
        (PLUGIN.replace("evaluate", "judge"), 4, "no `evaluate`"),
    ],
    ids=["syntax", "exit", "unnamed", "shadowing", "abstract"],
)
def test_a_broken_plugin_is_named_by_line(case, code, line, said):
    Path("suite/checks.py").write_text(code)
    (problem,) = read_case(case).problems
    assert (Path(problem.file).name, problem.line, said in problem.message) == ("checks.py", line, True)


def test_a_check_that_raises_still_loads_with_a_warning(case):
    Path("suite/checks.py").write_text(PLUGIN.replace("len(probes.reply)", "1 / 0"))
    (warning,) = load_case(case).warnings
    assert "ZeroDivisionError" in warning.message


def test_code_in_a_results_folder_is_never_run(case):
    Path("suite/checks.py").write_text(PLUGIN + "open('ran', 'w').close()")
    assert "inside a results folder" in str(read_case(case, results=Path()).problems[0])
    Path("plan.json").touch()
    Path("traces.jsonl").touch()
    assert "inside a results folder" in str(read_case(case).problems[0])
    assert not Path("ran").exists()
