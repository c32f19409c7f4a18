"""`runs`: the only asset that sends turns."""

from collections.abc import Iterator

import dagster as dg

from assets.flow import Flow
from assets.metadata import text_table
from qmeval.campaign.records.integrity import is_finished
from qmeval.campaign.records.results import Campaign
from resources.deployment import DeploymentResource, Listener
from resources.results import ResultsResource


def runs_asset(flow: Flow[Campaign]) -> dg.AssetsDefinition:
    whole = flow.check("runs", "traces_match_seal", "No trace was edited, cut or lost since the campaign finished.")

    @flow.asset("runs", after=["plans"], check_specs=[whole], kinds={"json"})
    def runs(
        context: dg.AssetExecutionContext,
        results: ResultsResource,
        deployment: DeploymentResource,
        listener: dg.ResourceParam[Listener],
    ) -> Iterator[dg.MaterializeResult[None]]:
        """Sends the turns to qm, and stores each trial's raw record, its trace. Open `grades` for the verdicts.

        Only this step pays for turns, and for a finished campaign it sends nothing.
        """
        campaign, run_id = flow.folder(context, results), context.run.run_id
        was_sealed = is_finished(campaign)
        if not was_sealed:
            from resources.qm.campaigns.runner import run_campaign

            def on_notice(text: str) -> None:
                context.log.warning(text)
                listener.on_notice(text)

            deployment.use(
                lambda settings: run_campaign(
                    campaign,
                    settings,
                    run_id,
                    on_trial=listener.on_trial,
                    on_decision=listener.on_decision,
                    on_notice=on_notice,
                )
            )
        seal, damage = campaign.traces.read_seal(), campaign.traces.damage()
        yield dg.MaterializeResult(
            data_version=dg.DataVersion(seal.sha256),
            check_results=[
                dg.AssetCheckResult(
                    passed=not damage, metadata={"damage": text_table({"what": each} for each in damage)}
                )
            ],
            metadata={
                "trials": seal.count,
                "turns sent": f"none: it was finished by run {seal.run_id}" if was_sealed else "in this run",
                "table": text_table(() if damage else _rows(campaign)),
                "traces hash": seal.sha256,
                "finished at": seal.sealed_at,
            },
        )

    return runs


def _rows(campaign: Campaign) -> Iterator[dict[str, object]]:
    for trace, trace_hash in campaign.traces.hashed():
        yield {
            "trial": trace.id,
            "model": trace.slot.candidate,
            "case": trace.slot.case,
            "lang": trace.slot.lang,
            "attempt": trace.attempt,
            "asked": trace.turns[-1].text if trace.turns else None,
            "trace hash": trace_hash[:12],
        }
