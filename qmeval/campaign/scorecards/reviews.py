"""A person's notes on trials. A note never changes a verdict."""

import msgspec

from qmeval.campaign.grades.grade import Grade, stored_grades
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.scorecard import Scorecard
from qmeval.store.formats import FORMAT, now
from qmeval.store.lines import Lines


class Review(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    trial: str
    note: str
    by: str
    at: str


def reviews_of(campaign: Campaign) -> Lines[Review]:
    return Lines(campaign.path / "reviews.jsonl", Review)


def record_review(campaign: Campaign, trial: str, note: str, by: str) -> None:
    reviews_of(campaign).append(Review(trial=trial, note=note.strip(), by=by, at=now()))


def to_review(campaign: Campaign, card: Scorecard) -> list[Grade]:
    """Each unread failure; then a pass of each risky case that has no failure to read and no review yet."""
    unread = {trial for score in card.candidates for trial in score.unread}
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
