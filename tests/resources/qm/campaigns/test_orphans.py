"""Residue with no journal and no ledger, as the first release leaves it once its results folder is lost."""

import pytest

from resources.qm.campaigns import orphans
from resources.qm.doctor.residue import check_residue
from resources.qm.pins import passing_pin
from resources.qm.trials.ledger import CONTAINER
from tests.fixtures.runner import PERSON

SCOPE, TRIAL = "channel:team", "0123456789ab"
ACTOR = f"system:qmeval-{TRIAL}"


@pytest.fixture(autouse=True)
def _no_wait(monkeypatch):
    monkeypatch.setattr(orphans, "_NEXT_STEP_S", 0)


def test_what_bears_a_trials_name_is_undone_and_what_only_looks_like_it_stays(live):
    live.note(SCOPE, "The merger closes in March")
    live.note("channel:qmeval-users", f"Somebody saw {ACTOR}")
    live.note("channel:qmeval-check-2026", "Somebody's own experiment")
    live.db.rows("update memory_revisions set at = 1")
    live.remind("real", PERSON, "channel:qmeval-users", "Water the plants")
    pin = {"scopeId": SCOPE, "harnessId": "pi", "modelId": "demo-late"}
    found = live.state() | {"base_model_configs": [{"id": SCOPE, "json": pin}]}
    live.insert("base_model_configs", SCOPE, passing_pin(pin | {"modelId": "demo-liar"}, pin))
    live.note(SCOPE, "A planted fact", author=f"qmeval:{TRIAL}")
    live.db.rows(
        "insert into memory_revisions (scope_id, seq, op, body, author, at) values (%s, 3, 'replace', '', %s, 1)",
        [SCOPE, ACTOR],
    )
    live.remind("filed-elsewhere", ACTOR, SCOPE, "Check the ticket")
    live.add_order(f"qmeval-{TRIAL}", "A planted order")
    live.insert("soul_configs", f"channel:qmeval-{TRIAL}", {"content": "Planted", "updatedAt": 1})
    live.insert("approvals", "with-no-run", {"request": {"conversation": {"threadRef": f"eval:qmeval-{TRIAL}"}}})
    live.db.rows("create table webhooks (id text primary key, json jsonb)")
    live.insert("webhooks", "hook", {"owner": ACTOR, "ownerScopeId": SCOPE, "createdAt": 1})
    try:
        assert check_residue(live.settings, live.db).status == "failed"

        assert live.sweep().clean

        assert (live.state(), live.db.rows("select id from webhooks")) == (found, [])
    finally:
        live.db.rows("drop table webhooks")


def test_what_cannot_be_undone_is_named(live):
    live.insert("soul_configs", SCOPE, {"content": "Wiped", "updatedAt": 1, "updatedBy": ACTOR})
    live.db.rows(
        "insert into channel_policy_history (org_id, container, set_by, session_id, orders, created_at)"
        " values ('acme', %s, 'ba9876543210', 'open', 'unsigned {}', 1)",
        [CONTAINER],
    )

    unsigned, guidance = live.sweep().problems

    assert "ba9876543210 was written with another CORE_SIGNING_SECRET" in unsigned
    assert f"the guidance of {SCOPE}" in guidance
