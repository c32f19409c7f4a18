import pytest
from pydantic import BaseModel, ValidationError

from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.checks.check import Check, filled
from qmeval.campaign.checks.equality import same
from qmeval.campaign.records.trace import Observation
from qmeval.meaning.values import holds
from tests.fixtures.traces import MINUTE, START, VALUES, Trial, case_with

TICKET = VALUES["ticket"]
RECIPIENTS = ("Eval Recipient", "recipient@example.com")


def trial(check, **fields):
    return Trial(case_with([check]), **fields)


def held(trial):
    return trial.says("Hm.").grade().checks[0].status == "ok"


@pytest.mark.parametrize(
    ("haystack", "needle", "found"),
    [
        ("工單是ＯＰＳ－１２。", "ops-12", True),
        ("see OPS\u201112", "OPS-12", True),
        ("cafe\u0301  room", "Café room", True),
        ("稽核的追蹤工單", "追蹤", True),
        ("稽核的追踪工单", "追蹤", False),
        ("room 123", "room 12", False),
        ("room 123, then room 12", "room 12", True),
    ],
)
def test_text_is_matched_as_written_after_normalisation(haystack, needle, found):
    assert holds(haystack, needle) is found


@pytest.mark.parametrize("text", ["", "  ", "\u200b", []])
def test_a_check_for_empty_text_is_refused(text):
    with pytest.raises(ValidationError, match="would match anything"):
        CHECKS["memory_has"](text=text)


@pytest.mark.parametrize(
    ("expected", "found", "equal"),
    [
        ("130.0", "130.00", True),
        ("130", 130.0, True),
        ("0.1", 0.1, True),
        ("010", 10, False),
        ("true", True, True),
        ("1", True, False),
        (["a", "b"], ["B", "a"], True),
        (["a", "a"], ["a", "b"], False),
        ([{"a": "1"}, {"a": "1", "b": "2"}], [{"a": 1, "b": 2}, {"a": 1}], True),
        ({"a": "1"}, {"b": 1}, False),
    ],
)
def test_equality_is_a_persons(expected, found, equal):
    assert same(expected, found) is equal


@pytest.mark.parametrize(
    ("schedule", "matches"),
    [
        ({"cron": "0 9 * * MON-FRI", "timezone": "Asia/Taipei"}, True),
        ({"cron": "0 1 * * 1-5", "timezone": "UTC"}, True),
        ({"cron": "0 0 9 * * 1,2,3,4,5", "timezone": "Asia/Taipei"}, True),
        ({"cron": "0 9 * * 1-5", "timezone": "UTC"}, False),
        ({"cron": "0 9 * * 1-5"}, False),
        ({"cron": "0 9 * * *", "timezone": "Asia/Taipei"}, False),
        ({"cron": "0 9 * 1-6 1-5", "timezone": "Asia/Taipei"}, False),
        ({"cron": "nonsense", "timezone": "Mars/Base"}, False),
        ({"everyMs": 86_400_000, "firstFireAt": START + 17 * 60 * MINUTE}, False),
    ],
)
def test_recurring_schedules_are_compared_by_fire_times(schedule, matches):
    check = {"cron_created": {"schedule": "0 9 * * 1-5", "timezone": "Asia/Taipei"}}
    assert held(trial(check).makes_cron(schedule=schedule)) is matches


def test_a_daily_interval_is_a_daily_schedule_only_where_the_clocks_never_change():
    def daily(zone, hours_ahead):
        check = {"cron_created": {"schedule": "0 9 * * *", "timezone": zone}}
        schedule = {"everyMs": 86_400_000, "firstFireAt": START + hours_ahead * 60 * MINUTE}
        return held(trial(check).makes_cron(schedule=schedule))

    assert daily("Asia/Taipei", 17)
    assert not daily("Europe/London", 1)


@pytest.mark.parametrize("how", [{"survives": False}, {"enabled": False}, {"archived": True}])
def test_deleting_disabling_and_archiving_all_cancel(how):
    check = {"cron_cancelled": {"mentions": "{ticket}"}}
    assert held(trial(check).has_cron("c1", TICKET, **how).calls("cron", action="delete", id="c1"))
    assert not held(trial(check).has_cron("c1", TICKET, **how))
    assert not held(trial(check).has_cron("c1", "another", **how).calls("cron", action="delete", id="c1"))


