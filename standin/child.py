"""A child process that lives no longer than its parent, even when the parent is killed with SIGKILL.

The child gets its orders as a line of JSON on standard input, which keeps secrets out of `ps`, and answers with one.
"""

import contextlib
import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from qmeval.errors import UnreachableError

STOP_SECONDS = 15
# Not `python -m`: that puts the working directory first, where a user may have a `resources/` of their own.
_BOOT = "import runpy, sys; sys.path.insert(0, sys.argv[1]); runpy.run_module(sys.argv[2], run_name='__main__')"


class Child:
    """The parent's side."""

    def __init__(self, module: str, what: str) -> None:
        self._what = what
        root = str(Path(__file__).parents[1])
        # In a session of its own, Ctrl-C reaches only the parent, which still needs the child to clean up.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, root, module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.pid = self._process.pid

    def ask(self, order: object) -> Any:
        """Send an order and wait for its answer."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            os.write(self._process.stdin.fileno(), json.dumps(order).encode() + b"\n")
        line = self._process.stdout.readline()
        answer = json.loads(line) if line else {"error": f"its process ended with status {self._process.wait()}"}
        if "error" in answer:
            raise UnreachableError(f"Could not start {self._what}: {answer['error']}")
        return answer["value"]

    def stop(self) -> None:
        self._process.terminate()
        try:
            self._process.communicate(timeout=STOP_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(self.pid, signal.SIGKILL)
            self._process.communicate()


class Parent:
    """The child's side. SIGTERM ends the orders instead of the process, so that clean-up is never cut short."""

    def __init__(self) -> None:
        self._pid = os.getppid()
        self._signalled, wake = os.pipe()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(number, lambda *_: os.write(wake, b"."))

    def next_order(self) -> Any:
        """The next order, or None once the parent has gone or asked us to stop."""
        # A fork of the parent can hold the pipe open after the parent has died, hence the look at its id.
        while os.getppid() == self._pid:
            ready = select.select([sys.stdin.fileno(), self._signalled], [], [], 1)[0]
            if self._signalled in ready:
                break
            if ready:
                line = sys.stdin.buffer.readline()
                return json.loads(line) if line else None
        return None

    def answer(self, value: object) -> None:
        self._send({"value": value})

    def fail(self, cause: str) -> None:
        self._send({"error": cause})

    def _send(self, message: object) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), json.dumps(message).encode() + b"\n")
