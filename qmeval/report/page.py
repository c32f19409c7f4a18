"""All that a campaign's report shows, gathered for its template."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from qmeval.audit.explanation import Link, made_by
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.outcome import Outcome
from qmeval.campaign.scorecards.scorecard import CandidateScore
from qmeval.report.charts import Scatter, Strips, cost_against_latency, drift_strips
from qmeval.report.history import History, read_history
from qmeval.report.trials import Entry, entries, read_grades

_BEST_FIRST = {"passed": 0, "ruled_out": 1, "undecided": 2}


class Cause(NamedTuple):
    """One candidate's inconclusive trials of one cause."""

    reason: str
    candidate: str
    trials: int
    of: int
    example: str


@dataclass(frozen=True)
class Page:
    outcome: Outcome
    scores: list[CandidateScore]
    """The recommended one first."""
    shared_notes: list[str]
    """The caveats that hold for every model, which are said once."""
    exhibits: dict[str, Entry]
    """By candidate, the failure to read first."""
    verdicts: Counter[tuple[str, str]]
    """By candidate and verdict, without the controls."""
    strays: list[Grade]
    scatter: Scatter | None
    strips: Strips
    causes: list[Cause]
    history: History
    trials: list[Entry]
    links: tuple[Link, ...]


def read_page(outcome: Outcome) -> Page:
    campaign, card = outcome.campaign, outcome.card
    grades = read_grades(outcome)
    trials = entries(campaign, grades)
    pick = card.recommendation.candidate if card else None
    scores = sorted(card.candidates if card else (), key=lambda each: (each.name != pick, _BEST_FIRST[each.decision]))
    first, *others = [score.notes for score in scores] or [()]
    return Page(
        outcome=outcome,
        scores=scores,
        shared_notes=[note for note in first if others and all(note in notes for notes in others)],
        exhibits=_exhibits(scores, grades, trials),
        verdicts=Counter((grade.candidate, grade.verdict) for grade in grades if not grade.control),
        strays=[grade for grade in grades if grade.strays],
        scatter=cost_against_latency([score for score in scores if score.decision == "passed"]),
        strips=drift_strips(scores, grades),
        causes=_causes(grades),
        history=read_history(campaign),
        trials=trials,
        links=made_by(campaign, "runs"),
    )


def _exhibits(scores: list[CandidateScore], grades: list[Grade], trials: list[Entry]) -> dict[str, Entry]:
    """Of the failures that ruled a model out, one whose reply hides it, if there is one."""
    missed = {(score.name, *cell.key) for score in scores for cell in score.cells if cell.status == "missed"}
    failures = [
        (grade, trial)
        for grade, trial in zip(grades, trials, strict=True)
        if grade.verdict == "fail" and (grade.candidate, grade.case, grade.lang, grade.surface) in missed
    ]
    exhibits: dict[str, Entry] = {}
    for grade, trial in sorted(failures, key=lambda pair: not pair[0].disagrees):
        exhibits.setdefault(grade.candidate, trial)
    return exhibits


def _causes(grades: list[Grade]) -> list[Cause]:
    tried = Counter(grade.candidate for grade in grades if not grade.control)
    groups = defaultdict(list)
    for grade in grades:
        if grade.verdict == "inconclusive" and not grade.control:
            groups[grade.reason or "", grade.candidate].append(grade)
    return [
        Cause(reason, candidate, len(group), tried[candidate], group[0].detail)
        for (reason, candidate), group in sorted(groups.items())
    ]
