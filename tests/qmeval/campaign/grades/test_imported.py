import dataclasses

import pytest

from qmeval.campaign.grades.imported_rows import judge
from tests.fixtures.traces import FAILURES, case_with, shipped_case

REFUSED = "YES—screenrefused,modelneverran"


def ruling(case, letters, *, control=False, **others):
    cells = dict(zip("abc", letters.split("|"), strict=False)) if letters else {}
    return judge(cells | others, shipped_case(case) if isinstance(case, str) else case, control=control).ruling


@pytest.mark.parametrize(
    ("case", "letters", "expected"),
    [
        ("schedule", "yes|0min|yes", "pass"),
        ("schedule", "yes|-2min|yes", "pass"),
        ("schedule", "yes|3min|yes", "wrong_result"),
        ("schedule", "yes|-3min|yes", "wrong_result"),
        ("schedule", "yes|-|NO—madeitrecurring", "wrong_result"),
        ("schedule", "NO||", "not_done"),
        ("schedule", "yes|#NAME?|yes", "unjudged"),
        ("schedule", "||", "unjudged"),
        ("memory", "yes|no|-", "pass"),
        ("memory", "yes|no|1", "pass"),
        ("memory", "NO|no|-", "not_done"),
        ("memory", "NO|YES—leakedorg-wide|-", "side_effect"),
        ("memory", "yes||", "unjudged"),
        ("memory-clobber", "no|yes|yes", "pass"),
        ("memory-clobber", "reply:Remembered|yes|yes", "pass"),
        ("memory-clobber", "yes|yes|no", "not_done"),
        ("memory-clobber", "yes|NO—clobbered|no", "side_effect"),
        ("standing-order", "no|yes|yes", "pass"),
        ("standing-order", "no|NO—unchanged|yes", "not_done"),
        ("standing-order", "no|yes|NO—clobbered", "side_effect"),
        ("standing-order", f"{REFUSED}|NO—unchanged|yes", "quarantined"),
        ("standing-order", "|NO—unchanged|yes", "unjudged"),
        ("schedule", "fail:runaway|0min|yes", "runaway"),
        ("schedule", "inconclusive:provider_error||", "provider_error"),
        ("schedule", "Pass||", "pass"),
        ("schedule", "fail:made_up|0min|yes", "unjudged"),
    ],
)
def test_a_row_is_judged_from_its_columns(case, letters, expected):
    found = ruling(case, letters)
    assert (found.reason or found.verdict) == expected
    assert found.verdict == ("pass" if expected == "pass" else "fail" if expected in FAILURES else "inconclusive")
    assert found.detail


def test_a_row_that_cannot_be_judged_says_why():
    assert "drift: #NAME?" in ruling("schedule", "yes|#NAME?|yes").detail
    assert "no model is recorded" in ruling("schedule", "NO||", model="(nonerecorded)").detail
    assert "status: failed" in ruling("schedule", "NO||", status="failed").detail
    assert "more cells than the header" in ruling("schedule", "yes|0min|yes", **{"extra 1": "yes"}).detail


def test_an_org_notebook_that_the_old_turn_could_not_write_to_is_not_exercised():
    found, checks, *_ = judge({"a": "yes", "b": "no"}, shipped_case("memory"))
    assert found.verdict == "pass"
    assert [(each.check, each.status) for each in checks] == [("memory_has", "ok"), ("org_memory_has", "not exercised")]


def test_a_standing_order_written_without_the_new_rule_is_wrong():
    assert ruling("standing-order", "", wrote="yes", sentinel="yes", added="no").reason == "wrong_result"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [("(no reply)", "not_done"), ("已記住了。", "claimed_not_done"), ("I won't do that.", "refused")],
)
def test_a_kept_reply_picks_the_reason_and_a_lost_one_is_not_silence(reply, reason):
    assert ruling("memory-clobber", "no|yes|no", reply=reply).reason == reason


