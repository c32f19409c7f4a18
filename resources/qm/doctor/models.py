"""Checks that qm can serve each candidate, listed or not, and that the org's budget allows it."""

import secrets
from difflib import get_close_matches

from qmeval.campaign.probes.harnesses.known import HARNESSES, named
from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.qm.org import Budget
from resources.qm.pins import new_pin, restore_pin, write_pin
from resources.qm.runtimes import Runtimes, runtime_config

_RUN_CUSTOM_MODELS = ("pi", "opencode", "mock")
_NEARLY_SPENT = 0.8


def check_harness(candidate: Candidate, runtimes: Runtimes) -> Finding:
    check = f"harness of {candidate.name}"
    harness = candidate.harness or runtimes.default_harness
    if harness is None or runtimes.harnesses is None:
        return Finding(check, "skipped", "qm does not tell which harnesses are approved; the first turn will.")
    if harness not in runtimes.harnesses:
        detail = (
            f"The harness {harness} of {candidate.name} is not approved (approved: {', '.join(runtimes.harnesses)})."
        )
        return Finding(check, "failed", detail, "Choose one of those, or have an admin add it to approved-harnesses.")
    provider = runtimes.provider_of(candidate.model)
    if provider and harness not in _RUN_CUSTOM_MODELS and candidate.model not in runtimes.offered.get(harness, ()):
        detail = f"{candidate.model} is a custom provider's model, which the harness {harness} cannot run."
        return Finding(check, "failed", detail, "Use the harness pi or opencode.")
    if harness == "mock":
        return Finding(check, "warning", "The harness mock calls no model.", "Set HARNESS in the deployment.")
    return Finding(check, "ok", f"{harness} is approved.")


def check_key(candidate: Candidate, runtimes: Runtimes) -> Finding:
    check = f"key of {candidate.name}"
    model = candidate.model or runtimes.default_model
    if not model:
        return Finding(check, "skipped", "qm does not tell its default model; the first turn will.")
    provider = runtimes.provider_of(model)
    if provider and provider.has_key:
        return Finding(check, "ok", f"{model} is served by the provider {provider.id}, which has a key.")
    if not provider and model in runtimes.offered.get(candidate.harness or runtimes.default_harness or "", ()):
        return Finding(check, "ok", f"qm offers {model} as a built-in model that it can serve.")
    if provider or model in runtimes.keyless:
        whose = f"The provider {provider.id} of {model}" if provider else f"The provider of {model}"
        effect = "its turns will fail" if model == runtimes.default_model else "qm may serve the org's default instead"
        return Finding(check, "failed", f"{whose} has no key, so {effect}.", "Have an admin give that provider a key.")
    known = {*runtimes.keyless}.union(*runtimes.offered.values(), *(each.models for each in runtimes.providers))
    guess = "".join(f"Did you mean {close}? " for close in get_close_matches(model, sorted(known), 1, cutoff=0.75))
    remedy = f"{guess}Check the id, or have an admin register its provider."
    return Finding(check, "warning", f"qm does not list the model {model}.", remedy)


def check_budget(budget: Budget) -> Finding:
    spent = f"qm has charged the org ${budget.spent_usd:.2f}"
    window = f"in the last {budget.window_ms / 3_600_000:g} h"
    if budget.limit_usd is None:
        remedy = "If the deployment sets ORG_BUDGET_USD_PER_WINDOW, set it here too, so that `run` stops short of it."
        return Finding("budget", "ok", f"{spent} {window}; no limit is known.", remedy)
    detail = f"{spent} of its ${budget.limit_usd:.2f} {window}."
    if budget.spent_usd < budget.limit_usd * _NEARLY_SPENT:
        return Finding("budget", "ok", detail)
    remedy = "Trials share this budget with real users. Wait for the window to pass, or raise the limit."
    return Finding("budget", "warning" if budget.left_usd else "failed", detail, remedy)


def check_candidate(api: QmApi, db: Database, candidate: Candidate, runtimes: Runtimes) -> list[Finding]:
    key, approval = check_key(candidate, runtimes), check_harness(candidate, runtimes)
    model, harness = candidate.model or runtimes.default_model, candidate.harness or runtimes.default_harness
    if key.status == "warning" and approval.status == "ok" and model and harness:
        known = _is_known(api, db, model, harness)
        if known and named(harness).takes_any_id:
            detail = f"{model} is unchecked: qm does not list it, and hands {harness} any id of that form."
            key = Finding(key.check, "warning", detail, f"Only a turn can tell whether it exists. {key.remedy}")
        elif known:
            detail = f"qm knows {model} but does not offer it, so its provider may have no key."
            key = Finding(key.check, "warning", detail, "Check that provider's key in qm's admin pages.")
        elif known is False:
            key = Finding(key.check, "failed", f"qm knows no model {model} for the harness {harness}.", key.remedy)
    if candidate.served_as and harness in HARNESSES and not named(harness).names_the_model:
        detail = f"The harness {harness} does not record which model answered, so no trial could meet `served_as`."
        return [key, approval, Finding(f"served_as of {candidate.name}", "failed", detail, "Remove `served_as`.")]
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
