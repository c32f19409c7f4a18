"""Approvals that a trial's turn still waits for."""

from collections.abc import Sequence
from typing import ClassVar

from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.kind import Kind, Undoing, uses
from resources.qm.state.leftovers import rows_of_thread
from resources.qm.state.reader import Lookup, Write, raise_version
from resources.qm.state.sessions import result_of

TABLE = "approvals"


class Approvals(Kind):
    rank = 60
    table = TABLE
    schema: ClassVar = {TABLE: uses("id", "delete")}

    def undo(self, trial: Undoing) -> list[Write]:
        return undo(trial.runs)

    def leftovers(self, db: Database) -> list[Lookup]:
        return [rows_of_thread(TABLE, "(json#>>'{request,conversation,threadRef}')")]


def undo(runs: Sequence[Row]) -> list[Write]:
    """An approval that somebody granted later would start a turn that nobody cleans up after."""
    ids = [each.get("requestId") for run in runs for each in result_of(run).get("pendingApprovals", ())]
    return [raise_version(TABLE), ("delete from approvals where id = any(%s)", [ids])] if ids else []
