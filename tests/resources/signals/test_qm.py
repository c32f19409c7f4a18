import json
import secrets

import pytest

from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import open_database
from resources.settings import settings_from_file
from resources.signals.qm import hidden_by_harness, read_settings, read_turns
from tests.fixtures.controls import Control
from tests.fixtures.harness_turns import recorded
from tests.fixtures.watching import wait_for


@pytest.fixture
def qm(deployment):
    settings = settings_from_file(deployment.env_file)
    with QmApi(settings) as api, open_database(settings) as db:
        yield api, db


def signals_of_a_turn(qm, model, routers=()):
    """By a new person in a new channel, so that whatever is peculiar to a turn differs."""
    (api, db), name = qm, secrets.token_hex(6)
    since = db.now_ms()
    run = api.send_turn(
        {
            "surface": "signals",
            "actor": {"externalId": f"system:{name}", "displayName": name},
            "conversation": {"kind": "channel", "threadRef": name, "channelRef": name, "channelName": name},
            "text": "Hello.",
            "model": model,
            "timezone": "UTC",
            "skipMemory": True,
            "idempotencyKey": name,
        }
    ).run_id
    wait_for(lambda: db.rows("select 1 from runs where id = %s and status = 'done'", [run]), 60)
    readings = read_turns(db, [model], routers, (since, db.now_ms()), own=True)
    assert not any(each.covered for each in readings)
    return {each.name.split()[0]: each.values for each in readings}


def test_turns_show_the_version_and_the_tools_and_no_noise(qm, deployment):
    control = Control(deployment.models_url)
    first, second = (signals_of_a_turn(qm, "demo-mutable") for _ in range(2))
    try:
        control.set_model("demo-mutable", version="2027-03-03")
        changed = signals_of_a_turn(qm, "demo-mutable")
    finally:
        control.reset_model("demo-mutable")

    assert first == second
    assert set(first) == {"version", "tools"}
    assert changed == first | {"version": ("demo-mutable-2027-03-03",)}
    assert "version" not in signals_of_a_turn(qm, "demo-router", routers=["demo-router"])


def test_on_anthropic_s_protocol_the_prompt_is_stable_from_turn_to_turn(qm):
    first, second = (signals_of_a_turn(qm, "demo-anthropic-mutable") for _ in range(2))

    assert first == second
    assert "tools" in first


def test_the_settings_show_the_org_s_default(qm):
    found = {each.name: each.values for each in read_settings(*qm)}

    assert (found["default model"], found["default harness"]) == (("demo-default",), ("pi",))


@pytest.mark.parametrize(
    ("name", "versions"),
    [("claude-dated", [("claude-lab-dated-20260301",)]), ("claude-badkey", []), ("codex-careful", [])],
)
def test_a_recorded_tape_of_another_harness_shows_its_version_or_none(qm, name, versions):
    db, trace = qm[1], recorded(name)
    since = db.now_ms()
    signals_of_a_turn(qm, "demo-mutable")
    row = db.rows(
        "delete from session_tape where session_id = (select id from sessions where surface = 'signals'"
        " order by created_at desc limit 1) returning session_id, created_at"
    )[0]
    for seq, taped in enumerate(trace.after["session_tape"]):
        db.rows(
            "insert into session_tape (session_id, seq, kind, harness, payload, scope_label, created_at)"
            " values (%s, %s, 'message', %s, %s, '', %s) returning seq",
            [row["session_id"], seq, taped["harness"], json.dumps(taped["payload"]), row["created_at"]],
        )

    readings = read_turns(db, ["demo-mutable"], (), (since, db.now_ms()), own=True)

    assert [each.values for each in readings if each.name.startswith("version")] == versions


def test_a_model_is_hidden_only_if_no_harness_of_its_names_a_version():
    pairs = [("a", "codex"), ("b", "opencode"), ("b", "pi"), ("c", "claude"), ("d", None)]
    candidates = [Candidate(name=model, model=model, harness=harness) for model, harness in pairs]
    assert hidden_by_harness(candidates, "opencode") == {"a", "d"}
