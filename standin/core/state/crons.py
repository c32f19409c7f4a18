"""The `crons` table."""

import threading

from standin.core.database import Database, Json, digest, now_ms
from standin.core.refusal import RefusalError
from standin.core.state.schedule import Schedule, normalise


class Crons:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.due = threading.Event()
        """Wakes the scheduler early."""

    def create(self, schedule: Schedule, fields: Json, timezone: str | None = None) -> Json:
        """The id is a hash of the content, so the same cron made twice is one row."""
        now = now_ms()
        cron_id = digest([schedule, fields])[:16]
        cron = self._database.get("crons", cron_id)
        if cron is None:
            cron = {"id": cron_id, "enabled": True, "createdAt": now, **fields, **normalise(schedule, now, timezone)}
            self._database.put("crons", cron_id, cron)
        self._audit("cron_create", cron)
        if cron.get("nextFireAt", now) <= now:
            self.due.set()
        return cron

    def find(self, cron_id: str, actor: str | None) -> Json:
        cron = self._database.get("crons", cron_id)
        if cron is None:
            raise RefusalError("not_found", f"no cron {cron_id}", 404)
        if actor is not None and cron["owner"] != actor:
            raise RefusalError("forbidden", "not your cron", 403)
        return cron

    def owned_by(self, actor: str) -> list[Json]:
        """In every scope, as in qm: a fresh channel does not hide an actor's other crons."""
        rows = self._database.rows("select json from crons where json->>'owner' = %s", actor)
        return sorted((row["json"] for row in rows), key=lambda cron: (not cron["enabled"], -cron["createdAt"]))

    def update(self, cron: Json, fields: Json) -> Json:
        changed = self._database.merge(
            "crons", cron["id"], fields | ({"enabled": False} if fields.get("archived") else {})
        )
        self._audit("cron_update", cron)
        return changed or cron

    def disable(self, cron: Json) -> None:
        """qm writes no audit row for this."""
        self._database.merge("crons", cron["id"], {"enabled": False})

    def delete(self, cron: Json) -> None:
        self._database.delete("crons", cron["id"])
        self._database.rows("delete from cron_fire_log where cron_id = %s", cron["id"])
        self._audit("cron_delete", cron)

    def _audit(self, action: str, cron: Json) -> None:
        self._database.audit(action, cron["owner"], cron["id"], cron["ownerScopeId"])
