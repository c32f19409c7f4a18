"""Grades a run's raw answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from qmeval.answers.protocols import read
from qmeval.answers.usage import billed_usage
from qmeval.store import formats, parquet
from qmeval.store.code import code_hash
from qmeval.store.stage import Source, Stage
from qmeval.versus.grade import AnswerGrade, decide, mean_probabilities
from qmeval.versus.plan import PlannedQuestion
from qmeval.versus.revisions import current_questions, remember
from qmeval.versus.run import VersusRun


def grader_hash() -> str:
    return code_hash(__name__)


def grade_answers(run: VersusRun, current: Sequence[PlannedQuestion]) -> Iterator[AnswerGrade]:
    planned_labels = {(each.id, case.id): case.label for each in run.plan.questions for case in each.cases}
    cases = {(each.id, case.id): (each, case) for each in current for case in each.cases}
    last_attempts = {answer.slot: answer.id for answer in run.answers}
    for answer, answer_hash in run.answers.hashed():
        question, case = cases[answer.question, answer.case]
        outcome = answer.exchanges[-1]
        reading = read(outcome, run.plan.target.protocol, question.asked)
        probabilities = mean_probabilities([reading.probabilities])
        decided = decide(question.asked.kind == "situation", probabilities, [reading.said])
        yield AnswerGrade(
            id=answer.id,
            run=run.id,
            question=question.id,
            case=case.id,
            repeat=answer.repeat,
            counted=last_attempts.get(answer.slot) == answer.id,
            status=reading.status,
            problem=reading.problem,
            said=reading.said,
            probabilities=probabilities,
            answer=decided,
            label=case.label,
            label_changed=case.label != planned_labels[question.id, case.id],
            correct=decided == case.label if reading.status == "answered" else None,
            rule_answer=case.rule_answer,
            asked_at=answer.asked_at,
            seconds=outcome.seconds,
            retries=len(answer.exchanges) - 1,
            answer_hash=answer_hash,
            grader_hash=grader_hash(),
            labels_hash=question.labels_hash,
            **msgspec.structs.asdict(billed_usage(answer.exchanges)),
        )


def _answers(run: VersusRun) -> dict[str, str]:
    return {"answers": run.answers_hash()}


def _questions(run: VersusRun) -> dict[str, str]:
    inputs = {}
    for question in current_questions(run).questions:
        inputs[f"labels of {question.id}"] = question.labels_hash
        inputs[f"whys of {question.id}"] = formats.digest([case.why for case in question.cases])
        inputs[f"rule of {question.id}"] = formats.digest([case.rule_answer for case in question.cases])
    return inputs


def _grade(run: VersusRun, draft: Path) -> dict[str, int]:
    questions = current_questions(run).questions
    remember(run, questions)
    grades = list(grade_answers(run, questions))
    parquet.write_rows(draft / "grades.parquet", AnswerGrade, grades)
    return dict(Counter(grade.status for grade in grades))


GRADES = Stage(
    "grades",
    _grade,
    reads=(Source("answers", _answers), Source("questions", _questions)),
    code="grader code",
    keeps_history=True,
)
