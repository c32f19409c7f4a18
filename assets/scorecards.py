"""`scorecards`: the decision on each candidate."""

import dagster as dg

from assets.metadata import stage_result
from assets.partitions import CAMPAIGNS
from assets.rollups import rollups
from qmeval.campaign.scorecards.building import SCORECARDS
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.report.files import renew_report
from resources.results import ResultsResource


@dg.asset(deps=[rollups], partitions_def=CAMPAIGNS, group_name="campaign", kinds={"json"})
def scorecards(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Counts, intervals, the decision and the recommendation. Made again when anything above changes."""
    campaign = results.campaign(context)
    made = SCORECARDS.make(campaign, context.run.run_id)
    if made.because:
        renew_report(campaign)
    card = read_scorecard(campaign)
    rows = (
        {"model": score.name, "decision": score.decision, "passed": score.tally.text, "reason": score.reason}
        for score in card.candidates
    )
    said = {"notes": " ".join(card.notes) or "none", "recommendation": card.recommendation.reason}
    return stage_result(made, rows, also=said)
