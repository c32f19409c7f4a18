"""One thread's transcript: its entries, its tape and the model calls made for it."""

import json
from uuid import uuid4

from standin.core.database import Database, Json, dumps, now_ms
from standin.core.request import RunRequest


class Session:
    """A thread runs one turn at a time, so sequence numbers can be counted here. Rows are held until `flush`."""

    def __init__(self, database: Database, request: RunRequest) -> None:
        self._database = database
        self.scope = request.scope
        self.entries = 0
        self._tape_rows = 0
        self._held: list[tuple[str, Json]] = []
        self.messages: list[Json] = []
        """The model messages on the tape."""
        conversation, new_id = request.conversation, str(uuid4())
        [row] = database.rows(
            """insert into sessions (id, type, scope_id, thread_ref, created_at, channel_name, surface, last_activity)
            values (%s, %s, %s, %s, %s, %s, %s, %s)
            on conflict (thread_ref) do update set last_activity = excluded.last_activity returning id""",
            *(new_id, conversation.kind, self.scope, conversation.thread_ref, now_ms()),
            *(conversation.channel_name, request.surface, now_ms()),
        )
        self.id: str = row["id"]
        if self.id != new_id:
            self._load()

    def _load(self) -> None:
        tape = self._database.rows("select kind, payload from session_tape where session_id = %s order by seq", self.id)
        self._tape_rows = len(tape)
        self.messages = [json.loads(row["payload"]) for row in tape if row["kind"] == "message"]
        self.entries = len(self._database.rows("select seq from session_entries where session_id = %s", self.id))

    def add_entry(self, kind: str, payload: Json) -> int:
        seq = self.entries
        self._insert("session_entries", seq=seq, parent_seq=seq - 1 if seq else None, type=kind, payload=dumps(payload))
        self.entries += 1
        return seq

    def add_message(self, message: Json, harness: str, **columns: object) -> None:
        message = {"timestamp": now_ms()} | message
        self.messages.append(message)
        self._add_to_tape(kind="message", harness=harness, payload=dumps(message), **columns)

    def add_model_call(self, **columns: object) -> None:
        self._insert("session_llm_requests", id=str(uuid4()), **columns)

    def annotate(self, mark: str) -> None:
        self._add_to_tape(kind="annotation", payload=dumps({mark: True}), entry_seq=self.entries - 1)

    def flush(self) -> None:
        """Called before each wait for a model, and at the end of the run."""
        held, self._held = self._held, []
        if held:
            self._database.insert_all(held)

    def end_turn(self, title: str) -> None:
        self.flush()
        self._database.rows(
            """update sessions set title = coalesce(title, %s), messages = %s, turns = coalesce(turns, 0) + 1
            where id = %s""",
            *(title, self.entries, self.id),
        )

    def _add_to_tape(self, **columns: object) -> None:
        self._insert("session_tape", seq=self._tape_rows, **columns)
        self._tape_rows += 1

    def _insert(self, table: str, **columns: object) -> None:
        self._held.append((table, {"session_id": self.id, "scope_label": self.scope, "created_at": now_ms()} | columns))
