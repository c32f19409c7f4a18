"""The `versus/answers` asset, the only one here that calls a model."""

import dagster as dg

from assets.metadata import text_table
from assets.versus.partitions import VERSUS_RUNS
from assets.versus.plans import plans
from qmeval.versus.run import versus_run
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from resources.versus.runner import AnswerListener, collect_answers


@dg.asset(key=["versus", "answers"], group_name="versus", partitions_def=VERSUS_RUNS, deps=[plans], kinds={"json"})
def answers(
    context: dg.AssetExecutionContext,
    results: ResultsResource,
    deployment: DeploymentResource,
    answer_listener: dg.ResourceParam[AnswerListener],
) -> dg.MaterializeResult[None]:
    """Each request and its raw response. A sealed run gives its hash again and sends nothing."""
    run = versus_run(results.store, context.partition_key)
    if not run.answers.sealed:
        deployment.use(lambda settings: collect_answers(run, settings, context.run.run_id, answer_listener))
    version = run.answers_hash()
    rows = (
        {"answer": each.id, "question": each.question, "case": each.case, "response": each.exchanges[-1].describe()}
        for each in run.answers
    )
    return dg.MaterializeResult(
        data_version=dg.DataVersion(version),
        metadata={
            "answers": sum(1 for _ in run.answers.raw()),
            "sealed": run.answers.sealed,
            "table": text_table(rows),
            "answers hash": version,
        },
    )
