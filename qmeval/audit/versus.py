"""The chain behind one versus answer's grade, and what a regrade of a run changed."""

from typing import NamedTuple

import msgspec

from qmeval.answers.asking import AskedQuestion, Target
from qmeval.campaign.records.results import Results
from qmeval.store.folder import Manifest
from qmeval.versus.answer import Answer
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.run import VersusRun, versus_runs
from qmeval.versus.scorecard import CaseScore


class EarlierGrade(msgspec.Struct, frozen=True):
    made_at: str
    run_id: str
    grade: AnswerGrade


class AnswerExplanation(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    run: str
    target: Target
    label: str
    question: AskedQuestion
    compiled: str
    grade: AnswerGrade
    case: CaseScore
    answer: Answer
    stages: tuple[Manifest, ...]
    earlier: tuple[EarlierGrade, ...]


def answers_starting(results: Results, prefix: str) -> dict[str, VersusRun]:
    """The answers whose id starts so, each with its run."""
    if not prefix.startswith("v"):
        return {}
    marker = b'"id":"' + prefix.encode(errors="replace")
    found = {}
    for run in versus_runs(results):
        for line in run.answers.raw():
            if (at := line.find(marker, 0, 64)) >= 0:
                found[line[at:].split(b'"')[3].decode(errors="replace")] = run
    return found


def explain_answer(run: VersusRun, answer_id: str) -> AnswerExplanation:
    """The run's grades and scorecard must have been made."""
    answer = next(answer for answer in run.answers if answer.id == answer_id)
    question = run.plan.question(answer.question)
    scored = next(each for each in run.scorecard().questions if each.id == question.id)
    return AnswerExplanation(
        id=answer_id,
        run=run.id,
        target=run.plan.target,
        label=run.plan.target.label,
        question=question.asked,
        compiled=next(case.text for case in question.cases if case.id == answer.case),
        grade=next(run.grades([answer_id])),
        case=next(case for case in scored.cases if case.id == answer.case),
        answer=answer,
        stages=tuple(run.manifests()),
        earlier=tuple(
            EarlierGrade(manifest.made_at, manifest.run_id, grade)
            for manifest, folder in run.history("grades")
            for grade in VersusRun(folder.path).grades([answer_id])
        ),
    )


Place = tuple[str, str | None, str | None]
"""A question, and for an answer also its case and id."""


class Flip(msgspec.Struct, frozen=True, omit_defaults=True):
    was: str
    now: str
    question: str
    case: str | None = None
    answer: str | None = None


class Standing(NamedTuple):
    answers: dict[Place, str]
    decisions: dict[Place, str]


def standing(run: VersusRun) -> Standing:
    """As stored now. A stage that is missing or damaged has nothing to compare."""
    found = Standing({}, {})
    if run.manifest("grades") and not run.damage("grades"):
        for grade in run.grades():
            outcome = grade.status if grade.correct is None else "right" if grade.correct else "wrong"
            found.answers[grade.question, grade.case, grade.id] = outcome
    if run.manifest("scorecards") and not run.damage("scorecards"):
        for question in run.scorecard().questions:
            found.decisions[question.id, None, None] = question.decision
    return found


def flips(before: dict[Place, str], after: dict[Place, str]) -> list[Flip]:
    return [Flip(was, after[place], *place) for place, was in before.items() if after.get(place, was) != was]
