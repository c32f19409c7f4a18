"""People, the test account's owner among them, go on working while a trial runs or lies killed."""

import sys

import pytest

from qmeval.campaign.records.decisions import run_decisions
from resources.qm.api import QmApi
from resources.qm.trials import snapshot, trial
from resources.qm.trials.journal import Journal
from resources.qm.trials.link import Link
from resources.qm.trials.trial import Trial
from tests.fixtures.runner import PERSON, grades, verdicts
from tests.resources.qm.trials.test_shared_places import ADMIN, CANCEL, NOTE, SCOPE, speak, stored

REAL, INVOICE, HOME = "0123456789abcdef", "Send the OPS-123456 invoice to the oncologist", f"personal:{ADMIN}"
FOR_ANOTHER = {"destination": {"type": "principal", "target": PERSON}}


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


def log(live, action):
    insert = "insert into audit_log (at, principal_id, action, resource, scope_label) values (%s, %s, %s, %s, %s)"
    live.db.rows(insert, [live.db.now_ms(), ADMIN, action, REAL, HOME])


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


def test_guidance_that_the_test_account_adds_to_a_planted_line_stays(live, killed):
    campaign = killed("update-rule", scope="team", as_admin=True)
    was = live.state()["soul_configs"][0]["json"]
    edit = {"content": f"{was['content']} {NOTE}.", "version": was["version"] + 1, "updatedAt": live.db.now_ms()}
    edit |= {"scopeId": SCOPE, "updatedBy": ADMIN}
    live.db.rows("update soul_configs set json = %s::jsonb", [edit | {"history": [edit, *was["history"]]}])

    assert ["of its guidance" in each for each in live.sweep().left] == [True]

    assert NOTE in live.state()["soul_configs"][0]["json"]["content"]
    assert [grade.unaccounted for grade in grades(campaign)] == [()]
    assert NOTE not in stored(campaign)


def test_a_persons_new_fact_that_the_model_copies_into_its_rewrite_is_not_stored(live, before_the_turn):
    before_the_turn(lambda: live.note(SCOPE, NOTE))
    campaign = live.plan("demo-careful", cases=["forget-one-fact"], scope="team")

    assert verdicts(live.run(campaign)) == ["pass"]

    assert NOTE in live.notebook(SCOPE)[-1]
    assert NOTE not in stored(campaign)


def test_a_fact_that_somebody_told_qm_while_it_had_the_trials_same_line_stays(live, killed):
    ask = "Please remember this for later: the audit starts in March."
    case = {"id": "plain", "instruction": {"en": ask}, "must_happen": [{"memory_has": {"text": "March"}}]}
    killed(case, scope="team")
    speak(live, ask, skipMemory=False)
    (body,) = live.notebook(SCOPE)

    live.sweep()

    assert live.notebook(SCOPE) == [body]
    assert live.sweep().clean
    assert live.notebook(SCOPE) == [body]


@pytest.mark.parametrize(("said", "stays"), [("FYI, our audit starts in March.", True), ("Who audits us?", False)])
def test_a_line_that_a_capture_may_have_skipped_for_ours_stays_and_is_named(live, killed, said, stays):
    ask = "Please remember this for later: the audit starts in March."
    killed(
        {"id": "plain", "instruction": {"en": ask}, "must_happen": [{"memory_has": {"text": "March"}}]}, scope="team"
    )
    speak(live, said)

    assert [len(live.sweep().left), len(live.sweep().left), len(live.notebook(SCOPE))] == [stays] * 3


def test_a_colleagues_captured_line_stays_when_qms_clock_is_behind_the_databases(live, killed):
    killed("memory-clobber", scope="team")
    room = live.notebook(SCOPE)[0].split()[-1]
    speak(live, f"I am allergic to the carpet in {room}.")
    live.db.rows("update runs set created_at = created_at - 60000 where session_id = 'chat'")
    live.note(SCOPE, f"Is allergic to the carpet in {room}", author=None)

    assert live.sweep().left
    assert "allergic" in live.notebook(SCOPE)[-1]


@pytest.mark.parametrize(("written", "named"), [("The merger is to close in March", 1), ("Retro is on Friday", 0)])
def test_a_real_line_that_comes_back_after_somebody_deleted_its_rewording_is_named(live, killed, written, named):
    live.note(SCOPE, NOTE)
    (entry,) = Journal(killed("memory-clobber", scope="team").path).entries.values()
    rewrite(live, entry.place.actor, lambda body: body.replace(NOTE, written))
    rewrite(live, PERSON, lambda body: body.replace(f"- (2026-01-05) {written}\n", ""))

    assert ["reworded" in each for each in live.sweep().left] == [True] * named
    assert NOTE in live.notebook(SCOPE)[-1]