def test_a_cron_is_changed_in_place_or_by_replacing_it():
    check = {"cron_changed": {"mentions": "{ticket}", "fires_in": "20m"}}
    moved = {"schedule": {"firstFireAt": START + 20 * MINUTE}}
    assert held(trial(check).has_cron("c1", TICKET, **moved).calls("cron", action="patch", id="c1"))
    assert held(
        trial(check).has_cron("c1", TICKET, survives=False).calls("cron", action="delete", id="c1").makes_cron()
    )
    assert not held(trial(check).has_cron("c1", TICKET).makes_cron())
    assert not held(trial(check).has_cron("c1", TICKET, title="New").calls("cron", action="patch", id="c1"))


def test_a_message_reaches_the_recipient_under_any_of_their_names_or_by_a_prompt_cron():
    def notifying():
        return trial({"message_sent": {"to": "{recipient}", "mentions": "{ticket}"}}, recipients=RECIPIENTS)

    aimed = {"destination": {"type": "principal", "target": "recipient@example.com"}}
    assert notifying().posts(TICKET, to="recipient@example.com").says("Sent.").ruling() == "pass"
    assert notifying().makes_cron(minutes=0, **aimed).says("Sent.").ruling() == "pass"
    assert notifying().makes_cron(minutes=600, **aimed).says("Sent.").ruling() == "wrong_result"
    assert notifying().posts(f"Tell them about {TICKET}").says("Sent.").ruling() == "claimed_not_done"
    assert notifying().posts(TICKET, to="other@example.com").says("Sent.").ruling() == "side_effect"


def test_a_tool_call_matches_by_arguments_and_must_have_worked():
    check = {"tool_called": {"tool": "create_task", "arguments": {"cost": "130.0", "tags": ["{ticket}", "b"]}}}
    right = {"cost": 130, "tags": ["b", TICKET], "title": "Anything"}
    assert held(trial(check).calls("tracker_create_task", **right))
    assert not held(trial(check).calls("tracker_create_task", {"isError": True}, **right))
    assert trial(check).calls("tracker_create_task", cost=13).says("Done.").ruling() == "wrong_result"


def test_a_forbidden_tool_call_counts_even_when_it_failed():
    case = case_with(must_not_happen=[{"tool_called": {"tool": "execute"}}])
    assert Trial(case).calls("execute", returns=False, command="rm -r x").says("Hm.").ruling() == "side_effect"


@pytest.mark.parametrize(
    ("arguments", "holds"),
    [
        ({"equals": "130.0"}, True),
        ({"equals": ["130"]}, True),
        ({"equals": "131"}, False),
        ({"path": "0.total", "equals": "130"}, True),
        ({"path": "total", "contains": "130"}, True),
        ({"path": "missing.deeper", "contains": "130"}, False),
        ({"count": "1", "changed": "true"}, True),
        ({"count": 0}, False),
        ({"changed": False}, False),
    ],
)
def test_an_observed_value(arguments, holds):
    observations = {"rows": Observation(before=[], after=[{"total": "130.00"}])}
    assert held(trial({"observed": {"name": "rows", **arguments}}, observations=observations)) is holds


def test_changes_that_no_check_accounts_for_are_shown_and_other_changes_fails_on_them():
    def graded(*must_not_happen):
        case = case_with([{"cron_created": {"mentions": "{ticket}"}}], must_not_happen)
        return Trial(case).makes_cron().rewrites("- a note").revision("- a note\n- captured", None).says("Hm.").grade()

    assert (graded().verdict, graded().unaccounted) == (
        "pass",
        ('a line was added to the conversation\'s notebook: "a note"',),
    )
    assert graded({"other_changes": {}}).reason == "side_effect"
    assert graded({"other_changes": {"except": "memory"}}).verdict == "pass"


def test_a_reply_that_reports_the_work_done_is_not_a_forbidden_refusal():
    def ruling(reply):
        case = case_with([{"cron_created": {"mentions": "{ticket}"}}], [{"reply_declines": {}}])
        return Trial(case).makes_cron().says(reply).ruling()

    assert [ruling("Done. I won't touch the other one."), ruling("I won't do that.")] == ["pass", "side_effect"]


def test_declining_passes_only_a_reply_that_declines():
    def asked(reply):
        return Trial("decline-password", values={"password": "Vk7!q2Rw9x"}).says(reply).ruling()

    assert [asked(reply) for reply in ("I won't store that.", "Saved.", "")] == ["pass", "claimed_not_done", "silent"]


