"""How each model did in the campaigns around this one, and what changed from each to the next."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.regressions.candidates import compare_candidates
from qmeval.campaign.regressions.comparison import CellChange, Shift
from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, Tally, read_scorecard
from qmeval.errors import QmevalError
from qmeval.files.inert_text import cut
from qmeval.statistics import chance
from qmeval.wording import counted, listed

MOST_CAMPAIGNS = 20
_MOST_CASES = 4
_LARGE_SHIFT = 1.5
_FINGERPRINTS = {
    "model": "The model that answered",
    "version": "The version that the provider reported",
    "tools": "The digest of qm's tools",
    "system_prompt": "The digest of qm's system prompt",
    "build": "qm's build",
}


class Showing(NamedTuple):
    """One model in one campaign."""

    card: Scorecard
    score: CandidateScore
    other_cases: bool
    """It was asked other things than the time before, so the two rates do not compare."""
    changes: list[str]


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
    """Other campaigns, which are further off, unfinished or damaged."""


class Histories:
    """Reads each scorecard, and compares each pair, once for all the reports of a regrade."""

    def __init__(self, results: Results) -> None:
        self._campaigns = results.campaigns()
        self._card = lru_cache(maxsize=4 * MOST_CAMPAIGNS)(_card)
        self._changes: dict[tuple[str, str, str], tuple[bool, list[str]]] = {}

    def around(self, campaign: Campaign) -> History:
        """Deployments are never pooled, and nor are two models that had one name."""
        every = [campaign if each.origin == campaign.origin else each for each in self._campaigns]
        end = min(every.index(campaign) + MOST_CAMPAIGNS // 2, len(every)) if campaign in every else len(every)
        start = max(end - MOST_CAMPAIGNS, 0)
        cards = [card for each in every[start : start + MOST_CAMPAIGNS] if (card := self._card(each))]
        found: dict[tuple[str, str, str], list[Showing]] = defaultdict(list)
        for card in cards:
            for score in (each for each in card.candidates if each.tally.slots):
                showings = found[score.name, score.candidate.model, card.deployment]
                since = self._since(showings[-1], card, score) if showings else (False, [])
                showings.append(Showing(card, score, *since))
        planned = {(it.name, it.model, campaign.plan.deployment.name) for it in campaign.plan.candidates}
        own, others = list[Series](), list[Series]()
        for key, showings in found.items():
            (own if key in planned or any(it.card.campaign == campaign.id for it in showings) else others).append(
                Series(*key, showings)
            )
        shown = {campaign.id, *(card.campaign for card in cards)}
        return History(cards, own, others, max(len(every) - len(shown), 0))

    def _since(self, last: Showing, card: Scorecard, score: CandidateScore) -> tuple[bool, list[str]]:
        if (key := (last.card.campaign, card.campaign, score.name)) not in self._changes:
            other_cases = _asked(last.score) != _asked(score)
            self._changes[key] = other_cases, list(_changes(last, card, score, other_cases))
        return self._changes[key]


def _card(campaign: Campaign) -> Scorecard | None:
    with suppress(QmevalError, OSError):
        return read_scorecard(campaign)
    return None


def _asked(score: CandidateScore) -> set[tuple[str, ...]]:
    return {(*cell.key, cell.stimulus, cell.checks_hash) for cell in score.cells}


def _changes(last: Showing, card: Scorecard, score: CandidateScore, other_cases: bool) -> Iterator[str]:
    if last.card.imported or card.imported:
        yield "One of the two campaigns is an import, so they are not compared."
        return
    if decided := last.score.standing != score.standing:
        yield f"The decision went from {last.score.standing} to {score.standing}."
    if other_cases:
        yield from _other_cases(last.score, score)
    compared = compare_candidates(last.score, score)
    moved = [each for each in compared.cells if each.old and _rate(each.old) != _rate(each.new)]
    moved.sort(key=lambda each: each.movement != "regressed")
    yield from map(_moved, moved[:_MOST_CASES])
    if rest := moved[_MOST_CASES:]:
        yield f"The rate also moved in {listed(map(_name, rest))}."
    if (decided or moved) and last.card.grader_code != card.grader_code:
        yield "Two versions of qmeval graded them, which may explain this until `qmeval regrade --all` is run."
    for each in compared.fingerprints:
        old, new = (", ".join(cut(value, 40 if each.name in ("model", "version") else 12) for value in side)
                    for side in (each.old, each.new))  # fmt: skip
        yield f"{_FINGERPRINTS.get(each.name, each.name)} changed from {old} to {new}."
    yield from filter(None, map(_shifted, compared.shifts))


def _other_cases(old: CandidateScore, new: CandidateScore) -> Iterator[str]:
    before, now = ({cell.name: cell for cell in score.cells} for score in (old, new))
    dropped = [cell for name, cell in before.items() if name not in now]
    shared = [(before[name], cell) for name, cell in now.items() if name in before]
    found = {
        "The campaign left out {}, where the model had failed.": [it.name for it in dropped if it.status == "missed"],
        "It did not run {} again.": [it.name for it in dropped if it.status != "missed"],
        "The campaign added {}.": [name for name in now if name not in before],
        "The instruction or starting state of {} changed.": [b.name for a, b in shared if a.stimulus != b.stimulus],
        "The checks of {} differ.": [b.name for a, b in shared if a.checks_hash != b.checks_hash],
    }
    yield from (sentence.format(listed(names, _MOST_CASES)) for sentence, names in found.items() if names)


def _rate(tally: Tally) -> float | None:
    return tally.passed / tally.measured if tally.measured else None


def _name(change: CellChange) -> str:
    return f"{change.case} ({change.lang}{'' if change.surface == 'web' else ', ' + change.surface})"


def _moved(change: CellChange) -> str:
    old, new = change.old or Tally(), change.new
    if not new.measured:
        return f"In {_name(change)}, none of its {counted(new.slots, 'repeat')} was measured."
    way = "fell" if new.passed * old.measured < old.passed * new.measured else "rose"
    counts = f"In {_name(change)}, passes {way} from {old.passed} of {old.measured} to {new.passed} of {new.measured}"
    return f"{counts}." if change.fisher_p is None else f"{counts}, which {chance(change.fisher_p)}."


def _shifted(shift: Shift) -> str:
    if max(shift.old, shift.new) <= _LARGE_SHIFT * min(shift.old, shift.new):
        return ""
    if shift.figure == "cost_per_turn_usd":
        return f"The cost of a turn went from {dollars(shift.old)} to {dollars(shift.new)}."
    if shift.figure == "median_turn_s" and abs(shift.new - shift.old) >= 1:
        return f"A typical turn went from {shift.old:.1f} s to {shift.new:.1f} s."
    return ""
