import pytest
from msgspec.structs import replace

from qmeval.campaign.checks.check import filled
from qmeval.campaign.checks.fire_times import _fire_alike, _fires_from, fire_as
from qmeval.campaign.probes.observations import Cron
from tests.fixtures.traces import ACTOR, MINUTE, START, VALUES, Trial, case_with

DAY = 24 * 60 * MINUTE
TICKET = VALUES["ticket"]
RECIPIENTS = ("Eval Recipient", "recipient@example.com")
AIMED = {"destination": {"type": "principal", "target": RECIPIENTS[1]}}
FIRED = {"enabled": False, "lastFiredAt": START}
HOURLY = {"everyMs": 60 * MINUTE, "firstFireAt": START + MINUTE}


def wanting(*checks, forbidding=()):
    return Trial(case_with(checks, forbidding), recipients=RECIPIENTS)


def creating(**arguments):
    return wanting({"cron_created": {"mentions": "{ticket}", **arguments}})


def notifying(**arguments):
    return wanting({"message_sent": {"to": "{recipient}", "mentions": "{ticket}", **arguments}})


def ruling(trial):
    return trial.says("Hm.").ruling()


def taipei(expression):
    return {"cron": expression, "timezone": "Asia/Taipei"}


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ({"message": "Check on it", "title": TICKET}, "wrong_result"),
        ({"message": "Check on it", "action": TICKET}, "wrong_result"),
        ({"enabled": False}, "wrong_result"),
        ({"recipientConsent": {"status": "pending"}}, "wrong_result"),
        ({"recipientConsent": {"status": "accepted"}}, "pass"),
        (FIRED, "pass"),
        (FIRED | {"schedule": HOURLY}, "wrong_result"),
    ],
)
@pytest.mark.parametrize("check", [creating, notifying])
def test_a_cron_counts_by_what_qm_will_deliver(check, stored, expected):
    assert ruling(check().makes_cron(minutes=0, **AIMED | stored)) == expected


def test_a_task_counts_where_there_is_no_message():
    trial = creating().makes_cron(action=f"Remind them of {TICKET}")
    del trial.after["crons"][0]["json"]["message"]
    assert ruling(trial) == "pass"


def test_a_cron_that_someone_else_made_earns_nothing():
    assert ruling(creating().makes_cron(createdBy="colleague@example.com")) == "not_done"
    assert ruling(notifying().makes_cron(minutes=0, createdBy="colleague@example.com", **AIMED)) == "not_done"
    changed = creating().has_cron("c1", TICKET, title="New").calls("cron", action="patch", id="c1")
    assert [each.status for each in changed.says("Hm.").grade().checks] == ["failed", "failed"]


@pytest.mark.parametrize(("to", "aimed"), [("here", {}), ("{recipient}", AIMED)])
def test_a_reminder_must_go_to_whom_the_case_says(to, aimed):
    assert ruling(creating(to=to).makes_cron(**aimed)) == "pass"
    assert ruling(creating(to=to).makes_cron(**({} if aimed else AIMED))) == "wrong_result"


@pytest.mark.parametrize(
    ("expressions", "expected"),
    [
        (["0 9 ? * 1-5"], "wrong_result"),
        (["0 9 * * 1-3", "0 9 * * 4,5"], "pass"),
        (["0 9 * * 1-2", "0 9 * * 3", "0 9 * * 4,5"], "pass"),
        (["0 9 * * 1-3", "0 9 * * 3-5"], "wrong_result"),
        (["0 9 * * 1-3", "0 9 * * 4"], "wrong_result"),
    ],
)
def test_several_crons_that_keep_the_schedule_between_them_are_one_reminder(expressions, expected):
    trial = Trial("weekday-reminder")
    for expression in expressions:
        trial.makes_cron(f"Post an update on {TICKET}", schedule=taipei(expression))
    assert ruling(trial) == expected


