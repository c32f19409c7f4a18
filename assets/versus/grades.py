"""The `versus/grades` asset."""

from collections import Counter

import dagster as dg

from assets.metadata import stage_result
from assets.versus.answers import answers
from assets.versus.partitions import VERSUS_RUNS
from qmeval.versus.run import versus_run
from qmeval.versus.stages import GRADES
from resources.results import ResultsResource


@dg.asset(key=["versus", "grades"], group_name="versus", partitions_def=VERSUS_RUNS, deps=[answers])
def grades(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Each raw answer, read and graded against its label."""
    run = versus_run(results.store, context.partition_key)
    made = GRADES.make(run, context.run.run_id)
    counts = Counter((grade.question, grade.status, grade.correct) for grade in run.grades())
    rows = [
        {"question": question, "status": status, "correct": correct, "answers": count}
        for (question, status, correct), count in counts.items()
    ]
    return stage_result(made, table=rows)
