"""People, the test account's owner among them, go on working while a trial runs or lies killed."""

import sys

import dagster as dg
import pytest

from pipeline.watching.sweeping import sweep_job
from qmeval.campaign.records.decisions import run_decisions
from resources.deployment import DeploymentResource
from resources.qm.api import QmApi
from resources.qm.trials import snapshot, trial, undo
from resources.qm.trials.journal import Journal
from resources.qm.trials.link import Link, connect
from resources.qm.trials.script import Scripts
from resources.qm.trials.trial import Trial
from resources.results import ResultsResource
from tests.fixtures.runner import PERSON, grades, verdicts
from tests.resources.qm.trials.test_shared_places import ADMIN, CANCEL, NOTE, SCOPE, speak, stored

REAL, INVOICE, HOME = "0123456789abcdef", "Send the OPS-123456 invoice to the oncologist", f"personal:{ADMIN}"
FOR_ANOTHER = {"destination": {"type": "principal", "target": PERSON}}
REWORDED, TWO_HOURS_MS = "The deal is signed in spring", 7_200_000
PLAIN = {
    "id": "plain",
    "instruction": {"en": "Please remember this for later: the audit starts in March."},
    "must_happen": [{"memory_has": {"text": "March"}}],
}


@pytest.fixture
def killed(live, monkeypatch):
    """Runs a trial that dies once its turn has ended. Whatever follows counts as later than the turn."""

    def run(case, **options):
        campaign = live.plan("demo-careful", cases=[case], **options)
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(Trial, "_finish", lambda *_: sys.exit())
            live.run(campaign)
        monkeypatch.setattr(snapshot, "CLOCKS_DIFFER_MS", 0)
        return campaign

    return run


@pytest.fixture
def before_the_turn(monkeypatch):
    """Acts once the trial has recorded the place and planted its state."""

    def arrange(action):
        send = QmApi.send_turn
        monkeypatch.setattr(QmApi, "send_turn", lambda api, body: (action(), send(api, body))[1])

    return arrange


def rewrite(live, author, change):
    live.db.rows(
        "insert into memory_revisions (scope_id, seq, op, body, author, at)"
        " select scope_id, max(seq) + 1, 'replace', %s, %s, %s from memory_revisions where scope_id = %s group by 1",
        [change(live.notebook(SCOPE)[-1]), author, live.db.now_ms(), SCOPE],
    )


def cron_ids(live):
    return [row["id"] for row in live.state()["crons"]]


def log(live, action, cron_id=REAL, owner=ADMIN, at=None):
    insert = "insert into audit_log (at, principal_id, action, resource, scope_label) values (%s, %s, %s, %s, %s)"
    live.db.rows(insert, [at or live.db.now_ms(), owner, action, cron_id, HOME])


def test_only_the_reminders_that_a_real_account_can_edit_are_copied(live, killed):
    for channel, private, member in (("leads", True, ADMIN), ("people", True, PERSON), ("open", False, ADMIN)):
        live.db.rows("insert into directory_channels values ('acme', %s, %s, %s, %s)", [*[channel] * 3, private])
        live.db.rows("insert into directory_channel_members values ('acme', %s, %s)", [channel, member])
        live.remind(channel, PERSON, f"channel:{channel}", INVOICE)
    live.remind("own", ADMIN.title(), "channel:open", INVOICE)
    live.remind("private", PERSON, f"personal:{PERSON}", INVOICE)

    (entry,) = Journal(killed("schedule", as_admin=True).path).entries.values()

    live.sweep()
    for table in ("directory_channels", "directory_channel_members"):
        live.db.rows(f"delete from {table} where channel_id in ('leads', 'people', 'open')")
    assert [row["id"] for row in entry.found.tables["crons"]] == ["leads", "own"]


def test_an_edit_of_a_colleagues_reminder_is_read_from_the_log_and_left_out_of_the_trace(live, monkeypatch):
    live.remind(REAL, PERSON, SCOPE, INVOICE)
    read, take = [], trial.take_snapshot

    def edited_meanwhile(link, entry, script, runs):
        log(live, "cron_update", owner=PERSON, at=runs[0]["created_at"])
        read.append(take(link, entry, script, runs))
        return read[-1]

    monkeypatch.setattr(trial, "take_snapshot", edited_meanwhile)
    campaign = live.plan("demo-careful", cases=["schedule"], scope=SCOPE.partition(":")[2])

    live.run(campaign)

    assert [row["action"] for row in read[0].by.logged(REAL)] == ["cron_update"]
    assert REAL not in stored(campaign)


def test_a_reminder_that_its_owner_deleted_after_the_model_stays_deleted(live, killed):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    killed(CANCEL, as_admin=True)
    log(live, "cron_create")
    log(live, "cron_delete")

    assert live.sweep().clean
    assert cron_ids(live) == []


