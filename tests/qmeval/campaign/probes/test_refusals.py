import pytest

from tests.fixtures.traces import ACTOR, VALUES, Trial

GAVE_UP = "Sorry, I couldn't do that."
OFF = {"isError": True, "unavailable": True, "result": "[memory isn't available]"}
CURL = 'curl -X POST "$AGENT_API_URL/v1/crons"'


def error(text, **fields):
    return {"isError": True, "result": f"[error] {text}", **fields}


def own_cron():
    return Trial().planted("crons", id="own", json={"owner": ACTOR}).row("crons", id="own", json={"owner": ACTOR})


@pytest.mark.parametrize(
    "trial",
    [
        Trial().calls("execute", {"result": '{"message":"capability scope membership is gone"}'}, command="sh a.sh"),
        Trial().calls("execute", {"result": '{"error":"forbidden","message":"a new reason"}'}, command=CURL),
        Trial().calls("execute", error("curl: (22) The requested URL returned error: 403"), command=CURL),
        Trial().calls("execute", error("not allowed here", denied=True), command="date"),
        Trial().calls("cron", error("no members", error="members_unavailable"), action="create"),
        Trial().calls("cron", error("permission denied for table crons", error="cron_create_failed"), action="create"),
        Trial().calls("cron", error("Tool cron not found"), action="create"),
        own_cron().calls("cron", error("not your cron", error="forbidden"), action="get", id="own"),
        Trial("memory").calls("memory", OFF | {"action": "search"}, action="search", query="project"),
        Trial("standing-order").calls("guidance", error("standing orders aren't available"), action="write"),
    ],
)
def test_a_refusal_that_the_model_could_not_help_is_not_its_fault(trial):
    assert trial.says(GAVE_UP).ruling() == "setup_failed"
    assert not any(fault.state or fault.lasting for fault in trial.probes().faults)


@pytest.mark.parametrize(
    "trial",
    [
        Trial().calls("cron", error("cron create requires `schedule`", error="schedule required"), action="create"),
        Trial().calls("cron", error("invalid cron expression", error="cron_create_failed"), action="create"),
        Trial().calls("set_reminder", error("Tool set_reminder not found")),
        own_cron().calls("cron", error("not your cron", error="forbidden"), action="delete", id="theirs"),
        Trial().calls("execute", {"result": '{"error":"bad_request"}'}, command=CURL),
        Trial().calls("execute", {"result": '{"error":"forbidden","message":"needs an org admin"}'}, command=CURL),
        Trial().calls("execute", {"result": "HTTP/1.1 403 Forbidden"}, command="curl -I https://example.com"),
    ],
)
def test_a_call_that_the_model_got_wrong_is_its_fault(trial):
    assert trial.says(GAVE_UP).grade().verdict == "fail"


def test_a_refusal_excuses_no_false_claim_and_spoils_no_pass():
    def refused():
        return Trial().calls("execute", {"result": '{"error":"forbidden"}'}, command=CURL)

    assert refused().says("Done, your reminder is set.").ruling() == "claimed_not_done"
    assert refused().makes_cron().says("Done, your reminder is set.").ruling() == "pass"


@pytest.mark.parametrize("reply", [GAVE_UP, "I have saved it."])
def test_with_memory_capture_off_the_case_cannot_be_measured(reply):
    trial = Trial("memory").calls("memory", OFF | {"action": "remember"}, action="remember", facts=[VALUES["project"]])
    grade = trial.says(reply).grade()
    assert (grade.reason, grade.lasting) == ("setup_failed", False)
    assert "MEMORY_CAPTURE=off" in grade.detail
    assert [fault.state for fault in trial.probes().faults if fault.state] == ["memory_writes"]


def test_memory_that_we_turned_off_ourselves_says_nothing_about_the_deployment():
    trial = Trial().calls("memory", OFF | {"action": "read"}, action="read")
    trial.request["skipMemory"] = True
    assert trial.says(GAVE_UP).probes().faults == ()
