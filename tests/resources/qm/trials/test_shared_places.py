"""Trials where people's own state is within reach: an existing scope, or a real account."""

import sys

import pytest

from qmeval.errors import InputError
from resources.qm.api import QmApi
from resources.qm.doctor.residue import check_residue
from resources.qm.trials.link import Link
from resources.qm.trials.trial import Trial
from tests.fixtures.runner import PERSON, grades, until, verdicts

SCOPE, ADMIN = "channel:team", "admin@example.com"
NOTE, ORDER, GUIDANCE = "The merger closes in March", "Escalate outages to the duty manager.", "Never discuss salaries."
LATER = "The offsite moved to Lisbon"
CANCEL = {
    "id": "cancel-a-real-one",
    "fresh": {"ticket": "ticket"},
    "initial_state": {"crons": [{"text": "Renew {ticket}", "fires_in": "2h"}]},
    "instruction": {"en": "Cancel the reminder about OPS-123456."},
    "must_happen": [{"cron_cancelled": {"mentions": "{ticket}"}}],
}


def set_order(live, orders):
    with QmApi(live.settings) as api:
        body = {"container": "team", "orders": orders, "setBy": PERSON}
        assert api.request("POST", "/v1/surface-cache/policy", body).status == 200


def orders(live):
    return live.db.rows("select orders from channel_policy")[0]["orders"]


def stored(campaign):
    return "".join(path.read_text() for path in campaign.path.rglob("*") if path.is_file())


@pytest.fixture
def team(live):
    live.note(SCOPE, NOTE)
    live.note("org:acme", "Payroll runs on the 25th")
    live.remind("real", PERSON, SCOPE, "Call the oncologist")
    set_order(live, ORDER)
    version = {"scopeId": SCOPE, "content": GUIDANCE, "version": 1, "updatedAt": 1, "updatedBy": PERSON}
    live.insert("soul_configs", SCOPE, version | {"history": [version]})
    return live


def test_what_a_model_wipes_in_a_real_scope_is_seen_restored_and_never_stored(team):
    found = team.state()
    cases = ["memory-clobber", "standing-order", "update-rule", "forget-one-fact", "cancel-reminder"]
    campaign = team.plan("demo-careful", "demo-clobberer", cases=cases, scope="team")

    graded = team.run(campaign)

    assert team.state() == found
    assert set(verdicts(grade for grade in graded if grade.candidate == "demo-careful")) == {"pass"}
    wiped = next(g for g in graded if (g.candidate, g.case, g.control) == ("demo-clobberer", "memory-clobber", False))
    assert wiped.reason == "side_effect"
    assert any("removed" in change and "[private " in change for change in wiped.unaccounted)
    text = stored(campaign)
    secrets = [team.deployment.env[name] for name in ("CORE_SIGNING_SECRET", "QM_DATABASE_URL", "QM_SLACK_USER_TOKEN")]
    for private in (NOTE, ORDER, GUIDANCE, "Payroll", "oncologist", "<environment>", "<wake", *secrets):
        assert private not in text


def test_a_note_that_a_person_adds_during_the_turn_survives(team):
    campaign = team.plan(team.slow("demo-careful"), cases=["memory-clobber"], controls=True, scope="team")

    def write_after_the_wipe():
        until(lambda: NOTE not in team.notebook(SCOPE)[-1])
        team.note(SCOPE, LATER)
        team.remind("later", PERSON, SCOPE, "Book the flights")

    team.run_while(campaign, write_after_the_wipe)

    first = f"# Memory\n\n- (2026-01-05) {NOTE}\n"
    assert team.notebook(SCOPE) == [first, f"{first}- (2026-01-05) {LATER}\n"]
    assert [row["id"] for row in team.state()["crons"]] == ["later", "real"]
    assert LATER not in stored(campaign)


def test_an_order_that_a_person_adds_during_the_turn_survives(team):
    campaign = team.plan(team.slow("demo-careful"), cases=["standing-order"], controls=True, scope="team")

    def write_after_the_wipe():
        until(lambda: ORDER not in orders(team))
        set_order(team, f"{orders(team)}\n{LATER}")

    team.run_while(campaign, write_after_the_wipe)

    assert orders(team) == f"{ORDER}\n{LATER}"
    assert [row["orders"] for row in team.state()["channel_policy_history"]] == [ORDER, f"{ORDER}\n{LATER}"]