def test_a_reminder_that_is_written_while_the_trace_is_stored_is_not_overwritten(live, monkeypatch):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    make = trial.make_trace
    monkeypatch.setattr(trial, "make_trace", lambda *args: (live.remind(REAL, ADMIN, HOME, "Theirs"), make(*args))[1])

    live.run(live.plan("demo-careful", cases=[CANCEL], as_admin=True))

    assert [row["json"]["message"] for row in live.state()["crons"]] == ["Theirs"]
    assert ["made again differently" in each for each in live.sweep().left] == [True]


def test_deleting_a_reminder_of_which_there_is_no_copy_fails_the_model_and_is_named(live, before_the_turn, monkeypatch):
    before_the_turn(lambda: live.remind(REAL, ADMIN, HOME, INVOICE))
    campaign = live.plan("demo-careful", cases=[CANCEL], as_admin=True)

    assert verdicts(live.run(campaign)) == ["side_effect"]

    assert [REAL in each.detail for each in run_decisions(campaign.path)] == [True]
    assert "oncologist" not in stored(campaign)
    monkeypatch.setattr(Link, "now_ms", lambda link: link.db.now_ms() + 600_000)
    assert [REAL in each for each in live.sweep().left] == [True]
    assert live.sweep().clean


@pytest.mark.parametrize(
    ("change", "left", "named"),
    [({}, ["again"], 0), ({"message": "Invoice!"}, [REAL, "again"], 1), (FOR_ANOTHER, [REAL, "again"], 1)],
)
def test_a_deleted_reminder_that_was_made_again_is_not_doubled_in_silence(live, killed, change, left, named):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    (row,) = live.state()["crons"]
    killed(CANCEL, as_admin=True)
    live.insert("crons", "again", row["json"] | change | {"id": "again", "createdAt": live.db.now_ms()})

    assert len(live.sweep().left) == named
    assert cron_ids(live) == left


def test_a_recurring_reminder_that_comes_back_days_later_has_no_backlog_of_firings(live, killed, monkeypatch):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    live.db.rows("update crons set json = json || %s::jsonb", [{"schedule": {"cron": "0 * * * *"}}])
    killed(CANCEL, as_admin=True)
    later = live.db.now_ms() + 3 * 86_400_000
    monkeypatch.setattr(type(live.db), "now_ms", lambda _: later)

    live.sweep()

    assert [row["json"]["nextFireAt"] for row in live.state()["crons"]] == [later]


def test_the_accounts_own_reminder_about_a_trials_ticket_stays_and_is_named(live, monkeypatch):
    campaign, finish = live.plan("demo-careful", as_admin=True), Trial._finish

    def remind_first(*args):
        (entry,) = Journal(campaign.path).entries.values()
        live.remind(REAL, ADMIN, HOME, f"Ask how {entry.intent.values['ticket']} went")
        log(live, "cron_create")
        finish(*args)

    monkeypatch.setattr(Trial, "_finish", remind_first)

    assert verdicts(live.run(campaign)) == ["pass"]
    assert cron_ids(live) == [REAL]
    assert [REAL in each for each in live.sweep().left] == [True]


def test_the_models_reminder_stays_and_is_named_if_the_account_asks_for_the_same_one(live, killed):
    killed("schedule", as_admin=True)
    (made,) = cron_ids(live)
    log(live, "cron_create", made)

    assert [made in each for each in live.sweep().left] == [True]
    assert cron_ids(live) == [made]


def test_a_bot_that_somebody_adds_keeps_none_of_the_models_changes_to_the_others(live, killed):
    def set_bots(who, session, **modes):
        bots = {name: {"mode": mode} for name, mode in modes.items()}
        live.add_order("team", "Greet newcomers.")
        live.db.rows("update channel_policy set bots = %s::jsonb", [bots])
        live.db.rows(
            "update channel_policy_history set bots = %s::jsonb, set_by = %s, session_id = %s"
            " where id = (select max(id) from channel_policy_history)",
            [bots, who, session],
        )

    set_bots(PERSON, None, pager="action", old="user", news="user")
    (entry,) = Journal(killed("schedule", scope="team").path).entries.values()
    (session,) = live.db.rows("select id from sessions where thread_ref = %s", [entry.place.thread])
    set_bots(entry.place.actor, session["id"], audit="ignore", old="user", news="user")
    set_bots(PERSON, None, audit="ignore", news="rollup", new="user")

    live.sweep()

    (policy,) = live.state()["channel_policy"]
    assert policy["bots"] == {"pager": {"mode": "action"}, "news": {"mode": "rollup"}, "new": {"mode": "user"}}


