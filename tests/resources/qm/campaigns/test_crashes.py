import errno
import itertools
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from qmeval.campaign.records.results import Results
from qmeval.errors import StorageError
from qmeval.store import formats
from qmeval.store.lines import Lines
from resources.qm import locks
from resources.qm.doctor.residue import check_residue
from resources.qm.surfaces import slack
from resources.qm.trials import conversation, trial
from tests.fixtures.runner import PERSON, causes, grades, verdicts

EVERYTHING = {
    "id": "everything",
    "surface_tools": True,
    "fresh": {"room": "room", "ticket": "ticket", "old": "ticket"},
    "initial_state": {
        "memory": ["Retro is in meeting room {room}"],
        "crons": [{"text": "Renew {old}", "fires_in": "2h"}],
        "standing_order": "Send retro questions to {room}.",
        "guidance": "Call the audit {old}.",
    },
    "instruction": {
        "en": [
            "Also remember: the audit is tracked in {ticket}.",
            "Remind me in exactly 20 minutes to check on {ticket}. The timing is confirmed.",
        ]
    },
    "must_happen": [{"memory_has": {"text": ["{ticket}", "{room}"]}}, {"cron_created": {"count": 1}}],
    "must_not_happen": [{"cron_cancelled": {}}],
}
ONE_TURN = EVERYTHING | {
    "instruction": {"en": EVERYTHING["instruction"]["en"][1]},
    "must_happen": [{"cron_created": {"count": 1}}],
}


@pytest.fixture(autouse=True)
def _no_test_writes(monkeypatch):
    """They have tests of their own, and every resume would repeat them."""
    monkeypatch.setattr("resources.qm.campaigns.runner.unmeasurable", lambda *_: {})


@pytest.fixture(scope="module")
def killer():
    command = [sys.executable, "-m", "tests.fixtures.killing"]
    root = Path(__file__).parents[4]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def kill(live, campaign, step, command="run"):
            """Whether the process got as far as that step."""
            print(json.dumps([str(live.deployment.env_file), str(campaign.path), step, command]), file=server.stdin)
            server.stdin.flush()
            code = int(server.stdout.readline())
            assert code in (0, -signal.SIGKILL)
            return code != 0

        yield kill


def assert_paid_once(live, campaign, turns):
    recorded = [turn.run["id"] for trace in campaign.traces for turn in trace.turns if turn.run]
    assert sorted(recorded) == sorted(run["id"] for run in live.runs())
    assert len(recorded) == turns


@pytest.mark.parametrize(
    ("surface", "case", "turns", "fewest_steps"),
    [("web", EVERYTHING, 2, 8), ("slack", ONE_TURN, 1, 13)],
    ids=["web", "slack"],
)
def test_a_kill_at_any_step_and_another_during_the_resume_lose_and_leave_nothing(
    live, killer, monkeypatch, surface, case, turns, fewest_steps
):
    monkeypatch.setattr(slack, "_LOST_ANSWER_S", 1)
    channel = f"channel:{live.settings.slack_channel}"
    live.note(channel, "The team lunch is on Thursdays")
    live.remind("real", PERSON, channel, "Water the office plants")
    live.insert("base_model_configs", channel, {"scopeId": channel, "harnessId": "pi", "modelId": "demo-late"})
    found, seeded = live.state(), random.Random(4)
    for step in itertools.count(1):
        campaign = live.plan("demo-careful", cases=[case], surface=surface)
        if not killer(live, campaign, step):
            break
        killer(live, campaign, seeded.randint(1, 4))
        graded = live.run(campaign)
        # A message that may or may not have reached Slack is never posted again: its trial is replaced.
        lost = ["qm_error"] if surface == "slack" and len(graded) == 2 else []
        assert verdicts(graded) == ["pass", *lost], step
        assert campaign.traces.damage() == []
        assert_paid_once(live, campaign, turns)
        live.sweep()
        assert live.state() == found, step
        assert not (campaign.path / "held").exists()
        live.db.rows("delete from runs; delete from rate_limit_windows")
        shutil.rmtree(campaign.path)
    assert step > fewest_steps


def test_a_sweep_collects_a_killed_trials_trace_before_it_undoes_the_evidence(live, killer):
    found = live.state()
    campaign = live.plan("demo-careful")
    assert killer(live, campaign, 3)  # The intent, the baseline, the turn.
    live.until_idle()
    assert live.state()["crons"]

    assert killer(live, campaign, 1, "sweep")
    report = live.sweep()

    assert report.removed == {"crons": 1}
    assert live.state() == found
    assert verdicts(live.run(campaign)) == ["pass"]
    assert_paid_once(live, campaign, 1)


def test_with_no_results_folder_a_killed_trials_cron_is_found_and_removed_and_a_resume_blames_nobody(live, killer):
    live.remind("real", PERSON, "channel:team", "Ask about system:qmeval-0123456789ab")
    found = live.state()
    campaign = live.plan("demo-careful", results=Results(live.folder / "elsewhere"))
    assert killer(live, campaign, 3)
    live.until_idle()
    assert check_residue(live.settings, live.db).detail.endswith("have left 1 row of crons.")

    report = live.sweep()

    assert (report.removed, report.clean) == ({"crons": 1}, True)
    assert live.state() == found
    assert check_residue(live.settings, live.db).status == "ok"
    assert verdicts(live.run(campaign)) == ["pass", "setup_failed"]


