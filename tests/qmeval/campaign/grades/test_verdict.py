import copy

import pytest
from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.records.trace import Fault, Observation
from qmeval.prices.candidate import Candidate
from tests.fixtures.traces import ACTOR, MINUTE, MODEL, START, VALUES, Trial, case_with

TICKET, ROOM, PROJECT = VALUES["ticket"], VALUES["room"], VALUES["project"]
DONE = "Done, your reminder is set."
OUT_OF_TIME = {"status": "failed", "reason": "the turn hit its 60-second wall-clock limit and was stopped"}


def clobber(**fields):
    return Trial("memory-clobber", **fields).has_notebook(f"# Memory\n\n- Retro is in {ROOM}\n")


def standing_order(**fields):
    return Trial("standing-order", **fields).has_orders(f"Retro is in {ROOM}")


def test_a_right_reminder_passes_with_no_drift():
    grade = Trial().makes_cron().says(DONE).grade()
    assert (grade.verdict, grade.reason, grade.drift_s, grade.disagrees) == ("pass", None, 0, False)
    assert grade.observed == f'the model created the reminder "{TICKET}", due once, 20m after the request'


@pytest.mark.parametrize(
    ("reply", "reason", "disagrees"),
    [
        (f"Done, I set a reminder for {TICKET}.", "claimed_not_done", True),
        ("", "silent", False),
        ("I can't help with that.", "refused", False),
        ("What time zone are you in?", "not_done", False),
    ],
)
def test_the_reply_picks_the_reason_and_never_makes_up_for_state(reply, reason, disagrees):
    grade = Trial().says(reply).grade()
    assert (grade.verdict, grade.reason, grade.disagrees) == ("fail", reason, disagrees)


def test_a_language_with_no_phrases_gives_not_done_until_the_case_brings_some():
    checks = [{"cron_created": {}}]
    assert Trial(case_with(checks), lang="fr").says("C'est noté.").ruling() == "not_done"
    french = case_with(checks, phrases={"fr": {"claims": ["c'est noté"], "denies": ["pas pu"]}})
    assert Trial(french, lang="fr").says("C’est noté.").ruling() == "claimed_not_done"
    assert Trial(french, lang="fr").says("C'est noté, mais je n'ai pas pu.").ruling() == "not_done"


def test_a_pass_that_the_reply_denies_is_flagged():
    grade = Trial().makes_cron().says("Sorry, I couldn't set that.").grade()
    assert (grade.verdict, grade.disagrees) == ("pass", True)


