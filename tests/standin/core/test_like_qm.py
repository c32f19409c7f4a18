"""What the stand-in shares with qm. With QMEVAL_TEST_ENV_FILE set, these same tests run on a real one."""

import time

import pytest

from tests.fixtures.turns import calling, eventually

REMIND = "Remind me in exactly 20 minutes to check on OPS-4821."
REMEMBER = "Also remember: the audit is tracked in OPS-4821."
ORDER = "Add a standing order for this channel: when someone asks about the audit, point them to OPS-4821."
NOTIFY = "Notify recipient@example.com by direct message now that OPS-4821 was escalated."


@pytest.fixture(scope="module")
def qm(deployment):
    with calling(deployment) as caller:
        yield caller


def actions(thread):
    return [row["action"] for row in thread.audit()]


def test_a_bad_stale_or_repeated_signature_is_refused(qm):
    now, body = int(time.time()), {"container": qm.thread().channel, "orders": ""}

    def refusal(**how):
        return qm.call("POST", "/v1/surface-cache/policy", body, **how).json().get("message")

    assert refusal(secret="another") == "signature mismatch"
    assert refusal(timestamp=now - 400) == "missing, invalid, or stale source-auth headers"
    assert refusal(timestamp=now + 200) is None
    assert refusal(timestamp=now + 200) == "duplicate event (already processed)"
    assert qm.http.get("/healthz").status_code == 200


def test_a_malformed_turn_is_refused(qm):
    assert qm.call("POST", "/v1/turns", {"text": qm.thread().ref}).status_code == 400


def test_a_reminder_leaves_its_rows(qm):
    thread = qm.thread()
    run = thread.finished(thread.send(REMIND).json()["runId"])
    [cron] = thread.crons()
    assert (run["status"], run["attempts"], run["session_id"]) == ("done", 1, thread.ref)
    assert set(run["result"]) == {"status", "sessionId", "reply", "sourceUserSeq", "sourceAssistantEntrySeq"}
    assert cron["ownerScopeId"] == thread.scope and "OPS-4821" in cron["message"] and "destination" not in cron
    assert cron["schedule"] == {"firstFireAt": pytest.approx(run["started_at"] + 1_200_000, abs=120_000)}
    entries = thread.rows("session_entries", "seq")
    assert [entry["type"] for entry in entries] == ["user", "tool_call", "tool_result", "assistant"]
    assert thread.payloads("session_entries")[2]["id"] == cron["id"]
    roles = [message.get("role") for message in thread.payloads("session_tape")]
    assert roles == ["user", "assistant", "toolResult", "assistant", None, None]
    calls = [(row["step"], row["turn_seq"], row["model"]) for row in thread.rows("session_llm_requests", "step")]
    assert calls == [(-1, None, "demo-default"), (0, 0, "demo-careful"), (1, 0, "demo-careful")]
    [metrics] = eventually(lambda: thread.rows("turn_metrics", "t.id"))
    assert (metrics["run_id"], metrics["model_calls"], metrics["tool_calls"]) == (run["id"], 2, 1)
    assert actions(thread) == ["turn", "cron_create"]


def test_a_repeated_key_gives_the_first_result_and_no_second_run(qm):
    thread = qm.thread()
    first = thread.say(REMIND, idempotencyKey=thread.ref)
    again = thread.send("Something else", idempotencyKey=thread.ref)
    assert (again.status_code, again.json()) == (200, first)
    assert len(thread.crons()) == 1


def test_an_unknown_model_fails_the_run_but_a_bad_pin_or_no_key_falls_back(qm):
    unknown, pinned, keyless = qm.thread(model="no-such"), qm.thread(model=None), qm.thread(model="demo-keyless")
    assert unknown.say(REMEMBER) == {
        "status": "failed",
        "sessionId": unknown.ref,
        "reason": "runtime pi/no-such is not approved",
    }
    pin = "insert into base_model_configs values (%s, jsonb_build_object('harnessId', 'pi', 'modelId', 'no-such'))"
    qm.rows(pin, pinned.scope)
    for thread in (pinned, keyless):
        assert thread.say(REMEMBER)["status"] == "ok"
        assert set(thread.served_by()) == {"demo-default"}


def test_a_pin_by_row_serves_the_next_turn(qm):
    thread = qm.thread(model=None)
    pin = "insert into base_model_configs values (%s, jsonb_build_object('harnessId', 'pi', 'modelId', 'demo-late'))"
    own = f"personal:{thread.actor}"
    for scope in (thread.scope, own):
        qm.rows(pin, scope)
    config = qm.call("GET", f"/v1/runtime-config?principalId={thread.actor}&scopeId={own}").json()
    assert (config["scopeOverride"]["modelId"], config["orgDefault"]["modelId"]) == ("demo-late", "demo-default")
    thread.say(REMEMBER)
    assert set(thread.served_by()) == {"demo-late"}
    [revision] = [row for row in thread.revisions() if row["author"] == thread.actor]
    assert revision["op"] == "capture" and revision["body"].startswith("# Memory\n\n- (20")


@pytest.mark.parametrize(
    ("model", "calls", "code"), [("demo-overloaded", 4, "529: "), ("demo-unauthorized", 1, "401: ")]
)
def test_a_provider_error_fails_the_run_after_its_retries(qm, model, calls, code):
    thread = qm.thread(model=model)
    reason = thread.say(REMIND)["reason"]
    assert reason.startswith(code)
    assert thread.served_by() == [model] * calls
    assert thread.payloads("session_entries")[-1] == {"kind": "turn_failure", "message": reason}
    assert [row["category"] for row in thread.rows("error_events", "t.id")] == ["turn"]
    assert thread.rows("turn_metrics", "t.id") == []


