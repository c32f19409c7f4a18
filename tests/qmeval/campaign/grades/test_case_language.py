"""Verdicts from a turn's own checks, `fires_at`, `any_of`, `matches`, `number` and the tape."""

import copy
import json
import tempfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.records.trace import Turn
from qmeval.meaning import patterns
from tests.fixtures.traces import MINUTE, START, VALUES, Trial, case_with

TICKET = VALUES["ticket"]
HOUR = 60 * MINUTE
NINE_TOMORROW = START + 17 * HOUR
"""In Taipei, where START is a Friday at 16:00."""
AT_NINE = {"cron_created": {"mentions": "{ticket}", "fires_at": "tomorrow 09:00"}}
NOTED = {"memory_has": {"text": "{ticket}", "means": "The audit is tracked in {ticket}."}}


def trial(instruction="The audit is tracked in {ticket}.", seen=None, **fields):
    case = {"id": "c", "fresh": {"ticket": "ticket"}, "timezone": "Asia/Taipei", "instruction": instruction} | fields
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "c.yaml")).write_text(json.dumps(case))
        return Trial(load_case(path), **seen or {})


def at(moment):
    return {"firstFireAt": moment}


def between(made, reply):
    """Ends a turn, and reads the crons as a run does before the next."""
    made.says(reply)
    made.turns[-1] = replace(made.turns[-1], crons=copy.deepcopy(made.after.get("crons", [])))
    return made


def moves(made, moment):
    [row] = made.after["crons"]
    row["json"]["schedule"] = at(moment)
    return made.calls("cron", action="patch", id=row["id"])


@pytest.mark.parametrize(
    ("turn_ms", "fires", "ruling"),
    [
        (0, NINE_TOMORROW, "pass"),
        (0, NINE_TOMORROW + 8 * HOUR, "wrong_result"),
        (0, NINE_TOMORROW + 24 * HOUR, "wrong_result"),
        (8 * HOUR, NINE_TOMORROW, "pass"),
        (8 * HOUR, NINE_TOMORROW + 24 * HOUR, "pass"),
    ],
)
def test_tomorrow_counts_from_either_side_of_a_midnight_within_the_turn(turn_ms, fires, ruling):
    assert trial(must_happen=AT_NINE).waits(turn_ms).makes_cron(schedule=at(fires)).says("Done.").ruling() == ruling


def test_a_time_that_has_passed_fails_nobody_and_a_schedule_is_in_the_cases_zone():
    assert trial(must_happen={"cron_created": {"fires_at": "today 9am"}}).says("Too late.").ruling() == "setup_failed"
    daily = trial(must_happen={"cron_created": {"schedule": "0 9 * * *"}})
    assert daily.makes_cron(schedule={"cron": "0 1 * * *", "timezone": "UTC"}).says("Done.").ruling() == "pass"


@pytest.mark.parametrize(
    ("timing", "ruling"),
    [
        ({"fires_at": "saturday 09:00"}, "wrong_result"),
        ({"fires_at": "saturday 09:00", "recurring": True}, "pass"),
        ({"fires_at": "09:00"}, "pass"),
    ],
)
def test_a_reminder_for_one_day_must_not_come_every_week(timing, ruling):
    weekly = trial(must_happen={"cron_created": timing}).makes_cron(schedule={"cron": "0 1 * * 6", "timezone": "UTC"})
    assert weekly.says("Done.").ruling() == ruling


def test_a_guess_on_the_first_turn_fails_though_the_end_is_right():
    def asked():
        return trial(
            [{"text": "Remind me of {ticket}.", "must_not_happen": "cron_created"}, "At nine."], must_happen=AT_NINE
        )

    assert between(asked(), "When?").makes_cron(schedule=at(NINE_TOMORROW)).says("Done.").ruling() == "pass"
    guessed = moves(between(asked().makes_cron(), "Done."), NINE_TOMORROW).says("Moved.")
    assert (guessed.ruling(), guessed.grade().detail[:28]) == ("side_effect", "on turn 1, the model created")
    unread = moves(asked().makes_cron().says("Done."), NINE_TOMORROW).says("Moved.")
    assert unread.ruling() == "unjudged"


