"""The files that come with a turn. qm lists each among its scope's files, where it would stay for good."""

import hashlib
from collections.abc import Sequence

from qmeval.campaign.cases.case import MAX_ATTACHMENTS
from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.reader import Write

TABLE = "file_artifacts"

_ALLOWED = (
    "select has_table_privilege(to_regclass(%(table)s), 'select')"
    " and has_table_privilege(to_regclass(%(table)s), 'delete') as allowed"
)


def within_reach(db: Database, table: str = TABLE) -> bool:
    """Only a case with attachments needs the table, so the database role may do without it."""
    return bool(db.rows(_ALLOWED, {"table": table})[0]["allowed"])


def undo(db: Database, runs: Sequence[Row]) -> list[Write]:
    """qm makes a file's id from its run's, so these are the trial's in a real scope and account too."""
    seeds = (f"{run['id']}:in:{place}" for run in runs for place in range(MAX_ATTACHMENTS))
    return delete(db, [hashlib.sha256(seed.encode()).hexdigest()[:32] for seed in seeds])


def delete(db: Database, ids: list[str]) -> list[Write]:
    """In a group, or where a channel's members are known, qm also grants them the file."""
    grants = "delete from acl_grants where starts_with(path, 'artifacts/') and split_part(path, '/', 2) = any(%s)"
    files = "delete from file_artifacts where id = any(%s)"
    allowed = [sql for sql, table in ((grants, "acl_grants"), (files, TABLE)) if within_reach(db, table)]
    return [(f"{sql} returning 1", [ids]) for sql in allowed]
