import secrets

import pytest

from resources.qm.api import QmApi
from resources.qm.database import open_database
from resources.settings import settings_from_file
from resources.signals.qm import read_settings, read_turns
from standin.models.control import Control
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
