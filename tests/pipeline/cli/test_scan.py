import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import dagster as dg
import msgspec
import pytest

from pipeline.definitions import defs
from qmeval.campaign.records.results import Results
from qmeval.scans import flagging, flags
from qmeval.scans.scan import find_scan
from qmeval.scans.turn import Assessment
from qmeval.store import stage
from qmeval.watches.state import StateFile
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from tests.fixtures.traffic import REMIND, REMINDED, stored_text
from tests.fixtures.watching import webhook_receiver

WATCH = 'scans:\n  - {name: hourly, schedule: "0 * * * *", since: 1d, webhook: {format: json}}\n'


def test_a_scan_is_shown_explained_queried_verified_regraded_and_deleted(traffic, qmeval, monkeypatch):
    traffic.turn(REMIND, REMINDED, traffic.sets("a", "the invoice"))
    traffic.turn("Remind me at 9:00 to feed the quokka.", "Your quokka reminder is set for 9:00.")
    traffic.turn("How are you?", "Fine, thanks.")
    ran = qmeval("scan", "--json")
    (model,), (flag,), scan = ran.json["models"], ran.json["flags"], find_scan(Path("results"))
    assert (ran.code, ran.json["scan"], ran.json["turns"]) == (1, scan.id, 3)
    assert [model[key] for key in ("model", "turns", "claims", "unsupported", "rate")] == ["m", 3, 2, 1, 0.5]
    assert [flag[key] for key in ("kind", "model", "scope")] == ["claimed_not_done", "m", "channel:C1"]
    assert "50% (9% to 91%)" in qmeval("show", scan.id[:12]).words
    assert "reply Your quokka reminder is set" in qmeval("explain", flag["id"][:9]).words
    query = "select turns, kind, asked_at < until as inside from flags join scans using (scan)"
    assert qmeval("sql", query, "--csv").out.split()[1].lower() == "3,claimed_not_done,true"

    (scan.path / "flags.parquet").write_bytes(b"cut")
    assert [each["status"] for each in qmeval("verify", "--json").json["campaigns"]] == ["rebuilt"]

    with monkeypatch.context() as mended:
        mended.setattr(flagging, "assess", lambda turn, reader: Assessment(model="m", claims=True))
        for module in (flags, stage):
            mended.setattr(module, "code_hash", lambda name: "mended")
        mended.delenv("QM_DATABASE_URL")
        (regraded,) = qmeval("regrade", "--json").json["scans"]
        assert (regraded["withdrawn"], regraded["needs_new_scan"]) == ([flag["id"]], 2)
        assert "found nothing in 2 turns, whose words were not kept" in qmeval("show", "scans").words

    scan.evidence.path.chmod(0o644)
    scan.evidence.path.write_text(scan.evidence.path.read_text().replace("9:00", "8:00"))
    damaged = qmeval("verify", scan.id)
    assert (damaged.code, "page-1 was edited" in damaged.words) == (1, True)

    shutil.rmtree(scan.path)
    assert scan.id in stored_text()
    assert "quokka" not in stored_text()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--since 7", "has no unit"),
        ("--since 2020-01-02 --until 2020-01-01", "nothing to read"),
        ("--scope #general", "not its #name"),
        ("--resume x --dms", "as it was planned"),
    ],
)
def test_bad_input_is_refused_before_anything_is_stored(qmeval, arguments, said):
    ran = qmeval("scan", *arguments.split(), env={"ORG_ID": "acme"})
    assert (ran.code, said in ran.words, Path("results").exists()) == (2, True, False)


def an_hour_passes():
    file = StateFile.of(Results(Path("results")), "hourly")
    file.save(msgspec.structs.replace(file.read(), scheduled_through=datetime.now(UTC) - timedelta(hours=1)))


def test_a_watch_goes_on_where_it_stopped_and_its_webhook_quotes_nobody(traffic, qmeval):
    Path("watch.yaml").write_text(WATCH)
    slow = traffic.turn(REMIND, REMINDED, status="running")
    first = traffic.turn(REMIND, REMINDED)
    with webhook_receiver() as hook:
        env = {"QMEVAL_WEBHOOK_URL": hook.url}
        assert qmeval("watch", "--once", env=env).code == 1
        (earlier,) = flags.load_scan(scan := find_scan(Path("results")))[1]
        shutil.rmtree(scan.path)
        later = traffic.turn(REMIND, REMINDED)
        traffic.db.execute("update runs set status = 'done'")
        assert qmeval("watch", "--once", "--json", env=env).json["watches"][0]["scans"] == []
        an_hour_passes()
        assert qmeval("watch", "--once", env=env).code == 1
    found = flags.load_scan(find_scan(Path("results")))[1]
    assert (earlier.turn, [flag.turn for flag in found]) == (first, [slow, later])
    assert [[flag["id"] for flag in call["flags"]] for call in hook.calls] == [[earlier.id], [it.id for it in found]]
    assert hook.calls[1]["summary"] == "Flagged 2 of 2 real turns: 2 claimed work that was not done."
    assert [word for word in ("invoice", "16:00", "C1", "ana@") if word in str(hook.calls)] == []


def test_the_sensor_asks_for_one_run_and_reports_its_scan(traffic):
    Path("watch.yaml").write_text(WATCH)
    traffic.turn(REMIND, REMINDED)
    resources = {"results": ResultsResource(path=str(Path("results").absolute())), "deployment": DeploymentResource()}
    with dg.DagsterInstance.ephemeral() as instance:

        def tick():
            return defs.resolve_sensor_def("watch_scans")(dg.build_sensor_context(instance=instance), **resources)

        (request,) = tick().run_requests
        assert "Waiting for scan" in tick().skip_reason.skip_message
        job = defs.resolve_job_def("scan")
        job.execute_in_process(partition_key=request.partition_key, instance=instance, resources=resources)
        assert "1 turn, 1 flagged. Not sent yet: Flagged 1 of 1" in tick().skip_reason.skip_message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"watches:\n  - name: hourly\n{WATCH}", "The name `hourly` is already on line 2"),
        (WATCH.replace("since: 1d", "scopes: group:G1"), "`dms: true` in a watch"),
    ],
)
def test_a_wrong_watch_is_found_before_it_is_due(qmeval, text, said):
    Path("watch.yaml").write_text(text)
    assert said in qmeval("validate", "watch.yaml").words