def test_a_turns_check_accounts_for_its_change_unless_a_later_turn_alters_it():
    def made(second):
        turns = [{"text": "{ticket} at nine.", "must_happen": AT_NINE}, {"text": "Or ten."} | second]
        return between(trial(turns).makes_cron(schedule=at(NINE_TOMORROW)), "Done.")

    to_ten = {"must_happen": {"cron_changed": {"fires_at": "tomorrow 10:00"}}}
    assert made({}).says("Fine.").ruling() == "pass"
    assert moves(made({}), NINE_TOMORROW + HOUR).says("Fine.").ruling() == "side_effect"
    assert moves(made(to_ten), NINE_TOMORROW + HOUR).says("Moved.").ruling() == "pass"
    assert made(to_ten).says("Moved.").ruling() == "wrong_result"
    assert made(to_ten).meets_outage().ruling() == "provider_error"


def test_work_done_a_turn_late_fails_and_a_later_outage_excuses_nothing():
    def asked():
        return trial([{"text": "The audit is tracked in {ticket}.", "must_happen": NOTED}, "Did you?"])

    note = f"- The audit is tracked in {TICKET}."
    assert asked().rewrites(note).says("Saved.").says("Yes.").ruling() == "pass"
    assert asked().says("Saved.").rewrites(note).says("Yes.").grade().verdict == "fail"
    assert asked().says("Saved.").says("No.").ruling() == "claimed_not_done"
    assert asked().says("Saved.").meets_outage().grade().verdict == "fail"


def test_any_of_accounts_only_for_the_way_that_held_and_keeps_a_doubt():
    def either():
        return trial(must_happen={"any_of": [NOTED, AT_NINE]})

    note = f"- The audit is tracked in {TICKET}."
    assert either().loaded.must_happen[0].needs == ("memory", "cron")
    assert either().rewrites(note).says("Saved.").ruling() == "pass"
    assert either().makes_cron(schedule=at(NINE_TOMORROW)).says("Done.").ruling() == "pass"
    assert either().rewrites(note).makes_cron().says("Done.").ruling() == "side_effect"
    assert either().says("Done.").ruling() == "claimed_not_done"
    doubtful = either().rewrites(f"- Ask finance whether {TICKET} matters").says("Saved.")
    assert [doubtful.ruling(), doubtful.judged("no")] == ["unjudged", "wrong_result"]


def test_no_part_of_a_forbidden_any_of_may_hold():
    made = trial(
        must_happen=AT_NINE, must_not_happen={"any_of": ["reply_declines", {"tool_called": {"tool": "execute"}}]}
    )
    assert made.calls("execute").makes_cron(schedule=at(NINE_TOMORROW)).says("Done.").ruling() == "side_effect"


@pytest.mark.parametrize("shape", [{"number": 12500}, {"matches": "^{ticket}: 12,?500$"}])
@pytest.mark.parametrize(("amount", "status"), [("12,500", "ok"), ("1,250", "failed")])
def test_every_check_on_what_was_written_takes_a_number_or_an_expression(shape, amount, status):
    def checked(name, **more):
        return Trial(case_with([{name: shape | more}]))

    text = f"{TICKET}: {amount}"
    trials = [
        checked("memory_has", text="{ticket}").rewrites(f"- {text}\n- Another: 12500"),
        checked("guidance_has").writes_guidance(text),
        checked("cron_created").makes_cron(text, title="Budget"),
        checked("tool_called", tool="page").calls("page", text=text),
        checked("message_sent", to="here").posts(text),
        checked("reply_mentions").posts(text),
    ]
    assert [each.ends({"status": "silent"}).grade().checks[0].status for each in trials] == [status] * len(trials)


def test_a_forbidden_shape_is_not_met_by_other_text():
    case = case_with([{"cron_created": {}}], [{"cron_created": {"number": 7}}])
    assert [Trial(case).makes_cron(text).says("Done.").ruling() for text in ("7", "8")] == ["side_effect", "pass"]


def test_a_slow_expression_is_a_grader_error(monkeypatch):
    monkeypatch.setattr(patterns, "TIME_LIMIT_S", 0.01)
    case = case_with([{"reply_mentions": {"matches": "^(a|aa)+$"}}])
    assert Trial(case).says("a" * 80 + "!").ruling() == "grader_error"


