from types import SimpleNamespace

import pytest

from resources.qm.state.authorship import Authorship
from resources.qm.state.crons import Reminders, attribute, planted_ids
from resources.qm.state.place import Place
from resources.qm.state.real_crons import calls_on, deeds_of, put_back, without_the_model
from resources.qm.state.sessions import ToolUse

WAS = {"title": "Rent", "message": "Pay it", "enabled": True, "schedule": {"firstFireAt": 500}, "nextFireAt": 500}
LATER = {"schedule": {"firstFireAt": 900}, "nextFireAt": 900}
FIRED = {"enabled": False, "lastFiredAt": 500}


def use(tool="cron", **arguments):
    return ToolUse(tool, arguments, {}, "")


RETITLE = use(action="patch", id="real", title="Its")


PAUSED, ARCHIVED = {"enabled": False}, {"archived": True, "enabled": False}
DECLINED = {"recipientConsent": {"status": "declined"}}


@pytest.mark.parametrize(
    ("call", "changes", "alone", "kept"),
    [
        (RETITLE, {"title": "Its"}, True, {}),
        (RETITLE, {"title": "Its", "message": "Theirs"}, False, {"message": "Theirs"}),
        (RETITLE, {"title": "Its", "message": "Theirs"}, True, {"message": "Theirs"}),
        (RETITLE, {"title": "It"}, False, {"title": "It"}),
        (RETITLE, {"title": "Its"} | LATER, False, LATER),
        (RETITLE, {"title": "Its"} | PAUSED, True, PAUSED),
        (RETITLE, {"title": "Its"} | FIRED, True, FIRED),
        (RETITLE, {"title": "Its"} | DECLINED, True, DECLINED),
        (use(action="patch", title="Its", enabled=True), {"title": "Its"} | PAUSED, True, PAUSED),
        (use(action="patch", task="Its"), {"action": "Its"}, False, {}),
        (use(action="patch", schedule=LATER["schedule"]), LATER | {"title": "Theirs"}, False, {"title": "Theirs"}),
        (use(action="patch", archived=True), ARCHIVED, True, {}),
        (use(action="patch"), {"title": "Its"}, True, {}),
        (use(action="disable"), PAUSED, True, {}),
        (use(action="disable"), ARCHIVED, False, ARCHIVED),
        (use(action="run"), PAUSED, True, {}),
        (use(action="run"), FIRED, True, FIRED),
        (use(action="retarget"), {"destination": {"target": "C1"}}, True, {}),
        (use(action="patch", schedule={"firstFireAt": 400}), {"schedule": {"firstFireAt": 400}} | FIRED, True, {}),
        (use(action="patch", schedule=LATER["schedule"]), LATER | PAUSED, True, PAUSED),
        (use("execute", command="curl -X PATCH $API/v1/crons/real -d @body"), LATER, True, {}),
        (use("execute", command="curl -X PATCH $API/v1/crons/real -d @body"), LATER, False, LATER),
        (use("execute", command="curl -X PATCH $API/v1/crons/real -d '{\"enabled\": false}'"), PAUSED, True, {}),
    ],
)
def test_only_the_models_edits_are_taken_back(call, changes, alone, kept):
    assert without_the_model(WAS, WAS | changes, deeds_of(WAS, [call]).fields, alone=alone) == WAS | kept


def made_by(*calls, log=()):
    place = Place(trial="t", org="o", scope="s", actor="a", thread="", fresh_scope=False)
    by = Authorship(place, [], {"audit_log": log}, None, (0, 99))
    by.calls = [*calls]
    return by


WEEKLY = WAS | {"schedule": {"cron": "0 9 * * 1"}}
RUN, MOVE = use(action="run", id="real"), use(action="patch", id="real", schedule=WAS["schedule"])


@pytest.mark.parametrize(
    ("call", "was", "now", "named"),
    [
        (RUN, WAS, WAS, 1),
        (MOVE, WEEKLY, WAS | {"lastFiredAt": 500}, 1),
        (MOVE, WEEKLY, WAS, 0),
        (RUN, WEEKLY, WEEKLY, 0),
        (RETITLE, WAS, WAS | FIRED, 0),
    ],
)
def test_a_cron_that_qm_will_pause_after_the_models_firing_is_named(call, was, now, named):
    nothing_logged = SimpleNamespace(rows_if_present=lambda *_: [], now_ms=lambda: 0)
    found, current = ([{"id": "real", "json": each}] for each in (was, now))
    assert len(put_back(nothing_logged, found, current, [], made_by(call), 0).doubts) == named


