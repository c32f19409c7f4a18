"""`leaderboard`: the rollups across campaigns."""

import dagster as dg

from assets.metadata import parquet_rows, stage_result
from assets.scorecards import scorecards
from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.store.folder import Folder
from resources.results import ResultsResource


@dg.asset(deps=[scorecards], group_name="campaign", kinds={"duckdb", "parquet"})
def leaderboard(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Cost, latency and counts per model, case and language, over every campaign in the results folder."""
    folder = Folder(results.store.path)
    made = LEADERBOARD.make(folder, context.run.run_id)
    return stage_result(made, parquet_rows(folder.path / "leaderboard.parquet"))
