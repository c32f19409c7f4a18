"""`regressions`: each candidate against its baseline."""

import warnings
from collections.abc import Iterator

import dagster as dg

from assets.metadata import text_table
from assets.partitions import CAMPAIGNS
from assets.scorecards import scorecards
from qmeval.campaign.outcome import labels
from qmeval.campaign.regressions.baselines import Regressions, judge
from qmeval.errors import QmevalError
from qmeval.store import formats
from resources.results import ResultsResource

with warnings.catch_warnings(category=dg.PreviewWarning, action="ignore"):
    # It never blocks: a model that failed is a result, not a broken instrument.
    NO_REGRESSION = dg.AssetCheckSpec(
        "no_regression",
        asset="regressions",
        description="No case fell below its threshold since the baseline. An outage is not a regression.",
        partitions_def=CAMPAIGNS,
    )


@dg.asset(
    deps=[scorecards], partitions_def=CAMPAIGNS, check_specs=[NO_REGRESSION], group_name="campaign", kinds={"json"}
)
def regressions(context: dg.AssetExecutionContext, results: ResultsResource) -> Iterator[dg.MaterializeResult[None]]:
    """What flipped since the last campaign that passed, or a pinned one, under the same grader."""
    campaign = results.campaign(context)
    try:
        found = judge(campaign, context.run.run_id)
    except QmevalError as error:
        found = Regressions(campaign=campaign.id, notes=(f"Not compared. {error}",))
    comparisons = [(each.baseline, each.comparison) for each in found.candidates]
    notes = (*labels(campaign.plan), *found.notes, *(note for _, each in comparisons for note in each.notes))
    fallen = text_table(
        each.place._asdict()
        | {
            "before": each.before,
            "now": each.after,
            "Fisher p": each.fisher_p,
            "again": each.again,
            "status": each.status,
        }
        for each in found.regressions
    )
    confirmed = any(each.status == "confirmed" for each in found.regressions)
    check = dg.AssetCheckResult(
        passed=not (found.regressions if found.campaign == campaign.id else confirmed),
        severity=dg.AssetCheckSeverity.ERROR if confirmed else dg.AssetCheckSeverity.WARN,
        metadata={"finding": found.finding, "campaign": found.campaign, "regressions": fallen},
    )
    yield dg.MaterializeResult(
        data_version=dg.DataVersion(formats.digest(found)),
        check_results=[check],
        metadata={
            "finding": found.finding,
            "campaign": found.campaign,
            "confirmation": found.confirmation or "none",
            "notes": " ".join(dict.fromkeys(notes)) or "none",
            "regressions": fallen,
            "table": text_table(
                {
                    "model": each.new_candidate,
                    "baseline": baseline or "none",
                    "finding": each.finding,
                    "reason": each.reason,
                }
                for baseline, each in comparisons
            ),
            "fingerprints": text_table(
                {"model": each.new_candidate, "name": it.name, "before": ", ".join(it.old), "now": ", ".join(it.new)}
                for _, each in comparisons
                for it in each.fingerprints
            ),
            "cost and latency": text_table(
                {"model": each.new_candidate, "figure": shift.figure, "before": shift.old, "now": shift.new}
                for _, each in comparisons
                for shift in each.shifts
            ),
        },
    )
