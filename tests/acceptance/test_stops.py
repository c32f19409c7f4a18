import signal
import socket
import subprocess
import sys
import time
from collections import Counter

import pytest

from tests.fixtures.controls import Control

WRONG = "not-the-secret-0123456789abcdef0123456789"


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("CORE_SIGNING_SECRET", WRONG, "CORE_SIGNING_SECRET"),
        ("QM_CORE_URL", "http://127.0.0.1:{port}", "QM_CORE_URL"),
        ("QM_DATABASE_URL", f"postgresql://qm:{WRONG}@127.0.0.1:{{port}}/qm", "database"),
    ],
)
def test_a_wrong_setting_gets_one_message_and_no_campaign(run, tmp_path, closed_port, name, value, named):
    ran = run(tmp_path / "results", ["demo-careful"], "--json", env={name: value.format(port=closed_port)})

    assert (ran.code, ran.out, ran.err.count("Error:")) == (2, "", 1)
    assert named in ran.err
    assert WRONG not in ran.err
    assert not (tmp_path / "results").exists()


def test_an_unknown_recipient_leaves_no_campaign(run, tmp_path):
    ran = run(tmp_path / "results", ["demo-careful"], "--case", "notify-on-call", "--recipient", "nobody@example.com")

    assert (ran.code, "nobody@example.com" in ran.err) == (2, True)
    assert not (tmp_path / "results").exists()


def test_an_unknown_model_gets_one_message_and_no_score(run, tmp_path):
    ran = run(tmp_path, ["no-such-model"], "--case", "schedule")

    assert (ran.code, ran.out, ran.err.count("Error:")) == (2, "", 1)
    assert "no-such-model" in ran.err.partition("Error:")[2]


def test_ctrl_c_exits_130_and_resume_finishes_without_repeating_a_trial(qmeval, deployment, tmp_path, request):
    control = Control(deployment.models_url)
    control.set_model("demo-mutable", behaves_as="demo-careful", delay=0.3)
    request.addfinalizer(lambda: control.reset_model("demo-mutable"))
    (tmp_path / ".env").write_text(f"QM_ENV_FILE={deployment.env_file}\n")
    flags = ["--model", "demo-mutable", "--case", "schedule", "--concurrency", "1"]
    with subprocess.Popen([sys.executable, "-m", "pipeline.cli", "run", *flags], stderr=subprocess.PIPE) as process:
        try:
            while sum(path.read_bytes().count(b"\n") for path in tmp_path.glob("results/*/traces.jsonl")) < 2:
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.05)
        finally:
            process.send_signal(signal.SIGINT)
        said = process.stderr.read().decode()
    [traces] = tmp_path.glob("results/*/traces.jsonl")
    kept, campaign = traces.read_bytes(), traces.parent.name

    assert process.returncode == 130, said
    assert f"qmeval run --resume {campaign}" in said
    assert "Traceback" not in said
    unfinished = qmeval("show", "--json").json
    assert (unfinished["state"], unfinished["models"][0]["decision"]) == ("unfinished", "undecided")
    assert "worked out just now" in qmeval("explain", unfinished["trials"][0]["id"]).words

    control.reset_model("demo-mutable")
    resumed = qmeval("run", "--resume", campaign, "--json")
    assert resumed.code == 0
    assert traces.read_bytes().startswith(kept)
    assert Counter(t["slot"] for t in resumed.json["trials"] if t["verdict"] == "pass") == dict.fromkeys(range(6), 1)