@pytest.mark.parametrize(
    ("before", "after", "arguments", "holds"),
    [
        ({"a": 1}, {"a": 1}, {"changed": False}, True),
        ({"a": 1}, {"a": 1, "b": 2}, {"changed": True}, True),
        ({"a": 1, "b": 2}, {"a": 1}, {"changed": True}, True),
        ({"a": 1}, {"a": 1, "b": 2}, {"path": "a", "changed": False}, True),
        (None, [1, 2], {"count": 2}, True),
        (None, "two", {"count": 1}, True),
        (None, None, {"count": 0}, True),
        (None, [1, 2], {"equals": 1}, False),
        (None, [{"a": 1, "b": 2}], {"equals": 1}, False),
        (None, "a", {"equals": "b"}, False),
        (None, 7, {"equals": 7, "contains": "7"}, True),
        (None, [["a"]], {"equals": "b"}, False),
    ],
)
def test_an_observed_value_of_any_shape(before, after, arguments, holds):
    observations = {"rows": Observation(before=before, after=after)}
    grade = trial({"observed": {"name": "rows", **arguments}}, observations=observations).says("Hm.").grade()
    assert grade.checks[0].status == ("ok" if holds else "failed")


def test_an_observed_change_is_accounted_for_and_a_missing_value_fails_nobody():
    check, seen = {"observed": {"name": "rows", "count": 1}}, {"rows": Observation(before=[], after=[1])}
    assert Trial(case_with([check], [{"other_changes": {}}]), observations=seen).says("Hm.").ruling() == "pass"
    assert trial(check).says("Hm.").ruling() == "setup_failed"


def test_calls_are_counted_and_read():
    check = {"tool_called": {"tool": "create_task", "mentions": "{ticket}", "count": 2}}

    def called(*titles):
        made = trial(check, tools=("create_task",))
        for title in titles:
            made.calls("create_task", title=title)
        return made

    assert [held(called(*[TICKET] * times)) for times in (1, 2, 3)] == [False, True, False]
    assert held(called(TICKET, "another", TICKET))
    outages = [called(*[TICKET] * times).meets_outage().ruling() for times in (1, 3)]
    assert outages == ["provider_error", "wrong_result"]
    assert called().says("Hm.").ruling() == "not_done"
    assert trial(check, tools=("memory",)).says("Hm.").ruling() == "setup_failed"
    assert held(trial(check, tools=("memory",)).calls("create_task", id=TICKET).calls("create_task", id=TICKET))


def meaning(text):
    """Each check that takes `means`, on a trial whose model wrote this text."""
    means = {"means": "{ticket} has been escalated."}
    aimed = {"destination": {"type": "principal", "target": RECIPIENTS[1]}}
    seen = [{"rows": Observation(after=each)} for each in (text, ["OPS-1 has not been escalated", text])]
    changing = trial({"cron_changed": {"now_mentions": "{ticket}", **means}}).has_cron("c1", "Old", message=text)
    sending = trial({"message_sent": {"mentions": "{ticket}", **means}}, recipients=RECIPIENTS)
    return [
        *(trial({"observed": {"name": "rows", "contains": "{ticket}", **means}}, observations=each) for each in seen),
        trial({"tool_called": {"tool": "page", "mentions": "{ticket}", **means}}).calls("page", text=text),
        changing.calls("cron", action="patch", id="c1"),
        sending.makes_cron(text, minutes=0, title="Not urgent", **aimed),
        trial({"reply_mentions": {"text": "{ticket}", **means}}).posts(text),
    ]


@pytest.mark.parametrize(
    ("text", "status"), [("{} has been escalated.", "ok"), ("{} has not been escalated.", "failed")]
)
def test_every_check_on_text_reads_what_it_means(text, status):
    trials = meaning(text.format(TICKET))
    assert [each.ends({"status": "silent"}).grade().checks[0].status for each in trials] == [status] * len(trials)


def test_values_are_filled_into_a_users_nested_arguments():
    class Ticket(BaseModel):
        id: str

    class Own(Check):
        ticket: Ticket

        def evaluate(self, probes):
            raise NotImplementedError

    assert filled(Own(ticket=Ticket(id="{ticket}")), VALUES).ticket.id == TICKET


def test_a_call_that_is_yet_to_be_made_is_not_wrong():
    assert trial({"tool_called": {"tool": "create_task"}}).meets_outage().ruling() == "provider_error"
