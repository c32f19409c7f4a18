"""Faults that leave a turn looking clean: it ends `ok`, and no error is logged."""

import re
from collections.abc import Iterator

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.harnesses.harness import field
from qmeval.campaign.probes.observations import ToolCall
from qmeval.campaign.records.trace import COMMANDS, Fault, Trace

_SANDBOX_TOOLS = (*COMMANDS, "read", "write")
_SANDBOX_DOWN = re.compile(r"docker|provision|sandbox\b.{0,60}(unavailable|fail|start)", re.IGNORECASE)
_SERVER_DOWN = re.compile(r"fetch failed|ECONN|ENOTFOUND|timed? ?out|HTTP (401|403|429|5\d\d)", re.IGNORECASE)
_BAD_ARGUMENTS = re.compile(
    # Codex and OpenCode check no arguments, so one of the wrong type reaches the tool and raises a TypeError there.
    r"validation|invalid|required|must be|Cannot (read properties|convert|use 'in')|is not (a function|iterable)",
    re.IGNORECASE,
)
RESTARTED = Fault(kind="qm_error", detail="qm restarted the turn")


def read_hindrances(transcript: Transcript, *, finished: bool) -> Iterator[Fault]:
    for result in transcript.entries.results:
        tool, text = result.get("tool"), str(result.get("result", ""))
        if result.get("quarantined"):
            yield Fault(kind="quarantined", detail=f"qm's security screen hid the result of {tool} from the model")
        elif result.get("isError") and tool in ("read", "write") and _SANDBOX_DOWN.search(text):
            yield Fault(kind="sandbox_broken", detail=f"{tool} could not run: {text[:200]}")
        elif result.get("isError") and result.get("mcpServer") and _SERVER_DOWN.search(text):
            yield Fault(kind="setup_failed", detail=f"the server behind {tool} failed: {text[:200]}")

    # A call that qm turns down has a result. One that found no sandbox, or broke inside qm, has none.
    for call in transcript.entries.unanswered if finished else ():
        tool, cause = call.get("tool"), _cause(transcript, call.get("callId"))
        if tool in _SANDBOX_TOOLS:
            yield Fault(kind="sandbox_broken", detail=f"{tool} could not run: {cause or 'no sandbox started'}")
        elif not _BAD_ARGUMENTS.search(cause):
            yield Fault(kind="qm_error", detail=f"{tool} broke inside qm: {cause or 'no cause was recorded'}")


def read_withheld_files(trace: Trace) -> Fault | None:
    """qm goes on with a turn whose attachment it did not hand over. A model that never saw it shows nothing."""
    if not [turn for turn in trace.turns if turn.attached]:
        return None
    for row in trace.after.get("session_entries", ()):
        event = field(row, "payload")
        if (row.get("type"), event.get("kind"), event.get("direction")) == ("system", "file_event", "in"):
            said = str(event.get("text"))
            return Fault(kind="quarantined" if "security screen" in said else "setup_failed", detail=said)
    return None


def was_restarted(trace: Trace) -> bool:
    return bool([turn for turn in trace.turns if turn.run and turn.run.get("attempts", 1) > 1])


def repeats_itself(calls: tuple[ToolCall, ...]) -> bool:
    done = [(call.name, str(call.arguments.get("action"))) for call in calls if not call.failed]
    done = [(name, action) for name, action in done if action not in ("read", "search", "list", "get")]
    return len(set(done)) < len(done)


def _cause(transcript: Transcript, call_id: object) -> str:
    for row in sorted(transcript.results, key=lambda row: not row["payload"].get("isError")):
        if row["payload"].get("toolCallId") == call_id:
            parts = row["payload"].get("content") or ()
            return " ".join(part.get("text", "") for part in parts if isinstance(part, dict))[:200]
    return ""
