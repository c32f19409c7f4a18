"""Automatic memory capture: what qm writes to a notebook by itself, long after the turn."""

import threading
from dataclasses import dataclass, field

from standin.core.database import now_ms
from standin.core.org_model import extract_facts
from standin.core.request import RunRequest
from standin.core.services import Services

MOST_TURNS = 10


@dataclass
class _Pending:
    request: RunRequest
    due: int = 0
    exchanges: list[tuple[str, str]] = field(default_factory=list)


class Captures:
    """Kept in memory alone, so a restart drops them, as it does qm's."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lock = threading.Lock()
        self._pending: dict[tuple[str, str], _Pending] = {}

    def note(self, request: RunRequest, reply: str) -> None:
        self._services.database.insert(
            "turn_metrics", ts=now_ms(), scope_label=request.scope, status="capture", total_ms=0, capture_ms=0
        )
        key = (request.scope, request.actor.id)
        with self._lock:
            pending = self._pending.setdefault(key, _Pending(request))
            pending.exchanges.append((request.text, reply))
            pending.due = now_ms() + self._services.options.capture_quiet_ms
            if len(pending.exchanges) < MOST_TURNS:
                return
            del self._pending[key]
        self._write(pending)

    def write_due(self) -> None:
        now = now_ms()
        with self._lock:
            due = [self._pending.pop(key) for key, pending in list(self._pending.items()) if pending.due <= now]
        for pending in due:
            self._write(pending)

    def _write(self, pending: _Pending) -> None:
        request, notebooks = pending.request, self._services.notebooks
        facts = extract_facts(self._services, pending.exchanges)
        notebooks.remember(request.scope, facts, None)
        if request.conversation.kind != "dm" and not request.actor.id.startswith("system:"):
            place = f"#{request.conversation.channel_name}" if request.conversation.channel_name else "a channel"
            copies = [f"{fact} (said in {place})" for fact in facts]
            notebooks.remember(f"personal:{request.actor.id}", copies, f"cc:{request.scope}")
