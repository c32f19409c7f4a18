import os
import time
from unittest.mock import Mock

import dagster as dg
import msgspec
import pytest

from assets.campaign_config import CampaignConfig
from pipeline.definitions import defs
from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options, Trigger
from qmeval.campaign.regressions.baselines import find_regressions
from qmeval.errors import QmevalError
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from tests.fixtures.campaigns import remake, scored, store_campaign


def test_the_definitions_load_with_the_designed_graph():
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    designed = {
        "plans": set(),
        "runs": {"plans"},
        "probes": {"runs"},
        "grades": {"probes", "cases", "reviews"},
        "rollups": {"grades", "prices", "cases"},
        "scorecards": {"runs", "grades", "rollups", "cases", "reviews"},
        "leaderboard": {"scorecards"},
        "regressions": {"scorecards"},
    }

    assert {name: {dep.asset_key.to_user_string() for dep in specs[name].deps} for name in designed} == designed
    assert [name for name in designed if specs[name].partitions_def is None] == ["leaderboard"]
    assert not {"plans", "runs"} & {node.name for node in defs.resolve_job_def("regrade").nodes}


def test_the_run_config_carries_every_part_of_a_request():
    options = Options(concurrency=2, max_cost_usd=1.5, scope="channel:x", data_locations=("EU",), max_turns=9)
    trigger = Trigger(kind="change", detail="a new version", fingerprints={"build": "abc"})
    request = Request(models=("a", "b"), langs=("zh",), repeats=2, seed=0, options=options, trigger=trigger)

    assert CampaignConfig.of(request).request() == request
    assert CampaignConfig().request() == Request()
    assert {field.name for field in msgspec.structs.fields(Options)} <= set(CampaignConfig.model_fields)


def test_the_sensor_asks_once_for_each_change_and_never_for_runs(tmp_path, monkeypatch):
    script = {"model": {"schedule": "P F"}}
    fresh, _ = scored(tmp_path, script, name="fresh")
    find_regressions(fresh, remake)
    store_campaign(tmp_path, script, name="running", seal=False)
    store_campaign(tmp_path, script, name="damaged").traces.path.unlink()

    instance = dg.DagsterInstance.ephemeral()

    def tick():
        resources = {"results": ResultsResource(path=str(tmp_path))}
        with dg.build_sensor_context(instance=instance, resources=resources) as context:
            return defs.resolve_sensor_def("regrade_stale")(context)

    quiet = tick()
    assert quiet.run_requests == []
    assert set(quiet.dynamic_partitions_requests[0].partition_keys) == {"fresh", "running", "damaged"}

    retractions_of(fresh).append(Retraction(trial="fresh-0-1", reason="test", by="operator", at=""))
    [request] = tick().run_requests
    assert request.partition_key == "fresh"
    assert [key.path[0] for key in request.asset_selection] == [
        "grades",
        "rollups",
        "scorecards",
        "leaderboard",
        "regressions",
    ]
    # Dagster launches a key once, so a regrade that keeps failing is launched three times in all.
    keys = {request.run_key, tick().run_requests[0].run_key}
    assert len(keys) == 1
    for _ in range(4):
        instance.add_run(dg.DagsterRun("regrade", status=dg.DagsterRunStatus.FAILURE, tags=request.tags))
        keys.add(tick().run_requests[0].run_key)
    assert len(keys) == 3
    retractions_of(fresh).append(Retraction(trial="fresh-1-1", reason="test", by="operator", at=""))
    assert tick().run_requests[0].run_key not in keys
    run = dg.DagsterRun("campaign", status=dg.DagsterRunStatus.STARTED, tags={"dagster/partition": "fresh"})
    instance.add_run(run)
    assert tick().run_requests == []

    # A run of three hours is alive while it writes. One that has stopped writing was killed.
    later = time.time() + 3 * 3600
    monkeypatch.setattr("pipeline.automation.time", Mock(time=lambda: later, monotonic=time.monotonic))
    os.utime(fresh.traces.path, (later, later))
    assert tick().run_requests == []
    os.utime(fresh.traces.path)
    remake(fresh)
    [request] = tick().run_requests
    assert [key.path[0] for key in request.asset_selection] == ["leaderboard", "regressions"]
    assert instance.get_run_by_id(run.run_id).is_failure


def test_an_error_that_quotes_a_secret_is_replaced_before_dagster_stores_it(monkeypatch):
    monkeypatch.setenv("CORE_SIGNING_SECRET", "a-signing-secret-0123456789")

    def work(settings):
        raise ValueError(f"bad key {settings.signing_secret.get_secret_value()}")

    with pytest.raises(QmevalError, match=r"ValueError: bad key \[redacted\]") as raised:
        DeploymentResource().use(work)
    assert raised.value.__context__ is None
