"""Approvals that a trial's turn still waits for."""

from collections.abc import Sequence

from qmeval.campaign.records.trace import Row
from resources.qm.state.reader import Write, raise_version
from resources.qm.state.sessions import result_of


def undo(runs: Sequence[Row]) -> list[Write]:
    """An approval that somebody granted later would start a turn that nobody cleans up after."""
    ids = [each.get("requestId") for run in runs for each in result_of(run).get("pendingApprovals", ())]
    return [raise_version("approvals"), ("delete from approvals where id = any(%s)", [ids])] if ids else []