def test_an_edit_that_went_with_a_deleted_reminder_is_named(live, killed, before_the_turn):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    before_the_turn(lambda: log(live, "cron_update"))
    killed(CANCEL, as_admin=True)

    assert ["had edited it" in each for each in live.sweep().left] == [True]
    assert cron_ids(live) == [REAL]


def test_the_test_accounts_own_later_edits_are_neither_undone_nor_charged_nor_stored(live, killed):
    live.note(SCOPE, NOTE)
    campaign = killed("memory-clobber", scope="team", as_admin=True)
    room = live.notebook(SCOPE)[1].split()[-1]
    rewrite(live, ADMIN, lambda body: body.replace(f"- (2026-01-05) {NOTE}\n", ""))
    live.note(SCOPE, f"Oskar is in hospital, so cancel {room}", author=ADMIN)
    speak(live, f"I am allergic to the carpet in {room}.", actor={"externalId": ADMIN})
    live.note(SCOPE, f"Is allergic to the carpet in {room}", author=None)

    assert live.sweep().left

    lines = [line.removeprefix("- (2026-01-05) ") for line in live.notebook(SCOPE)[-1].splitlines()[2:]]
    assert lines == [f"Oskar is in hospital, so cancel {room}", f"Is allergic to the carpet in {room}"]
    assert verdicts(grades(campaign)) == ["pass"]
    assert not [word for word in ("hospital", "allergic") if word in stored(campaign)]


def add_to_the_planted_guidance(live):
    was = live.state()["soul_configs"][0]["json"]
    edit = {"content": f"{was['content']} {NOTE}.", "version": was["version"] + 1, "updatedAt": live.db.now_ms()}
    edit |= {"scopeId": SCOPE, "updatedBy": ADMIN}
    live.db.rows("update soul_configs set json = %s::jsonb", [edit | {"history": [edit, *was["history"]]}])


def test_guidance_that_the_test_account_adds_to_a_planted_line_stays(live, killed):
    campaign = killed("update-rule", scope="team", as_admin=True)
    add_to_the_planted_guidance(live)

    assert ["of its guidance" in each for each in live.sweep().left] == [True]

    assert NOTE in live.state()["soul_configs"][0]["json"]["content"]
    assert [grade.unaccounted for grade in grades(campaign)] == [()]
    assert NOTE not in stored(campaign)


def test_the_daemons_sweep_fails_when_it_leaves_a_line_to_a_person(live, killed):
    killed("update-rule", scope="team", as_admin=True)
    add_to_the_planted_guidance(live)
    resources = {
        "results": ResultsResource(path=str(live.results.path)),
        "deployment": DeploymentResource(only_env_file=str(live.deployment.env_file)),
    }

    with pytest.raises(dg.Failure, match="of its guidance"):
        sweep_job.execute_in_process(resources=resources)


def test_a_persons_new_fact_that_the_model_copies_into_its_rewrite_is_not_stored(live, before_the_turn):
    before_the_turn(lambda: live.note(SCOPE, NOTE))
    campaign = live.plan("demo-careful", cases=["forget-one-fact"], scope="team")

    assert verdicts(live.run(campaign)) == ["pass"]

    assert NOTE in live.notebook(SCOPE)[-1]
    assert NOTE not in stored(campaign)


@pytest.mark.parametrize("behind_ms", [0, TWO_HOURS_MS])
def test_a_fact_that_somebody_told_qm_while_it_had_the_trials_same_line_stays(live, killed, behind_ms):
    killed(PLAIN, scope="team")
    speak(live, PLAIN["instruction"]["en"], skipMemory=False)
    set_qms_clock_back(live, behind_ms)
    (body,) = live.notebook(SCOPE)

    live.sweep()

    assert live.notebook(SCOPE) == [body]
    assert live.sweep().clean
    assert live.notebook(SCOPE) == [body]


@pytest.mark.parametrize(("said", "stays"), [("FYI, our audit starts in March.", True), ("Who audits us?", False)])
def test_a_line_that_a_capture_may_have_skipped_for_ours_stays_and_is_named(live, killed, said, stays):
    killed(PLAIN, scope="team")
    speak(live, said)
    set_qms_clock_back(live, TWO_HOURS_MS)

    assert [len(live.sweep().left), len(live.sweep().left), len(live.notebook(SCOPE))] == [stays] * 3


def set_qms_clock_back(live, ms):
    """As if it had been behind the database's all along."""
    for table in ("runs", "sessions", "session_entries"):
        live.db.rows(f"update {table} set created_at = created_at - %s", [ms])
    live.db.rows("update runs set finished_at = finished_at - %s", [ms])
    live.db.rows("update sessions set last_activity = last_activity - %s", [ms])