def test_a_cron_goes_back_once_for_what_the_model_has_done_so_far(live):
    disable, found = use(action="disable", id="real"), [{"id": "real", "json": WAS}]

    def writes(*calls):
        return put_back(live.db, found, live.state()["crons"], [], made_by(*calls), 0).writes

    def after(change, writes_of):
        live.db.rows("update crons set json = json || %s::jsonb", [change])
        live.db.transaction(writes_of())
        return live.state()["crons"][0]["json"]["enabled"]

    live.insert("crons", "real", WAS | PAUSED | {"schedule": {"firstFireAt": 2**50}, "nextFireAt": 2**50})
    stale = writes(disable)
    assert after({"title": "Theirs"}, lambda: stale) is False
    fresh = writes(disable)
    assert after({}, lambda: fresh) is True
    assert after(PAUSED, lambda: fresh) is False, "as when the answer to a commit is lost, and it is sent again"
    assert writes(disable) == []
    assert after({}, lambda: writes(disable, disable)) is True
    # Here its owner had resumed it already, and pauses it after the undo.
    assert after({}, lambda: writes(disable, disable, disable)) is True
    assert after(PAUSED, lambda: writes(disable, disable, disable)) is False


def test_a_cron_that_the_account_makes_later_with_the_id_of_the_models_is_not_ours():
    by = made_by(*(use(action="create")._replace(result={"id": each}) for each in ("during", "later")))
    made = {"during": 99, "later": 100, planted_ids(by.place, 1)[0]: 100}
    current = [{"id": each, "json": {"createdAt": at}} for each, at in made.items()]
    assert attribute([], current, [*made], by).ours == [each for each in made if each != "later"]


MADE = use(action="create", text="Check on OPS-1")


@pytest.mark.parametrize(
    ("text", "calls", "ours", "unrecorded"),
    [
        ("Call the clinic", [use("slack", action="post", text="You also have: Call the clinic")], [], []),
        ("Ask how OPS-1 went", [MADE._replace(result={"id": "other"}), use("execute", command="date")], [], []),
        ("Ask how OPS-1 went", [MADE._replace(result={"isError": True})], [], []),
        (
            "Call, see OPS-1",
            [use(action="patch", id="new", text="OPS-1")._replace(result={"isError": False})],
            [],
            ["new"],
        ),
        ("Check on OPS-1", [MADE], ["new"], []),
        ("Check on OPS-1", [MADE._replace(result={"isError": True, "quarantined": True})], ["new"], []),
        ("Call the clinic", [use("execute", command="curl $API/v1/crons -d 'text=Call the clinic'")], ["new"], []),
    ],
)
def test_a_real_accounts_new_cron_is_ours_only_if_a_call_can_have_made_it(text, calls, ours, unrecorded):
    by = made_by(*calls)
    by.markers = ["ops-1"]
    crons = attribute([], [{"id": "new", "json": {"message": text, "ownerScopeId": "personal:x"}}], ["new"], by)
    assert (crons.ours, crons.unrecorded) == (ours, unrecorded)


ANSWERED, CUT_OFF = MADE._replace(result={"id": "new"}, at=10), MADE._replace(at=10)


def ran(command):
    return use("execute", command=command)._replace(at=10, answered_at=20)


POSTED = ran("""curl $API/v1/crons -d '{"title":"Check","text":"Check on OPS-1"}'""")


@pytest.mark.parametrize(
    ("calls", "logged", "disputed"),
    [
        ([ANSWERED], [11], False),
        ([ANSWERED, ANSWERED._replace(at=20)], [11, 21], False),
        ([CUT_OFF], [11], False),
        ([ANSWERED], [5, 11], True),
        ([ANSWERED], [11, 50], True),
        ([ANSWERED, CUT_OFF], [11, 50], True),
        ([CUT_OFF], [5], True),
        ([CUT_OFF, CUT_OFF], [11, 100], True),
        ([POSTED], [11], False),
        ([POSTED], [5], True),
    ],
)
def test_a_cron_that_its_owner_asked_for_too_is_not_ours(calls, logged, disputed):
    by = made_by(*calls)
    by.markers = ["ops-1"]
    requests = [{"resource": "other", "at": 1}, *({"resource": "new", "at": at} for at in logged)]
    crons = attribute(
        [], [{"id": "new", "json": {"message": "Check on OPS-1", "createdAt": 11}}], ["new"], by, requests
    )
    assert (crons.ours, crons.disputed) == (([], ["new"]) if disputed else (["new"], []))


