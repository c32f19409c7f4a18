"""Keeps of a conversation's rows only the text that is known to be the trial's own. All else becomes a digest.

qm wraps a message in instructions, the channel's talk and its members, and any harness may tape that in a new way.
"""

from collections.abc import Callable, Sequence
from typing import Any

from qmeval.campaign.probes.harnesses.known import writer_of
from qmeval.campaign.probes.harnesses.shapes import Kinds, Leaf, Shape, Sieve, plain, seen
from qmeval.campaign.records.trace import Row, Tables

_REQUEST_KEPT = frozenset(
    "surface deliveryTarget actor origin model harness timezone skipMemory surfaceTools addressed envelopeWrapped"  # noqa: SIM905
    " turnWallClockMs".split()
)
_CONVERSATION_KEPT = ("kind", "threadRef", "channelRef")
_ENTRY_KEPT = ("ts", "hidden", "securityTainted", "overheard")
_ENTRIES: dict[str, Shape] = {
    "assistant": plain("text"),
    "text": plain("text"),
    "thinking": plain("type") | seen("thinking"),
    # qm's summary of the model's own arguments.
    "tool_call": Leaf.WHOLE,
    "tool_result": plain("tool action callId error id scope status mcpServer deliveryId quarantineReason")
    | seen("result"),
    "system": Kinds("kind", {"turn_failure": plain("message"), "file_event": plain("direction text")}),
}
_SESSION = "session_id scope_label"
_COLUMNS: dict[str, Shape] = {
    "sessions": plain("id type scope_id thread_ref surface"),
    "session_entries": plain(f"{_SESSION} type") | {"payload": Leaf.WHOLE},
    "session_tape": plain(f"{_SESSION} kind harness ts change_time") | {"payload": Leaf.WHOLE, "bare_text": Leaf.TOLD},
    "session_llm_requests": plain(f"{_SESSION} id model prompt_hash")
    | {"usage_json": {}, "transport_json": plain("modelId"), "tool_wall_json": {}, "gap_phases_json": {}},
    "turn_metrics": plain(f"{_SESSION} run_id status"),
    "error_events": plain(f"{_SESSION} category code message"),
    "audit_log": plain("principal_id action resource scope_label status detail idempotency_key"),
    "deliveries": plain("id idempotency_key text recipient_thread_ref")
    | dict.fromkeys(("destination", "attachments", "provenance"), Leaf.WHOLE),
}
_POST = plain("org_id container ts sub")


class Envelopes:
    def __init__(self, said: Sequence[str], digest: Callable[[str], str], seen: Callable[[str], str] = str) -> None:
        """`said` are the trial's own messages. `seen` gives what to keep of a tool's result or of reasoning."""
        self._said = said
        self._digest = digest
        self._sieve = Sieve(digest, self._bare, seen)

    def run(self, run: Row, text: str) -> Row:
        request = run["request"] if isinstance(run["request"], dict) else {}
        kept = {key: value for key, value in request.items() if key in _REQUEST_KEPT}
        conversation = {key: request.get("conversation", {}).get(key) for key in _CONVERSATION_KEPT}
        return run | {"request": kept | {"conversation": conversation, "text": text}}

    def tables(self, rows: Tables, our_posts: Sequence[str]) -> Tables:
        stripped = rows | {
            "session_entries": [row | {"payload": self._entry(row)} for row in rows["session_entries"]],
            "session_tape": [row | {"payload": self._taped(row)} for row in rows["session_tape"]],
        }
        stripped |= {name: self._sieve.keep(stripped[name], shape) for name, shape in _COLUMNS.items() if name in rows}
        if "channel_messages" in rows:
            ours = _POST | plain("text author_id")
            stripped["channel_messages"] = [
                self._sieve.keep(row, ours if row["self"] or row["ts"] in our_posts else _POST)
                for row in rows["channel_messages"]
            ]
        return stripped

    def _bare(self, text: str) -> str:
        """Our own message out of its envelope. The latest, since an envelope may quote the thread so far."""
        return next((said for said in reversed(self._said) if said in text), None) or self._digest(text)

    def _entry(self, row: Row) -> Any:
        payload = row["payload"]
        if row["type"] != "user":
            return self._sieve.keep(payload, _ENTRIES.get(row["type"]))
        if not isinstance(payload, dict):
            return {"text": self._bare(str(payload))}
        text = self._bare(str(payload.get("display") or payload.get("text", "")))
        return {key: payload[key] for key in _ENTRY_KEPT if key in payload} | {"text": text}

    def _taped(self, row: Row) -> Any:
        """A message has its harness's shape. Of any other kind, or of a message that is new to us, no text is known."""
        shape = writer_of(row["payload"]).shape or Kinds("type", {})
        return self._sieve.keep(row["payload"], {"message": shape, "annotation": {}}.get(row["kind"]))
