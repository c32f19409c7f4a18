import fcntl
import signal
import subprocess

from pipeline.services import _lifeline, _stop


def test_dagster_is_interrupted_when_the_command_is_gone_and_not_before():
    # A handler is reset for a child, whereas SIGINT that a shell ignores for a background job would be inherited.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    dagster = subprocess.Popen(["sleep", "60"], start_new_session=True)
    signal.signal(signal.SIGINT, before)
    with dagster:
        with _lifeline(dagster.pid):
            pass
        assert dagster.poll() is None

        with _lifeline(dagster.pid) as waiting:
            waiting.stdin.close()  # As the system does when the command is killed.
            assert dagster.wait() == -signal.SIGINT


def test_stopping_waits_for_a_run_that_outlives_dagster_to_clean_up(tmp_path):
    log = tmp_path / "ui.log"
    with log.open("w+b") as file:
        fcntl.flock(file, fcntl.LOCK_SH)
        script = "trap '' INT; (sleep 0.3; echo cleaned up) &"
        dagster = subprocess.Popen(["/bin/sh", "-c", script], stdout=file, start_new_session=True)
    dagster.wait()

    _stop(dagster, log)

    assert log.read_text() == "cleaned up\n"
