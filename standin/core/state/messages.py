"""The people and channels that a turn can reach, and the messages waiting to be posted to them."""

import threading
from uuid import uuid4

from standin.core.database import Database, Json, now_ms
from standin.loopback import RefusalError


def find_person(database: Database, name: str) -> Json:
    rows = database.rows("select principal_id as id, display_name as name, slack_id from directory_members")
    person = _pick(rows, name, "recipient")
    return {"principalId": person["id"], "displayName": person["name"]}


def find_channel(database: Database, name: str) -> Json:
    channel = _pick(database.rows("select channel_id as id, name from directory_channels"), name, "channel")
    return {"channelId": channel["id"], "name": channel["name"]}


def to_person(person: str, sender: str) -> Json:
    return {"type": "principal", "target": person, "onBehalfOf": sender, "audienceScopeId": f"personal:{person}"}


def to_channel(channel_id: str) -> Json:
    return {"type": "slack", "target": channel_id, "audienceScopeId": f"channel:{channel_id}"}


def is_admin(database: Database, principal: str) -> bool:
    return bool(database.row("select 1 as found from admin_grants where principal_id = %s", principal))


def _pick(rows: list[Json], name: str, kind: str) -> Json:
    """An exact id or name wins; failing that a prefix, then any part of a name."""
    wanted = name.strip().lstrip("@#").lower()
    matches = (
        [row for row in rows if wanted in (str(value).lower() for value in row.values())]
        or [row for row in rows if row["name"].lower().startswith(wanted)]
        or [row for row in rows if wanted in row["name"].lower()]
    )
    if not wanted or not matches:
        raise RefusalError(f"{kind}_not_found", f'no {kind} is called "{name}"')
    if len(matches) > 1:
        raise RefusalError(f"ambiguous_{kind}", f'"{name}" could be: {", ".join(row["name"] for row in matches)}')
    return matches[0]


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
