"""One-way notes about a trial, kept in qm's database, so that they need no disk and every results folder sees them.

Each is a row of `durable_map_versions` under a name that qm never asks for.
"""

from typing import Literal

from resources.qm.database import Database
from resources.qm.state.reader import Lookup, Write, raise_version

TABLE = "durable_map_versions"

Stamp = Literal["undone-early", "crons-restored", "doubt"]
"""`undone-early` is set before a trial is undone without its trace. What qm holds of it can no longer be graded.

The others are set in the undo's own transaction, since the undo removes the evidence that they rest on.
"""

UNDONE_EARLY = Lookup(TABLE, "select tbl from durable_map_versions where tbl = 'qmeval:undone-early:' || %(trial)s")


def key(name: Stamp, trial: str, about: str = "") -> str:
    return f"qmeval:{name}:{trial}{about and ':'}{about}"


def stamp(name: Stamp, trial: str, about: str = "") -> Write:
    return raise_version(key(name, trial, about))


def is_stamped(db: Database, name: Stamp, trial: str, about: str = "") -> bool:
    return bool(db.rows_if_present("select 1 from durable_map_versions where tbl = %s", [key(name, trial, about)]))


def subjects(db: Database, name: Stamp, trial: str) -> list[str]:
    """What each of the trial's stamps of that name is about."""
    prefix = f"{key(name, trial)}:"
    rows = db.rows_if_present("select tbl from durable_map_versions where starts_with(tbl, %s) order by 1", [prefix])
    return [row["tbl"].removeprefix(prefix) for row in rows]
