"""The `versus/answers` asset, the only one here that calls a model."""

import dagster as dg

from assets.versus.partitions import VERSUS_RUNS
from assets.versus.plans import plans
from qmeval.questions.run import versus_run
from resources.results import ResultsResource
from resources.settings import load_settings
from resources.versus.runner import collect_answers


@dg.asset(
    key=["versus", "answers"],
    group_name="versus",
    partitions_def=VERSUS_RUNS,
    deps=[plans],
    required_resource_keys={"results", "versus_progress"},
    code_version="evidence",
)
def answers(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
    """Each request and its raw response. A sealed run gives its hash again and sends nothing."""
    results: ResultsResource = context.resources.results
    run = versus_run(results.store, context.partition_key)
    collect_answers(run, load_settings(), context.run.run_id, context.resources.versus_progress)
    version = run.answers_hash()
    return dg.MaterializeResult(
        data_version=dg.DataVersion(version),
        metadata={"answers hash": version, "answers": sum(1 for _ in run.answers.raw()), "sealed": run.answers.sealed},
    )
