"""One-way notes about a trial, kept in qm's database, so that they need no disk and every results folder sees them.

Each is a row of `durable_map_versions` under a name that qm never asks for.
"""

from typing import Literal

from resources.qm.database import Database
from resources.qm.state.reader import Lookup, Write, raise_version

TABLE = "durable_map_versions"

Stamp = Literal["undone-early", "crons-restored"]
"""`undone-early` is set before a trial is undone without its trace. What qm holds of it can no longer be graded."""

UNDONE_EARLY = Lookup(TABLE, "select tbl from durable_map_versions where tbl = 'qmeval:undone-early:' || %(trial)s")


def stamp(name: Stamp, trial: str) -> Write:
    return raise_version(f"qmeval:{name}:{trial}")


def is_stamped(db: Database, name: Stamp, trial: str) -> bool:
    return bool(db.rows_if_present("select 1 from durable_map_versions where tbl = %s", [f"qmeval:{name}:{trial}"]))
