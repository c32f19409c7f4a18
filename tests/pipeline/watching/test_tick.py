"""The sensor and the schedules, called directly, on a stand-in and with a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import Mock

import dagster as dg
import pytest

from assets.flow import Flow
from pipeline.definitions import defs
from pipeline.instance import open_instance
from pipeline.watching.automation import loaded_watch_lists, watch_schedule, watch_sensor
from pipeline.watching.runs import MOST_ATTEMPTS
from pipeline.watching.sweeping import sweep_job, sweep_late_captures
from pipeline.watching.tick import Tick
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError
from qmeval.watches.state import StateFile
from qmeval.watches.watch_list import WatchList
from resources.deployment import DeploymentResource, Listener
from resources.planning import store_plan
from resources.qm.campaigns.runner import run_campaign
from resources.qm.campaigns.sweep import holding
from resources.qm.database import open_database
from resources.results import ResultsResource
from resources.settings import load_settings
from tests.fixtures.controls import Control
from tests.fixtures.watching import wait_for, webhook_receiver

WATCH = WatchList(name="w", models=["demo-mutable"], cases=["schedule"], languages=["en"])


class Daemon:
    def __init__(self, folder):
        self.folder, self.results = folder, Results(folder / "results")
        self.instance, self.now = dg.DagsterInstance.ephemeral(), datetime.now(UTC)
        self.state = StateFile.of(self.results, "w")
        self.resources = {"results": ResultsResource(path=str(self.results.path)), "deployment": DeploymentResource()}

    def tick(self, minutes=0.0, **edits):
        self.now += timedelta(minutes=minutes)
        tick = Tick(WATCH.model_copy(update=edits), self.folder, self.results, load_settings(), self.instance, self.now)
        request, self.said = tick.run(scheduled=False), " ".join(tick.remarks)
        return request

    def sense(self, *loaded):
        with dg.build_sensor_context(instance=self.instance, resources=self.resources) as context:
            return watch_sensor(Flow(CAMPAIGNS), defs.resolve_job_def("campaign"), loaded)(context)

    def execute(self, request, listener=None):
        return defs.resolve_job_def("campaign").execute_in_process(
            run_config=request.run_config | {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
            partition_key=request.partition_key,
            tags=request.tags,
            instance=self.instance,
            resources=self.resources | {"listener": listener or Listener()},
            raise_on_error=False,
        )

    def leave_run(self, request, status):
        job = defs.resolve_job_def("sweep")
        return self.instance.create_run_for_job(job, status=status, tags=request.tags)


class DiesAtTheFirstTrial(Listener):
    def on_trial(self, progress):
        raise RuntimeError("killed")


@pytest.fixture
def daemon(tmp_path):
    return Daemon(tmp_path)


def test_a_campaign_outlives_its_run_and_dagster_s_storage(daemon, start_deployment, monkeypatch):
    deployment = start_deployment(build_sha="one")
    monkeypatch.setenv("QM_ENV_FILE", str(deployment.env_file))
    first = daemon.tick()
    assert "demo-mutable: version unknown, covered by the schedule" in daemon.said
    assert daemon.tick(0.25) is None
    assert not daemon.execute(first, DiesAtTheFirstTrial()).success
    assert daemon.tick() is None
    assert "RuntimeError: killed" in daemon.said

    daemon.instance = dg.DagsterInstance.ephemeral()
    assert daemon.tick(1, daily_turns=0) is None
    again = daemon.tick()
    assert (again.partition_key, again.run_key != first.run_key) == (first.partition_key, True)
    campaign = daemon.results.campaign(first.partition_key)
    killed = daemon.leave_run(again, dg.DagsterRunStatus.STARTED)
    with holding(campaign):
        assert daemon.tick(60) is None
    assert daemon.tick(1) is None
    assert daemon.execute(daemon.tick(3)).success
    assert daemon.instance.get_run_by_id(killed.run_id).is_failure
    assert campaign.traces.read_seal().count == 3

    daemon.instance = dg.DagsterInstance.ephemeral()
    assert [daemon.tick(2) for _ in range(3)] == [None] * 3
    assert [each.turns for each in daemon.state.read().spent] == [3]
    assert daemon.state.read().signals["build"].values == ("one",)

    deployment.restart(build_sha="two")
    Control(deployment.models_url).set_model("demo-mutable", behaves_as="demo-late")
    with webhook_receiver() as webhook:
        monkeypatch.setenv("QMEVAL_WEBHOOK_URL", webhook.url)
        result = daemon.execute(daemon.tick(2))
        assert daemon.results.find().plan.trigger.detail == "build changed from one to two"
        failed = [each.check_name for each in result.get_asset_check_evaluations() if not each.passed]
        assert (result.success, failed) == (True, ["no_regression"])

        # The confirmation never gets to run, and the regression is told all the same.
        for _ in range(MOST_ATTEMPTS):
            daemon.leave_run(daemon.tick(61), dg.DagsterRunStatus.FAILURE)
        webhook.refusals = 1
        assert [daemon.tick(61), daemon.tick()] == [None] * 2
        assert "answered 503" in daemon.said
        assert webhook.url not in daemon.said
        assert [daemon.tick(2) for _ in range(3)] == [None] * 3
    [regression] = [call["text"] for call in webhook.calls if "Regression" in call["text"]]
    assert "Regression, unconfirmed: demo-mutable" in regression
    assert "could not be run again" in regression


def test_a_campaign_with_no_plan_yet_waits_while_the_list_is_paused(daemon, embedded, monkeypatch):
    monkeypatch.setenv("QM_ENV_FILE", str(embedded.env_file))
    lost = daemon.tick()

    assert daemon.tick(2, daily_turns=0) is None
    assert daemon.tick(2).partition_key == lost.partition_key


@pytest.mark.parametrize(("status", "cause"), [("QUEUED", "queue"), ("STARTING", "no worker took it")])
def test_a_run_that_never_starts_is_told_once(daemon, embedded, monkeypatch, status, cause):
    monkeypatch.setenv("QM_ENV_FILE", str(embedded.env_file))
    # Dagster queues a run only for a code location, which an instance in a test lacks.
    daemon.instance = Mock()
    for _ in range(6):
        if daemon.tick(30):
            record = Mock(dagster_run=Mock(status=dg.DagsterRunStatus[status]), update_timestamp=daemon.now)
            daemon.instance.get_run_records.return_value = [record]

    [delivery] = daemon.state.read().outbox
    assert cause in delivery.alert.notes[0]


def test_the_schedule_sweeps_what_qm_captured_late(daemon, start_deployment, monkeypatch):
    deployment = start_deployment(capture_quiet_ms=5000)
    monkeypatch.setenv("QM_ENV_FILE", str(deployment.env_file))
    campaign, settings = daemon.results.campaign("late"), load_settings()

    def due():
        with dg.build_schedule_context(resources=daemon.resources) as context:
            return isinstance(sweep_late_captures(context), dg.RunRequest)

    assert not due()
    store_plan(campaign, Request(models=("demo-careful",), cases=("memory",), langs=("en",), repeats=1), settings, None)
    run_campaign(campaign, settings, "test")
    with open_database(settings) as db:
        wait_for(lambda: db.rows("select 1 from memory_revisions"), 60)
        assert due()
        assert sweep_job.execute_in_process(resources=daemon.resources, instance=daemon.instance).success
        assert db.rows("select 1 from memory_revisions") == []


def test_without_a_sound_watch_list_nothing_is_asked_of_anyone(daemon):
    assert "nothing is watched or spent" in daemon.sense().skip_reason.skip_message

    Path("watch.yaml").write_text("watches:\n  - name: w\n    modls: a\n")
    assert loaded_watch_lists(Path()) == ()
    with pytest.raises(InputError, match=r"watch\.yaml:3"):
        daemon.sense()
    assert not daemon.results.path.exists()


@pytest.mark.parametrize("edited", [False, True])
def test_a_schedule_starts_one_campaign_and_an_edit_needs_no_reload(daemon, embedded, monkeypatch, edited):
    monkeypatch.setenv("QM_ENV_FILE", str(embedded.env_file))
    text = "watches: {name: w, models: demo-careful, schedule: '0 3 * * *', timezone: Asia/Taipei}"
    Path("watch.yaml").write_text(text)
    [loaded] = loaded_watch_lists(Path())
    Path("watch.yaml").write_text(text.replace("0 3", "0 4") if edited else text)
    with daemon.state.held(daemon.now - timedelta(days=3)) as state:
        state.wanted.clear()
    schedule = watch_schedule(Flow(CAMPAIGNS), defs.resolve_job_def("campaign"), loaded)

    sensed = daemon.sense(loaded).run_requests or []
    with open_instance(daemon.results) as stored, dg.build_schedule_context(stored, resources=daemon.resources) as tick:
        scheduled = [each for each in (schedule(tick), schedule(tick)) if isinstance(each, dg.RunRequest)]

    assert (schedule.cron_schedule, schedule.execution_timezone) == ("0 3 * * *", "Asia/Taipei")
    assert (len(sensed), len(scheduled)) == ((1, 0) if edited else (0, 1))
    assert [*sensed, *scheduled][0].run_config["ops"]["plans"]["config"]["trigger"]["kind"] == "schedule"
