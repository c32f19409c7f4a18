"""Webhooks that a model made of its own accord. Each would let an outsider start turns for good."""

from resources.qm.database import Database
from resources.qm.state.reader import Write, raise_version

TABLE = "webhooks"

_ALLOWED = (
    "select has_table_privilege(to_regclass('webhooks'), 'select')"
    " and has_table_privilege(to_regclass('webhooks'), 'delete') as allowed"
)


def within_reach(db: Database) -> bool:
    """No case needs the table, so the database role may do without it."""
    return bool(db.rows(_ALLOWED)[0]["allowed"])


def undo(eval_actor: str) -> list[Write]:
    return [raise_version(TABLE), ("delete from webhooks where json->>'owner' = %s returning id", [eval_actor])]


def delete(ids: list[str]) -> list[Write]:
    return [raise_version(TABLE), ("delete from webhooks where id = any(%s) returning id", [ids])]
