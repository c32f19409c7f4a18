"""The `versus/plans` asset."""

from pathlib import Path

import dagster as dg

from assets.metadata import text_table
from assets.versus.partitions import VERSUS_RUNS
from qmeval.versus.run import versus_run
from resources.results import ResultsResource
from resources.settings import load_settings
from resources.versus.planning import VersusRequest, write_plan


class VersusConfig(dg.Config):
    """The flags of `qmeval versus`, for a run started in the UI. A run that has a plan ignores them."""

    question_ids: list[str] | None = None
    paths: list[str] | None = None
    repeats: int = VersusRequest.repeats
    concurrency: int = VersusRequest.concurrency
    threshold: float = VersusRequest.threshold
    provider: str | None = None
    model: str | None = None
    base_url: str | None = None
    handler: str | None = None
    stub_signal: bool = False

    def request(self) -> VersusRequest:
        return VersusRequest(
            question_ids=tuple(self.question_ids or ()),
            paths=tuple(map(Path, self.paths or ())),
            **self.model_dump(exclude={"question_ids", "paths"}),
        )


@dg.asset(key=["versus", "plans"], group_name="versus", partitions_def=VERSUS_RUNS)
def plans(
    context: dg.AssetExecutionContext, config: VersusConfig, results: ResultsResource
) -> dg.MaterializeResult[None]:
    """The compiled cases, their labels and the rule's answers, fixed before any answer is seen. Made once."""
    run = versus_run(results.store, context.partition_key)
    if not run.plan_path.exists() and not run.answers.path.exists():
        write_plan(run, config.request(), load_settings())
    questions = [
        {"question": each.id, "cases": len(each.cases), "labels hash": each.labels_hash} for each in run.plan.questions
    ]
    return dg.MaterializeResult(
        data_version=dg.DataVersion(run.plan_hash),
        metadata={"model": run.plan.target.model, "plan hash": run.plan_hash, "questions": text_table(questions)},
    )
