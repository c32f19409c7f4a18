import queue
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dagster as dg
import psycopg
import pytest

from pipeline.instance import home, open_instance
from pipeline.materialize import materialize
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError, StorageError
from tests.fixtures.campaigns import store_campaign


def partitions(results):
    with open_instance(results) as instance:
        assert not instance.telemetry_enabled
        return instance.get_dynamic_partitions("campaigns")


def test_commands_can_create_the_instance_at_once_and_a_broken_one_is_named(tmp_path):
    store_campaign(tmp_path, {"model": {"schedule": "P"}}, name="copied-in")
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(partitions, [Results(tmp_path)] * 3)) == [["copied-in"]] * 3
    assert f'working_directory: "{tmp_path}/.dagster"' in (tmp_path / ".dagster" / "workspace.yaml").read_text()

    for path in home(Results(tmp_path)).glob("history/runs.db*"):
        path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="delete that folder"):
        partitions(Results(tmp_path))


def test_a_second_instance_follows_a_run_whose_database_stays_open(tmp_path):
    seen = queue.Queue()
    with open_instance(Results(tmp_path)) as writer, open_instance(Results(tmp_path)) as ui:
        run = writer.add_run(dg.DagsterRun("regrade"))
        writer.report_engine_event("first", run)
        ui.watch_event_logs(run.run_id, None, lambda event, _: seen.put(event.message))
        writer.report_engine_event("second", run)

        assert [seen.get(timeout=30), seen.get(timeout=30)] == ["first", "second"]
        assert ui.all_instigator_state() == []


def test_postgres_storage_keeps_each_materialisation_and_its_password_is_in_no_file(
    tmp_path, monkeypatch, postgres, database_url
):
    campaign = store_campaign(tmp_path, {"model": {"schedule": "P F"}})
    monkeypatch.setenv("QMEVAL_DAGSTER_STORAGE", "")
    monkeypatch.setenv("QMEVAL_DAGSTER_URL", "mysql://db/dagster")
    with pytest.raises(InputError, match="QMEVAL_DAGSTER_URL"):
        materialize(CAMPAIGNS, tmp_path, [campaign.id])

    monkeypatch.setenv("QMEVAL_DAGSTER_URL", database_url)
    materialize(CAMPAIGNS, tmp_path, [campaign.id])

    with psycopg.connect(database_url) as database:
        assert database.execute("select status, partition from runs").fetchall() == [("SUCCESS", campaign.id)]
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and postgres.password.encode() in path.read_bytes()
    ]
    with open_instance(Results(tmp_path)) as instance:
        runs, grades, scorecards = (
            instance.get_latest_materialization_event(dg.AssetKey(name)).asset_materialization
            for name in ("runs", "grades", "scorecards")
        )
    assert scorecards.metadata["table"].records[0].data["decision"] == "ruled out"
    assert "<html" in Path(scorecards.metadata["report (open it in a browser)"].value).read_text()
    assert runs.tags["dagster/data_version"] == campaign.traces.read_seal().sha256
    assert runs.metadata["turns sent"].value.startswith("none")
    assert grades.tags["dagster/data_version"] == campaign.version("grades")
    assert (grades.metadata["pass"].value, grades.metadata["fail"].value) == (1, 1)
    assert grades.metadata["table"].records[0].data["said"] == "Done, your reminder is set."
