"""What qm posted or queued for posting. A message that went out cannot be unsent."""

from collections.abc import Sequence
from typing import ClassVar

from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.kind import Kind, Recorded, Undoing, uses
from resources.qm.state.leftovers import rows_of_thread
from resources.qm.state.reader import Lookup, Write
from resources.qm.state.readings import Snapshot

TABLE = "deliveries"

OF_THREAD = Lookup(
    TABLE,
    "select * from deliveries where provenance is not null and provenance->>'sourceThreadRef' = %(thread)s"
    " order by created_at, id",
)
# A range can use the index under any collation, and LIKE cannot.
OF_CRONS = Lookup(
    TABLE,
    "select delivery.* from unnest(%(crons)s::text[]) cron, lateral ("
    " select * from deliveries where idempotency_key = 'consent-notice:' || cron union all"
    " select * from deliveries where idempotency_key between 'cron:' || cron || ':' and 'cron:' || cron || ':zzzz'"
    " and starts_with(idempotency_key, 'cron:' || cron || ':')) delivery",
)
MIRRORED = Lookup(
    "channel_messages",
    "select container, ts, sub, author_id, author_name, text, self, bot, mentions_self, deleted, handled, created_at"
    " from channel_messages where org_id = %(org)s and container = %(container)s"
    " and (ts = %(root)s or sub = %(root)s) order by ts",
)


class Messages(Kind):
    rank = 70
    table = TABLE
    schema: ClassVar = {
        TABLE: uses("id idempotency_key destination text provenance created_at delivered_at", "delete"),
        MIRRORED.table: uses("org_id container ts sub author_id text self deleted"),
    }
    after = (OF_THREAD,)

    def recorded(self, seen: Snapshot) -> Recorded:
        """`Envelopes` keeps only the trial's own posts of those that qm mirrored."""
        return Recorded({}, {name: seen.rows[name] for name in self.schema if name in seen.rows}, private=())

    def undo(self, trial: Undoing) -> list[Write]:
        return undo(trial.seen.rows[TABLE], trial.failed_runs)

    def leftovers(self, db: Database) -> list[Lookup]:
        return [rows_of_thread(TABLE, "(provenance->>'sourceThreadRef')", "delivered_at is null")]


def cron_of(delivery: Row) -> str:
    """The id of the cron that a row of `OF_CRONS` is about."""
    return str(delivery["idempotency_key"].split(":")[1])


def undo(deliveries: Sequence[Row], failed_runs: Sequence[str]) -> list[Write]:
    """Withdraws what has not gone out, with the notice that qm queues after a run has failed."""
    keys = [row["idempotency_key"] for row in deliveries if row["delivered_at"] is None]
    keys += [f"run:{run}" for run in failed_runs]
    delete = "delete from deliveries where idempotency_key = any(%s) and delivered_at is null returning id"
    return [(delete, [keys])] if keys else []
