import os
import socket
import subprocess
import sys

import pytest

from pipeline.cli import COMMANDS
from pipeline.cli.options import open_results
from qmeval.errors import DamagedEvidenceError
from tests.fixtures.campaigns import scored

SECRET = "a-signing-secret-0123456789"


def test_every_command_takes_a_results_folder(qmeval):
    assert [name for name in COMMANDS if "--results" not in qmeval(name, "--help").out] == []
    assert qmeval("--version").out.startswith("qmeval 0.")
    completed = qmeval(env={"_QMEVAL_COMPLETE": "complete_bash", "COMP_WORDS": "qmeval expl", "COMP_CWORD": 1})
    assert completed.out.split() == ["explain"]


def test_the_results_folder_is_the_flag_then_the_environment_then_the_env_file(tmp_path, monkeypatch):
    assert open_results(None).path == tmp_path / "results"
    (tmp_path / ".env").write_text("QMEVAL_RESULTS=filed\nQM_ENV_FILE=gone.env\n")
    assert open_results(None).path == tmp_path / "filed"
    monkeypatch.setenv("QMEVAL_RESULTS", "exported")
    assert open_results(None).path == tmp_path / "exported"
    assert open_results(tmp_path / "flagged").path == tmp_path / "flagged"


@pytest.mark.parametrize(
    ("error", "code"),
    [(DamagedEvidenceError(f"{SECRET} \x1b[2J"), 1), (KeyError(f"{SECRET} \x1b[2J"), 2), (KeyboardInterrupt(), 130)],
)
def test_a_failure_is_a_message_with_no_traceback_secret_or_escape(qmeval, monkeypatch, error, code):
    def fail(_):
        print("said by a plugin")
        raise error

    monkeypatch.setattr("pipeline.cli.show.open_results", fail)
    ran = qmeval("show", "--json", env={"CORE_SIGNING_SECRET": SECRET})
    debugged = qmeval("show", env={"CORE_SIGNING_SECRET": SECRET, "QMEVAL_DEBUG": 1})

    assert (ran.code, ran.out) == (code, "")
    assert "said by a plugin" in ran.err
    assert not [word for word in ("Traceback", SECRET, "\x1b") if word in ran.err]
    assert ("Traceback" in debugged.err, SECRET in debugged.err) == (code != 130, False)


def test_reading_results_imports_nothing_heavy_and_a_closed_pipe_is_no_error(tmp_path):
    scored(tmp_path / "results", {"model": {"schedule": "P F"}})
    script = """if True:
        import sys
        from pipeline.cli import main
        codes = [main(["show"]), main(["explain", "campaign-1"]), main(["regrade"]), main(["verify"])]
        print(codes, [name for name in ("dagster", "pandas", "scipy", "httpx") if name in sys.modules], file=sys.stderr)
    """
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([sys.executable, "-c", script], stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)

    assert ran.stderr == "[141, 0, 0, 0] []\n"


def test_the_ui_refuses_a_port_that_is_taken(qmeval):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = qmeval("ui", "--port", taken.getsockname()[1])

    assert ran.code == 2
    assert "Choose another with --port" in ran.words
