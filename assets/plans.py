"""`plans`: what a campaign will do, decided once."""

from collections import Counter

import dagster as dg

from assets.campaign_config import CampaignConfig
from assets.flow import Flow
from assets.metadata import text_table
from qmeval.campaign.records.results import Campaign
from qmeval.store import formats
from qmeval.stored_names import plain_name
from resources.deployment import DeploymentResource
from resources.results import ResultsResource


def plans_asset(flow: Flow[Campaign]) -> dg.AssetsDefinition:
    @flow.asset("plans", kinds={"json"})
    def plans(
        context: dg.AssetExecutionContext,
        config: CampaignConfig,
        results: ResultsResource,
        deployment: DeploymentResource,
    ) -> dg.MaterializeResult[None]:
        """Start here: which models a campaign tests, on which cases. The plan is made once, and `runs` carries it out.

        To launch a campaign, add a partition to name it, and fill in this asset's config in the launchpad.
        """
        campaign = flow.folder(context, results)
        if not campaign.plan_path.exists() and not campaign.traces.path.exists():
            from resources.planning import store_plan

            for warning in deployment.use(
                lambda settings: store_plan(campaign, config.request(), settings, config.prices)
            ):
                context.log.warning(warning)
        plan, plan_hash = campaign.plan, formats.file_digest(campaign.plan_path)
        slots = Counter((slot.candidate, slot.case, slot.lang, slot.surface, slot.control) for slot in plan.slots)
        names = ("model", "case", "lang", "surface", "control", "repeats")
        return dg.MaterializeResult(
            data_version=dg.DataVersion(plan_hash),
            metadata={
                "deployment": plan.deployment.name,
                **({"label": plain_name(plan.deployment.label)} if plan.deployment.label else {}),
                "trigger": f"{plan.trigger.kind} {plan.trigger.detail}".strip(),
                "models": len(plan.candidates),
                "cases": len(plan.cases),
                "planned trials": len(plan.slots),
                "seed": str(plan.seed),
                "table": text_table(dict(zip(names, (*key, slots[key]), strict=True)) for key in sorted(slots)),
                "plan hash": plan_hash,
            },
        )

    return plans