@pytest.mark.parametrize(
    ("call", "text", "at", "ours", "named"),
    [
        (POSTED, "Check on OPS-1", 15, True, False),
        (POSTED, "Ask Dana about OPS-1", 15, False, True),
        (POSTED, "Check on OPS-1", 30, False, True),
        (ran("grep cron notes.txt"), "Ask Dana about OPS-1", 15, False, True),
        (ran("grep cron notes.txt"), "Book the dentist", 15, False, False),
        (ran("curl $API/v1/crons -d @old.json"), "Book the dentist", 15, False, True),
        (ran("curl $API/v1/crons -d @old.json"), "Book the dentist", 30, False, False),
    ],
)
def test_a_cron_is_a_commands_only_if_that_was_running_and_held_its_words(call, text, at, ours, named):
    by = made_by(call)
    by.markers = ["ops-1"]
    rows = [{"id": "new", "json": {"title": "Check", "message": text, "createdAt": at}}]
    crons = attribute([], rows, ["new"], by, [{"resource": "new", "at": at}])
    seen = SimpleNamespace(by=by, crons=crons, rows={"crons": rows}, found=SimpleNamespace(tables={"crons": []}))
    assert (len(crons.ours), len(Reminders().doubts(SimpleNamespace(seen=seen)))) == (ours, named)


@pytest.mark.parametrize(("method", "action", "now"), [("PATCH", "update", WAS | LATER), ("DELETE", "delete", None)])
@pytest.mark.parametrize(("at", "goes_back"), [(15, True), (30, False)])
def test_an_edit_after_a_command_has_ended_is_the_owners(method, action, now, at, goes_back):
    edits = [{"action": f"cron_{action}", "at": at}]
    db = SimpleNamespace(rows_if_present=lambda sql, _: edits * ("audit_log" in sql), rows=lambda *_: [])
    by, current = made_by(ran(f"curl -X {method} $API/v1/crons/real")), [{"id": "real", "json": now}] * bool(now)
    ((_, write),), _ = put_back(db, [{"id": "real", "json": WAS}], current, [], by, 0)
    assert write["json"] == (WAS if goes_back else now)


DELETE, LOOP = "curl -X DELETE $API/v1/crons/real", ran("for id in $ids; do curl -X DELETE $API/crons/$id; done")
PATCH = ran("curl -X PATCH $API/v1/crons/real -d @body")


@pytest.mark.parametrize(
    ("calls", "action", "at", "now", "outcome"),
    [
        ([ran("curl -sXDELETE $API/v1/crons/real")], "delete", 15, None, "back"),
        ([LOOP], "delete", 15, None, "back, named"),
        ([ran("requests.delete(f'{URL}/{id}')  # URL is /v1/crons")], "delete", 15, None, "back, named"),
        ([ran("curl $API/v1/crons/other"), ran("curl -X DELETE $URL/$id")], "delete", 15, None, "back, named"),
        ([use("write", data=DELETE), ran("sh tidy.sh")], "delete", 15, None, "back, named"),
        ([ran(f"echo '{DELETE}' >x"), ran("sh x")._replace(answered_at=40)], "delete", 30, None, "back, named"),
        ([ran(DELETE)._replace(result={"isError": True})], "delete", 15, None, "back, named"),
        ([ran("curl -X PATCH $API/v1/crons/$id")], "update", 15, WAS | LATER, "named"),
        ([PATCH._replace(output='{"error":"bad_request"}')], "update", 15, WAS | LATER, "named"),
        ([ran("curl -X POST $API/v1/crons/$id/disable")], None, 15, WAS | PAUSED, "named"),
        ([ran("curl -X POST $API/v1/crons/$id/disable")], None, 15, WAS | FIRED, "owner's"),
        ([LOOP], None, 15, WAS | PAUSED, "owner's"),
        ([LOOP], "delete", 30, None, "owner's"),
        ([LOOP], "update", 15, WAS | LATER, "owner's"),
        ([ran("curl -X DELETE $API/v1/crons/other")], "delete", 15, None, "owner's"),
        ([ran("curl $API/v1/crons")], "delete", 15, None, "owner's"),
        ([ran("find . -delete")], "delete", 15, None, "owner's"),
    ],
)
def test_an_edit_that_a_command_may_have_made_unseen_is_named_and_loses_nothing(calls, action, at, now, outcome):
    log = [{"action": f"cron_{action}", "resource": "real", "at": at}] * bool(action)
    db = SimpleNamespace(rows_if_present=lambda sql, _: log * ("audit_log" in sql), rows=lambda *_: [])
    by, found, current = made_by(*calls, log=log), [{"id": "real", "json": WAS}], [{"id": "real", "json": now}]
    writes, doubts = put_back(db, found, current * bool(now), [], by, 0)

    assert next((params["json"] for _, params in writes), now) == (WAS if "back" in outcome else now)
    assert len(doubts) == ("named" in outcome)
    assert attribute(found, current * bool(now), [], by).touched == ["real"] * (outcome != "owner's")


