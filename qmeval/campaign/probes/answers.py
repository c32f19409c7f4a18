"""The model's answers and its tools' results in the shape of pi's tape, whichever of qm's harnesses ran the turn."""

from collections.abc import Callable, Iterator

import msgspec

from qmeval.campaign.probes.harnesses.harness import Call
from qmeval.campaign.probes.harnesses.known import PI, Tape, read_tape
from qmeval.campaign.records.trace import Row, Tables

_NEVER_RAN = "The call did not reach qm: the harness turned down its name or its arguments."


class Entries(msgspec.Struct, frozen=True, gc=False):
    """What `session_entries` says of the tools that ran."""

    calls: list[Row]
    results: list[Row]
    unanswered: list[Row]


class Transcript(msgspec.Struct, frozen=True, gc=False):
    """A call has the id that its entries have."""

    tape: Tape
    answers: list[Row]
    results: list[Row]
    entries: Entries


def read_transcript(tables: Tables) -> Transcript:
    tape = read_tape(tables)
    answers, results = _by_role(tape.rows) if tape.harness is PI else ([], [])
    if not answers and (tape.harness is not PI or all(payload["role"] == "user" for payload in tape.payloads)):
        answers, results = _by_role(_rebuilt(tape, tables))
    return Transcript(tape, answers, results, read_entries(tables))


def read_entries(tables: Tables) -> Entries:
    entries = Entries([], [], [])
    for row in tables.get("session_entries", ()):
        kind = row.get("type")
        if kind == "tool_call" and isinstance(call := row.get("payload"), dict):
            entries.calls.append(call)
            entries.unanswered.append(call)
        elif kind == "tool_result" and isinstance(result := row.get("payload"), dict):
            entries.results.append(result)
            _answer(entries.unanswered, result)
    return entries


def _answer(waiting: list[Row], result: Row) -> None:
    """Some providers give every call the same id, so a result answers the latest call that still waits."""
    for place in range(len(waiting) - 1, -1, -1):
        if waiting[place].get("callId") == result.get("callId"):
            del waiting[place]
            return


def asked_calls(answers: list[Row]) -> list[Row]:
    """Each tool call's `id`, `name` and `arguments`, in order."""
    return [
        part
        for row in answers
        if isinstance(parts := row["payload"].get("content"), (list, tuple))
        for part in parts
        if isinstance(part, dict) and part.get("type") == "toolCall"
    ]


def _by_role(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    answers, results = [], []
    for row in rows:
        role = row["payload"]["role"]
        if role == "assistant":
            answers.append(row)
        elif role == "toolResult":
            results.append(row)
    return answers, results


def _rebuilt(tape: Tape, tables: Tables) -> list[Row]:
    """Every harness writes the same entries. Those cut a call's arguments short, and the tape has them whole."""
    entries = [row for row in tables.get("session_entries", ()) if isinstance(row.get("payload"), dict)]
    outages = [(row["created_at"], said) for row in tape.rows if (said := tape.harness.outage(row["payload"]))]
    rows = [_message(at, "assistant", stopReason="error", errorMessage=said) for at, said in outages]
    rows += _calls(tape, entries)
    for row in (row for row in entries if row.get("type") == "assistant"):
        if not any(said.endswith(f": {row['payload'].get('text')}") for _, said in outages):
            rows.append(_message(row.get("created_at", 0), "assistant"))
    return sorted(rows, key=lambda row: row["created_at"])


def _calls(tape: Tape, entries: list[Row]) -> Iterator[Row]:
    calls = list(tape.harness.calls(tape.payloads))
    ran = [row for row in entries if row.get("type") == "tool_call"]
    paired = _pair(calls, [row["payload"] for row in ran])
    # OpenCode tapes a whole turn at its end, so the entries tell the time. A call with none goes just before the next.
    at, timed = tape.rows[-1].get("created_at", 0) if tape.rows else 0, []
    for index, call in reversed(list(enumerate(calls))):
        if index in paired:
            row = ran[paired[index]]
            at = row.get("created_at", 0)
            timed.append((at, call._replace(id=row["payload"].get("callId"))))
            continue
        at = min([at, *(row["created_at"] for row in tape.rows if "created_at" in row and _holds(tape, row, call))])
        # With no entries at all, their lack says nothing about the call.
        lost = call._replace(output=_NEVER_RAN, failed=bool(entries))
        timed.append((at, lost if call.output is None else call))
    timed.reverse()
    taken = set(paired.values())
    timed += [(row.get("created_at", 0), _of_entry(row["payload"])) for n, row in enumerate(ran) if n not in taken]
    for at, call in timed:
        part = {"type": "toolCall", "id": call.id, "name": call.name, "arguments": call.arguments}
        yield _message(at, "assistant", content=[part])
        if call.output is not None:
            yield _message(at, "toolResult", toolCallId=call.id, content=call.output, isError=call.failed)


def _holds(tape: Tape, row: Row, call: Call) -> bool:
    return any(each.id == call.id for each in tape.harness.calls([row["payload"]]))


def _pair(calls: list[Call], entries: list[Row]) -> dict[int, int]:
    """Each call's entry, by their places. Under Claude qm makes up the entry's id, so there the order tells."""
    named = [_of_entry(entry) for entry in entries]
    keys: tuple[Callable[[Call], object], ...] = (
        lambda call: str(call.id),
        lambda call: (call.name, isinstance(call.arguments, dict) and str(call.arguments.get("action"))),
        lambda call: call.name,
    )
    paired: dict[int, int] = {}
    for key in keys:
        for value in {key(entry) for entry in named}:
            taken = set(paired.values())
            free = [n for n, entry in enumerate(named) if key(entry) == value and n not in taken]
            alike = [n for n, call in enumerate(calls) if key(call) == value and n not in paired]
            alike = [n for n in alike if not calls[n].turned_down]
            # Where calls outnumber entries, those with no result are the ones that never ran.
            likeliest = sorted(alike, key=lambda n: calls[n].output is None)[: len(free)]
            paired |= zip(sorted(likeliest), free, strict=False)
    return paired


def _of_entry(entry: Row) -> Call:
    summary = {key: value for key, value in entry.items() if key not in ("tool", "callId")}
    return Call(entry.get("callId"), str(entry.get("tool")), entry.get("args") if "mcpServer" in entry else summary)


def _message(at: int, role: str, **payload: object) -> Row:
    if isinstance(text := payload.get("content"), str):
        payload["content"] = [{"type": "text", "text": text}]
    return {"created_at": at, "payload": {"role": role} | payload}
