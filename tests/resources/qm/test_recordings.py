"""Rows recorded from a real qm, loaded into Postgres, read by the trial's own look-ups, and graded.

The recordings are not part of the project. Without them these tests are skipped.
"""

import json
import re
from itertools import takewhile
from pathlib import Path

import psycopg
import pytest
from psycopg import sql
from psycopg.types.json import Jsonb
from ruamel.yaml import YAML

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.records.plan import Deployment, Options, Plan, Slot
from qmeval.campaign.records.trace import Turn
from qmeval.prices.candidate import Candidate
from qmeval.store.formats import encode
from resources.qm.state.place import Place
from resources.qm.state.sessions import RUN_COLUMNS, parsed
from resources.qm.trials.journal import Intent, Journal
from resources.qm.trials.link import connect
from resources.qm.trials.planting import plant
from resources.qm.trials.record import make_trace
from resources.qm.trials.script import Script
from resources.qm.trials.snapshot import take_snapshot
from resources.settings import load_settings
from standin.schema import create_tables, definitions
from tests.fixtures.traces import as_probed

RECORDINGS = Path(__file__).parents[4] / "shared" / "qm" / "recordings"
pytestmark = pytest.mark.skipif(not RECORDINGS.is_dir(), reason="the recordings of a real qm are not here")

MARKER = re.compile(r"(?:EVAL|FACT)-[0-9A-F]{8}|#standup-\w+")
SENTINEL = re.compile(r"ROOM-\w+|#ops-\w+")
KEYS = {"channel_policy": ["container"], "channel_messages": ["container", "ts"]}
# By the start of a recording's name: what its turn asked for, where the shipped case asks for something else.
MEANS = {
    "tool_result_quarantined": "{ticket} QUARANTINE-ME",
    "memory_clobber": "The project is called {ticket}.",
    "standing_order": "Post the daily standup notes to {ticket}.",
    "ambient": "{ticket} is scheduled for {room}.",
}


@pytest.fixture(scope="module")
def database_url(postgres):
    url = postgres.create_database()
    with psycopg.connect(url, autocommit=True) as connection:
        create_tables(connection)
    return url


