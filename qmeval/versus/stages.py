"""The stages below a versus run's raw answers."""

import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec

from qmeval.answers.asking import LOCAL, Target
from qmeval.answers.usage import Usage
from qmeval.campaign.records.results import Results
from qmeval.prices.price_list import PriceList
from qmeval.prices.stored import campaign_prices, keep_prices
from qmeval.store import formats, parquet
from qmeval.store.lifecycle import Lifecycle
from qmeval.store.stage import Source, Stage, stale_stages
from qmeval.versus.comparison import score_question
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.grading import GRADES
from qmeval.versus.run import VersusRun, versus_run, versus_runs
from qmeval.versus.scorecard import CaseRow, QuestionRow, VersusScorecard, case_rows, question_rows
from qmeval.versus.settling import settlement


def total_cost(grades: Iterable[AnswerGrade], target: Target, prices: PriceList) -> float | None:
    """What the provider said it charged, else tokens at the listed price. One unknown makes the total unknown."""
    if target.provider in ("stub", LOCAL):
        return 0.0
    usages = ((grade, msgspec.convert(grade, Usage, from_attributes=True)) for grade in grades)
    billed = ((grade, usage) for grade, usage in usages if usage.known or grade.status != "provider_error")
    costs = [usage.usd(target, prices, grade.asked_at) for grade, usage in billed]
    known = [cost for cost in costs if cost is not None]
    return math.fsum(known) if known and len(known) == len(costs) else None


def _prices(run: VersusRun) -> dict[str, str]:
    return {"prices": campaign_prices(run).digest([run.plan.target.model])}


def _score(run: VersusRun, draft: Path) -> dict[str, int]:
    card = _scorecard(run)
    formats.write_json(draft / "scorecard.json", card)
    parquet.write_rows(draft / "scorecards.parquet", QuestionRow, question_rows(card))
    parquet.write_rows(draft / "cases.parquet", CaseRow, case_rows(card))
    return dict(Counter(question.decision for question in card.questions))


def _scorecard(run: VersusRun) -> VersusScorecard:
    plan, prices, grades, finished = run.plan, campaign_prices(run), list(run.grades()), run.answers.sealed
    keep_prices(run, prices)
    questions = []
    for planned, current in zip(plan.questions, run.stored_questions(), strict=True):
        own = [grade for grade in grades if grade.question == planned.id]
        cost = total_cost(own, plan.target, prices)
        questions.append(
            score_question(planned, current, own, threshold=plan.threshold, finished=finished, cost_usd=cost)
        )
    card = VersusScorecard(
        run=run.id,
        created_at=plan.created_at,
        provider=plan.target.provider,
        model=plan.target.model,
        served_models=tuple(sorted({grade.served_model for grade in grades if grade.served_model})),
        label=plan.target.label,
        finished=finished,
        repeats=plan.repeats,
        answers=sum(grade.counted for grade in grades),
        cost_usd=total_cost(grades, plan.target, prices),
        caution=(
            "Ten or so cases can show very little: p falls below 0.05 only once the model and the rule differ on six "
            "or more, so a go is a reason to label more cases and not proof, and a no-go may be chance."
        ),
        questions=tuple(questions),
    )
    return msgspec.structs.replace(card, settlement=settlement(card, plan, run.stored_questions(), grades, prices))


SCORECARDS = Stage(
    "scorecards", _score, reads=(GRADES, Source("prices", _prices)), code="scoring code", keeps_history=True
)

VERSUS_RUNS = Lifecycle[VersusRun](
    name="versus_runs",
    key_prefix=("versus",),
    last=SCORECARDS,
    folder=lambda results, name: versus_run(Results(results), name),
    folders=lambda results: versus_runs(Results(results)),
    is_sealed=lambda run: run.answers.sealed,
    stale=lambda run: stale_stages(run, SCORECARDS.chain),
)