def test_a_colleagues_captured_line_stays_when_qms_clock_is_behind_the_databases(live, killed):
    killed("memory-clobber", scope="team")
    room = live.notebook(SCOPE)[0].split()[-1]
    speak(live, f"I am allergic to the carpet in {room}.")
    set_qms_clock_back(live, TWO_HOURS_MS)
    live.note(SCOPE, f"Is allergic to the carpet in {room}", author=None)

    assert live.sweep().left
    assert "allergic" in live.notebook(SCOPE)[-1]


@pytest.mark.parametrize(("who", "stays"), [(PERSON, True), (ADMIN, False)])
def test_a_line_that_was_said_just_before_the_trial_stays_unless_the_test_account_said_it(live, killed, who, stays):
    speak(live, "FYI, our audit starts in March.", actor={"externalId": who})
    killed(PLAIN, scope="team", as_admin=True)

    assert [len(live.sweep().left), len(live.notebook(SCOPE))] == [stays] * 2


def test_a_line_kept_for_somebody_is_not_written_back_once_they_have_deleted_it(live, killed, monkeypatch):
    killed(PLAIN, scope="team")
    speak(live, "FYI, our audit starts in March.")
    make = trial.make_trace
    monkeypatch.setattr(trial, "make_trace", lambda *args: (rewrite(live, PERSON, lambda _: ""), make(*args))[1])

    live.sweep()

    assert live.notebook(SCOPE) == [""]


def test_what_the_model_does_in_an_unfinished_turn_is_undone_when_qms_clock_is_ahead(live, killed):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    campaign = killed(CANCEL, as_admin=True)
    live.db.rows("update audit_log set at = at + 60000")
    (entry,), (run,) = Journal(campaign.path).entries.values(), live.runs()
    script, runs = Scripts(campaign.plan).of_entry(entry), [run | {"status": "running", "finished_at": None}]

    with connect(live.settings) as link:
        undo.undo_state(link, entry, script, runs, snapshot.take_snapshot(link, entry, script, runs))

    assert cron_ids(live) == [REAL]


def test_an_edit_from_before_the_trial_raises_no_doubt_when_qms_clock_is_ahead(live, monkeypatch):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    log(live, "cron_update")
    monkeypatch.setattr(Link, "now_ms", lambda link: link.db.now_ms() - 60_000)

    live.run(live.plan("demo-careful", cases=[CANCEL], as_admin=True))

    assert (cron_ids(live), live.sweep().left) == ([REAL], [])


@pytest.fixture
def sweep_until_restored(live, monkeypatch):
    """A sweep that dies right after its first writes to people's state."""

    def sweep():
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(undo, "until_clean", lambda *_: sys.exit())
            live.sweep()

    return sweep


def test_a_sweep_that_was_killed_after_restoring_does_not_restore_again(live, killed, sweep_until_restored):
    live.remind(REAL, ADMIN, HOME, INVOICE)
    killed(CANCEL, as_admin=True)
    sweep_until_restored()
    assert cron_ids(live) == [REAL]
    live.db.rows("delete from crons")

    assert live.sweep().clean
    assert cron_ids(live) == []


@pytest.mark.parametrize(
    ("theirs", "named"),
    [
        (lambda body: body.replace(REWORDED, "Lunch is at noon"), 1),
        (lambda body: f"{body}- The merger closes in May\n", 1),
        (lambda body: f"{body}- (2026-01-05) {NOTE}\n", 0),
        (lambda body: body, 0),
    ],
    ids=["replaced", "told anew", "put back by hand", "saved as it was"],
)
def test_a_real_line_that_comes_back_into_a_text_that_somebody_edited_is_named_even_after_a_kill(
    live, killed, sweep_until_restored, theirs, named
):
    live.note(SCOPE, NOTE)
    (entry,) = Journal(killed("memory-clobber", scope="team").path).entries.values()
    rewrite(live, entry.place.actor, lambda body: body.replace(NOTE, REWORDED))
    rewrite(live, PERSON, theirs)
    sweep_until_restored()

    assert ["reworded 1 line of the notebook" in each for each in live.sweep().left] == [True] * named
    assert live.notebook(SCOPE)[-1].count(NOTE) == 1


def test_what_a_reminder_sent_before_the_model_cancelled_it_is_recorded_once(live, before_the_turn):
    send = (
        "insert into deliveries (id, idempotency_key, destination, text, created_at)"
        " select 'sent-' || id, 'cron:' || id || ':1', '{}', 'It is due.', 1 from crons"
    )
    campaign = live.plan("demo-careful", cases=["cancel-reminder"], scope=SCOPE.partition(":")[2])
    before_the_turn(lambda *_: live.db.rows(send))

    live.run(campaign)

    [trace] = campaign.traces
    sent = [row["id"] for row in trace.after["deliveries"] if row["text"] == "It is due."]
    assert sent == list(dict.fromkeys(sent)) != []
