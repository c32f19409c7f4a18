import os
import time
from functools import cache
from pathlib import Path
from unittest.mock import Mock

import dagster as dg
import msgspec
import pytest
from dagster._core.definitions.data_version import CachingStaleStatusResolver
from dagster._core.loader import LoadingContextForTest

from assets.campaign_config import CampaignConfig
from assets.graph import assets_of
from assets.scans import ScanConfig
from assets.versus import VersusConfig
from pipeline.definitions import defs
from pipeline.instance import open_instance
from pipeline.location import qmeval_definitions
from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options, Trigger
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import find_regressions
from qmeval.errors import QmevalError
from qmeval.store import code
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from tests.fixtures.campaigns import all_core, remake, scored, store_campaign
from tests.fixtures.manual import ROOT, examples


def test_the_definitions_load_with_the_designed_graph():
    dg.Definitions.validate_loadable(defs)
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    designed = {
        "plans": set(),
        "runs": {"plans"},
        "probes": {"runs"},
        "judgements": {"probes", "cases", "judge"},
        "grades": {"probes", "judgements", "cases", "reviews"},
        "rollups": {"grades", "prices", "cases"},
        "scorecards": {"runs", "grades", "rollups", "cases", "reviews", "prices"},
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


@pytest.mark.parametrize("form", [CampaignConfig, VersusConfig, ScanConfig])
def test_a_launch_form_explains_each_field(form):
    assert [name for name, field in form.model_fields.items() if not field.description] == []


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"cases": ["schedul"]}, "Unknown case `schedul`"),
        ({"concurrency": 0}, "`concurrency` cannot be 0."),
        ({"prove": 0.2}, "not a pass rate from 50% to 99.9%"),
    ],
)
def test_a_mistake_in_the_launch_form_heads_the_failure(config, message, tmp_path):
    instance = dg.DagsterInstance.ephemeral()
    instance.add_dynamic_partitions("campaigns", ["mine"])
    ran = defs.resolve_job_def("campaign").execute_in_process(
        {"ops": {"plans": {"config": config}}},
        instance,
        partition_key="mine",
        resources={"results": ResultsResource(path=str(tmp_path))},
        raise_on_error=False,
    )
    error = ran.failure_data_for_node("plans").error
    assert (message in error.message, error.cause, error.context) == (True, None, None)


