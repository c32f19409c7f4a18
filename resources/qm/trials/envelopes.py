"""Strips what qm wraps around a message (instructions, the channel's talk, its members) from the rows that keep it."""

from collections.abc import Callable, Sequence
from typing import Any

from qmeval.campaign.records.trace import Row, Tables

_REQUEST_KEPT = frozenset(
    "surface deliveryTarget actor origin model harness timezone skipMemory surfaceTools addressed envelopeWrapped"  # noqa: SIM905
    " turnWallClockMs".split()
)
_CONVERSATION_KEPT = ("kind", "threadRef", "channelRef")
_ENTRY_KEPT = ("ts", "hidden", "securityTainted", "overheard")
_SPEAKERS = ("user", "system", "developer")
_RESULT_BLOCKS = ("tool_result", "toolResult")


class Envelopes:
    def __init__(self, said: Sequence[str], digest: Callable[[str], str]) -> None:
        """`said` are the trial's own messages."""
        self._said = said
        self._digest = digest

    def run(self, run: Row, text: str) -> Row:
        request = run["request"] if isinstance(run["request"], dict) else {}
        kept = {key: value for key, value in request.items() if key in _REQUEST_KEPT}
        conversation = {key: request.get("conversation", {}).get(key) for key in _CONVERSATION_KEPT}
        return run | {"request": kept | {"conversation": conversation, "text": text}}

    def tables(self, rows: Tables, our_posts: Sequence[str]) -> Tables:
        stripped = rows | {
            "session_entries": [self._entry(row) for row in rows["session_entries"]],
            "session_tape": [self._taped(row) for row in rows["session_tape"]],
            "session_llm_requests": [row | {"request": None} for row in rows["session_llm_requests"]],
        }
        if "channel_messages" in rows:
            stripped["channel_messages"] = [
                row if row["self"] or row["ts"] in our_posts else self._overheard(row)
                for row in rows["channel_messages"]
            ]
        return stripped

    def _bare(self, text: str) -> str:
        """Our own message out of its envelope. The latest, since an envelope may quote the thread so far."""
        return next((said for said in reversed(self._said) if said in text), None) or self._digest(text)

    def _entry(self, row: Row) -> Row:
        payload = row["payload"]
        if row["type"] != "user":
            return row
        if not isinstance(payload, dict):
            return row | {"payload": {"text": self._bare(str(payload))}}
        text = self._bare(str(payload.get("display") or payload.get("text", "")))
        return row | {"payload": {key: payload[key] for key in _ENTRY_KEPT if key in payload} | {"text": text}}

    def _taped(self, row: Row) -> Row:
        if row["kind"] == "annotation":
            return row
        bare = row["bare_text"] and self._bare(row["bare_text"])
        # Any other kind is context that qm imported or summarised.
        payload = self._message(row["payload"]) if row["kind"] == "message" else {}
        return row | {"payload": payload, "bare_text": bare, "author": None}

    def _message(self, value: Any) -> Any:
        """Harnesses nest a message in different ways, but each gives it a role."""
        if isinstance(value, list):
            return [self._message(item) for item in value]
        if not isinstance(value, dict):
            return value
        role = value.get("role") or value.get("type") or (value.get("info") or {}).get("role")
        if role in ("assistant", "toolResult"):
            return value
        if role not in _SPEAKERS or "message" in value:
            return {key: self._message(item) for key, item in value.items()}
        content = value.get("content", value.get("parts", value.get("text", "")))
        blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
        text = "\n".join(str(block.get("text", "")) for block in blocks) if blocks else str(content)
        results = [block for block in blocks if block.get("type") in _RESULT_BLOCKS]
        kept = {key: value[key] for key in ("role", "type", "timestamp") if key in value}
        return kept | {"content": results or [{"type": "text", "text": self._bare(text)}]}

    def _overheard(self, row: Row) -> Row:
        return row | {"text": self._digest(row["text"]), "author_id": None, "author_name": None}
