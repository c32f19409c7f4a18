"""Grades a run's raw answers."""

from collections.abc import Iterator, Sequence

import msgspec

from qmeval.answers.protocols import read
from qmeval.answers.usage import billed_usage
from qmeval.store.code import code_hash
from qmeval.versus.grade import AnswerGrade, decide, mean_probabilities
from qmeval.versus.plan import PlannedQuestion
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
