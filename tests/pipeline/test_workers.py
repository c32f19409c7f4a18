"""Campaigns and a regrade backfill on two Celery workers."""

import shutil
import socket
import subprocess
from contextlib import ExitStack

import pytest
from filelock import FileLock

from qmeval.campaign.records.results import Results
from qmeval.campaign.scorecards.scorecard import read_scorecard
from tests.fixtures.watching import command, dagster_runs, running_ui, wait_for

PLACE = {"repositoryLocationName": "qmeval", "repositoryName": "__repository__"}
ADD_PARTITION = """mutation($place: RepositorySelector!, $key: String!) {
  addDynamicPartition(repositorySelector: $place, partitionsDefName: "campaigns", partitionKey: $key) { __typename }
}"""
LAUNCH = "mutation($run: ExecutionParams!) { launchRun(executionParams: $run) { __typename } }"
BACKFILL = "mutation($it: LaunchBackfillParams!) { launchPartitionBackfill(backfillParams: $it) { __typename } }"
SENSOR = "query($it: SensorSelector!) { sensorOrError(sensorSelector: $it) { ... on Sensor { sensorState { id } } } }"
STOP_SENSOR = "mutation($id: String!) { stopSensor(id: $id) { __typename } }"
CAMPAIGNS = {"first": "demo-careful", "second": "demo-late"}


@pytest.fixture
def redis_url(tmp_path):
    pytest.importorskip("dagster_celery", reason="the celery extra is not installed")
    if not (server := shutil.which("redis-server")):
        pytest.skip("redis-server is not installed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    arguments = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", "made-up-redis-secret"]
    with subprocess.Popen([server, *arguments], stdout=subprocess.PIPE, cwd=tmp_path) as process:
        try:
            assert any(b"Ready to accept" in line for line in process.stdout)
            yield f"redis://:made-up-redis-secret@127.0.0.1:{port}/0"
        finally:
            process.terminate()


def launch(ask, name, model):
    ask(ADD_PARTITION, place=PLACE, key=name)
    run = {
        "selector": PLACE | {"jobName": "campaign"},
        "runConfigData": {"ops": {"plans": {"config": {"models": [model], "cases": ["schedule"], "langs": ["en"]}}}},
        "executionMetadata": {"tags": [{"key": "dagster/partition", "value": name}]},
    }
    assert ask(LAUNCH, run=run)["launchRun"]["__typename"] == "LaunchRunSuccess"


@pytest.mark.timeout(1800)
def test_two_campaigns_run_on_two_workers_and_so_does_a_backfill(tmp_path, embedded, database_url, redis_url):
    results = Results(tmp_path / "results")
    env = {"QM_ENV_FILE": embedded.env_file, "QMEVAL_DAGSTER_URL": database_url, "QMEVAL_CELERY_URL": redis_url}
    logs = [tmp_path / f"worker-{number}.err" for number in (1, 2)]

    def said():
        return "\n".join(log.read_text()[-3000:] for log in logs)

    def taken():
        return [log.read_text().count("] received") for log in logs]

    def finished(runs):
        statuses = [run["status"] for run in dagster_runs(ask)]
        assert "FAILURE" not in statuses, said()
        return statuses == ["SUCCESS"] * runs

    with ExitStack() as stack:
        for log in logs:
            stack.enter_context(command(log, "worker", env=env))
        # Only the UI's machine lacks the deployment's settings, so a campaign that ran there would fail.
        ask = stack.enter_context(running_ui(tmp_path, env | {"QM_ENV_FILE": ""}))
        sensor = PLACE | {"sensorName": "regrade_stale"}
        ask(STOP_SENSOR, id=ask(SENSOR, it=sensor)["sensorOrError"]["sensorState"]["id"])

        # Neither run can end while the leaderboard is locked, so both campaigns are under way at once.
        with FileLock(results.path / ".stages.lock"):
            for name, model in CAMPAIGNS.items():
                launch(ask, name, model)
            wait_for(lambda: all(results.campaign(name).traces.sealed for name in CAMPAIGNS), explain=said)
        wait_for(lambda: finished(2), explain=said)
        assert taken() == [1, 1]

        second = results.campaign("second")
        (second.path / "scorecard.json").unlink()
        backfill = {
            "selector": {"repositorySelector": PLACE, "partitionSetName": "regrade_partition_set"},
            "partitionNames": ["second"],
            "forceSynchronousSubmission": True,  # The daemon looks for backfills only twice a minute.
        }
        assert ask(BACKFILL, it=backfill)["launchPartitionBackfill"]["__typename"] == "LaunchBackfillSuccess"
        wait_for(lambda: finished(3), explain=said)
        assert sum(taken()) == 3

    decisions = [read_scorecard(results.campaign(name)).candidates[0].decision for name in CAMPAIGNS]
    assert decisions == ["passed", "ruled_out"]
    stored = [path.read_bytes() for path in (*results.path.rglob("*"), *logs) if path.is_file()]
    assert not any(b"made-up-redis-secret" in each for each in stored)


def test_a_worker_says_which_setting_it_lacks(qmeval):
    pytest.importorskip("dagster_celery", reason="the celery extra is not installed")
    alone, sqlite = qmeval("worker"), qmeval("worker", env={"QMEVAL_CELERY_URL": "redis://127.0.0.1/0"})

    assert (alone.code, sqlite.code) == (2, 2)
    assert "QMEVAL_CELERY_URL is not set" in alone.words
    assert "needs QMEVAL_DAGSTER_URL too" in sqlite.words
