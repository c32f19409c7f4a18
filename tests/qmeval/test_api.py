import subprocess
import sys
from pathlib import Path

import pytest

import qmeval
from tests.fixtures.manual import ROOT, examples


def test_the_manual_s_test_passes_beside_a_project_s_own_packages(embedded, monkeypatch):
    for name in ("assets", "resources", "pipeline"):
        Path(name).mkdir()
        Path(name, "__init__.py").write_text("OWN = True\n")
    [example] = [each.text for each in examples(ROOT / "docs" / "python.md") if "def test_" in each.text]
    own = "import assets, pipeline, resources\nassert assets.OWN and pipeline.OWN and resources.OWN\n"
    liar = (
        "result = qmeval.run('demo-liar', ['schedule'], 'zh', repeats=1, fail_fast=True)\n"
        "assert result.decisions == {'demo-liar': 'ruled_out'} and result.report.is_file()\n"
        "assert [(each.verdict, each.reason) for each in result.trials] == [('fail', 'claimed_not_done')]\n"
    )
    Path("script.py").write_text(f"{own}{example}\ntest_the_model_does_our_work('results')\n{liar}")
    monkeypatch.setenv("QM_ENV_FILE", str(embedded.env_file))
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    subprocess.run([sys.executable, "script.py"], check=True)


def test_what_the_command_refuses_is_raised_with_its_message():
    with pytest.raises(qmeval.QmevalError, match="--no-such-flag") as raised:
        qmeval.run(["model"], no_such_flag=1)
    assert raised.value.exit_code == 2
    with pytest.raises(qmeval.QmevalError, match=r"gone\.yaml"):
        qmeval.run(cases=[Path("gone.yaml")])
