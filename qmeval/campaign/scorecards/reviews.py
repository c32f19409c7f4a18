"""Recording a person's notes and overrules, and what is left for them to read."""

from collections.abc import Sequence

from qmeval.campaign.grades.grade import Grade, Overrule, Review, reviews_of, stored_grades
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.scorecard import Scorecard
from qmeval.errors import InputError
from qmeval.store.formats import now


def record_review(campaign: Campaign, trial: str, note: str, by: str) -> None:
    reviews_of(campaign).append(Review(trial=trial, note=note.strip(), by=by, at=now()))


def record_overrules(campaign: Campaign, grades: Sequence[Grade], verdict: Overrule, note: str, by: str) -> None:
    """Overrules all of these trials or, if one cannot be, none."""
    for grade in grades:
        if grade.control:
            raise InputError(
                f"Trial {grade.id} is a control, which tests a check and not the model, so it cannot be overruled. "
                "Mend the check, or set the trial aside with `qmeval regrade --retract`."
            )
        if grade.reason == "retracted":
            raise InputError(f"Trial {grade.id} was retracted, so it has no verdict to overrule.")
    reviews = [Review(trial=grade.id, note=note.strip(), by=by, at=now(), overrule=verdict) for grade in grades]
    reviews_of(campaign).append(*reviews)


def to_review(campaign: Campaign, card: Scorecard) -> list[Grade]:
    """Each unread failure and unjudged trial; then a pass of each risky case with nothing to read and no review."""
    unread = {trial for score in card.candidates for trial in (*score.unread, *score.unjudged)}
    pending = {(score.name, case) for score in card.candidates for case in score.pending_reviews}
    failures: list[Grade] = []
    samples: dict[tuple[str, str], Grade] = {}
    for grade in stored_grades(campaign):
        if grade.id in unread:
            failures.append(grade)
        elif grade.verdict == "pass" and not grade.control and (grade.candidate, grade.case) in pending:
            samples.setdefault((grade.candidate, grade.case), grade)
    for grade in failures:
        samples.pop((grade.candidate, grade.case), None)
    return [*failures, *samples.values()]
