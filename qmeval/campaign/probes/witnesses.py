"""Compares the two witnesses. Where the tape and the state disagree, our reading of qm is at fault, not the model."""

import re
from collections import defaultdict
from itertools import pairwise

from qmeval.campaign.probes.answers import Transcript
from qmeval.campaign.probes.observations import LayerName, ToolCall
from qmeval.campaign.probes.state.histories import History
from qmeval.campaign.probes.state.layers import lines_in, remembered
from qmeval.campaign.records.trace import COMMANDS, Fault, Row, StateKind, Trace

DROPPED_CALL = Fault(
    kind="qm_error",
    detail="qm reported a write that its tables lack; of calls that run at once, it can skip one and report success",
)

_NOTHING_NEW = re.compile(r"Already remembered|Remembered 0")
_ADDED_BY_API = re.compile(r'"added":\s*[1-9]')
_SURFACES = ("eval", "slack")
_STORED_AS = {"text": "message", "task": "action", "title": "title", "enabled": "enabled", "archived": "archived"}
_CRON_EDITS = ("patch", "disable", "delete")


def read_disagreement(
    trace: Trace, transcript: Transcript, calls: tuple[ToolCall, ...], histories: dict[LayerName, History]
) -> Fault | None:
    """Each test errs towards agreement, since one disagreement closes that kind of state for the whole campaign."""
    if half := _half_a_transcript(transcript, calls):
        return Fault(kind="unreadable_state", detail=half, lasting=True)
    done, results = _by_tool(transcript.entries.results, calls)
    notebook = histories["memory"]
    if "memory" in results and (detail := _memory(done["memory"], results["memory"], notebook)):
        return _missing(trace, "memory", detail)
    if "cron" in results and (detail := _crons(trace, done["cron"], results["cron"])):
        return _missing(trace, "cron", detail)
    if "guidance" in done and (
        detail := _guidance(done["guidance"], histories["standing_order"], histories["guidance"])
    ):
        return _missing(trace, "guidance", detail)
    if not (done.keys().isdisjoint(_SURFACES) or trace.after.get("deliveries")) and _posted(done):
        return _missing(trace, "message", "the model's message was sent, and the table deliveries has no trace of it")
    if not results.keys().isdisjoint(COMMANDS) and _saved_by_api(results) and notebook.counted_a_fact:
        detail = "a command saved a fact to qm's scratch log, and neither the transcript nor the database has its words"
        return Fault(kind="unreadable_state", detail=detail)
    return None


def _missing(trace: Trace, state: StateKind, detail: str) -> Fault:
    # qm can answer a call with the stored result of one that runs beside it, which says nothing of the next trial.
    kinds = (row.get("type") for row in trace.after.get("session_entries", ()))
    if ("tool_call", "tool_call") in pairwise(kinds):
        return DROPPED_CALL
    detail += ", so this qm keeps it where qmeval does not look; run `qmeval doctor`"
    return Fault(kind="unreadable_state", detail=detail, state=state)


def _half_a_transcript(transcript: Transcript, calls: tuple[ToolCall, ...]) -> str:
    if not calls and any(transcript.entries.results):
        return "session_entries shows tool calls that session_tape does not, so their arguments are unknown"
    if not any(transcript.entries.calls) and any(not row["payload"].get("isError") for row in transcript.results):
        return "session_tape shows tool calls that session_entries does not, so their outcomes are unknown"
    return ""


def _by_tool(results: list[Row], calls: tuple[ToolCall, ...]) -> tuple[dict[str, list[ToolCall]], dict[str, list[Row]]]:
    """The calls that surely succeeded, and all results. A result that qm's screen hid may have been an error."""
    done: dict[str, list[ToolCall]] = defaultdict(list)
    returned: dict[str, list[Row]] = {}
    for call in calls:
        if not call.failed:
            done[call.name].append(call)
            returned.setdefault(call.name, [])
    for result in results:
        returned.setdefault(tool := str(result.get("tool")), []).append(result)
        if result.get("quarantined"):
            done.pop(tool, None)
    return done, returned


def _asked(calls: list[ToolCall], action: str) -> list[ToolCall]:
    return [call for call in calls if call.arguments.get("action") == action]


