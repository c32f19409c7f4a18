"""Compares the two witnesses. Where the tape and the state disagree, our reading of qm is at fault, not the model."""

import re
from collections.abc import Iterator

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.layers import History, Revision, lines_in, remembered, used_scratch_log
from qmeval.campaign.probes.observations import LayerName, ToolCall
from qmeval.campaign.probes.tool_calls import payloads
from qmeval.campaign.records.trace import Fault, Row, StateKind, Trace

_NOTHING_NEW = re.compile(r"Already remembered|Remembered 0")
_ADDED_BY_API = re.compile(r'"added":\s*[1-9]')
_SURFACES = ("eval", "slack")
_STORED_AS = {"text": "message", "task": "action", "title": "title", "enabled": "enabled", "archived": "archived"}
_CRON_EDITS = ("patch", "disable", "delete")


def read_disagreements(
    trace: Trace, transcript: Transcript, calls: tuple[ToolCall, ...], histories: dict[LayerName, History]
) -> Iterator[Fault]:
    """Each test errs towards agreement, since one disagreement closes that kind of state for the whole campaign."""
    if half := _half_a_transcript(trace, transcript, calls):
        yield Fault(kind="unreadable_state", detail=half, lasting=True)
        return
    # A result that the security screen hid may have been an error.
    results = payloads(trace, "tool_result")
    hidden = {result.get("tool") for result in results if result.get("quarantined")}
    done = [call for call in calls if not call.failed and call.name not in hidden]
    found: dict[StateKind, Iterator[str]] = {
        "memory": _memory(trace, done, _of(results, "memory"), histories["memory"]),
        "cron": _crons(trace, [call for call in done if call.name == "cron"], _of(results, "cron")),
        "guidance": _guidance(done, histories["standing_order"], histories["guidance"]),
        "message": _messages(trace, done),
    }
    for state, disagreements in found.items():
        if detail := next(disagreements, None):
            detail += ", so this qm keeps it where qmeval does not look; run `qmeval doctor`"
            yield Fault(kind="unreadable_state", detail=detail, state=state)
    by_api = any(_ADDED_BY_API.search(str(result.get("result"))) for result in _of(results, "execute"))
    if by_api and used_scratch_log(trace, trace.scope):
        detail = "a command saved a fact to qm's scratch log, and neither the transcript nor the database has its words"
        yield Fault(kind="unreadable_state", detail=detail)


def _half_a_transcript(trace: Trace, transcript: Transcript, calls: tuple[ToolCall, ...]) -> str:
    if not calls and any(payloads(trace, "tool_result")):
        return "session_entries shows tool calls that session_tape does not, so their arguments are unknown"
    if not any(payloads(trace, "tool_call")) and any(not row["payload"].get("isError") for row in transcript.results):
        return "session_tape shows tool calls that session_entries does not, so their outcomes are unknown"
    return ""


def _of(results: list[Row], tool: str) -> list[Row]:
    return [result for result in results if result.get("tool") == tool]


def _asked(calls: list[ToolCall], tool: str, action: str) -> list[ToolCall]:
    return [call for call in calls if call.name == tool and call.arguments.get("action") == action]


def _memory(trace: Trace, done: list[ToolCall], results: list[Row], notebook: History) -> Iterator[str]:
    saves = _asked(done, "memory", "remember")
    repeats = sum(bool(_NOTHING_NEW.search(str(result.get("result")))) for result in results)
    if len(saves) > repeats and not _wrote(notebook.revisions, unless="replace"):
        held = lines_in("\n".join(notebook.texts).casefold())
        unseen = any(fact.casefold() not in held for call in saves for fact in remembered(call))
        if unseen and not used_scratch_log(trace, trace.scope):
            yield "the memory tool saved a fact, and memory_revisions has no trace of it"
    if not _wrote(notebook.revisions, unless="capture") and _unseen(_asked(done, "memory", "rewrite"), notebook):
        yield "the memory tool rewrote the notebook, and memory_revisions has no trace of it"
    if results and results[0].get("action") == "read" and results[0].get("chars") == 0 and lines_in(notebook.before):
        yield "the memory tool found an empty notebook where memory_revisions holds the planted one"


def _wrote(revisions: list[Revision], unless: str | None = None) -> bool:
    return any(each.author == "model" and each.op != unless for each in revisions)


def _unseen(writes: list[ToolCall], *histories: History) -> bool:
    """Writing a text back unchanged need leave no revision."""
    if not writes:
        return False
    texts = [each.text for history in histories for each in history.revisions if each.author != "other"]
    known = [lines_in(text) for text in (*texts, *(history.before for history in histories))]
    contents = (call.arguments.get("content") for call in writes)
    return any(isinstance(content, str) and lines_in(content) not in known for content in contents)


def _guidance(done: list[ToolCall], orders: History, guidance: History) -> Iterator[str]:
    places = {"channel": [orders], "conversation": [guidance]}
    for call in _asked(done, "guidance", "write"):
        histories = places.get(str(call.arguments.get("scope")), [orders, guidance])
        if not any(_wrote(each.revisions) for each in histories) and _unseen([call], *histories):
            yield "the guidance tool saved a text, and neither channel_policy nor soul_configs has a trace of it"


def _crons(trace: Trace, done: list[ToolCall], results: list[Row]) -> Iterator[str]:
    if not (done or results):
        return
    before, after = ({row["id"]: row["json"] for row in rows.get("crons", ())} for rows in (trace.before, trace.after))
    deleted = {str(call.arguments.get("id")) for call in _asked(done, "cron", "delete")}
    # A result that the screen could not check has lost its id.
    made = {result["id"] for result in results if result.get("created") and "id" in result}
    nameless = _asked(done, "cron", "create") and not (made or deleted or after.keys() - before.keys())
    if nameless or made - deleted - after.keys():
        yield "the cron tool made a cron, and the table crons has no trace of it"
    last_edits = {str(call.arguments.get("id")): call for call in done if call.arguments.get("action") in _CRON_EDITS}
    for cron_id, call in last_edits.items():
        if cron_id in after and after[cron_id] == before.get(cron_id) and _would_change(call, after[cron_id]):
            yield f"the cron tool changed or removed the cron {cron_id}, and the table crons has it as it was"
    planted = any(cron.get("enabled") and cron.get("owner") == trace.actor for cron in before.values())
    if planted and results and results[0].get("count") == results[0].get("visible") == 0:
        yield "the cron tool listed nothing where the table crons holds the planted ones"


def _would_change(call: ToolCall, cron: Row) -> bool:
    asked = call.arguments
    if asked["action"] != "patch":
        return asked["action"] == "delete" or bool(cron.get("enabled"))
    pairs = [(asked[name], cron.get(stored)) for name, stored in _STORED_AS.items() if name in asked]
    if isinstance(schedule := asked.get("schedule"), dict):
        pairs += [(value, (cron.get("schedule") or {}).get(name)) for name, value in schedule.items()]
    return any(new is not None and str(new or "").split() != str(old or "").split() for new, old in pairs)


def _messages(trace: Trace, done: list[ToolCall]) -> Iterator[str]:
    sent = any(call.name in _SURFACES and call.arguments.get("action") in ("post", "reach") for call in done)
    if sent and not trace.after.get("deliveries"):
        yield "the model's message was sent, and the table deliveries has no trace of it"
