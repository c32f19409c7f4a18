from tests.fixtures.traces import USAGE, Trial


def usage(probes):
    return probes.calls, probes.failed_calls, probes.input_tokens, probes.cache_read_tokens


def test_screen_calls_and_failed_retries_are_left_out():
    trial = Trial().row("session_llm_requests", step=-1, turn_seq=None, model="org-default", usage_json=None)
    assert usage(trial.answers(stop="error").makes_cron().says("Done.").probes()) == (2, 1, 200, 1800)


def test_a_call_with_no_usage_makes_the_tokens_unknown_and_not_zero():
    trial = Trial().answers(usage=dict.fromkeys(USAGE, 0)).says("Done.")
    assert usage(trial.probes()) == (2, 0, None, None)


def test_calls_lost_in_a_restart_are_read_from_the_tape():
    trial = Trial().makes_cron()
    trial.after["session_llm_requests"].clear()
    assert usage(trial.says("Done.", attempts=2).probes()) == (2, 0, 200, 1800)
