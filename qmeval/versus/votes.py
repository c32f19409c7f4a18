"""From one or more repeats to one answer."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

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
