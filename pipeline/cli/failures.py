"""Turns whatever stops a command into one message on standard error and an exit code."""

import atexit
import functools
import gc
import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import ParamSpec

import typer

from qmeval.errors import QmevalError

P = ParamSpec("P")

INTERRUPTED = 130
PIPE_CLOSED = 141


def exit_codes(command: Callable[P, None]) -> Callable[P, None]:
    @functools.wraps(command)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            try:
                command(*args, **kwargs)
            finally:
                sys.stdout.flush()
        except (typer.Exit, typer.Abort, typer.BadParameter):
            raise
        except BrokenPipeError:
            # Python would complain at exit about the output that it still holds.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            raise typer.Exit(PIPE_CLOSED) from None
        except KeyboardInterrupt as interrupt:
            _report(" ".join(["Interrupted.", *getattr(interrupt, "__notes__", ())]))
            raise typer.Exit(INTERRUPTED) from None
        except Exception as error:
            _report(_message(error))
            raise typer.Exit(error.exit_code if isinstance(error, QmevalError) else 2) from None

    return guarded


def report_all(errors: Sequence[QmevalError]) -> None:
    """For a command that went on after these errors: says each once, and exits with the lowest of their codes."""
    for message in dict.fromkeys(map(_message, errors)):
        _report(message)
    if errors:
        raise typer.Exit(min(error.exit_code for error in errors))


@contextmanager
def process_setup() -> Iterator[None]:
    """SIGTERM and a closed terminal clean up as Ctrl-C does, and no character is too much for the encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Importing Dagster makes a million objects that live for ever, and the collector would keep walking them.
    gc.set_threshold(50_000, 100)
    atexit.register(gc.freeze)  # The collection at exit would walk them all once more.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    # A shell starts a background job with SIGINT ignored. SIGHUP stays ignored under nohup.
    stops = [signal.SIGINT, signal.SIGTERM] + [signal.SIGHUP] * (signal.getsignal(signal.SIGHUP) != signal.SIG_IGN)
    earlier = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in earlier.items():
            signal.signal(stop, handler)


def _message(error: Exception) -> str:
    if os.environ.get("QMEVAL_DEBUG"):
        return "".join(traceback.format_exception(error))
    if isinstance(error, QmevalError):
        return "\n".join([f"Error: {error}", *getattr(error, "__notes__", ())])
    if isinstance(error, UnicodeEncodeError) and "\udc80" <= error.object[error.start] <= "\udcff":
        return (
            f"Error: {error.object[:200]} is not spelled in this locale's encoding ({sys.getfilesystemencoding()}). "
            "Rename it, or set LC_ALL to the locale in which it was named."
        )
    if isinstance(error, OSError) and error.filename:
        return f"Error: cannot use {error.filename}: {error.strerror}."
    # On a full disk Dagster fails to log the step's own error, and raises that of its database instead.
    if getattr(getattr(error, "orig", error), "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "Error: Dagster cannot write its records, most likely for a full disk. Free some space, then try again."
    return (
        f"Error: qmeval met something it did not expect ({type(error).__name__}: {error}).\n"
        "Run the command again with QMEVAL_DEBUG=1 to see where, and report it."
    )


def _report(message: str) -> None:
    from pipeline.terminal.console import plain
    from resources.local_settings import redact_secrets

    with suppress(BrokenPipeError):
        print(plain(redact_secrets(message)), file=sys.stderr)
