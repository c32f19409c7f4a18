"""Model against rule: plans, answers, grades and scorecards, with one partition for each versus run."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import dagster as dg

from assets.flow import Flow, Shown
from assets.metadata import text_table
from qmeval.report.files import discard_report, write_reports
from qmeval.store.stage import Made
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import GRADES, SCORECARDS
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from resources.settings import load_settings
from resources.versus.planning import VersusRequest, write_plan
from resources.versus.runner import AnswerListener, collect_answers

_COLUMNS = ("id", "decision", "pairs", "pairs_model", "pairs_rule", "only_model", "only_rule", "sign_p")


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


def versus_assets(flow: Flow[VersusRun]) -> Iterator[dg.AssetsDefinition]:
    yield _plans_asset(flow)
    yield _answers_asset(flow)
    yield flow.derived(GRADES)(_grades)
    yield flow.derived(SCORECARDS, then=write_reports)(_scorecards)


def _plans_asset(flow: Flow[VersusRun]) -> dg.AssetsDefinition:
    @flow.asset("plans")
    def plans(
        context: dg.AssetExecutionContext, config: VersusConfig, results: ResultsResource
    ) -> dg.MaterializeResult[None]:
        """The compiled cases, their labels and the rule's answers, fixed before any answer is seen. Made once."""
        run = flow.folder(context, results)
        if not run.plan_path.exists() and not run.answers.path.exists():
            write_plan(run, config.request(), load_settings())
        questions = [
            {"question": each.id, "cases": len(each.cases), "labels hash": each.labels_hash}
            for each in run.plan.questions
        ]
        return dg.MaterializeResult(
            data_version=dg.DataVersion(run.plan_hash),
            metadata={"model": run.plan.target.model, "plan hash": run.plan_hash, "questions": text_table(questions)},
        )

    return plans


def _answers_asset(flow: Flow[VersusRun]) -> dg.AssetsDefinition:
    @flow.asset("answers", after=["plans"], kinds={"json"})
    def answers(
        context: dg.AssetExecutionContext,
        results: ResultsResource,
        deployment: DeploymentResource,
        answer_listener: dg.ResourceParam[AnswerListener],
    ) -> dg.MaterializeResult[None]:
        """Each request and its raw response. A sealed run gives its hash again and sends nothing."""
        run = flow.folder(context, results)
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

    return answers


def _grades(run: VersusRun, made: Made) -> Shown:
    """Each raw answer, read and graded against its label."""
    counts = Counter((grade.question, grade.status, grade.correct) for grade in run.grades())
    rows = [
        {"question": question, "status": status, "correct": correct, "answers": count}
        for (question, status, correct), count in counts.items()
    ]
    return Shown(rows)


def _scorecards(run: VersusRun, made: Made) -> Shown:
    """Model against rule for each question, and go or no-go."""
    if made.because:
        discard_report(run)
    card = run.scorecard()
    rows = [
        {name: getattr(question, name) for name in _COLUMNS} | {"caveats": " ".join([card.label, *question.warnings])}
        for question in card.questions
    ]
    return Shown(rows)
