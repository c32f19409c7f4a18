"""`judgements`: a judge's answers to what the rule could not read."""

import dagster as dg

from assets.flow import Flow, Shown
from qmeval.campaign.judgements.reading import JUDGEMENTS, stored_judgements
from qmeval.campaign.records.results import Campaign
from qmeval.store.stage import Made
from resources.deployment import DeploymentResource
from resources.settings import Settings

_JUDGE = dg.Field(
    str,
    is_required=False,
    description="local or PROVIDER:MODEL. By default a new campaign asks QMEVAL_JUDGE, and a regrade asks nobody.",
)


def judgements_asset(flow: Flow[Campaign]) -> dg.AssetsDefinition:
    return flow.derived(
        JUDGEMENTS, before=_ask, resources=["deployment"], kinds={"json", "parquet"}, config_schema={"judge": _JUDGE}
    )(_judgements)


def _ask(context: dg.AssetExecutionContext, campaign: Campaign) -> None:
    deployment: DeploymentResource = context.resources.deployment
    named, run_id = context.op_execution_context.op_config.get("judge"), context.run.run_id

    def ask(settings: Settings) -> None:
        if named or settings.judge:
            from resources.judges.asking import judge_campaign
            from resources.judges.choosing import choose_judge

            if judge := choose_judge(settings, named):
                judge_campaign(campaign, judge, settings, run_id)

    # The daemon, `verify` and `compare` regrade unasked, and must not spend or replace a judge that someone chose.
    if named or campaign.traces.verified().run_id == run_id:
        deployment.use(ask)


def _judgements(campaign: Campaign, made: Made) -> Shown:
    """A judge's answers on the notes and replies that qmeval's rule could not read. Open `grades` for the verdicts.

    It is empty when no judge is set up. Each question is asked once, so a regrade asks only what is new.
    """
    return Shown(
        {"text": each.text, "statement": each.statement, "answer": each.answer, "judge": each.judge}
        for each in stored_judgements(campaign)
        if each.counted
    )
