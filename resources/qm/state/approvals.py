"""Approvals that a trial's turn still waits for."""

from typing import ClassVar

from resources.qm.database import Database
from resources.qm.state.kind import Kind, Sweeping, Undoing, uses
from resources.qm.state.leftovers import rows_of_thread
from resources.qm.state.reader import Lookup, Write, raise_version
from resources.qm.state.sessions import result_of

TABLE = "approvals"


class Approvals(Kind):
    rank = 60
    table = TABLE
    schema: ClassVar = {TABLE: uses("id", "delete")}

    def undo(self, trial: Undoing) -> list[Write]:
        waiting = (each for run in trial.runs for each in result_of(run).get("pendingApprovals", ()))
        return _withdraw([each.get("requestId") for each in waiting])

    def leftovers(self, db: Database) -> list[Lookup]:
        return [rows_of_thread(TABLE, "(json#>>'{request,conversation,threadRef}')")]

    def sweep(self, left: Sweeping) -> list[Write]:
        return _withdraw(left.keys)


def _withdraw(ids: list[str]) -> list[Write]:
    """An approval that somebody granted later would start a turn that nobody cleans up after."""
    return [raise_version(TABLE), ("delete from approvals where id = any(%s) returning id", [ids])] if ids else []