def test_the_sensor_goes_round_many_campaigns_over_several_ticks(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.automation._FOLDERS_A_TICK", 2)
    for name in "abc":
        store_campaign(tmp_path, {"model": {"schedule": "P"}}, name=name)
    instance, resources = dg.DagsterInstance.ephemeral(), {"results": ResultsResource(path=str(tmp_path))}
    cursor, firsts = None, []
    for _ in range(3):
        with dg.build_sensor_context(instance=instance, resources=resources, cursor=cursor) as context:
            tick = defs.resolve_sensor_def("regrade_stale")(context)
        cursor = tick.cursor
        firsts += [request.partition_key for request in tick.run_requests]

    assert firsts == ["a", "c", "a"]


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


@pytest.fixture
def edit_source(monkeypatch):
    """Makes one file of the core read as if a line had been added to it."""
    real = code._source

    def edit(name):
        monkeypatch.setattr(code, "_source", cache(lambda path: real(path) + b"#" * path.as_posix().endswith(name)))
        code.forget_code()

    yield edit
    code.code_hash.cache_clear()
    assets_of.cache_clear()


def stale_in_the_ui(instance, campaign):
    """The keys that Dagster itself takes to be stale, with the code as it is now."""
    assets_of.cache_clear()
    graph = qmeval_definitions().resolve_asset_graph()
    resolver = CachingStaleStatusResolver(instance, graph, LoadingContextForTest(instance))
    return {
        key.to_user_string()
        for key in graph.materializable_asset_keys
        if resolver.get_status(key, campaign.id if graph.get(key).is_partitioned else None).value == "STALE"
    }


def test_a_grader_fix_makes_grades_and_all_below_stale_and_one_run_regrades_every_campaign(
    tmp_path, qmeval, edit_source
):
    campaigns = [store_campaign(tmp_path, {"model": {"schedule": "P F"}}, name=name) for name in ("a", "b", "c")]
    assert qmeval("regrade", "--all", "--results", tmp_path).code == 0
    with open_instance(Results(tmp_path)) as instance:
        assert [stale_in_the_ui(instance, each) for each in campaigns] == [set()] * 3
        edit_source("campaign/grades/verdict.py")
        below = {"grades", "rollups", "scorecards", "leaderboard", "regressions"}
        assert [stale_in_the_ui(instance, each) for each in campaigns] == [below] * 3

        assert qmeval("regrade", "--all", "--results", tmp_path).code == 0
        assert [stale_in_the_ui(instance, each) for each in campaigns] == [set()] * 3
        assert len(instance.get_runs()) == 2
        for campaign in campaigns:
            grades = instance.get_latest_data_version_record(dg.AssetKey("grades"), partition_key=campaign.id)
            assert grades.asset_materialization.tags["dagster/data_version"] == campaign.version("grades")


def test_a_stale_baseline_is_regraded_by_a_run_that_dagster_records(tmp_path, qmeval):
    old, _ = scored(tmp_path, {"model": all_core()}, name="old")
    store_campaign(tmp_path, {"model": all_core(schedule="F F F")}, name="new")
    retractions_of(old).append(Retraction(trial="old-0-1", reason="test", by="operator", at=""))
    assert qmeval("regrade", "new", "--results", tmp_path).code == 0
    with open_instance(Results(tmp_path)) as instance:
        run = instance.get_run_by_id(old.manifest("grades").run_id)
        assert (run.tags["dagster/partition"], run.is_success) == ("old", True)


def test_the_sensor_asks_for_one_run_for_many_campaigns_and_for_one_each_if_that_did_not_do(tmp_path):
    for name in "abc":
        store_campaign(tmp_path, {"model": {"schedule": "P"}}, name=name)
    instance = dg.DagsterInstance.ephemeral()

    def tick():
        resources = {"results": ResultsResource(path=str(tmp_path))}
        with dg.build_sensor_context(instance=instance, resources=resources) as context:
            return defs.resolve_sensor_def("regrade_stale")(context).run_requests

    [together] = tick()
    assert together.partition_key == "a"
    dg.validate_run_config(defs.resolve_job_def("regrade"), together.run_config)
    tags = together.tags | {"dagster/partition": "a"}
    run = dg.DagsterRun("regrade", status=dg.DagsterRunStatus.STARTED, tags=tags, run_config=together.run_config)
    instance.add_run(run)
    assert tick() == []
    instance.report_run_failed(run)
    assert [(each.partition_key, each.run_config) for each in tick()] == [("a", {}), ("b", {}), ("c", {})]


def test_a_key_prefix_reaches_every_key_and_loading_changes_nothing(tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    before = Path.cwd(), dict(os.environ)
    prefixed = qmeval_definitions(key_prefix="evals", folder=folder)
    dg.Definitions.validate_loadable(prefixed)
    graph = prefixed.resolve_asset_graph()

    assert {key.path[0] for key in graph.get_all_asset_keys()} == {"evals"}
    assert graph.get(dg.AssetKey(["evals", "scorecards"])).partitions_def.name == "evals_campaigns"
    assert prefixed.resources["results"].path == str(folder / "results")
    assert ((Path.cwd(), dict(os.environ)), list(tmp_path.rglob("*"))) == (before, [folder])


def test_the_manual_s_asset_runs_on_our_scorecards(tmp_path):
    names = {}
    for example in examples(ROOT / "docs" / "python.md")[1:]:
        exec(example.text.replace("/srv/qmeval", str(tmp_path)), names)
    store_campaign(tmp_path / "results", {"model": {"schedule": "P"}}, name="first")
    job = dg.define_asset_job("ours", selection=dg.AssetSelection.assets("approved_models").upstream())
    merged = dg.Definitions.merge(names["defs"], dg.Definitions(assets=[names["approved_models"]], jobs=[job]))
    instance = dg.DagsterInstance.ephemeral()
    instance.add_dynamic_partitions("evals_campaigns", ["first"])
    ran = merged.resolve_job_def("ours").execute_in_process(partition_key="first", instance=instance)
    made = [event.asset_key.to_user_string() for event in ran.get_asset_materialization_events()]
    assert made[-2:] == ["evals/scorecards", "approved_models"]
