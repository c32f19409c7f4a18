"""Messages waiting to be posted."""

import threading
from uuid import uuid4

from standin.core.database import Database, Json, now_ms


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.for_slack = threading.Event()
        """Wakes the Slack plugin."""

    def add(self, destination: Json, text: str, key: str, provenance: Json | None) -> str:
        delivery_id = str(uuid4())
        self._database.insert(
            "deliveries",
            id=delivery_id,
            idempotency_key=key,
            destination=destination,
            text=text,
            created_at=now_ms(),
            provenance=provenance and provenance | {"fireKey": key},
        )
        if destination["type"] in ("slack", "principal"):
            self.for_slack.set()
        return delivery_id
