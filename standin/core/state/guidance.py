"""A channel's standing order, and a conversation's guidance."""

import secrets

from standin.core.database import Database, Json, now_ms, present
from standin.options import ORG_ID


def read_policy(database: Database, container: str) -> Json | None:
    row = database.row("select * from channel_policy where org_id = %s and container = %s", ORG_ID, container)
    if row is None:
        return None
    return present(
        container=container,
        orders=row["orders"],
        bots=row["bots"],
        ambientEnabled=row["ambient_enabled"],
        setBy=row["set_by"],
        updatedAt=row["updated_at"],
    )


def read_orders(database: Database, container: str) -> str:
    return str((read_policy(database, container) or {}).get("orders", ""))


def write_orders(database: Database, container: str, orders: str, set_by: str | None, session_id: str | None) -> None:
    write = """with written as (
            insert into channel_policy (org_id, container, orders, set_by, updated_at) values (%s, %s, %s, %s, %s)
            on conflict (org_id, container) do update
            set orders = excluded.orders, set_by = excluded.set_by, updated_at = excluded.updated_at returning *)
        insert into channel_policy_history
            (org_id, container, orders, set_by, session_id, created_at, bots, ambient_enabled)
        select org_id, container, orders, set_by, %s, updated_at, bots, ambient_enabled from written"""
    database.rows(write, ORG_ID, container, orders, set_by, now_ms(), session_id)


def read_guidance(database: Database, scope: str) -> Json:
    return database.get("soul_configs", scope) or {"content": "", "version": 0}


def write_guidance(database: Database, scope: str, content: str, author: str) -> int:
    """Returns the new version."""
    before = read_guidance(database, scope)
    version: int = before["version"] + 1
    revision = {"scopeId": scope, "content": content, "version": version, "updatedAt": now_ms(), "updatedBy": author}
    history = [revision, *before.get("history", [])]
    database.put("soul_configs", scope, revision | {"history": history, "mutationId": secrets.token_hex(12)})
    return version
