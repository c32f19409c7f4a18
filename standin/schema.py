"""Creates qm's tables."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import psycopg

MAPS = (
    "approvals",
    "approved_harness_configs",
    "base_model_configs",
    "crons",
    "custom_model_providers",
    "deactivated_principals",
    "deployment_identity",
    "mcp_servers",
    "model_credentials",
    "security_postures",
    "soul_configs",
)
# A new qm does not have these until something needs them.
MADE_ON_FIRST_USE = frozenset(
    {
        "budget_spend",
        "channel_messages",
        "channel_policy",
        "channel_policy_history",
        "instance_heartbeats",
        "memory_revisions",
    }
)


@cache
def definitions() -> dict[str, str]:
    """The statements that create each table, by its name."""
    paragraphs = files("standin").joinpath("schema.sql").read_text().split("\n\n")[1:]
    maps = {name: f"create table {name} (id text primary key, json jsonb not null);" for name in MAPS}
    return maps | {paragraph.split()[2]: paragraph for paragraph in paragraphs}


def create_tables(connection: psycopg.Connection[Any], tables: Iterable[str] | None = None) -> None:
    """Create those of `tables` that are missing; by default every table."""
    with connection.transaction(), connection.cursor(row_factory=psycopg.rows.scalar_row) as cursor:
        cursor.execute("select pg_advisory_xact_lock(hashtext('qmeval demo schema'))")
        present = set(cursor.execute("select tablename from pg_tables where schemaname = 'public'"))
        for table in definitions() if tables is None else tables:
            if table not in present:
                cursor.execute(definitions()[table].encode())