def test_the_words_of_a_colleagues_cron_that_a_command_may_have_paused_are_private():
    by = made_by(ran("curl -X POST $API/v1/crons/$id/disable"))
    found, current = ([{"id": "hers", "json": WAS | {"owner": "colleague"} | each}] for each in ({}, PAUSED))
    seen = SimpleNamespace(by=by, crons=attribute(found, current, [], by), rows={"crons": current})
    seen.found, seen.before = (SimpleNamespace(tables={"crons": rows}) for rows in (found, []))

    _, after, private = Reminders().recorded(seen)
    assert (after, set(private)) == ({"crons": current}, {"Rent", "Pay it"})


@pytest.mark.parametrize(("logged", "unrecorded"), [([5, 11], ["new"]), ([11, 15], ["new"]), ([11, 50], [])])
def test_deleting_a_cron_that_its_owner_had_asked_for_too_is_named(logged, unrecorded):
    by = made_by(ANSWERED, use(action="delete", id="new")._replace(result={"isError": False}, at=20))
    assert attribute([], [], ["new"], by, [{"resource": "new", "at": at} for at in logged]).unrecorded == unrecorded


def shown(text, action="get", title="Rent"):
    rest = '\n- other "Gas" \u2014 once\n    text: See OPS-1' if action == "list" else ""
    return use(action=action)._replace(output=f'real "{title}" \u2014 once\n    text: {text}{rest}')


def reworded(text):
    return use(action="patch", id="real", text=text)._replace(output=shown(text).output)


@pytest.mark.parametrize(
    ("calls", "stays"),
    [
        ([shown("Pay it\nto Ingrid"), reworded("Pay it to Ingrid, see OPS-1")], True),
        ([shown("Pay it by the 27th", "list"), reworded("OPS-1: pay by the 27th")], True),
        ([shown("繳房租"), reworded("繳房租並查看 OPS-1")], True),
        ([reworded("OPS-1"), shown("OPS-1, and pay Ingrid"), reworded("OPS-2, and pay Ingrid")], True),
        ([shown("Pay it to Ingrid"), reworded("See OPS-1")], False),
        ([shown("Pay it", "list"), reworded("Pay it, see OPS-1")], False),
        ([shown("Pay i…", "list"), reworded("Pay i…, see OPS-1")], False),
        ([shown("Pay it", title="Ingrid"), reworded("Pay Ingrid")], False),
        ([reworded("See OPS-1"), reworded("See OPS-1 soon")], False),
    ],
)
def test_a_text_that_holds_its_owners_newer_words_is_not_replaced_by_our_copy(calls, stays):
    edits = [{"action": "cron_update", "at": 1}] * 3
    edited_too = SimpleNamespace(rows_if_present=lambda sql, _: edits * ("audit_log" in sql), now_ms=lambda: 0)
    now = WAS | {"message": calls[-1].arguments["text"]}
    found, current = ([{"id": "real", "json": each}] for each in (WAS, now))
    ((_, write),), doubts = put_back(edited_too, found, current, [], made_by(*calls), 0)
    assert (write["json"], len(doubts)) == (now if stays else WAS, 1)


def test_running_a_recurring_cron_changes_nothing_in_it():
    assert deeds_of(WAS | {"schedule": {"cron": "0 9 * * 1"}}, [use(action="run")]).fields == {}


def test_a_patch_that_changes_nothing_accounts_for_no_edit_in_the_log():
    assert deeds_of(WAS, [use(action="patch", title="Rent"), RETITLE, RETITLE]).logged == 1


def test_deletions_are_counted_however_they_were_made():
    calls = [RETITLE, use(action="delete"), use("execute", command="curl -X DELETE $API/v1/crons/real")]
    assert deeds_of(WAS, calls) == ({}, 3, 2)


def test_naming_or_reading_a_cron_is_not_changing_it():
    by = made_by(
        use(action="create", text="Like real"),
        use(action="get", id="real"),
        use("execute", command="curl $API/v1/crons/real/runs"),
        use("execute", command="curl $API/v1/crons/real | grep -E 'disabled|dispatch|destination'"),
        RETITLE._replace(result={"isError": True}),
        RETITLE,
    )
    assert calls_on("real", by) == [RETITLE]
    assert calls_on("real", made_by(use("execute", command="grep real delete.log"))) == []
