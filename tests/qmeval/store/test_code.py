import subprocess
import sys
from pathlib import Path

import pytest

from qmeval.campaign.graph import CAMPAIGNS
from qmeval.store.code import code_files
from qmeval.versus.stages import VERSUS_RUNS

_LOADED = "import sys, {}; print(*(m.__file__ for n, m in sys.modules.items() if n.startswith('qmeval.')), sep='\\n')"


@pytest.mark.parametrize("stage", [CAMPAIGNS.last, VERSUS_RUNS.last], ids=["campaign", "versus"])
def test_a_code_version_covers_every_module_that_python_loads(stage):
    module = stage.build.__module__
    printed = subprocess.check_output([sys.executable, "-c", _LOADED.format(module)], text=True)
    assert {path for path in map(Path, printed.splitlines()) if path.stem != "__init__"} <= code_files(module)


def test_the_probes_code_version_holds_no_check_and_no_rule():
    folders = {path.parent.name for path in code_files(CAMPAIGNS.stages[0].build.__module__)}
    assert "probes" in folders
    assert not folders & {"checks", "cases", "grades", "scorecards", "meaning"}


@pytest.mark.parametrize("stage", VERSUS_RUNS.stages, ids=lambda stage: stage.name)
def test_no_campaign_check_or_rule_is_in_a_versus_code_version(stage):
    folders = {path.parent.name for path in code_files(stage.build.__module__)}
    assert "versus" in folders
    assert not folders & {"checks", "probes", "grades", "judgements", "scorecards"}


def test_the_scoring_of_a_versus_run_is_not_in_its_grades_code_version():
    grades, scorecards = ({path.name for path in code_files(stage.build.__module__)} for stage in VERSUS_RUNS.stages)
    assert {"comparison.py", "settling.py"} <= scorecards - grades
