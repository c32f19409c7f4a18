"""How each model did in the latest campaigns of the results folder."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.errors import QmevalError

MOST_CAMPAIGNS = 20


class Showing(NamedTuple):
    """One model in one campaign."""

    card: Scorecard
    score: CandidateScore
    other_cases: bool
    """It was asked other things than the time before, so the two counts do not compare."""


class Series(NamedTuple):
    candidate: str
    model: str
    deployment: str
    showings: list[Showing]


class History(NamedTuple):
    cards: list[Scorecard]
    """Oldest first."""
    own: list[Series]
    """Of this campaign's models, on its deployment."""
    others: list[Series]
    left_out: int
    """Campaigns that are older, unfinished or damaged."""


def read_history(campaign: Campaign) -> History:
    """Deployments are never pooled, and nor are two models that had one name."""
    every = Results(campaign.results_path).campaigns()
    latest = every[-MOST_CAMPAIGNS:]
    cards = list(_cards(latest if campaign in latest else [campaign, *latest[1:]]))
    found: dict[tuple[str, str, str], list[Showing]] = defaultdict(list)
    for card in cards:
        for score in (each for each in card.candidates if each.tally.slots):
            showings = found[score.name, score.candidate.model, card.deployment]
            showings.append(Showing(card, score, bool(showings) and _asked(showings[-1].score) != _asked(score)))
    series = [Series(*key, showings) for key, showings in found.items()]
    own = [each for each in series if any(showing.card.campaign == campaign.id for showing in each.showings)]
    others = [each for each in series if all(showing.card.campaign != campaign.id for showing in each.showings)]
    return History(cards, own, others, len(every) - len(cards))


def _cards(campaigns: list[Campaign]) -> Iterator[Scorecard]:
    for campaign in campaigns:
        with suppress(QmevalError, OSError):
            yield read_scorecard(campaign)


def _asked(score: CandidateScore) -> set[tuple[str, ...]]:
    return {(*cell.key, cell.stimulus, cell.checks_hash) for cell in score.cells}