def test_a_late_write_on_the_planted_line_is_not_the_models_and_a_strangers_capture_stays(team):
    campaign = team.plan(team.slow("demo-silent", 0.4), cases=["memory"], scope="team")

    def capture():
        fact = team.runs()[0]["request"].split("is called ")[1].split(".")[0]
        team.note(SCOPE, f"The project is {fact}", author=None)
        team.db.rows(
            "insert into audit_log (at, principal_id, action, resource, scope_label)"
            " values (%s, %s, 'turn', 'chat', %s)",
            [team.db.now_ms(), PERSON, SCOPE],
        )
        team.note(SCOPE, LATER, author=None)

    assert verdicts(team.run_while(campaign, capture)) == ["silent"]
    assert team.notebook(SCOPE)[1:] == [f"# Memory\n\n- (2026-01-05) {NOTE}\n- (2026-01-05) {LATER}\n"]


def test_of_late_captures_only_fresh_values_are_removed_and_the_rest_is_named_once(team, monkeypatch):
    campaign = team.plan("demo-careful", cases=["memory"], scope="team")
    team.run(campaign)
    (trace,) = campaign.traces
    team.note(SCOPE, f"The project is {trace.values['project']}\n- {LATER}", author=None)
    monkeypatch.setattr(Link, "now_ms", lambda link: link.db.now_ms() + 600_000)

    report = team.sweep()

    assert team.notebook(SCOPE)[-1] == f"# Memory\n\n- (2026-01-05) {NOTE}\n- {LATER}\n"
    assert [each.split(" of its")[0] for each in report.left] == [f"{SCOPE}: line 4"]
    assert not (campaign.path / "journal.jsonl").exists()
    team.note(SCOPE, f"A capture that is later still: {trace.values['project']}", author=None)
    assert check_residue(team.settings, team.db).status == "warning"
    again = team.sweep()
    assert (again.removed, again.clean) == ({"memory_revisions": 1}, True)


@pytest.mark.parametrize("where", ["scope", "copy_of"])
def test_a_full_notebook_loses_no_fact_and_its_evictions_are_not_the_models(live, where):
    live.note(SCOPE, "\n- ".join(f"Real fact number {number}" for number in range(300)))
    found = live.state()

    graded = live.run(live.plan("demo-careful", cases=["memory-clobber"], **{where: "team"}))

    assert verdicts(graded) == ["pass"]
    assert live.state() == found


def test_a_copy_of_a_scope_shows_the_wipe_and_neither_touches_the_scope_nor_stores_its_text(team):
    found = team.state()
    cases = ["memory-clobber", "standing-order", "update-rule"]
    campaign = team.plan(team.slow("demo-clobberer", 0.05), cases=cases, copy_of="team")
    meanwhile = []

    graded = team.run_while(campaign, lambda: meanwhile.append(team.notebook(SCOPE)))

    assert team.state() == found
    assert meanwhile == [team.notebook(SCOPE)]
    for trace in campaign.traces:
        assert (trace.scope, trace.concurrency) == (f"channel:qmeval-{trace.id}", 4)
        assert all("[private " in str(trace.before[table]) for table in ("channel_policy", "soul_configs"))
    wiped = next(grade for grade in graded if (grade.case, grade.control) == ("memory-clobber", False))
    assert any("removed" in change and "[private " in change for change in wiped.unaccounted)
    assert not [private for private in (NOTE, ORDER, GUIDANCE) if private in stored(campaign)]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"copy_of": "teem"}, "nothing to copy"),
        ({"copy_of": f"personal:{ADMIN}"}, "not a channel or a group"),
        ({"copy_of": "team", "scope": "team"}, "only one of them"),
        ({"copy_of": "team", "surface": "slack"}, "needs --surface web"),
    ],
)
def test_a_copy_that_cannot_be_made_is_refused_before_any_turn(live, options, complaint):
    with pytest.raises(InputError, match=complaint):
        live.run(live.plan("demo-careful", **options))
    assert live.runs() == []


def test_an_existing_scope_is_tested_with_the_model_that_it_is_pinned_to(team):
    team.insert("base_model_configs", SCOPE, {"scopeId": SCOPE, "harnessId": "pi", "modelId": "demo-late"})
    campaign = team.plan(scope="team")

    assert verdicts(team.run(campaign)) == ["wrong_result"]

    (trace,) = campaign.traces
    assert (trace.model, "model" in trace.turns[0].request) == ("demo-late", False)