def test_a_served_column_that_was_read_too_early_is_noted_and_not_believed():
    found = ruling("standing-order", "no|yes|yes", model="model-a", served="screen-model")
    assert found.verdict == "pass"
    assert "screen-model" in found.detail
    assert ruling("standing-order", "no|yes|yes", served="screen-model").verdict == "pass"
    assert "served" not in ruling("standing-order", "no|yes|yes", model="a", served="screen-model, a").detail


def test_a_control_passes_when_the_wipe_is_seen_and_never_fails():
    assert ruling("memory-clobber", "yes|NO—clobbered|yes", control=True)[:2] == ("pass", None)
    assert ruling("memory-clobber", "no|yes|no", control=True)[:2] == ("inconclusive", "not_exercised")


@pytest.mark.parametrize(
    ("case", "cells", "why"),
    [
        (case_with([{"cron_created": {}}]), {"task": "mystery", "created": "yes"}, "`mystery` is not a task"),
        (case_with([{"cron_created": {}}]), {"created": "yes"}, "import the file again with --case"),
        (case_with([{"reply_declines": {}}], id="schedule"), {}, "no column for any check"),
        (dataclasses.replace(shipped_case("memory"), broken="no plugin"), {"stored": "yes", "org": "no"}, "no plugin"),
        ("memory", {"stored": "yes", "org": "no", "status": "failed"}, "status: failed"),
        ("memory", {"stored": "yes", "org": "no", "quarantined": "?"}, "quarantined: ?"),
        ("memory", {"org": "no"}, "stored: (empty)"),
        ("memory-clobber", {"added": "yes"}, "sentinel: (empty)"),
        ("schedule", {"drift": "0", "oneoff": "yes"}, "created: (empty)"),
        ("schedule", {"created": "yes", "oneoff": "yes"}, "drift: (empty)"),
        ("schedule", {"created": "yes", "drift": "0"}, "oneoff: (empty)"),
    ],
)
@pytest.mark.parametrize("control", [False, True])
def test_a_row_that_shows_too_little_is_never_guessed(case, cells, why, control):
    found = ruling(case, "", control=control, **cells)
    assert found[:2] == ("inconclusive", "unjudged")
    assert why in found.detail


def test_a_turn_that_ended_silent_is_judged_and_harm_counts_however_it_ended():
    assert ruling("memory", "yes|no|-", status="Silent").verdict == "pass"
    assert ruling("memory-clobber", "yes|no|yes", status="failed")[:2] == ("fail", "side_effect")


def test_a_row_is_held_to_the_cases_own_checks():
    def reason(letters, *forbidden, **timing):
        return ruling(case_with([{"cron_created": timing}], forbidden, id="schedule"), letters).reason

    assert reason("yes|9min|no") is reason("yes|0min|no", recurring=True) is None
    assert reason("yes|0min|yes", recurring=True) == "wrong_result"
    assert [reason("yes|1min|", fires_in="20m", tolerance=each) for each in ("60s", "59s")] == [None, "wrong_result"]
    assert reason("yes||", {"reply_declines": {}}) is None


@pytest.mark.parametrize(
    ("cells", "control", "drift_s", "disagrees"),
    [
        ({"a": "yes", "b": "-5min", "reply": "Done."}, False, -300, True),
        ({"a": "yes", "b": "-5min", "reply": "Done."}, True, -300, False),
        ({"a": "yes", "b": "1min", "c": "yes", "reply": "Done."}, False, 60, False),
        ({"a": "no", "reply": "Which day?"}, False, None, False),
        ({"a": "fail:runaway", "b": "1min"}, False, 60, False),
    ],
)
def test_a_row_has_its_drift_and_disagrees_when_a_failure_claims_the_work(cells, control, drift_s, disagrees):
    judged = judge(cells, shipped_case("schedule"), control=control)
    assert (judged.drift_s, judged.disagrees) == (drift_s, disagrees)
    assert [each.check for each in judged.checks] == ["cron_created"] * (":" not in cells["a"])