def _memory(done: list[ToolCall], results: list[Row], notebook: History) -> str | None:
    ops = {revision.op for revision in notebook.revisions if revision.author == "model"}
    if ops <= {"replace"} and (saves := _asked(done, "remember")):
        repeats = sum(bool(_NOTHING_NEW.search(str(result.get("result")))) for result in results)
        held = lines_in("\n".join(notebook.texts).casefold())
        unseen = any(fact.casefold() not in held for call in saves for fact in remembered(call))
        if len(saves) > repeats and unseen and not notebook.counted_a_fact:
            return "the memory tool saved a fact, and memory_revisions has no trace of it"
    if ops <= {"capture"} and _unseen(_asked(done, "rewrite"), notebook):
        return "the memory tool rewrote the notebook, and memory_revisions has no trace of it"
    if results and results[0].get("action") == "read" and results[0].get("chars") == 0 and lines_in(notebook.before):
        return "the memory tool found an empty notebook where memory_revisions holds the planted one"
    return None


def _unseen(writes: list[ToolCall], *histories: History) -> bool:
    """Writing a text back unchanged need leave no revision."""
    if not writes:
        return False
    texts = [each.text for history in histories for each in history.revisions if each.author != "other"]
    known = [lines_in(text) for text in (*texts, *(history.before for history in histories))]
    contents = (call.arguments.get("content") for call in writes)
    return any(isinstance(content, str) and lines_in(content) not in known for content in contents)


def _guidance(done: list[ToolCall], orders: History, guidance: History) -> str | None:
    places = {"channel": [orders], "conversation": [guidance]}
    for call in _asked(done, "write"):
        histories = places.get(str(call.arguments.get("scope")), [orders, guidance])
        authors = [revision.author for history in histories for revision in history.revisions]
        if "model" not in authors and _unseen([call], *histories):
            return "the guidance tool saved a text, and neither channel_policy nor soul_configs has a trace of it"
    return None


def _crons(trace: Trace, done: list[ToolCall], results: list[Row]) -> str | None:
    before = {row["id"]: row["json"] for row in trace.before.get("crons", ())}
    after = {row["id"]: row["json"] for row in trace.after.get("crons", ())}
    deleted = {str(call.arguments.get("id")) for call in _asked(done, "delete")}
    # A result that the screen could not check has lost its id.
    made = {result["id"] for result in results if result.get("created") and "id" in result}
    nameless = not (made or deleted or after.keys() - before.keys()) and _asked(done, "create")
    if nameless or made - deleted - after.keys():
        return "the cron tool made a cron, and the table crons has no trace of it"
    last_edits = {str(call.arguments.get("id")): call for call in done if call.arguments.get("action") in _CRON_EDITS}
    for cron_id, call in last_edits.items():
        if cron_id in after and after[cron_id] == before.get(cron_id) and _would_change(call, after[cron_id]):
            return f"the cron tool changed or removed the cron {cron_id}, and the table crons has it as it was"
    listed_nothing = results and results[0].get("count") == results[0].get("visible") == 0
    if listed_nothing and any(cron.get("enabled") and cron.get("owner") == trace.actor for cron in before.values()):
        return "the cron tool listed nothing where the table crons holds the planted ones"
    return None


def _would_change(call: ToolCall, cron: Row) -> bool:
    asked = call.arguments
    if asked["action"] != "patch":
        return asked["action"] == "delete" or bool(cron.get("enabled"))
    pairs = [(asked[name], cron.get(stored)) for name, stored in _STORED_AS.items() if name in asked]
    if isinstance(schedule := asked.get("schedule"), dict):
        pairs += [(value, (cron.get("schedule") or {}).get(name)) for name, value in schedule.items()]
    return any(new is not None and str(new or "").split() != str(old or "").split() for new, old in pairs)


def _posted(done: dict[str, list[ToolCall]]) -> bool:
    return any(call.arguments.get("action") in ("post", "reach") for tool in _SURFACES for call in done.get(tool, ()))


def _saved_by_api(results: dict[str, list[Row]]) -> bool:
    return any(_ADDED_BY_API.search(str(each.get("result"))) for tool in COMMANDS for each in results.get(tool, ()))
