"""Refuses a pin that qm would ignore: it validates no row, and serves the org's default without a word."""

import secrets

from qmeval.errors import InputError
from qmeval.plans.plan import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.models import check_harness, check_key
from resources.qm.pins import new_pin, restore_pin, write_pin
from resources.qm.runtimes import Runtimes, runtime_config


def vet_pin(
    api: QmApi, db: Database, runtimes: Runtimes, scope: str, candidate: Candidate
) -> tuple[str, tuple[str, ...]]:
    """The harness to pin, and any doubts that remain."""
    if scope.startswith("org:"):
        raise InputError(f"{scope} is the whole org. Change its default model in qm's admin pages.")
    harness = candidate.harness or runtimes.default_harness
    if not harness:
        raise InputError("qm does not tell its default harness. Name one with --harness.")
    findings = [check_harness(candidate, runtimes), key := check_key(candidate, runtimes)]
    for finding in findings:
        if finding.status == "failed":
            raise InputError(finding.sentence)
    if key.status == "warning" and _is_ignored(api, db, candidate.model, harness):
        raise InputError(f"qm cannot run {candidate.model} under {harness}, so nothing was pinned. {key.remedy}")
    return harness, tuple(finding.sentence for finding in findings if finding.status == "warning")


def _is_ignored(api: QmApi, db: Database, model: str, harness: str) -> bool:
    """Tries the pin on a scope that nobody uses."""
    principal = f"system:qmeval-{secrets.token_hex(6)}"
    scope = f"personal:{principal}"
    pin = new_pin(db, scope, model, harness)
    try:
        write_pin(db, scope, pin)
        return runtime_config(api, principal).get("scopeOverride", "not told") is None
    finally:
        restore_pin(db, scope, ours=pin, earlier=None)
