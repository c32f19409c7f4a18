"""The files that come with a turn. qm lists each among its scope's files, where it would stay for good."""

import hashlib

from qmeval.campaign.cases.case import MAX_ATTACHMENTS
from resources.qm.database import Database
from resources.qm.state.kind import Kind, Sweeping, Undoing
from resources.qm.state.leftovers import named_rows
from resources.qm.state.reader import Lookup, Write

TABLE = "file_artifacts"

_ATTACHED = named_rows(
    TABLE, key="id", scope="created_in_scope", author="created_by", at="created_at", only="direction = 'in'"
)
_ALLOWED = (
    "select has_table_privilege(to_regclass(%(table)s), 'select')"
    " and has_table_privilege(to_regclass(%(table)s), 'delete') as allowed"
)


class Attachments(Kind):
    rank = 90
    table = TABLE
    owned = True

    def undo(self, trial: Undoing) -> list[Write]:
        """qm makes a file's id from its run's, so these are the trial's in a real scope and account too."""
        if not trial.attached:
            return []
        seeds = (f"{run['id']}:in:{place}" for run in trial.runs for place in range(MAX_ATTACHMENTS))
        return _delete(trial.db, [hashlib.sha256(seed.encode()).hexdigest()[:32] for seed in seeds])

    def leftovers(self, db: Database) -> list[Lookup]:
        return [_ATTACHED] * within_reach(db)

    def sweep(self, left: Sweeping) -> list[Write]:
        return _delete(left.db, left.keys)


def within_reach(db: Database, table: str = TABLE) -> bool:
    """Only a case with attachments needs the table, so the database role may do without it."""
    return bool(db.rows(_ALLOWED, {"table": table})[0]["allowed"])


def _delete(db: Database, ids: list[str]) -> list[Write]:
    """In a group, or where a channel's members are known, qm also grants them the file."""
    grants = "delete from acl_grants where starts_with(path, 'artifacts/') and split_part(path, '/', 2) = any(%s)"
    files = "delete from file_artifacts where id = any(%s)"
    allowed = [sql for sql, table in ((grants, "acl_grants"), (files, TABLE)) if within_reach(db, table)]
    return [(f"{sql} returning 1", [ids]) for sql in allowed]
