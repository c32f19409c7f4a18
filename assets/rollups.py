"""`rollups`: cost and latency."""

import dagster as dg

from assets.grades import grades
from assets.metadata import parquet_rows, stage_result
from assets.partitions import CAMPAIGNS
from assets.sources import prices
from qmeval.campaign.rollups.trials import ROLLUPS
from resources.results import ResultsResource


@dg.asset(deps=[grades, prices], partitions_def=CAMPAIGNS, group_name="campaign", kinds={"duckdb", "parquet"})
def rollups(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Cost and latency per model, case and language. Made again when prices or grades change."""
    campaign = results.campaign(context)
    made = ROLLUPS.make(campaign, context.run.run_id)
    return stage_result(made, parquet_rows(campaign.path / "rollups.parquet"))
