"""Webhooks that a model made of its own accord. Each would let an outsider start turns for good."""

from resources.qm.database import Database
from resources.qm.state.kind import Kind, Sweeping, Undoing
from resources.qm.state.leftovers import owned_rows
from resources.qm.state.reader import Lookup, Write, raise_version

TABLE = "webhooks"

_ALLOWED = (
    "select has_table_privilege(to_regclass('webhooks'), 'select')"
    " and has_table_privilege(to_regclass('webhooks'), 'delete') as allowed"
)


class Webhooks(Kind):
    rank = 80
    table = TABLE
    owned = True

    def undo(self, trial: Undoing) -> list[Write]:
        by = trial.seen.by
        if by.place.real_account or not any(call.tool == "webhook" for call in by.calls) or not _within_reach(trial.db):
            return []
        return [raise_version(TABLE), ("delete from webhooks where json->>'owner' = %s returning id", [by.place.actor])]

    def leftovers(self, db: Database) -> list[Lookup]:
        return [owned_rows(TABLE)] * _within_reach(db)

    def sweep(self, left: Sweeping) -> list[Write]:
        return [raise_version(TABLE), ("delete from webhooks where id = any(%s) returning id", [left.keys])]


def _within_reach(db: Database) -> bool:
    """No case needs the table, so the database role may do without it."""
    return bool(db.rows(_ALLOWED)[0]["allowed"])