def test_a_retry_that_succeeds_and_a_broken_sandbox_show_only_on_the_tape(qm):
    flaky, executor = qm.thread(model="demo-flaky"), qm.thread(model="demo-executor")
    for thread in (flaky, executor):
        assert thread.say(REMIND)["status"] == "ok"
        assert thread.rows("error_events", "t.id") == []
    assert flaky.payloads("session_tape")[1]["stopReason"] == "error"
    assert executor.payloads("session_tape")[2]["isError"] is True
    assert [entry["type"] for entry in executor.rows("session_entries", "seq")] == ["user", "tool_call", "assistant"]


def test_the_wall_clock_ends_a_call_that_hangs(qm):
    thread = qm.thread(model="demo-hang", turnWallClockMs=300)
    assert "wall-clock limit" in thread.say(REMIND)["reason"]
    assert thread.payloads("session_tape")[1]["stopReason"] == "aborted"


def test_a_channel_turn_writes_the_standing_order_and_speaks_through_a_delivery(qm):
    thread = qm.thread(liveActor=True)
    qm.call("POST", "/v1/surface-cache/policy", {"container": thread.channel, "orders": "- Be brief"})
    result = thread.say(ORDER)
    assert result["status"] == "silent"
    [_, written] = qm.rows("select * from channel_policy_history where container = %s order by id", thread.channel)
    assert "- Be brief" in written["orders"] and "OPS-4821" in written["orders"]
    assert (written["set_by"], written["session_id"]) == (thread.actor, result["sessionId"])
    [delivery] = thread.deliveries()
    assert delivery["destination"] == {"type": "eval", "target": thread.channel, "audienceScopeId": thread.scope}
    assert delivery["delivered_at"] is None


@pytest.mark.parametrize("addressed", [True, False])
def test_a_signed_turn_is_owed_an_answer_only_when_it_is_addressed(qm, addressed):
    thread = qm.thread(surfaceTools=True, deliveryTarget="somewhere", addressed=addressed, model="demo-silent")
    thread.say(ORDER)
    assert len(thread.rows("session_entries", "seq")) == (4 if addressed else 2)


def test_a_model_that_says_nothing_in_a_channel_is_asked_once_more(qm):
    thread = qm.thread(liveActor=True, model="demo-silent")
    assert thread.say(ORDER)["status"] == "silent"
    assert [entry["type"] for entry in thread.rows("session_entries", "seq")] == ["user", "assistant"] * 2
    assert thread.deliveries() == []


def test_the_strict_posture_stops_at_the_first_tool(qm):
    thread = qm.thread()
    qm.admin("PUT", f"/v1/admin/scopes/{thread.scope}/security-posture", {"posture": "strict"})
    assert thread.say(REMIND)["pendingApprovals"][0]["command"] == "cron"
    assert thread.payloads("session_entries")[2]["blocked"] == "needs_approval"
    assert thread.crons() == []


def test_the_gate_declining_and_the_gate_failing_differ_only_in_the_audit_detail(qm):
    thread = qm.thread(liveActor=True, unprompted=True)
    for text in ("GATE-DECLINE", "GATE-FAIL"):
        assert thread.say(text)["status"] == "silent"
    eventually(lambda: actions(thread).count("turn.silent") == 2)
    assert [row["detail"] for row in thread.audit() if row["action"] == "turn.silent"] == ["NO", None]
    assert thread.served_by() == []


def test_flagged_input_blocks_the_thread_and_never_reaches_the_model(qm):
    thread = qm.thread()
    [approval] = thread.say(REMIND, conversationHeader="SCREEN-FLAG")["pendingApprovals"]
    assert (approval["command"], approval["kind"]) == ("security-screen", "input")
    assert thread.send(REMIND).json()["status"] == "pending_approval"
    assert thread.served_by() == []
    eventually(lambda: "security_posture.flagged" in actions(thread))


def test_a_flagged_tool_result_keeps_its_effect_and_loses_its_fields(qm):
    thread = qm.thread()
    assert thread.say(REMIND.replace("OPS-4821", "SCREEN-FLAG OPS-4821"))["status"] == "ok"
    result = thread.payloads("session_entries")[2]
    assert result["quarantined"] and "id" not in result
    assert len(thread.crons()) == 1


def test_skipping_memory_switches_the_tool_off(qm):
    thread = qm.thread(skipMemory=True)
    thread.say(REMEMBER)
    assert thread.payloads("session_entries")[2]["unavailable"] is True
    assert thread.revisions() == []


def test_a_turn_reaches_a_person_by_the_posting_tool_or_by_a_cron_that_is_due(qm):
    live, plain = qm.thread(liveActor=True), qm.thread()
    sent = "select * from deliveries where destination->>'onBehalfOf' = %s and delivered_at is not null"
    for thread in (live, plain):
        thread.say(NOTIFY)
        [delivery] = eventually(lambda actor=thread.actor: qm.rows(sent, actor))
        assert delivery["destination"]["target"] == "recipient@example.com"
    [cron] = eventually(lambda: [cron for cron in plain.crons() if not cron["enabled"]])
    assert delivery["provenance"]["fireKey"].startswith(f"cron:{cron['id']}:")
    assert "nextFireAt" not in cron


def test_an_mcp_call_keeps_its_server_and_arguments(qm):
    thread = qm.thread()
    thread.say(f"Add each action item to the task tracker.\n- Action: check {thread.channel}")
    call = thread.payloads("session_entries")[1]
    assert (call["tool"], call["mcpServer"]) == ("tracker_create_task", "tracker")
    assert thread.channel in call["args"]["title"]
    eventually(lambda: "mcp.call" in actions(thread))
