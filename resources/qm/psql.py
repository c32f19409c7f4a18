"""The transport for a database reached through a psql command: one long-lived process, and no shell."""

import contextlib
import os
import re
import secrets
import selectors
import shlex
import signal
import subprocess
import time
from collections.abc import Sequence
from pathlib import PurePath

from qmeval.errors import InputError
from resources.qm.connection import ConnectionLostError, failure, wait_for

_START_TIMEOUT_S = 8
_CONTAINER_TOOLS = frozenset({"docker", "podman", "nerdctl", "kubectl", "oc"})
# Undoes whatever a psqlrc or the user's own flags chose.
_SET_UP = r"""
\set QUIET on
\set ECHO none
\set ON_ERROR_STOP off
\set ON_ERROR_ROLLBACK off
\set AUTOCOMMIT on
\set FETCH_COUNT 0
\timing off
\pset format unaligned
\pset tuples_only on
\pset expanded off
\pset pager off
\encoding UTF8
\o
"""


def container_command(container: str) -> list[str]:
    return ["docker", "exec", "-i", container, "psql", "-U", "postgres", "-d", "qm", "-X", "-w"]


def psql_command(line: str) -> list[str]:
    """The user's command line, made fit to be fed through a pipe."""
    try:
        words = shlex.split(line.replace("\N{NO-BREAK SPACE}", " "))
    except ValueError:
        raise InputError("QM_PSQL has a quote that is not closed.") from None
    if not words or words[0].startswith(("postgres://", "postgresql://")):
        raise InputError(
            "QM_PSQL must be a command, such as `psql postgresql://...`. For an address use QM_DATABASE_URL."
        )
    if re.match(r"\w+=", words[0]):
        words.insert(0, "env")
    names = [PurePath(word).name for word in words]
    if "exec" in words and _CONTAINER_TOOLS.intersection(names[: words.index("exec")]):
        start, end = words.index("exec") + 1, names.index("psql") if "psql" in names else len(words)
        options = [word for word in words[start:end] if word not in ("-i", "-t", "-it", "-ti", "--tty")]
        words[start:end] = ["-T" if "compose" in words[:start] else "-i", *options]
    # Where psql is inside a quoted remote command, flags added here would not reach it.
    return words if any(re.search(r"\bpsql\s", word) for word in words) else [*words, "-X", "-w"]


def _as_input(statement: str) -> str:
    """As hex a statement reaches the server untouched: psql sees no backslash command, variable or open quote."""
    if statement == "ROLLBACK":
        # A failed transaction would refuse the SELECT that decodes it.
        return "ROLLBACK;"
    return f"select convert_from(decode('{statement.encode().hex()}', 'hex'), 'UTF8') \\gexec"


class PsqlConnection:
    def __init__(self, command: Sequence[str]) -> None:
        try:
            # Its own session keeps Ctrl-C from ending it before the clean-up. It ends with our end of its input.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise ConnectionLostError(f"cannot run {command[0]}: {error.strerror}") from None
        self._pipes = [pipe for pipe in (self._process.stdin, self._process.stdout, self._process.stderr) if pipe]
        self._input, self._output, self._errors = (pipe.fileno() for pipe in self._pipes)
        os.set_blocking(self._input, False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._output, selectors.EVENT_READ)
        self._selector.register(self._errors, selectors.EVENT_READ)
        self._mark = secrets.token_hex(12)
        self._complaints = b""
        try:
            self._exchange(_SET_UP, _START_TIMEOUT_S)
        except BaseException:
            self.close()
            raise

    def run(self, statements: Sequence[str], timeout_s: float) -> list[str]:
        # Errors are read from stdout, the only stream whose order a remote command keeps.
        report = f"\\echo {self._mark} :ERROR :SQLSTATE :LAST_ERROR_MESSAGE {self._mark}\n"
        script = "".join(f"{_as_input(statement)}\n{report}" for statement in statements)
        parts = self._exchange(script, timeout_s).split(self._mark)
        for outcome in parts[1::2]:
            failed, sqlstate, message = outcome[1:].split(" ", 2)
            if failed == ":ERROR":
                raise InputError("This psql is too old. QM_PSQL needs psql 11 or later.")
            if failed == "true":
                raise failure(sqlstate, message.strip())
        return [value.strip() for value in parts[:-1:2]]

    def close(self) -> None:
        self._selector.close()
        for pipe in self._pipes:
            pipe.close()
        try:
            self._process.wait(0.5)
        except subprocess.TimeoutExpired:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
                self._process.wait()

    def _exchange(self, script: str, timeout_s: float) -> str:
        """Writes and reads by turns, since either pipe can fill while the other waits."""
        deadline = time.monotonic() + timeout_s
        end = f"end-{self._mark[::-1]}"
        unsent = memoryview(f"{script}\\echo {end}\n".encode())
        received = bytearray()
        self._complaints = b""
        self._selector.register(self._input, selectors.EVENT_WRITE)
        while not received[-64:].rstrip().endswith(end.encode()):
            for descriptor in wait_for(self._selector, deadline):
                if descriptor == self._input:
                    unsent = self._write(unsent)
                elif descriptor == self._errors:
                    self._read_complaints()
                elif chunk := os.read(self._output, 1 << 16):
                    received += chunk
                else:
                    raise ConnectionLostError(self._last_words())
        return received.decode(errors="replace").rpartition(end)[0]

    def _write(self, unsent: memoryview) -> memoryview:
        try:
            unsent = unsent[os.write(self._input, unsent) :]
        except BrokenPipeError:
            unsent = unsent[:0]
        if not unsent:
            self._selector.unregister(self._input)
        return unsent

    def _read_complaints(self) -> None:
        if chunk := os.read(self._errors, 1 << 16):
            self._complaints = (self._complaints + chunk)[-4000:]
        else:
            self._selector.unregister(self._errors)

    def _last_words(self) -> str:
        self._selector.unregister(self._output)
        deadline = time.monotonic() + 1
        with contextlib.suppress(ConnectionLostError):
            while self._errors in self._selector.get_map() and self._errors in wait_for(self._selector, deadline):
                self._read_complaints()
        said = " ".join(self._complaints.decode(errors="replace").split())
        return said or "the command ended without answering; it must pass its standard input on to psql"
