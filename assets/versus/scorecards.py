"""The `versus/scorecards` asset."""

import dagster as dg

from assets.metadata import stage_result
from assets.versus.grades import grades
from assets.versus.partitions import VERSUS_RUNS
from qmeval.report.files import renew_report
from qmeval.versus.run import versus_run
from qmeval.versus.stages import SCORECARDS
from resources.results import ResultsResource

_COLUMNS = ("id", "decision", "pairs", "pairs_model", "pairs_rule", "only_model", "only_rule", "sign_p")


@dg.asset(key=["versus", "scorecards"], group_name="versus", partitions_def=VERSUS_RUNS, deps=[grades])
def scorecards(context: dg.AssetExecutionContext, results: ResultsResource) -> dg.MaterializeResult[None]:
    """Model against rule for each question, and go or no-go."""
    run = versus_run(results.store, context.partition_key)
    made = SCORECARDS.make(run, context.run.run_id)
    if made.because:
        renew_report(run)
    card = run.scorecard()
    rows = [
        {name: getattr(question, name) for name in _COLUMNS} | {"caveats": " ".join([card.label, *question.warnings])}
        for question in card.questions
    ]
    return stage_result(made, table=rows)
