"""One campaign against another, and which to take as the baseline."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from qmeval.campaign.records.integrity import seal_damage
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.regressions.candidates import compare_candidates
from qmeval.campaign.regressions.comparison import Comparison, Finding
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.errors import InputError, QmevalError
from qmeval.wording import listed

_WORST_FIRST: tuple[Finding, ...] = ("regression", "undecided", "no_regression")


def compare(old: Scorecard, new: Scorecard, old_name: str | None = None, new_name: str | None = None) -> Comparison:
    """Every candidate that both campaigns have, or the two that are named. Regrade both campaigns first."""
    for card in (old, new):
        if card.imported:
            raise InputError(
                f"Campaign {card.campaign} is an import, which may hold unmarked faulty readings, so it is never a "
                "baseline and never judged against one. Compare two campaigns that qmeval ran."
            )
    if old.grader_code and new.grader_code and old.grader_code != new.grader_code:
        raise InputError(f"{old.campaign} and {new.campaign} had different graders. Run `qmeval regrade` first.")
    pairs = _pairs(old, new, old_name, new_name)
    candidates = tuple(compare_candidates(*pair) for pair in pairs)
    return Comparison(
        old=old.campaign,
        new=new.campaign,
        finding=min((each.finding for each in candidates), key=_WORST_FIRST.index),
        notes=tuple(_notes(old, new, pairs)),
        candidates=candidates,
    )


class Baselines:
    """Chooses among a folder's campaigns. It reads each once, however many campaigns need a baseline."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._passed: dict[str, set[tuple[str, str, str]]] = {}

    @cached_property
    def campaigns(self) -> list[Campaign]:
        return self._results.campaigns()

    def choose(self, new: Campaign, candidate: str, pinned: str | None = None) -> Campaign | None:
        """The pinned campaign, or else the last one before `new` that this candidate passed on the same deployment."""
        if pinned is not None:
            chosen = self._results.find(pinned)
            if chosen.plan.imported:
                raise InputError(
                    f"Campaign {chosen.id} is an import, and so never a baseline. Pin one that qmeval ran."
                )
            return chosen
        wanted = (new.plan.deployment.name, new.plan.deployment.label, candidate)
        earlier = (campaign for campaign in reversed(self.campaigns) if campaign.origin < new.origin)
        return next((each for each in earlier if wanted in self._passes(each) and _can_be_baseline(each)), None)

    def forget(self, regraded: Campaign) -> None:
        self._passed.pop(regraded.id, None)

    def _passes(self, campaign: Campaign) -> set[tuple[str, str, str]]:
        if campaign.id not in self._passed:
            self._passed[campaign.id] = set()
            with suppress(QmevalError, OSError):
                card = read_scorecard(campaign)
                names = (score.name for score in card.candidates if score.decision == "passed")
                self._passed[campaign.id] = {(card.deployment, card.label, name) for name in names}
        return self._passed[campaign.id]


def _can_be_baseline(campaign: Campaign) -> bool:
    try:
        # A confirmation runs only the cases that had failed.
        return campaign.plan.trigger.kind not in ("confirmation", "import") and not seal_damage(campaign)
    except (QmevalError, OSError):
        return False


def _pairs(
    old: Scorecard, new: Scorecard, old_name: str | None, new_name: str | None
) -> list[tuple[CandidateScore, CandidateScore]]:
    if old_name or new_name:
        return [(_named(old, old_name, new_name), _named(new, new_name, old_name))]
    before = {score.name: score for score in old.candidates}
    if both := [(before[score.name], score) for score in new.candidates if score.name in before and not score.skipped]:
        return both
    if len(old.candidates) == len(new.candidates) == 1:
        return [(old.candidates[0], new.candidates[0])]
    raise InputError(
        f"The campaigns have no model in common: {old.campaign} has {_names(old.candidates)}, and {new.campaign} "
        f"has {_names(new.candidates)}. Name the switch with --old-model and --new-model."
    )


def _named(card: Scorecard, name: str | None, other: str | None) -> CandidateScore:
    return card.candidates[0] if not name and len(card.candidates) == 1 else card.score(name or other or "")


def _names(scores: Iterable[CandidateScore]) -> str:
    return listed(score.name for score in scores)


def _notes(old: Scorecard, new: Scorecard, pairs: list[tuple[CandidateScore, CandidateScore]]) -> Iterator[str]:
    yield from dict.fromkeys(card.label for card in (old, new) if card.label)
    if scripted := _names(score for pair in pairs for score in pair if score.scripted):
        yield f"These are scripted, and not real models: {scripted}."
    if old.deployment != new.deployment:
        yield f"The deployment changed too, from {old.deployment} to {new.deployment}."
    compared = {score.name for pair in pairs for score in pair}
    if left := _names(score for score in new.candidates if score.name not in compared):
        yield f"These are in the new campaign, and were not compared: {left}."