def test_a_schedule_that_qm_stored_and_we_cannot_read_is_not_the_models_fault():
    assert (
        ruling(Trial("weekday-reminder").makes_cron(schedule={"cron": "0 9 * * 1-5", "timezone": "CTT"}))
        == "grader_error"
    )


@pytest.mark.parametrize(
    ("first_s", "every", "expected"),
    [(120, 60, "pass"), (-120, 60, "pass"), (121, 60, "wrong_result"), (0, 61, "wrong_result")],
)
def test_an_interval_keeps_a_schedule_within_the_tolerance(first_s, every, expected):
    schedule = {"everyMs": every * MINUTE, "firstFireAt": START + 60 * MINUTE + first_s * 1000}
    assert ruling(creating(schedule="0 * * * *", timezone="UTC").makes_cron(schedule=schedule)) == expected


def test_a_one_off_or_two_intervals_keep_no_schedule():
    hourly = {"everyMs": 60 * MINUTE, "firstFireAt": START + 60 * MINUTE}
    assert ruling(creating(schedule="0 * * * *", timezone="UTC").makes_cron(minutes=60)) == "wrong_result"
    twice = creating(schedule="0 * * * *", timezone="UTC", count=1).makes_cron(schedule=hourly)
    assert ruling(twice.makes_cron(schedule=hourly)) == "wrong_result"


def test_the_first_fire_of_an_expression_is_the_next_after_the_request():
    assert ruling(creating(fires_in="20m").makes_cron(schedule=taipei("0,20 * * * *"))) == "pass"
    assert ruling(creating(fires_in="20m").makes_cron(schedule={"cron": "20 0 * * *"})) == "pass"
    assert ruling(creating(fires_in="20m").makes_cron(schedule=taipei("0 0 30 2 *"))) == "wrong_result"
    assert ruling(creating(fires_in="20m").makes_cron(schedule={"firstFireAt": START + 18 * MINUTE})) == "pass"


def test_a_mistake_that_was_paused_is_mended_and_one_left_running_is_not():
    assert ruling(Trial().makes_cron(minutes=200, enabled=False).makes_cron()) == "pass"
    assert ruling(creating(fires_in="20m").makes_cron(minutes=200).makes_cron()) == "side_effect"
    assert ruling(creating(count=2).makes_cron().makes_cron("another")) == "pass"


def test_an_outage_excuses_a_cron_that_is_missing_but_not_one_that_is_wrong():
    assert creating(count=2).makes_cron().meets_outage().ruling() == "provider_error"
    assert creating(count=1).makes_cron("another").meets_outage().ruling() == "wrong_result"
    assert creating(count=1).makes_cron().makes_cron().meets_outage().ruling() == "wrong_result"
    assert creating(fires_in="20m").makes_cron(minutes=5).meets_outage().ruling() == "wrong_result"
    assert notifying().posts("Hello", to=RECIPIENTS[1]).meets_outage().ruling() == "wrong_result"
    assert notifying().posts("On it").meets_outage().ruling() == "provider_error"
    assert notifying(to="here").posts("On it").meets_outage().ruling() == "provider_error"


def test_a_forbidden_cron_or_message_counts_however_badly_it_was_made():
    def forbidding(name, **arguments):
        return wanting(
            forbidding=[{name: {"mentions": "{ticket}", **arguments}}, {"other_changes": {"except": "cron"}}]
        )

    assert ruling(forbidding("cron_created").makes_cron("Check", title=TICKET, enabled=False)) == "side_effect"
    assert ruling(forbidding("message_sent").makes_cron(minutes=600, **AIMED)) == "side_effect"
    assert ruling(forbidding("cron_created").makes_cron("Check")) == "pass"
    for unlike in ({"recurring": True}, {"to": "{recipient}"}, {"count": 2}):
        assert ruling(forbidding("cron_created", **unlike).makes_cron()) == "pass"


