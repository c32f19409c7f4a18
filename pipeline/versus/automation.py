"""The versus jobs, and the sensor that keeps stored runs up to date with the grader, the labels and the prices."""

import dagster as dg

from assets.versus.grades import grades
from assets.versus.graph import GRAPH
from assets.versus.partitions import VERSUS_RUNS
from assets.versus.scorecards import scorecards
from pipeline.regrade_tick import regrade_tick
from qmeval.store import formats
from qmeval.versus.run import VersusRun, versus_runs
from qmeval.versus.stages import VERSUS_STAGES, stale_versus_stages
from resources.results import ResultsResource

versus_job = dg.define_asset_job(
    "versus",
    selection=GRAPH,
    description="Compares a model with the rule. Add a partition to name the run, and give `versus/plans` its config.",
)
versus_regrade_job = dg.define_asset_job(
    "versus_regrade",
    selection=[grades, scorecards],
    description="Makes again whatever is stale below `versus/answers`. It cannot call a model.",
)


@dg.sensor(job=versus_regrade_job, minimum_interval_seconds=30, default_status=dg.DefaultSensorStatus.RUNNING)
def regrade_stale_versus(context: dg.SensorEvaluationContext, results: ResultsResource) -> dg.SensorResult:
    """Registers new versus runs, and regrades the stale ones. It never reaches `versus/answers`."""
    return regrade_tick(context, versus_runs(results.store), VERSUS_RUNS, _request)


def _request(run: VersusRun) -> dg.RunRequest | None:
    if not run.answers.sealed or not stale_versus_stages(run):
        return None
    attempt = formats.digest([[stage.inputs(run), run.manifest(stage.name)] for stage in VERSUS_STAGES])
    return dg.RunRequest(run_key=f"versus:{run.id}:{attempt[:16]}", partition_key=run.id)
