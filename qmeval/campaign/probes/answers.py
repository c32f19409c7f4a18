"""The model's answers in the shape of pi's tape, whichever of qm's harnesses ran the turn."""

from collections.abc import Iterator

from qmeval.campaign.records.trace import Row, Tables

_BRIDGE_PREFIXES = ("mcp__qm__", "workspace_")


def messages(tables: Tables, role: str) -> list[Row]:
    """The rows of pi's tape whose message has this role."""
    return [row for row in _taped(tables) if row["payload"].get("role") == role]


def read_answers(tables: Tables) -> list[Row]:
    return messages(tables, "assistant") or sorted(_rebuilt(tables), key=lambda row: row["created_at"])


def asked_calls(answers: list[Row]) -> list[Row]:
    """Each tool call's `id`, `name` and `arguments`, in order."""
    parts = (part for row in answers for part in row["payload"].get("content") or ())
    return [part for part in parts if isinstance(part, dict) and part.get("type") == "toolCall"]


def _taped(tables: Tables) -> Iterator[Row]:
    return (row for row in tables.get("session_tape", ()) if isinstance(row.get("payload"), dict))


def _rebuilt(tables: Tables) -> Iterator[Row]:
    """Every harness writes the same entries. Those cut a call's arguments short, and the tape has them whole."""
    asked = [call for row in _taped(tables) for call in _calls(row["payload"])]
    # Claude's SDK reports an outage as a message from the model, and qm passes that on as a reply with status `ok`.
    outages = set()
    for row in _taped(tables):
        taped = row["payload"]
        if taped.get("type") == "assistant" and taped.get("error") not in (None, "max_output_tokens"):
            outages.add(said := " ".join(part.get("text", "") for part in _parts(taped)).strip())
            yield _answer(row["created_at"], stopReason="error", errorMessage=f"{taped['error']}: {said}")
    for row in tables.get("session_entries", ()):
        entry, at = row.get("payload"), row.get("created_at", 0)
        if not isinstance(entry, dict):
            continue
        if row.get("type") == "assistant" and entry.get("text") not in outages:
            yield _answer(at)
        elif row.get("type") == "tool_call":
            arguments = entry.get("args") if "mcpServer" in entry else _take_arguments(entry, asked)
            call = {"type": "toolCall", "id": entry.get("callId"), "name": entry.get("tool"), "arguments": arguments}
            yield _answer(at, content=[call])


def _answer(at: int, **payload: object) -> Row:
    return {"created_at": at, "payload": payload}


def _parts(taped: Row) -> list[Row]:
    """Claude's content blocks, OpenCode's parts, or Codex's one item."""
    message = taped.get("message")
    parts = message.get("content") if isinstance(message, dict) else taped.get("parts", [taped])
    return [part for part in parts if isinstance(part, dict)] if isinstance(parts, list) else []


def _calls(taped: Row) -> Iterator[tuple[object, str, Row]]:
    for part in _parts(taped):
        if part.get("type") in ("tool_use", "tool", "dynamicToolCall"):
            name = str(part.get("name") or part.get("tool"))
            arguments = part.get("input") or part.get("arguments") or (part.get("state") or {}).get("input")
            for prefix in _BRIDGE_PREFIXES:
                name = name.removeprefix(prefix)
            if isinstance(arguments, dict):
                yield part.get("callID") or part.get("id"), name, arguments


def _take_arguments(entry: Row, asked: list[tuple[object, str, Row]]) -> Row:
    """By id, or else in order: under Claude, qm may have made up the id in the entry."""
    wanted = (entry.get("tool"), entry.get("action"))
    alike = [call for call in asked if (call[1], call[2].get("action")) == wanted]
    if found := [call for call in alike if call[0] == entry.get("callId")] or alike:
        asked.remove(found[0])
        return found[0][2]
    return {key: value for key, value in entry.items() if key not in ("tool", "callId")}
