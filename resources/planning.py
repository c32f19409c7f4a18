"""From a request to a plan that can run: the cases are validated first, then the deployment is checked."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from qmeval.campaign.extending import (
    UNLIKE,
    extend_plan,
    refusal,
    refuse_other_build,
    refuse_other_versions,
    unseen_versions,
)
from qmeval.campaign.planning.candidates import default_candidate
from qmeval.campaign.planning.request import Request, build_plan, plan_warnings
from qmeval.campaign.records.plan import Deployment, Options, Plan
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.rollups.forecast import forecast
from qmeval.prices.candidate import Candidate
from qmeval.prices.stored import campaign_prices, inherit_prices, remember_prices
from qmeval.watches.signals import changed_since
from qmeval.watches.state import StateFile
from resources.local_settings import price_file
from resources.qm.api import QmApi
from resources.qm.campaigns.guards import find_cast, refuse_unsafe
from resources.qm.campaigns.preview import uses_real_memory
from resources.qm.database import Database, open_database
from resources.qm.doctor.quick import Preflight, quick_checks
from resources.qm.fingerprints import read_build
from resources.qm.org import find_org_id
from resources.qm.pins import read_pin, real_pin, scope_id
from resources.qm.trials.link import connect
from resources.qm.trials.script import Scripts
from resources.settings import Settings
from resources.signals.providers import provider_signal
from resources.signals.qm import read_turns, taped_version


@dataclass(frozen=True)
class Planned:
    plan: Plan
    warnings: tuple[str, ...]


def draft_plan(campaign: Campaign, request: Request, settings: Settings) -> Planned:
    """The plan as far as it is known without asking qm, which leaves out the org and its default model."""
    deployment = _deployment(settings, settings.org_id or "")
    warnings = [] if request.extend else plan_warnings(request, results=campaign.results_path)
    plan = _plan(campaign, request, deployment, default_candidate(None, request.harness))
    refuse_unsafe(plan, settings)
    if request.extend:
        warnings = unseen_versions(_extended(campaign, request.extend), plan)
    if scope := plan.options.scope:
        warnings = [*warnings, f"People in {scope} see what these trials do. `--copy-of {scope}` tests a private copy."]
    if source := plan.options.copy_of:
        warnings = [*warnings, f"If the orders or guidance of {source} say to message somebody, a model may do so."]
    return Planned(plan, tuple(warnings))


def plan_campaign(campaign: Campaign, request: Request, settings: Settings) -> Planned:
    """Sends no turn and stores nothing."""
    draft = draft_plan(campaign, request, settings)
    with QmApi(settings) as api, open_database(settings) as db:
        preflight = _check(draft.plan, settings, api, db)
        model, harness = _default_runtime(draft.plan.options, preflight, db)
        deployment = _deployment(settings, find_org_id(settings, db))
        if request.extend:
            _refuse_changes(_extended(campaign, request.extend), draft.plan, request, db)
    default = default_candidate(model, request.harness or harness)
    plan = _plan(campaign, request, deployment, default)
    same = sorted(
        (it for it in plan.candidates if it.model == model), key=lambda it: (it.harness or harness) != harness
    )
    plan = replace(plan, in_use=same[0].name if same else model)
    return Planned(plan, (*draft.warnings, *preflight.warnings))


def _refuse_changes(parent: Campaign, plan: Plan, request: Request, db: Database) -> None:
    """By what is free to read: qm's build, and the versions that anybody's turns or a watch have seen since."""
    refuse_other_build(parent, request, read_build(db))
    models = {slot.candidate: plan.candidate(slot.candidate).model for slot in plan.due}
    ended = int(datetime.fromisoformat(parent.traces.read_seal().sealed_at).timestamp() * 1000)
    seen = {
        each.name: each.values for each in read_turns(db, set(models.values()), (), (ended, db.now_ms()), own=False)
    }
    versions = {name: seen.get(taped_version(model), ()) for name, model in models.items()}
    refuse_other_versions(parent, request, versions, "in qm's turns since then")
    began = datetime.fromisoformat(parent.plan.created_at)
    for file in StateFile.all(Results(parent.results_path)):
        signals = file.read().signals
        for model in models.values():
            if change := changed_since(signals, provider_signal("version", model), began):
                raise refusal(parent, request, f"The watch list {file.path.stem} saw that the {change}, {UNLIKE}.")


def _plan(campaign: Campaign, request: Request, deployment: Deployment, default: Candidate) -> Plan:
    if request.extend:
        return extend_plan(campaign.id, _extended(campaign, request.extend), request, deployment)
    return build_plan(campaign.id, request, deployment, default, results=campaign.results_path)


def _extended(campaign: Campaign, name: str) -> Campaign:
    return Results(campaign.results_path).find(name)


def store_plan(campaign: Campaign, request: Request, settings: Settings, prices: str | None) -> tuple[str, ...]:
    """Plans the campaign and writes the plan into its folder. Returns the warnings."""
    planned = plan_campaign(campaign, request, settings)
    plan = planned.plan
    if plan.extends:
        inherit_prices(campaign, _extended(campaign, plan.extends.campaign))
    else:
        remember_prices(campaign, price_file(prices or settings.prices))
    if plan.options.cheapest_first:
        plan = replace(plan, forecast=forecast(plan, campaign_prices(campaign), Results(campaign.results_path)))
    campaign.write_plan(plan)
    return planned.warnings


def check_resumable(plan: Plan, settings: Settings) -> Planned:
    refuse_unsafe(plan, settings)
    with QmApi(settings) as api, open_database(settings) as db:
        return Planned(plan, _check(plan, settings, api, db).warnings)


def _check(plan: Plan, settings: Settings, api: QmApi, db: Database) -> Preflight:
    slack = any(slot.surface == "slack" for slot in plan.slots)
    real_memory = uses_real_memory(plan, settings)
    preflight = quick_checks(settings, api, db, plan.candidates, slack=slack, real_memory=real_memory)
    # The runner would refuse an unknown recipient or admin too, but only once there is a campaign to leave behind.
    with connect(settings) as link:
        find_cast(link, plan, Scripts(plan))
    return preflight


def _default_runtime(options: Options, preflight: Preflight, db: Database) -> tuple[str | None, str | None]:
    """What serves a turn that names no model: the scope's pin, else the org's default."""
    scope = options.scope or options.copy_of
    if scope and (pin := real_pin(read_pin(db, scope_id(scope)))):
        return pin.get("modelId"), pin.get("harnessId")
    return preflight.runtimes.default_model, preflight.runtimes.default_harness


def _deployment(settings: Settings, org: str) -> Deployment:
    return Deployment(name=settings.deployment_name, label=settings.label or "", core_url=settings.core_url, org=org)
