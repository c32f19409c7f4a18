"""Some providers give every tool call the same id."""

from itertools import repeat

from tests.fixtures.traces import Trial


def failed_then_worked(tool, cause):
    trial = Trial()
    trial.ids = repeat(0)
    result = {"role": "toolResult", "toolCallId": "call_0", "content": [{"type": "text", "text": "ok"}]}
    failure = result | {"isError": True, "content": [{"type": "text", "text": cause}]}
    trial.calls("cron", action="list").row("session_tape", payload=result)
    trial.calls(tool, returns=False).row("session_tape", payload=failure)
    trial.calls("cron", action="list").row("session_tape", payload=result)
    return trial.says("I couldn't do that.")


def test_another_calls_result_does_not_hide_a_broken_sandbox():
    assert failed_then_worked("execute", "no sandbox").ruling() == "sandbox_broken"


def test_a_failure_belongs_to_the_call_that_failed():
    trial = failed_then_worked("cron", "action is required")
    assert [call.failed for call in trial.probes().tool_calls] == [False, True, False]
    assert trial.ruling() != "qm_error"