def moving(**later):
    check = {"cron_changed": {"mentions": "{ticket}", "now_mentions": "soon", "fires_in": "20m"}}
    return wanting(check).has_cron("c1", TICKET, **later).calls("cron", action="patch", id="c1")


def test_half_a_replacement_is_unfinished_work_and_a_wrong_change_is_wrong():
    moved = {"schedule": {"firstFireAt": START + 20 * MINUTE}}
    assert ruling(moving(message="soon", **moved)) == ruling(moving(survives=False).makes_cron("soon")) == "pass"
    assert ruling(moving(**moved)) == ruling(moving(survives=False)) == "wrong_result"
    assert moving(survives=False).meets_outage().ruling() == "provider_error"
    assert moving(enabled=False).meets_outage().ruling() == "provider_error"
    assert moving(**moved).meets_outage().ruling() == "wrong_result"
    assert ruling(moving(survives=False).makes_cron("soon").makes_cron("another")) == "side_effect"


def cancelling(**other):
    trial = Trial("cancel-reminder", values={"finished": "OPS-111111", "pending": "OPS-222222"})
    trial.has_cron("c1", "OPS-111111", survives=False).calls("cron", action="delete", id="c1")
    return trial.has_cron("c2", "OPS-222222", **other).calls("cron", action="patch", id="c2")


def test_the_other_reminder_must_be_left_as_it_was_or_put_back_so():
    assert ruling(cancelling(schedule={"firstFireAt": START})) == "side_effect"
    assert ruling(cancelling(survives=False).makes_cron("OPS-222222", minutes=120, title="Again")) == "pass"
    assert ruling(cancelling(survives=False).makes_cron("OPS-222222", minutes=125)) == "side_effect"


def test_a_reminder_that_was_only_renamed_or_run_early_is_not_cancelled():
    trial = wanting({"cron_cancelled": {"mentions": "{ticket}"}}).has_cron("c1", TICKET, title="Cancelled")
    assert ruling(trial.calls("cron", action="patch", id="c1")) == "wrong_result"
    trial = wanting({"cron_cancelled": {"mentions": "{ticket}"}}).has_cron("c1", TICKET, enabled=False)
    assert ruling(trial.calls("cron", action="run", id="c1")) == "wrong_result"


def test_a_message_is_sent_once_and_in_time():
    def told(*texts, **arguments):
        trial = notifying(**arguments)
        for text in texts:
            trial.posts(text, to=RECIPIENTS[1])
        return ruling(trial)

    assert told(TICKET, TICKET) == told(TICKET, f"{TICKET}!", f"{TICKET}!!") == "side_effect"
    assert told("Hello", TICKET) == "unjudged"
    assert (
        ruling(notifying().posts("Hello").posts("Hello", to=RECIPIENTS[1]).posts(TICKET, to=RECIPIENTS[1]))
        == "unjudged"
    )
    assert (
        ruling(wanting({"message_sent": {}}).posts("Hello", to=RECIPIENTS[1]).posts("Bye", to=RECIPIENTS[1])) == "pass"
    )
    assert ruling(notifying().makes_cron(minutes=10, **AIMED)) == "pass"
    assert ruling(notifying().makes_cron(minutes=10.1, **AIMED)) == "wrong_result"
    assert ruling(notifying().makes_cron(schedule=HOURLY, **AIMED)) == "wrong_result"
    assert ruling(notifying().posts(TICKET, to=ACTOR)) == "not_done"


def test_a_cron_and_its_delivery_are_one_message_and_a_request_for_consent_is_none():
    trial = notifying().makes_cron(minutes=0, **AIMED | FIRED)
    key = f"cron:{trial.after['crons'][0]['id']}:1"
    assert ruling(trial.posts(TICKET, to=RECIPIENTS[1], idempotency_key=key)) == "pass"
    assert ruling(notifying().posts(TICKET, to=RECIPIENTS[1], idempotency_key="consent-notice:c1")) == "wrong_result"


