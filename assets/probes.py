"""`probes`: what can be read from each trace."""

import dagster as dg

from assets.metadata import stage_result
from assets.partitions import CAMPAIGNS
from assets.runs import runs
from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.probes.reading import PROBES
from resources.results import ResultsResource


@dg.asset(deps=[runs], partitions_def=CAMPAIGNS, group_name="campaign", kinds={"parquet"})
def probes(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """State changes by author, who served, what was said, faults and usage. Made again when probe code changes."""
    campaign = results.campaign(context)
    made = PROBES.make(campaign, context.run.run_id)
    rows = (
        {
            "trial": seen.id,
            "case": seen.case,
            "served by": ", ".join(seen.served_by),
            "changes": "; ".join(map(str, seen.changes)),
            "faults": ", ".join(fault.kind for fault in seen.faults),
            "turn ms": seen.turn_ms,
        }
        for seen in stored_probes(campaign)
    )
    return stage_result(made, rows)