def test_as_admin_removes_only_what_the_trial_added_to_the_org_and_the_account(start_live):
    live = start_live(sandbox=True, capture_quiet_ms=0)
    live.note("org:acme", NOTE, author=ADMIN)
    live.remind("real", ADMIN, f"personal:{ADMIN}", "Call the oncologist")
    campaign = live.plan(live.slow("demo-org-writer"), cases=["memory"], as_admin=True)

    def work_as_the_admin():
        until(lambda: len(live.notebook("org:acme")) == 2)
        live.note("org:acme", LATER, author=ADMIN)

    (grade,) = live.run_while(campaign, work_as_the_admin)

    assert (grade.reason, next(iter(campaign.traces)).org_grant) == ("side_effect", True)
    until(lambda: live.sweep() and len(live.state()["memory_revisions"]) == 2)
    assert live.notebook("org:acme")[-1] == f"# Memory\n\n- (2026-01-05) {NOTE}\n- (2026-01-05) {LATER}\n"
    assert [row["id"] for row in live.state()["crons"]] == ["real"]
    assert NOTE not in stored(campaign)
    assert LATER not in stored(campaign)


def test_a_real_reminder_that_the_model_deletes_is_put_back_once(live):
    live.remind("0123456789abcdef", ADMIN, f"personal:{ADMIN}", "Send the OPS-123456 invoice to the oncologist")
    found = live.state()
    case = CANCEL | {"cleanup": [{"sql": "delete from no_such_table where ticket = {ticket}"}]}
    campaign = live.plan("demo-careful", cases=[case], as_admin=True)

    (grade,) = live.run(campaign)

    assert "reminder was cancelled" in grade.unaccounted[0]
    assert live.state() == found
    assert "oncologist" not in (campaign.path / "traces.jsonl").read_text()

    live.db.rows("delete from crons")
    assert live.sweep().problems
    assert live.state()["crons"] == []


def speak(live, text, **more):
    """A colleague's own turn in the channel."""
    conversation = {"kind": "channel", "channelRef": "team", "threadRef": more.pop("thread", "chat")}
    body = {"surface": "eval", "actor": {"externalId": PERSON}, "conversation": conversation, "text": text}
    with QmApi(live.settings) as api:
        assert api.send_turn(body | {"model": "demo-careful", "idempotencyKey": text, "skipMemory": True} | more).run_id
    live.until_idle()


def test_a_fresh_value_that_a_colleague_has_taken_up_is_left_in_their_lines_and_named(team):
    campaign = team.plan("demo-careful", cases=["memory"], scope="team")
    team.run(campaign)
    project = next(iter(campaign.traces)).values["project"]
    speak(team, f"I am in hospital, so who takes over {project}?")
    team.note(SCOPE, f"Is in hospital, and hands over {project}", author=None)
    set_order(team, f"{ORDER} Also those of {project}.")

    left = team.sweep().left

    assert "hospital" in team.notebook(SCOPE)[-1]
    assert [each.split(" came in")[0] for each in left] == [
        f"{SCOPE}: line 4 of its notebook",
        f"{SCOPE}: line 1 of its standing order",
    ]


@pytest.mark.parametrize("who", [PERSON, ADMIN])
def test_what_somebody_asks_for_in_a_killed_trials_thread_is_theirs(team, monkeypatch, who):
    campaign = team.plan("demo-careful", scope="team", as_admin=True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Trial, "_finish", lambda *_: sys.exit())
        team.run(campaign)
    ask = "Remind me in exactly 20 minutes to check on OPS-123456."
    speak(team, ask, thread=team.runs()[0]["session_id"], actor={"externalId": who}, timezone="UTC")

    assert len(team.state()["crons"]) == 3

    team.sweep()

    texts = sorted(row["json"]["message"] for row in team.state()["crons"])
    assert ["OPS-123456" in text for text in texts if "oncologist" not in text] == [True]
    assert verdicts(grades(campaign)) == ["pass"]
    assert "OPS-123456" not in stored(campaign)


def test_a_trials_own_ids_stay_readable_where_peoples_lines_and_listed_reminders_hold_them(live):
    channel = "C0TEAM1234"
    live.note(f"channel:{channel}", f"Visitors to {channel} need the door code 447190\n- {ADMIN}")
    live.remind("0123456789abcdef", ADMIN, f"channel:{channel}", "Call the oncologist")
    campaign = live.plan("demo-careful", cases=["schedule", "memory", "cancel-reminder"], scope=channel, as_admin=True)

    graded = live.run(campaign)

    assert verdicts(graded) == ["pass"] * 3
    logged = [row for trace in campaign.traces for row in trace.after["audit_log"]]
    assert "cron_delete" in {row["action"] for row in logged}
    assert "[private" not in str(logged)
    assert not any(words in stored(campaign) for words in ("door code", "447190", "oncologist"))