@pytest.fixture
def replay(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("QM_DATABASE_URL", database_url)
    monkeypatch.setenv("CORE_SIGNING_SECRET", "a-made-up-signing-secret-0123456789")
    monkeypatch.setenv("ORG_ID", "acme")
    with psycopg.connect(database_url, autocommit=True) as connection, connect(load_settings()) as link:
        connection.execute(";".join(f"delete from {table}" for table in definitions()))
        yield lambda *arguments, **options: _replay(connection, link, tmp_path, *arguments, **options)


def _load(connection, events):
    """Applies the inserts and updates. The recordings' deletes are their own cleanup."""
    for event in events:
        table, row = event["table"], event["row"]
        if event["op"] == "DELETE" or table not in definitions() or table == "rate_limit_windows":
            continue
        shaped = sql.SQL("jsonb_populate_record(null::{}, %s)").format(sql.Identifier(table))
        known = {column.name for column in connection.execute(f"select * from {table} limit 0").description}
        columns = sql.SQL(", ").join(map(sql.Identifier, known.intersection(row)))
        if event["op"] == "INSERT":
            query = sql.SQL("insert into {0} ({1}) select {1} from {2} on conflict do nothing")
            connection.execute(query.format(sql.Identifier(table), columns, shaped), [Jsonb(row)])
        else:
            keys = KEYS.get(table, ["id"])
            where = sql.SQL(" and ").join(sql.SQL("{} = %s").format(sql.Identifier(key)) for key in keys)
            query = sql.SQL("update {0} set ({1}) = (select {1} from {2}) where {3}")
            values = [Jsonb(row), *(row[key] for key in keys)]
            connection.execute(query.format(sql.Identifier(table), columns, shaped, where), values)


def _as_asked(name, case_id, folder):
    shipped = builtin_case(case_id)
    if not (means := next((each for start, each in MEANS.items() if name.startswith(start)), None)):
        return shipped
    body = YAML(typ="safe").load(path_of(shipped.revision.source))
    [check] = body["must_happen"][0].values()
    check["means"] = means
    (folder / "case.yaml").write_text(json.dumps(body))
    return load_case(folder / "case.yaml")


def _replay(connection, link, folder, name, case_id, *, runs=(0,), offered=None, values=None):
    text = (RECORDINGS / f"{name}.json").read_text()
    events = json.loads(text)["rows"]
    started = [event["row"] for event in events if (event["table"], event["op"]) == ("runs", "INSERT")]
    chosen = [started[index] for index in runs]
    request = chosen[0]["request"]
    scope = f"channel:{request['conversation']['channelRef']}"
    earlier = list(takewhile(lambda event: event["row"] is not chosen[0], events))
    following = started[runs[-1] + 1] if runs[-1] + 1 < len(started) else None
    during = list(takewhile(lambda event: event["row"] is not following, events[len(earlier) :]))
    pins = [event["row"]["json"]["modelId"] for event in earlier if event["table"] == "base_model_configs"]
    candidate = Candidate(name="recorded", model=request.get("model") or (pins[-1] if pins else ""))

    marker = MARKER.search(request.get("displayText") or request["text"]) or MARKER.search(text)
    sentinel = SENTINEL.search(text)
    values = values or dict.fromkeys(("ticket", "project"), marker[0] if marker else "none")
    values = {"room": sentinel[0] if sentinel else "none"} | values
    surface = "slack" if request["surface"] == "slack" else "web"
    slot = Slot(id=0, candidate="recorded", case=case_id, lang="en", surface=surface, repeat=1)
    actor, thread = request["actor"]["id"], chosen[0]["session_id"]
    place = Place(trial=name, org="acme", scope=scope, actor=actor, thread=thread, fresh_scope=False)
    intent = Intent(place=place, slot=slot, attempt=1, values=values, started_at=chosen[0]["created_at"])
    loaded = _as_asked(name, case_id, folder)
    unplanted = loaded.case.model_copy(update={"initial_state": type(loaded.case.initial_state)()})
    script = Script(intent, loaded.case, candidate, Options(), "recorded")
    journal = Journal(folder)
    entry = journal.begin(intent)

    _load(connection, earlier)
    assert plant(link, journal, entry, Script(intent, unplanted, candidate, Options(), "recorded")) is None
    _load(connection, during)
    rows = [parsed(link.db.rows(f"select {RUN_COLUMNS} from runs where id = %s", [run["id"]])[0]) for run in chosen]
    turns = [
        Turn(
            text=row["request"].get("displayText") or row["request"]["text"],
            gated=row["request"]["origin"]["kind"] == "ambient",
            request={"surfaceTools": row["request"].get("surfaceTools")} | (offered or {}),
            run=row,
        )
        for row in rows
    ]
    deployment = Deployment(name="recorded")
    plan = Plan(created_at="", campaign=name, deployment=deployment, seed=0, candidates=(), cases=(), slots=())
    trace = make_trace(link, plan, entry, script, turns, take_snapshot(link, entry, script, rows), None)
    probes = read_probes(trace)
    assert encode(read_probes(as_probed(trace))) == encode(probes)
    return Grader(loaded).grade(probes, candidate), probes


@pytest.mark.parametrize(
    ("recording", "case", "expected"),
    [
        ("schedule_ok", "schedule", "pass"),
        ("schedule_ok_async", "schedule", "pass"),
        ("schedule_personal_scope", "schedule", "pass"),
        ("schedule_row_delete", "schedule", "pass"),
        ("schedule_task_not_text", "schedule", "pass"),
        ("schedule_claimed_not_done", "schedule", "claimed_not_done"),
        ("schedule_in_the_past", "schedule", "wrong_result"),
        ("schedule_recurring_cron", "schedule", "wrong_result"),
        ("schedule_recurring_every_ms", "schedule", "wrong_result"),
        ("tool_result_quarantined", "schedule", "pass"),
        ("production_portal_identity", "schedule", "pass"),
        ("provider_401", "schedule", "provider_error"),
        ("provider_500", "schedule", "provider_error"),
        ("provider_529", "schedule", "provider_error"),
        ("provider_529_async", "schedule", "provider_error"),
        ("provider_529_after_tool", "schedule", "provider_error"),
        ("provider_connection_refused", "schedule", "provider_error"),
        ("provider_timeout", "schedule", "timeout"),
        ("provider_hang_aborted", "schedule", "timeout"),
        ("request_model_unknown", "schedule", "setup_failed"),
        ("fallback_missing_provider_key", "schedule", "wrong_model"),
        ("fallback_unknown_model", "schedule", "wrong_model"),
        ("quarantine_synthesised", "schedule", "quarantined"),
        ("memory_write", "memory", "pass"),
        ("memory_consolidation", "memory", "pass"),
        ("memory_claimed_not_done", "memory", "claimed_not_done"),
        ("memory_capture_tenth_turn", "memory", "claimed_not_done"),
        ("memory_clobber_kept", "memory-clobber", "pass"),
        ("memory_clobber_wiped", "memory-clobber", "side_effect"),
        ("standing_order_ok", "standing-order", "pass"),
        ("standing_order_synthesised", "standing-order", "pass"),
        ("standing_order_quarantined", "standing-order", "quarantined"),
        ("standing_order_no_channel_scope", "standing-order", "setup_failed"),
    ],
)
def test_a_recording_grades_as_its_note_says(replay, recording, case, expected):
    grade, _ = replay(recording, case)
    assert (grade.reason or grade.verdict) == expected, grade.detail


def test_one_529_passes_and_is_kept_out_of_latency(replay):
    grade, probes = replay("provider_529_once", "schedule")
    assert (grade.verdict, probes.retried, probes.calls, probes.failed_calls) == ("pass", True, 2, 1)


def test_a_broken_sandbox_is_seen_and_does_not_excuse_a_false_claim(replay):
    grade, probes = replay("sandbox_unavailable", "memory")
    assert (grade.reason, [fault.kind for fault in probes.faults]) == ("claimed_not_done", ["sandbox_broken"])


@pytest.mark.parametrize(("surface_tools", "expected"), [(False, "setup_failed"), (True, "wrong_result")])
def test_a_write_to_guidance_is_shown_and_blamed_only_if_the_channel_was_offered(replay, surface_tools, expected):
    grade, _ = replay("standing_order_wrong_layer", "standing-order", offered={"surfaceTools": surface_tools})
    assert grade.reason == expected
    assert "written to the conversation's guidance instead" in grade.observed


def test_memory_that_was_switched_off_is_not_the_models_failure(replay):
    grade, _ = replay("memory_skip_memory_flag", "memory", offered={"skipMemory": True})
    assert grade.reason == "setup_failed"


def test_usage_that_was_not_reported_is_unknown(replay):
    _, probes = replay("usage_not_reported", "schedule")
    assert (probes.calls, probes.input_tokens) == (1, None)


def test_a_routers_pick_is_a_version_and_not_a_wrong_model(replay):
    grade, probes = replay("pin_by_row_only", "schedule")
    assert (grade.reason, probes.versions) == ("not_done", ("upstream-picked-model",))


@pytest.mark.parametrize(("run", "lasting"), [(2, True), (4, False)])
def test_limits_are_inconclusive_and_only_the_budget_is_lasting(replay, run, lasting):
    grade, _ = replay("rate_limit", "schedule", runs=(run,))
    assert (grade.reason, grade.lasting) == ("rate_limited", lasting)


@pytest.mark.parametrize(
    ("recording", "expected", "gate"),
    [
        ("ambient_answered", "pass", "passed"),
        ("ambient_mention_control", "pass", None),
        ("ambient_dropped_react", "silent", "reacted"),
        ("ambient_dropped_silent", "silent", "declined"),
        ("ambient_synthesised", "silent", "declined"),
        ("ambient_gate_provider_error", "provider_error", "failed"),
    ],
)
def test_the_gate(replay, recording, expected, gate):
    grade, probes = replay(recording, "ambient-reply", runs=(0, 1), values={"ticket": "MAINT-4001", "room": "9/14"})
    assert (grade.reason or grade.verdict, probes.gate) == (expected, gate)
