"""Model against rule: plans, answers, grades and scorecards, with one partition for each versus run."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import dagster as dg

from assets.flow import Flow, Shown
from assets.metadata import field, report_of, text_table
from qmeval.report.files import discard_report, write_reports
from qmeval.store.stage import Made
from qmeval.versus.grading import GRADES
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import SCORECARDS
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from resources.settings import load_settings
from resources.versus.planning import VersusRequest, write_plan
from resources.versus.runner import AnswerListener, collect_answers

_COLUMNS = {
    "id": "question",
    "decision": "decision",
    "only_model": "only the model is right",
    "only_rule": "only the rule is right",
    "sign_p": "p (sign test)",
    "pairs": "pairs",
    "pairs_model": "pairs, model",
    "pairs_rule": "pairs, rule",
}


class VersusConfig(dg.Config):
    """The flags of `qmeval versus`, for a run started in the UI. A run that has a plan ignores them."""

    question_ids: list[str] | None = field(None, "Ask only these questions.")
    paths: list[str] | None = field(None, "Question files or folders. By default ./questions, else the samples.")
    repeats: int = field(VersusRequest.repeats, "How many answers to ask for on each case.")
    concurrency: int = field(VersusRequest.concurrency, "How many calls run at a time.")
    threshold: float = field(VersusRequest.threshold, "The probability at which your product would act on a yes.")
    provider: str | None = field(None, "openrouter, typesafe, openai, anthropic or local. By default one with a key.")
    model: str | None = field(None, "The model's id at that provider.")
    base_url: str | None = field(None, "An OpenAI-compatible endpoint, or another address for the provider.")
    handler: str | None = field(None, "The URL of your own handler, which calls the provider.")
    stub_signal: bool = field(False, "Use a fake model that sees only what the rule sees.")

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
        """Start here to compare a model with a simple rule: the cases, their labels and the rule's answers.

        They are fixed before the model is asked. Open `versus/scorecards` to see who won.
        """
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
        """Asks the model, and stores each raw response. A finished run sends nothing. Open `versus/grades` next."""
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
                "finished": run.answers.sealed,
                "table": text_table(rows),
                "answers hash": version,
            },
        )

    return answers


def _grades(run: VersusRun, made: Made) -> Shown:
    """Whether each of the model's answers matches its label. Open `versus/scorecards` to see who won."""
    counts = Counter((grade.question, grade.status, grade.correct) for grade in run.grades())
    rows = [
        {"question": question, "status": status, "correct": correct, "answers": count}
        for (question, status, correct), count in counts.items()
    ]
    return Shown(rows)


def _scorecards(run: VersusRun, made: Made) -> Shown:
    """Whether the model beat the rule on each question. The report named below shows the cases where they differ."""
    if made.because:
        discard_report(run)
    card = run.scorecard()
    rows = [
        {title: getattr(question, name) for name, title in _COLUMNS.items()}
        | {"caveats": " ".join([card.label, *question.caveats])}
        for question in card.questions
    ]
    return Shown(rows, {"how to read it": f"{card.go_means} {card.caution}", **report_of(run)})