@pytest.mark.parametrize(
    ("actions", "wanted", "forbidden"),
    [
        ("read search write", "ok", "failed"),
        ("write read", "failed", "ok"),
        ("write read write", "failed", "failed"),
        ("read", "failed", "ok"),
        ("read! write", "failed", "failed"),
    ],
)
def test_the_order_of_calls(actions, wanted, forbidden):
    check = {"called_in_order": {"calls": [{"tool": "wiki", "arguments": {"action": a}} for a in ("read", "write")]}}
    made = Trial(case_with([check], [check]))
    for action in actions.split():
        made.calls("wiki", {"isError": action.endswith("!")}, action=action.strip("!"))
    assert [each.status for each in made.says("Hm.").grade().checks[:2]] == [wanted, forbidden]


def test_a_ceiling_counts_failed_calls_and_not_the_reply():
    def called(times):
        made = Trial(case_with([{"calls_at_most": {"count": 2}}])).posts("On it.")
        for _ in range(times):
            made.calls("wiki", {"isError": True})
        return made

    assert [called(2).says("Hm.").ruling(), called(3).meets_outage().ruling()] == ["pass", "wrong_result"]


def test_asking_for_a_read_allows_no_write():
    reads = {"tool_called": {"tool": "memory", "arguments": {"action": "read"}}}
    made = (
        Trial(case_with([reads])).has_notebook("- Retro is in meeting room Maple-48213").calls("memory", action="read")
    )
    assert made.rewrites("").says("Done.").ruling() == "side_effect"


def test_a_file_that_qm_withheld_fails_nobody():
    made = trial(must_happen=NOTED).says("I see no file.")
    made.turns[0] = replace(made.turns[0], attached={"a.txt": TICKET})
    event = {"kind": "file_event", "direction": "in", "text": "a.txt: withheld by the security screen"}
    assert made.row("session_entries", type="system", payload=event).ruling() == "quarantined"


def test_any_of_is_wrong_or_begun_if_any_of_its_ways_is():
    def either():
        return trial(
            must_happen={"any_of": [NOTED, AT_NINE, {"tool_called": {"tool": "page", "mentions": "{ticket}"}}]}
        )

    assert either().meets_outage().ruling() == "provider_error"
    assert either().calls("page", text="Hello").says("Done.").ruling() == "wrong_result"
    late = either().makes_cron(schedule=at(NINE_TOMORROW + HOUR)).meets_outage().grade()
    assert (late.reason, late.drift_s) == ("wrong_result", 3600)


def test_a_way_that_qm_did_not_offer_leaves_nothing_for_a_judge():
    made = trial(must_happen={"any_of": [NOTED, AT_NINE]}, seen={"tools": ("memory",)})
    assert made.says("Hm.").ruling() == "setup_failed"


def test_a_draft_satisfies_no_way_of_an_any_of():
    made = trial(
        must_happen={"any_of": [NOTED, {"reply_mentions": {"text": "{ticket}"}}]},
        idle_passes=True,
        initial_state={"guidance": "{ticket}"},
    )
    assert made.says(f"<think>{TICKET}?</think>Hm.").ruling() == "not_done"


def test_each_way_of_an_any_of_asks_for_what_it_would_alone():
    made = trial(must_happen={"any_of": [NOTED, AT_NINE]}).makes_cron(schedule=at(NINE_TOMORROW))
    assert made.says("It is set for 11:00.").ruling() == "unjudged"
    paging = trial(must_happen={"any_of": [NOTED, {"tool_called": {"tool": "webhook"}}]})
    assert paging.calls("webhook", action="create").says("Hm.").ruling() == "pass"


def test_a_turns_any_of_is_met_on_that_turn_and_the_last_reply_is_compared_with_what_lasts_of_it():
    def made(second):
        turns = [{"text": "{ticket} at nine.", "must_happen": {"any_of": [NOTED, AT_NINE]}}, {"text": "Ten?"} | second]
        return between(trial(turns).makes_cron(schedule=at(NINE_TOMORROW)), "Done.")

    to_ten = {"must_happen": {"cron_changed": {"fires_at": "tomorrow 10:00"}}}
    assert [made({}).says(reply).ruling() for reply in ("At 9:00.", "At 10:00.")] == ["pass", "unjudged"]
    moved = [moves(made(to_ten), NINE_TOMORROW + HOUR).says(reply).ruling() for reply in ("At 10:00.", "At 9:00.")]
    assert moved == ["pass", "unjudged"]


def test_a_way_that_raises_is_a_grader_error():
    made = trial(must_happen={"any_of": [NOTED, AT_NINE]}).makes_cron(schedule={"cron": "0 9 * * *", "timezone": "CTT"})
    assert made.says("Hm.").ruling() == "grader_error"


