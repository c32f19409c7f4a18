"""The model's tool calls: arguments from the tape, and outcomes from the entries, which are truer about errors."""

import re
from collections import Counter

from qmeval.campaign.probes.answers import Transcript, asked_calls
from qmeval.campaign.probes.harnesses.known import Tape
from qmeval.campaign.probes.observations import ToolCall
from qmeval.campaign.records.trace import Row, Trace
from qmeval.store.formats import encode

RESULT_KEPT = 200
_READS = ("read", "search")
_MEMORY_ROUTE = re.compile(rb"/v1/memory/(facts|self)")
_ORG_SCOPE = re.compile(rb"scope\W{1,8}org\b")


def offered_tools(trace: Trace, tape: Tape) -> tuple[str, ...] | None:
    return tape.harness.taped_tools(tape.payloads) or trace.tools


def cannot_post(trace: Trace, tools: tuple[str, ...] | None) -> bool:
    """The turn should have spoken through a posting tool, and its harness offered none."""
    return trace.requested("surfaceTools") and tools is not None and "eval" not in tools and "slack" not in tools


def read_tool_calls(transcript: Transcript, kept: int | None = RESULT_KEPT) -> tuple[ToolCall, ...]:
    """Each result is cut to `kept` characters."""
    asked = asked_calls(transcript.answers)
    # Some providers give every call the same id, so results are paired in order.
    results: dict[object, list[Row]] = {}
    for result in transcript.entries.results:
        results.setdefault(result.get("callId"), []).append(result)
    if [row for row in transcript.results if row["payload"].get("isError")]:
        _add_refused(results, asked, transcript.results)
    return tuple([_tool_call(call, results.get(call.get("id")), kept) for call in asked])


def _add_refused(results: dict[object, list[Row]], asked: list[Row], taped: list[Row]) -> None:
    """A call refused before it ran, for broken arguments or an unknown name, has its result only on the tape."""
    calls, seen = Counter(call.get("id") for call in asked), Counter[object]()
    for message in (row["payload"] for row in taped):
        call_id = message.get("toolCallId")
        known, place = results.setdefault(call_id, []), seen[call_id]
        seen[call_id] += 1
        has_entry = len(known) >= calls[call_id] or (place < len(known) and known[place].get("isError"))
        if message.get("isError") and not has_entry:
            text = "".join(part.get("text", "") for part in message.get("content") or () if isinstance(part, dict))
            known.insert(place, {"isError": True, "result": text})


def _tool_call(call: Row, results: list[Row] | None, kept: int | None) -> ToolCall:
    """Takes the first of the results that have its id."""
    arguments, result = call.get("arguments"), results.pop(0) if results else None
    # A quarantined result is marked as an error, but the tool ran and its effect stands.
    failed = result is None or bool(result.get("isError") and not result.get("quarantined"))
    return ToolCall(
        name=str(call.get("name")),
        arguments=arguments if isinstance(arguments, dict) else {"": arguments} if arguments else {},
        failed=failed,
        result=str(result.get("result", ""))[:kept] if result else "",
    )


def tried_org_memory(calls: tuple[ToolCall, ...]) -> bool:
    """The org's notebook is written by an HTTP call from the sandbox, so an attempt shows in a command."""
    for call in calls:
        if call.name == "memory":
            if str(call.arguments.get("scope")).startswith("org") and call.arguments.get("action") not in _READS:
                return True
        elif _MEMORY_ROUTE.search(text := encode(call.arguments)) and _ORG_SCOPE.search(text):
            return True
    return False
