"""One answer, graded against its case's label and beside the rule, and the vote among its repeats."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from qmeval.answers.protocols import Status
from qmeval.versus.plan import Slot

SCORED_AT = 0.5


def mean_probabilities(repeats: Sequence[Mapping[str, float] | None]) -> dict[str, float] | None:
    """None unless every repeat has probabilities. Rounded, so that the mean of 0.3 and 0.7 is exactly 0.5."""
    known = [each for each in repeats if each]
    if not known or len(known) < len(repeats):
        return None
    return {label: round(math.fsum(each[label] for each in known) / len(known), 9) for label in known[0]}


def decide(
    situation: bool, probabilities: Mapping[str, float] | None, votes: Sequence[str | None], at: float = SCORED_AT
) -> str | None:
    """By the probabilities, else by the most votes. None is a tie, which matches no label."""
    if probabilities and situation:
        return "yes" if probabilities["yes"] >= at else "no"
    cast = [vote for vote in votes if vote is not None]
    if probabilities:
        likeliest = _leaders(probabilities)
        cast = likeliest if len(likeliest) == 1 else [vote for vote in cast if vote in likeliest]
    leaders = _leaders(Counter(cast))
    return leaders[0] if len(leaders) == 1 else None


def _leaders(scores: Mapping[str, float]) -> list[str]:
    best = max(scores.values(), default=0)
    return [label for label, score in scores.items() if score == best]


class AnswerGrade(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    run: str
    question: str
    case: str = msgspec.field(name="case_id")
    repeat: int
    counted: bool
    """False for a failed attempt that a resume made again."""
    status: Status
    problem: str | None
    said: str | None
    probabilities: dict[str, float] | None
    answer: str | None
    """From the probabilities where there are any, else what was said."""
    label: str
    label_changed: bool
    correct: bool | None
    rule_answer: str
    served_model: str | None
    asked_at: str
    seconds: float
    retries: int
    input_tokens: int | None
    """Fresh input only; cached tokens are counted apart."""
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    reported_cost_usd: float | None
    answer_hash: str
    grader_hash: str
    labels_hash: str

    @property
    def slot(self) -> Slot:
        return self.question, self.case, self.repeat
