"""Settles whether qm knows a model that it does not list, without a turn."""

import secrets

from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.qm.doctor.models import check_harness, check_key
from resources.qm.pins import new_pin, restore_pin, write_pin
from resources.qm.runtimes import Runtimes, runtime_config


def check_candidate(api: QmApi, db: Database, candidate: Candidate, runtimes: Runtimes) -> list[Finding]:
    key, approval = check_key(candidate, runtimes), check_harness(candidate, runtimes)
    model, harness = candidate.model or runtimes.default_model, candidate.harness or runtimes.default_harness
    if key.status == "warning" and approval.status == "ok" and model and harness:
        known = _is_known(api, db, model, harness)
        if known:
            detail = f"qm knows {model} but does not offer it, so its provider may have no key."
            key = Finding(key.check, "warning", detail, "Check that provider's key in qm's admin pages.")
        elif known is False:
            key = Finding(key.check, "failed", f"qm knows no model {model} for the harness {harness}.", key.remedy)
    return [key, approval]


def _is_known(api: QmApi, db: Database, model: str, harness: str) -> bool | None:
    """Pins it for a moment on a scope that nobody uses: qm reports only a pin that it would follow."""
    principal = f"system:qmeval-{secrets.token_hex(6)}"
    scope = f"personal:{principal}"
    pin = new_pin(db, scope, model, harness)
    try:
        write_pin(db, scope, pin)
        config = runtime_config(api, principal)
    finally:
        restore_pin(db, scope, ours=pin, earlier=None)
    return config["scopeOverride"] is not None if "scopeOverride" in config else None
