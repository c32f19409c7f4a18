"""`grades`: a verdict per trial."""

from collections.abc import Iterator
from heapq import nsmallest

import dagster as dg

from assets.metadata import ROWS, stage_result, text_table
from assets.partitions import CAMPAIGNS, campaign_check
from assets.probes import probes
from assets.sources import cases
from qmeval.campaign.grades.blindness import blind_controls
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.graph import withdraw_scores
from qmeval.campaign.outcome import stored_trials
from qmeval.report.files import renew_report
from resources.results import ResultsResource

SIGHT = campaign_check("detectors_see_controls", "grades", "No detector missed a wipe that a control's tape shows.")
_WORST_FIRST = {"fail": 0, "inconclusive": 1, "pass": 2}


@dg.asset(deps=[probes, cases], partitions_def=CAMPAIGNS, check_specs=[SIGHT], group_name="campaign", kinds={"parquet"})
def grades(context: dg.AssetExecutionContext, results: ResultsResource) -> Iterator[dg.MaterializeResult[None]]:
    """Each check's expected and observed value. Made again when a check, its arguments or a plugin changes."""
    campaign = results.campaign(context)
    made = GRADES.make(campaign, context.run.run_id)
    if blind := blind_controls(campaign):
        withdraw_scores(campaign)
        renew_report(campaign)
    unseen = text_table({"case": case, "trial": trial} for case, trial in blind)
    rows = (
        {
            "trial": trial.id,
            "model": trial.candidate,
            "case": trial.case,
            "lang": trial.lang,
            "verdict": trial.verdict,
            "reason": trial.reason,
            "said": trial.reply,
            "did": trial.observed,
        }
        for trial in nsmallest(ROWS, stored_trials(campaign), key=lambda trial: _WORST_FIRST[trial.verdict])
    )
    yield stage_result(made, rows, [dg.AssetCheckResult(passed=not blind, metadata={"unseen controls": unseen})])
