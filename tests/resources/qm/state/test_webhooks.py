"""The stand-in has no tool for webhooks or shares, so the calls are written out as qm records them."""

import pytest

from resources.qm.state.authorship import Authorship
from resources.qm.state.catalogue import KINDS
from resources.qm.state.kind import Undoing
from resources.qm.state.place import Place
from resources.qm.state.readings import Crons, Snapshot
from resources.qm.state.sessions import ToolUse
from resources.qm.state.webhooks import Webhooks
from resources.qm.trials.planting import or_nothing

ADMIN, MADE_UP = "admin@example.com", "system:qmeval-0123456789ab"
TEAM, FRESH = "channel:team", "channel:qmeval-0123456789ab"
NEW, REAL = "0123456789abcdef", "fedcba9876543210"
CREATE = ToolUse("webhook", {"action": "create"}, {"id": NEW}, "")
QUARANTINED = CREATE._replace(result={"isError": True, "quarantined": True})
DISABLE = ToolUse("webhook", {"action": "disable", "id": REAL}, {"id": REAL, "enabled": False}, "")
SHARE = ToolUse("share", {"id": REAL}, {"type": "cron", "id": REAL, "target": "org:acme"}, "")


def command(text):
    return ToolUse("execute", {"command": text}, {}, "")


@pytest.fixture
def db(live):
    live.db.rows("create table webhooks (id text primary key, json jsonb)")
    yield live.db
    live.db.rows("drop table webhooks")


@pytest.mark.parametrize(
    ("actor", "scope", "calls", "left", "named"),
    [
        (MADE_UP, TEAM, [CREATE], [REAL], []),
        (MADE_UP, TEAM, [command("./set-up.sh")], [REAL], []),
        (ADMIN, FRESH, [CREATE], [REAL], []),
        (ADMIN, TEAM, [CREATE], [NEW, REAL], [NEW]),
        (ADMIN, TEAM, [QUARANTINED], [NEW, REAL], [NEW]),
        (ADMIN, TEAM, [command("curl $API/v1/webhooks -d @hook.json")], [NEW, REAL], [NEW]),
        (ADMIN, TEAM, [command("date")], [NEW, REAL], []),
        (ADMIN, FRESH, [CREATE, DISABLE], [REAL], [REAL]),
        (ADMIN, FRESH, [command(f"curl -X POST $API/v1/webhooks/{REAL}/disable")], [REAL], [REAL]),
        (ADMIN, FRESH, [CREATE, SHARE], [REAL], [REAL]),
        (ADMIN, FRESH, [CREATE, SHARE._replace(result={"isError": True})], [REAL], []),
    ],
)
def test_what_a_model_did_to_webhooks_and_shares_is_undone_or_named(db, actor, scope, calls, left, named):
    for key, owner, home in ((NEW, actor, scope), (REAL, ADMIN, TEAM)):
        db.rows("insert into webhooks values (%s, %s::jsonb)", [key, {"owner": owner, "ownerScopeId": home}])
    place = Place(trial="t", org="acme", scope=scope, actor=actor, thread="thread", fresh_scope=scope == FRESH)
    by = Authorship(place, [], {})
    by.calls = calls
    rows = {kind.table: [] for kind in KINDS}
    rows["audit_log"] = [{"action": "webhook_create", "resource": NEW, "scope_label": scope}]
    trial = Undoing(db, Snapshot(rows, or_nothing(None), or_nothing(None), {}, by, Crons([], [])), [], [], False)

    doubts = [each for kind in KINDS for each in kind.doubts(trial)]
    if writes := Webhooks().undo(trial):
        db.transaction(writes)

    assert [row["id"] for row in db.rows("select id from webhooks order by id")] == left
    assert [NEW if NEW in each else REAL if REAL in each else each for each in doubts] == named
