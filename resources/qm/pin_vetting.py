"""Refuses a pin that qm would ignore: it validates no row, and serves the org's default without a word."""

from qmeval.errors import InputError
from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.models import check_candidate
from resources.qm.runtimes import Runtimes


def vet_pin(
    api: QmApi, db: Database, runtimes: Runtimes, scope: str, candidate: Candidate
) -> tuple[str, tuple[str, ...]]:
    """The harness to pin, and any doubts that remain."""
    if scope.startswith("org:"):
        raise InputError(f"{scope} is the whole org. Change its default model in qm's admin pages.")
    harness = candidate.harness or runtimes.default_harness
    if not harness:
        raise InputError("qm does not tell its default harness. Name one with --harness.")
    findings = check_candidate(api, db, candidate, runtimes)
    for finding in findings:
        if finding.status == "failed":
            raise InputError(f"Nothing was pinned. {finding.sentence}")
    return harness, tuple(finding.sentence for finding in findings if finding.status == "warning")
