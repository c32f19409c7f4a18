"""How a scan asks qm's database: one short read-only statement at a time, on the tables that it may read."""

from collections.abc import Mapping
from typing import Any

from qmeval.campaign.records.trace import Row
from qmeval.errors import UnreachableError
from qmeval.wording import listed
from resources.qm.connection import QueryError
from resources.qm.database import Database

CONVERSATIONS = ("runs", "sessions", "session_entries", "session_tape", "session_llm_requests")
MADE_ON_FIRST_USE = (
    "deliveries",
    "audit_log",
    "crons",
    "memory_revisions",
    "channel_policy",
    "channel_policy_history",
    "soul_configs",
    "base_model_configs",
)
TIMEOUT_S = 10
_TIMED_OUT = "57014"
_MOVED = "This qm keeps its turns where qmeval does not look, or this is not qm's database. Run `qmeval doctor`."


class TooSlowError(UnreachableError):
    """Postgres ended a statement at its timeout."""


class Queries:
    def __init__(self, db: Database) -> None:
        """Raises unless the role can read all that a scan may need, so that none stops half way for a grant."""
        self._db = db
        self._tables = db.tables()
        if missing := [table for table in CONVERSATIONS if table not in self._tables]:
            raise UnreachableError(
                f"qm's database shows no table {listed(missing)}. Has qm had a turn yet, and has the role USAGE on "
                f"its schema? If so: {_MOVED}"
            )
        barred = self.rows(
            "select name, quote_ident(current_user) as role from unnest(%(tables)s::text[]) name"
            " where not has_table_privilege(name, 'select')",
            {"tables": [*CONVERSATIONS, *filter(self.has, MADE_ON_FIRST_USE)]},
        )
        if barred:
            raise UnreachableError(
                "The database role may not read all that a scan needs. As an owner of qm's database, run: "
                f"GRANT SELECT ON {', '.join(row['name'] for row in barred)} TO {barred[0]['role']};"
            )

    def has(self, table: str) -> bool:
        return table in self._tables

    def gathered(self, table: str, select: str) -> str:
        """A column that holds the rows of a subquery as a JSON list, or null."""
        return f"(select json_agg(found) from ({select}) found)" if self.has(table) else "null::json"

    def rows(self, sql: str, params: Mapping[str, Any] | None = None) -> list[Row]:
        try:
            return self._db.read_only(sql, params, timeout_s=TIMEOUT_S, by_index=True)
        except QueryError as error:
            if error.sqlstate == _TIMED_OUT:
                raise TooSlowError(
                    f"qm's database took over {TIMEOUT_S} s for a page. Try when it is quieter."
                ) from None
            raise UnreachableError(f"{error}. {_MOVED}" if error.sqlstate.startswith("42") else str(error)) from None


def bisection(table: str, key: str, written: str, moment: str, *, within: int) -> str:
    """A query for the `low` and `high` seq between which rows reach a moment, at most `within` apart.

    qm indexes its tape and notebooks by `seq` and not by time, and a walk along a long one would cost every turn.
    """
    return f"""with recursive half (low, high) as (
        select -1::bigint, (select max(seq)::bigint from {table} where {key})
        union all
        select case when older then middle else low end, case when older then high else middle - 1 end
        from half, lateral (select (low + high + 1) / 2 as middle) m, lateral (select coalesce((
            select {written} < {moment} from {table} where {key} and seq <= middle order by seq desc limit 1
        ), true) as older offset 0) o where high - low > {within}
    ) select max(low) as low, min(high) as high from half"""