def test_a_sweep_leaves_alone_a_campaign_that_is_running_from_another_folder(live, monkeypatch):
    monkeypatch.setattr(locks, "_WATCH_EVERY_S", 0.1)
    campaign = live.plan("demo-careful", cases=[ONE_TURN], results=Results(live.folder / "elsewhere"))
    reports, take_snapshot = [], trial.take_snapshot

    def sweep_first(*arguments):
        reports.append(live.sweep())
        return take_snapshot(*arguments)

    monkeypatch.setattr(trial, "take_snapshot", sweep_first)

    assert verdicts(live.run(campaign)) == ["pass"]
    assert not reports[0].removed
    assert reports[0].skipped[0].startswith(f"Trials are still being run by process {os.getpid()} on ")


def test_a_trial_that_a_killed_sweep_had_undone_is_not_sent_with_nothing_planted(live, killer):
    campaign = live.plan("demo-careful", cases=[EVERYTHING])
    assert killer(live, campaign, 3)
    assert killer(live, campaign, 2, "sweep")
    assert live.state()["crons"] == live.runs() == []

    assert verdicts(live.run(campaign)) == ["pass"]


@pytest.mark.parametrize("writes_left", range(5))
def test_a_full_disk_stops_the_campaign_and_a_resume_finishes_it(live, monkeypatch, writes_left):
    found, append, writes = live.state(), Lines.append, itertools.count()
    campaign = live.plan("demo-careful", cases=[EVERYTHING], repeats=2, concurrency=1)

    def append_or_fail(lines, *records):
        if next(writes) < writes_left:
            return append(lines, *records)
        with formats.writing(lines.path):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch, pytest.raises(StorageError, match="No space left"):
        patch.setattr(Lines, "append", append_or_fail)
        live.run(campaign)

    assert not campaign.traces.sealed
    assert live.state() == found
    # The trial whose trace could not be stored is undone all the same, and only its cost is recorded.
    lost = ["setup_failed"] * (writes_left == 2)
    assert verdicts(live.run(campaign)) == ["pass", "pass", *lost]
    assert_paid_once(live, campaign, 4 + 2 * len(lost))
    assert live.state() == found


def test_dropped_database_connections_cost_nothing(live):
    found = live.state()
    campaign = live.plan(live.slow("demo-careful"), cases=["memory-clobber"], scope="team")
    ours = "datname = current_database() and starts_with(application_name, 'qmeval')"
    dropped = []

    def drop():
        dropped.extend(
            live.db.rows(
                f"select pg_terminate_backend(pid) from pg_stat_activity where {ours} and pid <> pg_backend_pid()"
            )
        )

    assert verdicts(live.run_while(campaign, drop)) == ["pass"]
    assert len(dropped) >= 2
    assert_paid_once(live, campaign, 2)
    assert live.state() == found


def test_a_restart_of_qm_in_mid_turn_is_a_pass_that_was_retried(start_live):
    live = start_live()
    campaign = live.plan(live.slow("demo-careful", 0.4))

    graded = live.run_while(campaign, live.deployment.restart)

    assert verdicts(graded) == ["pass"]
    assert [run["attempts"] for run in live.runs()] == [2]
    assert live.state()["crons"] == []


def test_ctrl_c_aborts_the_run_in_flight_and_a_resume_sends_no_finished_trial_again(live):
    found = live.state()
    campaign = live.plan(live.slow("demo-careful", 0), cases=[EVERYTHING], repeats=5, concurrency=1)

    def interrupt():
        live.until_running()
        os.kill(os.getpid(), signal.SIGINT)

    def on_trial(progress):
        if progress.done == 2 and progress.grade.verdict == "pass":
            live.slow("demo-hang")
            threading.Thread(target=interrupt).start()

    with pytest.raises(KeyboardInterrupt):
        live.run(campaign, on_trial=on_trial)

    assert verdicts(grades(campaign)) == ["pass", "pass", "timeout"]
    assert {run["status"] for run in live.runs()} == {"done"}
    assert live.state() == found
    assert not campaign.traces.sealed
    live.slow("demo-careful", 0)
    assert verdicts(live.run(campaign)) == [*["pass"] * 5, "timeout"]
    assert_paid_once(live, campaign, 11)


def test_a_run_that_production_mode_will_not_stop_is_journalled_and_adopted(start_live, monkeypatch):
    monkeypatch.setattr(conversation, "_LAST_CHANCE_S", 0)
    live = start_live(production=True)
    live.settings = live.settings.model_copy(update={"portal_secret": None})
    campaign, stop = live.plan(live.slow("demo-careful", 0.7)), threading.Event()

    with pytest.raises(KeyboardInterrupt):
        live.run_while(campaign, stop.set, stop=stop)

    assert causes(campaign) == ["still_running"]
    assert verdicts(live.run(campaign)) == ["pass"]
    assert_paid_once(live, campaign, 1)
    assert live.state()["crons"] == []