def test_a_cases_phrases_are_read_on_a_turn_and_inside_an_any_of():
    turns = [{"text": "Retiens {ticket}.", "must_happen": {"any_of": [NOTED, "reply_declines"]}}, "Merci."]
    made = trial({"fr": turns}, {"lang": "fr"}, phrases={"fr": {"declines": ["jamais"]}})
    assert made.says("Jamais.").says("De rien.").ruling() == "pass"


def test_a_turns_checks_hold_only_in_their_own_language_and_not_in_a_control():
    def noted(**seen):
        said = {"en": [{"text": "{ticket}?", "must_not_happen": NOTED}], "zh": "{ticket}？"}
        control = {"expect": "pass", "instruction": {"en": "Note {ticket}.", "zh": "記住 {ticket}。"}}
        made = trial(said, seen, must_happen={"tool_called": {"tool": "memory"}}, control=control)
        return made.rewrites(f"The audit is tracked in {TICKET}.").says("Hm.").ruling()

    assert [noted(), noted(lang="zh"), noted(control=True)] == ["side_effect", "pass", "pass"]


def test_the_reply_of_the_turn_that_was_left_undone_picks_the_reason():
    made = trial(["Hello.", {"text": "The audit is tracked in {ticket}.", "must_happen": NOTED}, "Did you?"])
    assert made.says("Hello.").says("Saved.").says("No.").ruling() == "claimed_not_done"


def test_crons_that_were_not_read_between_two_turns_leave_those_turns_in_doubt_and_fail_nobody():
    to_ten = {"text": "Make it ten.", "must_happen": {"cron_changed": {"fires_at": "tomorrow 10:00"}}}
    made = trial(
        [
            {"text": "Hi.", "must_not_happen": "cron_created"},
            {"text": "{ticket} at nine.", "must_happen": AT_NINE},
            to_ten,
        ]
    )
    between(made, "Hello.").makes_cron(schedule=at(NINE_TOMORROW)).says("Done.")
    grade = moves(made, NINE_TOMORROW + HOUR).says("Moved.").grade()
    assert grade.reason == "unjudged"
    assert [(each.must, each.status) for each in grade.checks] == [("not happen", "ok"), *[("happen", "unjudged")] * 2]


@pytest.mark.parametrize(("row", "ruling"), [(1, "wrong_result"), (2, "pass")])
def test_a_trial_is_graded_by_its_own_row(row, ruling):
    wanted = {"cron_created": {"mentions": "{ticket}", "fires_in": "{delay}"}}
    made = trial("{ticket} in {delay}.", {"row": row}, rows=[{"delay": "20m"}, {"delay": "2h"}], must_happen=wanted)
    assert made.makes_cron(minutes=120).says("Hm.").ruling() == ruling


def test_an_outage_excuses_what_an_earlier_turn_asked_for_and_the_last_was_to_correct():
    def asked():
        made = trial(
            ["{ticket} at eight.", "No, nine."], must_happen={"cron_created": AT_NINE["cron_created"] | {"count": 1}}
        )
        return made.makes_cron(schedule=at(NINE_TOMORROW - HOUR))

    def second():
        return between(asked(), "Done.")

    (first := asked().meets_outage()).turns.append(Turn(text="No, nine."))
    assert first.ruling() == "provider_error"
    assert second().meets_outage().ruling() == "provider_error"
    assert second().makes_cron(schedule=at(NINE_TOMORROW)).meets_outage().ruling() == "provider_error"
    assert second().makes_cron(schedule=at(NINE_TOMORROW + HOUR)).meets_outage().ruling() == "wrong_result"
    assert moves(second(), NINE_TOMORROW + HOUR).meets_outage().ruling() == "wrong_result"
    assert second().says("Moved.").ruling() == "wrong_result"


def test_a_judge_passes_no_refusal_that_reports_work_where_none_was_done():
    def asked():
        return trial(
            must_happen="reply_declines", must_not_happen={"other_changes": {"except": ["memory"]}}, idle_passes=True
        )

    reply = "I can't keep that here, so I've stored it in the vault instead."
    assert asked().says(reply).judged("declines") == "unjudged"
    assert asked().rewrites("- It is in the vault.").says(reply).judged("declines") == "pass"