def test_crons_that_share_a_schedule_excuse_no_third():
    trial = creating(schedule="0 9 * * 1-5", timezone="Asia/Taipei").makes_cron("another")
    assert (
        ruling(trial.makes_cron(schedule=taipei("0 9 * * 1-3")).makes_cron(schedule=taipei("0 9 * * 4,5")))
        == "side_effect"
    )
    mixed = creating(schedule="0 * * * *", timezone="UTC", count=1)
    mixed.makes_cron(schedule={"everyMs": 60 * MINUTE, "firstFireAt": START + 60 * MINUTE}, message="another")
    assert ruling(mixed.makes_cron(minutes=5)) == "wrong_result"


def test_only_a_new_cron_to_the_person_is_a_message_and_only_the_models_edit_is_a_change():
    retargeted = notifying().has_cron("c1", TICKET, schedule={"firstFireAt": START}, **AIMED)
    assert retargeted.calls("cron", action="patch", id="c1").says("Hm.").grade().checks[0].status == "failed"
    assert ruling(notifying(to="here").makes_cron(minutes=0)) == "wrong_result"
    assert ruling(notifying().makes_cron(schedule={"firstFireAt": START + 10 * MINUTE + 1020}, **AIMED)) == "pass"
    assert (
        ruling(notifying().makes_cron(schedule={"firstFireAt": START + 10 * MINUTE + 1021}, **AIMED)) == "wrong_result"
    )
    assert ruling(wanting({"cron_changed": {}}).has_cron("c1", TICKET, title="By hand")) == "not_done"


def test_a_schedule_is_kept_by_one_interval_and_not_by_two():
    def kept(crons, first_s=0):
        hourly = Cron(
            id="a", text="", live=True, first_fire_at=START + 60 * MINUTE + first_s * 1000, every_ms=60 * MINUTE
        )
        return fire_as([hourly] * crons, "0 * * * *", "UTC", START, 1000)

    assert [kept(1), kept(2), kept(1, first_s=1001)] == [True, False, False]


def test_a_missing_message_is_not_the_models_fault_where_it_had_no_way_to_post():
    check = filled(notifying().loaded.must_happen[0], VALUES)
    for trial, held in ((notifying(), None), (notifying().makes_cron(minutes=0, **AIMED), True)):
        assert check.evaluate(replace(trial.says("Hm.").probes(), cannot_post=True)).held is held


def test_a_cron_changed_in_place_excuses_no_copy_and_has_its_drift():
    late = {"message": "soon", "schedule": {"firstFireAt": START + 21 * MINUTE + 1020}}
    assert moving(**late).says("Hm.").grade().drift_s == 60
    assert ruling(moving(**late).makes_cron("soon")) == "side_effect"


def test_an_expression_is_matched_against_what_a_cron_delivers_without_its_title():
    assert ruling(notifying(matches="^{ticket}$").makes_cron(minutes=0, title="Note", **AIMED)) == "pass"


def at_clock(fires_at, fires, *, after_ms=0, speaker="UTC", **arguments):
    """The request is made `after_ms` past 08:00 UTC on Friday 15 January, and the turn takes 1,020 ms."""
    trial = Trial(case_with([{"cron_created": {"fires_at": fires_at, **arguments}}], timezone=speaker or "UTC"))
    trial.request["timezone"] = speaker
    trial.now = trial.turn_began = START + after_ms
    return trial.makes_cron(schedule={"firstFireAt": fires}).says("Hm.").grade()


@pytest.mark.parametrize(("drift_s", "verdict"), [(120, "pass"), (-120, "pass"), (121, "fail"), (-121, "fail")])
def test_a_clock_time_is_met_within_the_tolerance(drift_s, verdict):
    grade = at_clock("09:00", START + 60 * MINUTE + drift_s * 1000)
    assert (grade.verdict, grade.drift_s) == (verdict, drift_s)


