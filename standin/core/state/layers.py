"""Each scope's notebook, stored whole at every revision, its guidance, and a channel's standing order."""

import re
import secrets
from collections.abc import Callable, Iterable

from standin.core.database import Database, Json, now_ms, present
from standin.core.state.crons import iso
from standin.options import ORG_ID

_BULLET = re.compile(r"^\s*[-*] +(.+)$", re.MULTILINE)
_DATE = re.compile(r"^\(\d{4}-\d\d-\d\d\)\s*")
_MOST_FACTS = 300


def _newest(body: str) -> str:
    """A full notebook loses its oldest facts."""
    lines = body.split("\n")
    dropped = set([index for index, line in enumerate(lines) if _BULLET.match(line)][:-_MOST_FACTS])
    return "\n".join(line for index, line in enumerate(lines) if index not in dropped)


def bullets(text: str) -> list[str]:
    return _BULLET.findall(text)


class Notebooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, scope: str) -> str:
        return self._head(scope)[1]

    def remember(self, scope: str, facts: Iterable[str], author: str | None) -> int:
        """Append the facts that the notebook lacks, and count them."""
        wanted = {fact.lower(): fact for text in facts if (fact := " ".join(text.split()).removeprefix("- "))}
        added: list[str] = []

        def append(body: str) -> str:
            known = {_DATE.sub("", bullet).strip().lower() for bullet in bullets(body)}
            added[:] = [f"- ({iso(now_ms())[:10]}) {fact}\n" for key, fact in wanted.items() if key not in known]
            return _newest((body.rstrip() or "# Memory\n") + "\n" + "".join(added)) if added else body

        self._revise(scope, "capture", author, append)
        return len(added)

    def replace(self, scope: str, content: str, author: str) -> None:
        self._revise(scope, "replace", author, lambda _: content.rstrip() + "\n" if content.strip() else "")

    def _head(self, scope: str) -> tuple[int, str]:
        row = self._database.row(
            "select seq, body from memory_revisions where scope_id = %s order by seq desc limit 1", scope
        )
        return (row["seq"], row["body"]) if row else (0, "")

    def _revise(self, scope: str, op: str, author: str | None, change: Callable[[str], str]) -> None:
        insert = """insert into memory_revisions (scope_id, seq, op, body, author, at) values (%s, %s, %s, %s, %s, %s)
            on conflict do nothing returning id"""
        while True:  # Another writer may take the next seq first.
            seq, body = self._head(scope)
            changed = change(body)
            if changed == body or self._database.row(insert, scope, seq + 1, op, changed, author, now_ms()):
                return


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
