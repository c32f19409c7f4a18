"""The `crons` table, and when a cron fires."""

import threading
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError
from msgspec import Struct

from standin.core.database import Database, Json, digest, now_ms, present
from standin.loopback import RefusalError

DEFAULT_TIMEZONE = "America/Los_Angeles"
MINUTE_MS = 60_000
DAY_MS = 86_400_000
LARGEST_EXACT_NUMBER = 2**53 - 1


class Schedule(Struct, frozen=True, rename="camel"):
    """One of: firstFireAt (once, epoch milliseconds); cron with timezone; everyMs."""

    first_fire_at: int | None = None
    cron: str | None = None
    timezone: str | None = None
    every_ms: int | None = None


def iso(epoch_ms: int) -> str:
    try:
        moment = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=epoch_ms)
    except OverflowError:  # A model that counts in microseconds asks for a year past 9999.
        return f"{epoch_ms} ms after 1970"
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        return None


def normalise(asked: Schedule, now: int, turn_timezone: str | None) -> Json:
    """The `schedule` and `nextFireAt` fields of a cron."""
    if asked.cron is not None:
        if asked.every_ms is not None or asked.first_fire_at is not None:
            raise _invalid("give schedule.cron alone, without everyMs or firstFireAt")
        timezone = asked.timezone or (turn_timezone if zone(turn_timezone) else DEFAULT_TIMEZONE)
        schedule = {"cron": " ".join(asked.cron.split()), "timezone": timezone}
        return {"schedule": schedule, "nextFireAt": next_fire(schedule, now)}
    if asked.timezone is not None:
        raise _invalid("schedule.timezone goes only with schedule.cron")
    if asked.every_ms is not None and not MINUTE_MS <= asked.every_ms < DAY_MS:
        raise _invalid("schedule.everyMs must be from a minute to under a day; for longer use schedule.cron")
    first = now + (asked.every_ms or 0) if asked.first_fire_at is None else asked.first_fire_at
    if abs(first) > LARGEST_EXACT_NUMBER:
        raise _invalid("schedule.firstFireAt must be epoch milliseconds")
    return {"schedule": present(everyMs=asked.every_ms, firstFireAt=first), "nextFireAt": first}


def next_fire(schedule: Json, after: int) -> int | None:
    """When a recurring schedule fires next; None for a one-off."""
    if "cron" not in schedule:
        return after + schedule["everyMs"] if "everyMs" in schedule else None
    if len(schedule["cron"].split()) != 5:
        raise _invalid("schedule.cron needs five fields")
    if (timezone := zone(schedule.get("timezone", DEFAULT_TIMEZONE))) is None:
        raise _invalid(f"unknown timezone {schedule['timezone']}")
    try:
        return int(next(CronSim(schedule["cron"], datetime.fromtimestamp(after / 1000, timezone))).timestamp() * 1000)
    except (CronSimError, StopIteration) as error:
        raise _invalid(f"schedule.cron never fires: {error}") from None


def describe(schedule: Json) -> str:
    if "cron" in schedule:
        return f"{schedule['cron']} ({schedule.get('timezone', DEFAULT_TIMEZONE)})"
    if "everyMs" in schedule:
        return f"every {round(schedule['everyMs'] / MINUTE_MS)}m"
    return f"once at {iso(schedule['firstFireAt'])}"


def _invalid(message: str) -> RefusalError:
    return RefusalError("cron_create_failed", message)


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