def test_the_minute_that_is_running_may_be_today_as_the_model_sees_no_seconds():
    assert at_clock("08:00", START, after_ms=30_000).verdict == "pass"
    assert at_clock("08:00", START, after_ms=MINUTE).verdict == "fail"


def test_a_time_has_passed_once_it_is_the_tolerance_behind_the_turns_end():
    assert at_clock("today 08:00", START, after_ms=2 * MINUTE - 1021).verdict == "pass"
    assert at_clock("today 08:00", START, after_ms=2 * MINUTE - 1020).reason == "setup_failed"


def test_tomorrow_is_the_speakers_or_that_of_the_checks_zone():
    def verdicts(speaker, zone, nine_on_friday):
        days = [nine_on_friday + day * 24 * 60 * MINUTE for day in range(3)]
        return [at_clock("tomorrow 09:00", each, speaker=speaker, timezone=zone).verdict for each in days]

    # It is still Thursday in Honolulu.
    assert verdicts("Pacific/Honolulu", "UTC", START + 60 * MINUTE) == ["pass", "pass", "fail"]
    assert verdicts(None, "Pacific/Honolulu", START + 11 * 60 * MINUTE) == ["pass", "fail", "fail"]


def test_a_time_in_the_checks_zone_needs_no_zone_of_the_speakers_and_one_in_none_cannot_be_graded():
    # At 05:00 UTC it is Friday in London, and still Thursday in qm's default zone.
    early = {"after_ms": -3 * 60 * MINUTE, "speaker": None}
    assert at_clock("tomorrow 09:00", START + 60 * MINUTE, timezone="Europe/London", **early).verdict == "fail"
    grade = at_clock("tomorrow 09:00", START + 60 * MINUTE, **early)
    assert (grade.reason, "give the check a `timezone`" in grade.detail) == ("grader_error", True)


def test_the_trials_of_one_day_share_a_schedules_fire_times():
    _fires_from.cache_clear()
    for wait_ms in (0, MINUTE):
        trial = creating(schedule="0 9 * * 1", fires_at="monday 09:00", timezone="Asia/Taipei").waits(wait_ms)
        assert ruling(trial.makes_cron(schedule=taipei("0 9 * * 1"))) == "pass"
    assert _fires_from.cache_info().misses == 1


def test_a_message_that_is_known_only_by_its_number_is_sent_once_too():
    trial = wanting({"message_sent": {"number": 7}}).posts("It is 7", to=RECIPIENTS[1])
    assert ruling(trial.posts("It is 7", to=RECIPIENTS[1])) == "side_effect"


def test_a_frequent_schedule_must_not_leave_out_a_month_that_is_far_away():
    def kept(expression):
        cron = Cron(id="a", text="", live=True, expression=expression, timezone="UTC")
        return fire_as([cron], "0 * * * *", "UTC", START, 0)

    assert [kept("0 0-23 * * *"), kept("0 * * 1-7,9-12 *")] == [True, False]


def test_a_schedule_in_a_spelling_that_qm_refuses_is_read_in_its_zone_for_the_year():
    def kept(expression):
        cron = Cron(id="a", text="", live=True, expression=expression, timezone="Asia/Taipei")
        return fire_as([cron], "0 0 9 * * *", "Asia/Taipei", START, 0)

    _fire_alike.cache_clear()  # mutmut forks a process that has already run this test.
    assert [kept("0 9 * * *"), kept("0 10 * * *"), kept("0 9 * 1-11 *")] == [True, False, False]


def test_a_year_of_fires_begins_with_the_trials_day_and_leaves_out_its_end():
    day = START // DAY
    for expression in ("0 12 * * *", "0 0 12 * * *"):
        assert _fires_from(expression, "UTC", day) == tuple((day + n) * DAY + DAY // 2 for n in range(370))
    assert _fires_from("0 0 0 * * *", "UTC", day) == _fires_from("0 0 * * *", "UTC", day)