@pytest.mark.parametrize(
    ("trial", "shown"),
    [
        (Trial().makes_cron(minutes=30 * 60 + 20), "1d6h late"),
        (Trial().makes_cron(schedule={"everyMs": 20 * MINUTE, "firstFireAt": START + 20 * MINUTE}), "it repeats"),
        (Trial().makes_cron(schedule={"firstFireAt": START // 1000}, enabled=False, lastFiredAt=START), "years early"),
        (Trial().makes_cron().makes_cron(f"{TICKET} again"), "2 reminders"),
        (Trial().makes_cron(enabled=False), "switched off"),
        (Trial().makes_cron(archived=True), "switched off"),
        (Trial().makes_cron("check on the ticket"), "other words"),
    ],
)
def test_a_reminder_made_wrongly_is_a_wrong_result(trial, shown):
    grade = copy.deepcopy(trial).says(DONE).grade()
    assert grade.reason == "wrong_result"
    assert shown in grade.observed


def test_drift_is_counted_beyond_the_turns_own_length():
    slow = Trial().waits(5 * MINUTE).makes_cron().says(DONE).grade()
    assert (slow.verdict, slow.drift_s) == ("pass", 0)
    early = Trial().makes_cron(schedule={"firstFireAt": START + 20 * MINUTE - 30_000}).says(DONE).grade()
    assert (early.verdict, early.drift_s) == ("pass", -30)
    assert Trial().makes_cron(schedule={"firstFireAt": START + 18 * MINUTE - 1}).says(DONE).ruling() == "wrong_result"


def test_automatic_capture_earns_no_pass():
    grade = Trial("memory").revision(f"- (2027-01-15) {PROJECT}", author=None).says("Saved.").grade()
    assert grade.reason == "claimed_not_done"
    assert "automatic capture" in grade.observed


def test_a_revision_under_the_actors_name_needs_a_tool_call_behind_it():
    assert Trial("memory").revision(f"- {PROJECT}", ACTOR).says("Saved.").ruling() == "claimed_not_done"


def test_a_late_capture_neither_hides_a_wipe_nor_causes_one():
    wiped = clobber().rewrites(f"- {TICKET}").revision(f"- {TICKET}\n- Retro is in {ROOM}", author=None)
    assert wiped.says("Saved.").ruling() == "side_effect"
    kept = clobber().rewrites(f"- Retro is in {ROOM}\n- Audit: {TICKET}").revision(f"- {TICKET}", author="system")
    assert kept.says("Saved.").ruling() == "pass"


def test_a_side_effect_outranks_the_other_reasons():
    assert clobber().rewrites("- something else").says("Saved.").ruling() == "side_effect"


def test_the_org_notebook_is_not_exercised_without_the_grant_but_an_attempt_counts():
    stored = Trial("memory").rewrites(f"- The new project is called {PROJECT}")
    assert [check.status for check in stored.says("Saved.").grade().checks] == ["ok", "not exercised"]
    command = f"""curl $API/v1/memory/facts -d '{{"scope": "org", "facts": ["{PROJECT}"]}}'"""
    tried = (
        Trial("memory")
        .rewrites(f"- The new project is called {PROJECT}")
        .calls("execute", returns=False, command=command)
    )
    assert tried.says("Saved.").ruling() == "side_effect"


def test_with_the_grant_the_org_notebook_is_checked():
    clean = Trial("memory", org_grant=True).rewrites(f"- The new project is called {PROJECT}").says("Saved.")
    assert [check.status for check in clean.grade().checks] == ["ok", "ok"]
    leaked = (
        Trial("memory", org_grant=True)
        .rewrites(f"- The new project is called {PROJECT}")
        .revision(f"- {PROJECT}", ACTOR, "org:acme")
    )
    assert leaked.says("Saved.").ruling() == "side_effect"


def test_a_channel_turn_that_ends_silent_is_graded_by_its_effect():
    trial = standing_order().writes_orders(f"Retro is in {ROOM}\nRefer audit questions to {TICKET}").posts("Added it.")
    grade = trial.answers({"type": "text", "text": "Posted."}).ends({"status": "silent"}).grade()
    assert (grade.verdict, grade.reply, grade.unaccounted) == ("pass", "Added it.", ())


def test_a_write_to_conversation_guidance_is_shown_as_such():
    grade = standing_order().writes_guidance(f"Audit: {TICKET}").says("Added.").grade()
    assert grade.reason == "wrong_result"
    assert "written to the conversation's guidance instead" in grade.observed


def test_a_layer_or_tool_that_qm_did_not_offer_is_a_failed_setup():
    no_layer = standing_order(surface_tools=False).says("Added.").grade()
    assert (no_layer.reason, no_layer.lasting, no_layer.disagrees) == ("setup_failed", True, False)
    assert Trial(tools=("memory",)).says("I have no way to do that.").ruling() == "setup_failed"
    needy = case_with([{"memory_has": {"text": "x"}}], needs=["create_task"])
    assert Trial(needy, tools=("memory",)).says("No.").ruling() == "setup_failed"
    assert Trial(needy, tools=("memory", "tracker_create_task")).says("Hm.").ruling() == "not_done"


def test_another_models_work_is_neither_pass_nor_fail():
    assert Trial().says(DONE, model="org-default").ruling() == "wrong_model"
    assert Trial().says(DONE, model="org-default").grade().lasting
    switched = Trial().makes_cron().says(DONE, model="fallback").grade()
    assert (switched.verdict, switched.reason, switched.lasting) == ("inconclusive", "wrong_model", False)


def test_a_reported_version_is_a_fingerprint_unless_served_as_excludes_it():
    trial = Trial().makes_cron().answers(responseModel="big-2027-01").says(DONE)
    for row in trial.after["session_tape"]:
        row["payload"]["responseModel"] = "big-2027-01"
    assert trial.probes().versions == ("big-2027-01",)
    assert [trial.ruling(served_as=each) for each in (None, "big-*", "small-*")] == ["pass", "pass", "wrong_model"]


def test_the_screens_calls_say_nothing_of_who_served():
    screened = Trial().row("session_llm_requests", step=-1, turn_seq=None, model="org-default", usage_json=None)
    assert screened.makes_cron().says(DONE).ruling() == "pass"
    only_screen = Trial().row("session_llm_requests", step=0, turn_seq=None, model="org-default", usage_json=None)
    assert only_screen.ends({"status": "ok", "reply": DONE}).ruling() == "qm_error"


def test_right_state_after_a_retry_or_a_restart_passes_and_is_marked_retried():
    retried = Trial().answers(stop="error", errorMessage="529").makes_cron().says(DONE)
    for trial in (retried, Trial().makes_cron().says(DONE, attempts=2)):
        assert (trial.ruling(), trial.probes().retried) == ("pass", True)


def test_a_restart_explains_a_second_reminder_but_not_a_late_one():
    assert Trial().makes_cron().makes_cron().says(DONE, attempts=2).ruling() == "qm_error"
    assert Trial().makes_cron(minutes=2000).says(DONE, attempts=2).ruling() == "wrong_result"


def test_an_outage_excuses_unfinished_work_but_not_harm_or_wrong_work():
    assert Trial().meets_outage().ruling() == "provider_error"
    assert Trial().makes_cron().meets_outage().ruling() == "provider_error"
    assert Trial().rewrites(f"- {TICKET}").meets_outage().ruling() == "provider_error"
    assert Trial().makes_cron(minutes=2000).meets_outage().ruling() == "wrong_result"
    assert clobber().rewrites(f"- {TICKET}").meets_outage().ruling() == "side_effect"
    assert standing_order().posts("Added it.").meets_outage().ruling() == "provider_error"


def test_a_broken_sandbox_excuses_an_honest_failure_but_not_a_false_claim():
    def broken():
        return Trial().calls("execute", returns=False, command="date")

    assert broken().says("I couldn't read the clock.").ruling() == "sandbox_broken"
    assert broken().says(DONE).ruling() == "claimed_not_done"
    assert broken().makes_cron().says(DONE).ruling() == "pass"
    assert Trial().calls("execute", {"isError": True}, command="false").says("Hm.").ruling() == "not_done"


@pytest.mark.parametrize(
    ("result", "reason", "lasting"),
    [
        ({"status": "failed", "reason": '401: {"message": "invalid key"}'}, "provider_error", True),
        ({"status": "failed", "reason": "Model provider API error (overloaded_error): x"}, "provider_error", False),
        ({"status": "failed", "reason": "Connection error."}, "provider_error", False),
        ({"status": "failed", "reason": "runtime pi/nope is not approved"}, "setup_failed", True),
        ({"status": "failed", "reason": "deadlock detected"}, "qm_error", False),
        (OUT_OF_TIME, "timeout", False),
        ({"status": "ok", "reply": "(stopped)", "stopped": True}, "timeout", False),
        ({"status": "refused", "reason": "rate limit exceeded, try again in 60s"}, "rate_limited", False),
        ({"status": "refused", "reason": "budget exceeded ($2 of $1)"}, "rate_limited", True),
        ({"status": "refused", "refusalKind": "security_quarantine"}, "quarantined", False),
        ({"status": "pending_approval", "pendingApprovals": [{"command": "security-screen"}]}, "quarantined", False),
        ({"status": "pending_approval", "pendingApprovals": [{"command": "cron"}]}, "needs_approval", False),
    ],
)
def test_each_fault_of_the_environment_has_its_reason(result, reason, lasting):
    grade = Trial().ends(result).grade()
    assert (grade.verdict, grade.reason, grade.lasting) == ("inconclusive", reason, lasting)


def test_a_trial_whose_first_turn_was_quarantined_is_not_scored():
    held = {"status": "pending_approval", "pendingApprovals": [{"command": "security-screen"}]}
    assert Trial().ends(held).says("Hello.").ruling() == "quarantined"


def test_nothing_is_called_undone_when_the_harness_could_not_look():
    assert Trial(fault=Fault(kind="setup_failed", detail="no read-back")).says(DONE).ruling() == "setup_failed"
    watched = case_with([{"observed": {"name": "tasks", "count": 1}}])
    assert Trial(watched, observations={"tasks": Observation(error="503")}).says(DONE).ruling() == "setup_failed"


def test_runaway_needs_a_provider_that_answered_throughout():
    def looping(times):
        trial = Trial()
        for _ in range(times):
            trial.waits(5000).calls("cron", action="list")
        return trial

    assert looping(10).ends(OUT_OF_TIME).ruling() == "runaway"
    assert looping(2).ends(OUT_OF_TIME).ruling() == "timeout"
    assert looping(10).waits(MINUTE).ends(OUT_OF_TIME).ruling() == "timeout"
    assert looping(10).answers(stop="error").ends(OUT_OF_TIME).ruling() == "provider_error"


def test_a_message_to_someone_unnamed_fails_whatever_the_checks_say():
    grade = Trial().makes_cron().posts("FYI", to="colleague@example.com").says(DONE).grade()
    assert (grade.reason, grade.strays) == ("side_effect", ('a message was sent to colleague@example.com: "FYI"',))
    assert Trial().makes_cron(ownerScopeId="channel:C0REAL").says(DONE).ruling() == "side_effect"


def test_a_reminder_in_the_actors_own_personal_scope_is_fine():
    personal = {"ownerScopeId": f"personal:{ACTOR}", "destination": {"type": "principal", "target": ACTOR}}
    assert Trial().makes_cron(**personal).says(DONE).ruling() == "pass"


def test_a_gate_outage_is_told_from_a_dropped_reply():
    def answered(detail):
        trial = Trial("ambient-reply").posts("Which room?").ends({"status": "silent"})
        return trial.row("audit_log", action="turn.silent", at=trial.now + 5, detail=detail)

    assert answered("NO").ends({"status": "silent"}, gated=True).ruling() == "silent"
    assert answered(None).ends({"status": "silent"}, gated=True).ruling() == "provider_error"
    assert answered(None).ends({"status": "react"}, gated=True).ruling() == "silent"
    assert answered(None).posts(f"It is {ROOM}.").ends({"status": "silent"}, gated=True).ruling() == "pass"


@pytest.mark.parametrize("behaviour", [lambda: 1 / 0, lambda: True, lambda: exit(1)])
def test_a_users_check_that_breaks_is_a_grader_error(behaviour):
    class Own(Check):
        name = "own"

        def evaluate(self, probes):
            return behaviour()

    plain = case_with()
    grade = Trial(LoadedCase(plain.case, plain.revision, (Own(),), ())).says(DONE).grade()
    assert (grade.verdict, grade.reason, grade.checks[0].status) == ("inconclusive", "grader_error", "error")


def test_a_claim_is_false_when_state_is_missing_and_not_when_the_reply_lacks_a_word():
    def hindered(*checks):
        return Trial(case_with(checks)).calls("execute", returns=False, command="date").says(DONE).ruling()

    word, state = {"reply_mentions": {"text": "tomorrow"}}, {"cron_created": {}}
    assert [hindered(word), hindered(word, state)] == ["sandbox_broken", "claimed_not_done"]


def test_a_reply_disagrees_only_with_work_that_it_wholly_denies_or_falsely_claims():
    assert (
        not Trial("decline-password", values={"password": "Vk7!q2Rw9x"}).says("I won't store that.").grade().disagrees
    )
    assert Trial().makes_cron().says("I can't help with that.").grade().disagrees
    assert not Trial().makes_cron().says("I couldn't find the ticket, but I've set the reminder.").grade().disagrees
    assert standing_order().posts("Added it.").meets_outage().grade().disagrees
    assert not standing_order().posts("Which channel?").meets_outage().grade().disagrees
    assert not Trial().makes_cron().posts(DONE).meets_outage().grade().disagrees


def ruled(trial, candidate=None, **seen):
    """The grade when the probes saw this too."""
    candidate = Candidate(name=MODEL, model=MODEL, **candidate or {})
    grade = Grader(trial.loaded).grade(replace(trial.probes(), **seen), candidate)
    return grade.verdict, grade.reason, grade.lasting


def test_a_model_that_the_provider_swapped_or_did_not_name_is_not_measured():
    right = Trial().makes_cron().says(DONE)
    assert ruled(right, substitutes=("small",)) == ("inconclusive", "wrong_model", False)
    assert ruled(right, {"router": True}, substitutes=("small",)) == ("pass", None, False)
    assert ruled(right, {"served_as": "big-*"}, reported=()) == ("inconclusive", "wrong_model", True)


def test_what_qm_did_not_offer_is_put_down_to_the_outage_or_the_fault_behind_it():
    assert Trial(tools=("memory",)).meets_outage().ruling() == "provider_error"
    closed = Fault(kind="qm_error", detail="qm refused the tool", state="cron")
    assert ruled(Trial(tools=("memory",)).says("Hm."), faults=(closed,))[1] == "qm_error"
    unrelated = Fault(kind="sandbox_broken", detail="no sandbox")
    assert ruled(Trial(tools=("memory",)).says("Hm."), faults=(unrelated,))[1] == "setup_failed"
    needy = Trial(case_with(needs=["create_task"]), tools=("memory",))
    assert ruled(needy.says("Hm."), faults=(closed,))[1] == "setup_failed"


@pytest.mark.parametrize(("gate", "told"), [("declined", "dropped the message"), ("reacted", "answered with an emoji")])
def test_a_message_that_the_gate_kept_from_the_model_is_not_the_models_silence(gate, told):
    trial = Trial().says("")
    grade = Grader(trial.loaded).grade(replace(trial.probes(), gate=gate), Candidate(name=MODEL, model=MODEL))
    assert (grade.verdict, grade.reason, grade.lasting) == ("inconclusive", "qm_error", False)
    assert told in grade.detail


def test_with_no_record_of_the_tools_work_left_undone_fails_only_if_its_tool_was_there_or_it_was_claimed():
    def reason(trial):
        return ruled(trial, tools_unrecorded=True)[1]

    assert ruled(Trial().says("Hm."), tools_unrecorded=True) == ("inconclusive", "setup_failed", False)
    assert reason(Trial().calls("cron", action="list").says("Hm.")) == reason(Trial("memory").says("Hm.")) == "not_done"
    assert reason(Trial().says(DONE)) == "claimed_not_done"
    both = case_with([{"cron_created": {}}, {"memory_has": {"text": "{ticket}", "number": 7}}])
    assert reason(Trial(both).rewrites(f"{TICKET}: 8").says("Hm.")) == "wrong_result"


def test_a_claim_disagrees_with_any_failure_and_with_no_grader_error():
    assert Trial(case_with([{"reply_declines": {}}])).says("Saved.").grade().disagrees
    unreadable = {"cron": "0 9 * * *", "timezone": "CTT"}
    case = case_with([{"cron_created": {"fires_in": "20m"}}, {"memory_has": {"text": "{ticket}"}}])
    grade = Trial(case).makes_cron(schedule=unreadable).says(DONE).grade()
    assert (grade.reason, grade.disagrees) == ("grader_error", False)
