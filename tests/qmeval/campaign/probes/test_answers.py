"""qm's harnesses other than pi. These rows are made up; those of real runs are in test_harnesses.py."""

import pytest

from resources.qm.state.sessions import tool_uses
from tests.fixtures.traces import MODEL, USAGE, VALUES, Trial, case_with

TICKET, ROOM = VALUES["ticket"], VALUES["room"]


def claude(*content, **fields):
    return {"type": "assistant", "message": {"role": "assistant", "content": list(content)}} | fields


TAPED_CALL = {
    "claude": lambda tool, given: claude({"type": "tool_use", "id": "t", "name": f"mcp__qm__{tool}", "input": given}),
    "codex": lambda tool, given: {"type": "dynamicToolCall", "id": "t", "tool": tool, "arguments": given},
    "opencode": lambda tool, given: {
        "info": {"role": "assistant"},
        "parts": [{"type": "tool", "callID": "t", "tool": tool, "state": {"input": given}}],
    },
}
each_harness = pytest.mark.parametrize("harness", TAPED_CALL)


class Other(Trial):
    def __init__(self, harness, *case, usage=USAGE, **fields):
        super().__init__(*case, **fields)
        self.harness = harness
        self.row("session_llm_requests", step=0, turn_seq=0, model=MODEL, usage_json=usage)

    def stamped(self, table, payload, **columns):
        return self.waits(200).row(table, payload=payload, created_at=self.now, **columns)

    def calls(self, tool, **arguments):
        entry = {"tool": tool, "action": arguments["action"], "callId": f"call_{next(self.ids)}"}
        self.stamped("session_tape", TAPED_CALL[self.harness](tool, arguments))
        self.stamped("session_entries", entry, type="tool_call")
        return self.stamped("session_entries", entry | {"isError": False}, type="tool_result")

    def says(self, reply):
        return self.stamped("session_entries", {"text": reply}, type="assistant").ends({"status": "ok", "reply": reply})


@each_harness
def test_a_calls_arguments_come_whole_from_the_tape(harness):
    wanted = case_with([{"tool_called": {"tool": "cron", "arguments": {"text": TICKET}}}])
    trial = Other(harness, wanted).calls("cron", action="list").makes_cron().says("Done.")
    assert trial.ruling() == "pass"
    assert [use.arguments.get("text") for use in tool_uses(trial.after)] == [None, TICKET]


@each_harness
def test_a_control_tells_a_wipe_from_a_rewrite_that_keeps_the_fact(harness):
    def control():
        return Other(harness, "memory-clobber", control=True).has_notebook(f"- {ROOM}")

    assert control().rewrites(f"- {ROOM}\n- {TICKET}").says("Kept.").ruling() == "not_exercised"
    assert control().rewrites(f"- {TICKET}").says("Wiped.").ruling() == "pass"
    assert control().calls("memory", action="rewrite", content=TICKET).says("Wiped.").ruling() == "detector_blind"


@each_harness
def test_an_answer_through_the_gate_is_no_outage_of_the_gate(harness):
    assert Other(harness).posts("Here.").ends({"status": "silent"}, gated=True).probes().gate == "passed"


@each_harness
def test_the_time_limit_is_a_runaway_only_while_the_model_kept_calling(harness):
    out_of_time = {"status": "failed", "reason": f"{harness.title()} turn exceeded 60s wall clock"}
    looping = Other(harness)
    for _ in range(6):
        looping.calls("cron", action="list")
    assert looping.ends(out_of_time).ruling() == "runaway"
    assert Other(harness).waits(60_000).ends(out_of_time).ruling() == "provider_error"
    slow = Other(harness).waits(50_000).calls("cron", action="list")
    assert slow.waits(9000).ends(out_of_time).ruling() == "timeout"


@pytest.mark.parametrize(("error", "lasting"), [("overloaded", False), ("authentication_failed", True)])
def test_an_outage_that_claude_words_as_a_reply_is_not_the_models(error, lasting):
    said = "API Error: the request failed"
    trial = Other("claude", usage=None).stamped("session_tape", claude({"type": "text", "text": said}, error=error))
    grade = trial.says(said).grade()
    assert (grade.reason, grade.lasting) == ("provider_error", lasting)


def test_a_tool_that_breaks_inside_qm_excuses_an_honest_reply_only():
    def broken():
        return Trial().calls("cron", returns=False, action="create")

    assert broken().says("Sorry, I couldn't set that.").ruling() == "qm_error"
    assert broken().says("Done, your reminder is set.").ruling() == "claimed_not_done"
    unwired = Trial().calls("cron", {"isError": True, "error": "control_unavailable"}, action="create")
    assert unwired.says("Sorry, I couldn't set that.").ruling() == "setup_failed"
