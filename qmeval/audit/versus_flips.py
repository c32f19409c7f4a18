"""What a regrade changed in a versus run."""

from typing import NamedTuple

import msgspec

from qmeval.versus.run import VersusRun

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
