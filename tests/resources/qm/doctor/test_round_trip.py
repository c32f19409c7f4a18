"""A table is moved by putting an empty one of its name first on our search path, so that qm's writes pass it by."""

from urllib.parse import quote

import pytest
from dotenv import dotenv_values

from qmeval.campaign.records.decisions import run_decisions
from qmeval.errors import InputError
from resources.planning import check_resumable
from resources.qm.doctor.full import examine
from tests.fixtures.runner import verdicts

COUNTED = """insert into memory_revisions (scope_id, seq, op, body, at)
    values ('channel:real', 99, 'replace', '<!-- captures-since-promote: 1 -->', %s)"""


@pytest.fixture
def move(live, make_settings):
    def moved(*tables, **settings):
        for table in tables:
            live.db.rows(f"create table frozen.{table} (like public.{table} including all)")
        url = live.deployment.database_url
        url += f"{'&' if '?' in url else '?'}options={quote('-csearch_path=frozen,public', safe='')}"
        env = dotenv_values(live.deployment.env_file) | {"QM_DATABASE_URL": url}
        live.settings = make_settings(**env | settings)
        return live.settings

    live.db.rows("create schema frozen")
    yield moved
    live.db.rows("drop schema frozen cascade")


def with_status(status, settings):
    return {finding.check: finding.detail for finding in examine(settings) if finding.status == status}


def test_every_kind_of_state_reads_back_and_is_removed(live):
    found = live.state()
    writes = [check for check in with_status("ok", live.settings) if check.endswith(" write")]
    assert writes == ["notebook write", "cron write", "standing order write", "guidance write"]
    assert live.state() == found


def test_doctor_fails_on_each_moved_table_and_takes_its_write_back_through_qm(live, move):
    failed = with_status("failed", move("memory_revisions", "crons", "channel_policy_history", "soul_configs"))
    assert list(failed) == ["notebook write", "cron write", "standing order write", "guidance write"]
    state = live.state()
    assert state["crons"] == []
    assert [state["memory_revisions"][-1]["body"], state["soul_configs"][0]["json"]["content"]] == ["", ""]


def test_doctor_names_a_newer_qm_and_a_setting_that_matters(live, move):
    live.db.rows("create table frozen.qm_schema_migrations (id text)")
    warnings = with_status("warning", move(MEMORY_CAPTURE="off"))
    assert "newer than e4f9288" in warnings["version"]
    assert "MEMORY_CAPTURE=off" in warnings["qm settings"]


@pytest.mark.parametrize(
    ("tables", "settings", "closed", "other", "reason"),
    [
        (["memory_revisions"], {}, "memory", "schedule", "unreadable_state"),
        (["crons"], {}, "schedule", "memory", "unreadable_state"),
        ([], {"MEMORY_CAPTURE": "off"}, "memory", "schedule", "setup_failed"),
    ],
)
def test_run_pays_for_no_turn_that_it_could_not_grade(live, move, tables, settings, closed, other, reason):
    move(*tables, **settings)
    campaign = live.plan("demo-careful", "demo-default", cases=[closed, other], concurrency=1)
    graded = live.run(campaign)
    assert verdicts([grade for grade in graded if grade.case == closed]) == [reason]
    assert verdicts([grade for grade in graded if grade.case == other]) == ["pass", "pass"]
    assert len(live.runs()) == 2
    (decision,) = run_decisions(campaign.path)
    assert decision.detail.startswith(f"No more trials of {closed} are run")


def test_where_no_test_write_can_be_made_the_first_trial_stops_the_spending(live, move, monkeypatch):
    monkeypatch.setattr("resources.qm.campaigns.states.round_trips", lambda *_: ())
    move("crons")
    graded = live.run(live.plan("demo-careful", cases=["schedule", "memory"], repeats=3, concurrency=1))
    assert verdicts(graded) == ["pass", "pass", "pass", "unreadable_state"]


def test_a_write_that_cannot_be_tried_is_skipped_on_our_qm_and_fails_on_a_newer_one(start_live, make_settings):
    live = start_live(production=True)
    settings = make_settings(**live.deployment.env | {"PORTAL_IDENTITY_SECRET": ""})
    untried = ["notebook write", "cron write", "guidance write"]
    assert list(with_status("skipped", settings)) == untried
    live.db.rows("create table qm_schema_migrations (id text)")
    assert list(with_status("failed", settings)) == untried


def test_a_scratch_log_in_a_real_channel_stops_the_campaign_and_the_next_is_refused(live):
    def resume(case="memory", **options):
        return check_resumable(live.plan("demo-careful", cases=[case], **options).plan, live.settings)

    campaign = live.plan(live.slow("demo-careful"), cases=["memory"], scope="real", repeats=3)
    graded = live.run_while(campaign, lambda: live.db.rows(COUNTED, [live.db.now_ms()]))

    (decision,) = run_decisions(campaign.path)
    assert (len(graded), decision.kind) == (1, "stop_campaign")
    assert "channel:real went to qm's scratch log" in decision.detail
    with pytest.raises(InputError, match="Use --copy-of"):
        resume(scope="real")
    resume(copy_of="real")
    resume("schedule", scope="real")
    live.note("channel:real", "Captured, as only another strategy does", author=None)
    resume(scope="real")
