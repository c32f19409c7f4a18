"""A campaign against the baseline of each of its candidates, and whether a second run bore a regression out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import msgspec

from qmeval.campaign.records.plan import Surface
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.regressions.campaigns import Baselines, compare
from qmeval.campaign.regressions.candidates import compare_candidates
from qmeval.campaign.regressions.comparison import CandidateComparison, Finding
from qmeval.campaign.scorecards.building import SCORECARDS
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.errors import DamagedEvidenceError, InputError, QmevalError
from qmeval.store import formats
from qmeval.store.code import code_hash

FILE = "regressions.json"

Regrade = Callable[[Campaign], None]
"""Brings a campaign up to today's grader, so that like is compared with like."""


class Place(NamedTuple):
    candidate: str
    case: str
    lang: str
    surface: Surface


class Regression(msgspec.Struct, frozen=True, kw_only=True):
    place: Place
    before: str | None
    after: str
    fisher_p: float | None
    again: str | None = None
    """The count in the confirmation."""
    status: Literal["confirmed", "unconfirmed"] = "unconfirmed"
    passed_again: bool = False


class Judged(msgspec.Struct, frozen=True, kw_only=True):
    baseline: str | None
    comparison: CandidateComparison


class Regressions(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    campaign: str
    confirmation: str | None = None
    notes: tuple[str, ...] = ()
    candidates: tuple[Judged, ...] = ()
    regressions: tuple[Regression, ...] = ()
    scorecards: dict[str, str] = {}
    """By campaign, the version of each scorecard that the finding rests on."""
    code: str = ""

    @property
    def finding(self) -> Finding:
        found = {each.comparison.finding for each in self.candidates}
        return "regression" if self.regressions else "no_regression" if found == {"no_regression"} else "undecided"


def read_regressions(campaign: Campaign) -> Regressions | None:
    """None when it was never made or is damaged: either way it can be made again."""
    try:
        return None if campaign.chain.is_altered(FILE) else formats.read_json(campaign.path / FILE, Regressions)
    except (FileNotFoundError, DamagedEvidenceError):
        return None


def regression_code() -> str:
    return code_hash(__name__)


def is_outdated(campaign: Campaign) -> bool:
    """Whether the stored finding was altered, or the code has changed since, or a scorecard that it rests on."""
    found, results = read_regressions(campaign), Results(campaign.results_path)
    if found is None:
        return (campaign.path / FILE).exists() or campaign.chain.is_altered(FILE)
    return found.code != regression_code() or any(
        results.campaign(name).version(SCORECARDS.name) != was for name, was in found.scorecards.items()
    )


def is_current(campaign: Campaign) -> bool:
    """Whether the campaign has a finding, and it still stands."""
    return (campaign.path / FILE).exists() and not is_outdated(campaign)


def find_regressions(campaign: Campaign, regrade: Regrade, baselines: Baselines | None = None) -> Regressions:
    """Stores the finding beside the campaign. That of a confirmation belongs to the campaign that it ran again."""
    results, confirmation = Results(campaign.results_path), None
    baselines = baselines or Baselines(results)
    if first := campaign.plan.trigger.confirms:
        campaign, confirmation = results.find(first), campaign
    elif campaign.plan.trigger.watch:
        confirmation = _confirmation_of(campaign, results, baselines)
    if campaign.plan.imported:
        return Regressions(campaign=campaign.id, notes=("An import is never judged against a baseline.",))
    regrade(campaign)
    baselines.forget(campaign)
    card, notes = read_scorecard(campaign), list[str]()
    judged = tuple(
        _judge(baselines, campaign, card, score, regrade, notes) for score in card.candidates if not score.skipped
    )
    again = _second_run(confirmation, regrade, notes) if confirmation else None
    used = [campaign.id, confirmation.id if confirmation else None, *(each.baseline for each in judged)]
    found = Regressions(
        campaign=campaign.id,
        confirmation=confirmation.id if confirmation else None,
        notes=tuple(dict.fromkeys(notes)),
        candidates=judged,
        regressions=tuple(regression for each in judged for regression in _regressions(each.comparison, again)),
        scorecards={name: results.campaign(name).version("scorecards") for name in used if name},
        code=regression_code(),
    )
    campaign.chain.write_other(FILE, formats.indented(found))
    return found


def _confirmation_of(campaign: Campaign, results: Results, baselines: Baselines) -> Campaign | None:
    if earlier := read_regressions(campaign):
        return results.campaign(earlier.confirmation) if earlier.confirmation else None
    # The finding that named it may have been lost.
    for later in reversed([each for each in baselines.campaigns if each.origin > campaign.origin]):
        with suppress(QmevalError):
            if later.plan.trigger.confirms == campaign.id and later.traces.sealed:
                return later
    return None


def _second_run(confirmation: Campaign, regrade: Regrade, notes: list[str]) -> Scorecard | None:
    try:
        regrade(confirmation)
        return read_scorecard(confirmation)
    except QmevalError as error:
        notes.append(f"The confirmation cannot be used. {error}")
        return None


def _judge(
    baselines: Baselines, campaign: Campaign, card: Scorecard, score: CandidateScore, regrade: Regrade, notes: list[str]
) -> Judged:
    trigger = campaign.plan.trigger
    names = [trigger.replaces[score.name], score.name] if score.name in trigger.replaces else [score.name]
    try:
        for name in names:
            if baseline := _baseline(baselines, campaign, name, regrade):
                old = read_scorecard(baseline)
                has_it = any(each.name == name for each in old.candidates)
                if has_it or name == score.name:
                    comparison = compare(old, card, name if has_it else None, score.name)
                    return Judged(baseline=baseline.id, comparison=comparison.candidates[0])
    except QmevalError as error:
        notes.append(f"The baseline of {score.name} cannot be used. {error}")
    nothing = msgspec.structs.replace(score, cells=(), decision="undecided")
    return Judged(baseline=None, comparison=compare_candidates(nothing, score))


def _baseline(baselines: Baselines, campaign: Campaign, name: str, regrade: Regrade) -> Campaign | None:
    """Today's grader may fail a campaign that an earlier one passed, and the one before it is then next."""
    regraded: set[str] = set()
    while (baseline := baselines.choose(campaign, name, campaign.plan.trigger.baseline)) is not None:
        if baseline.id in regraded:
            break
        if baseline.id == campaign.id:
            raise InputError("A campaign cannot be its own baseline.")
        regrade(baseline)
        baselines.forget(baseline)
        regraded.add(baseline.id)
    return baseline


def _regressions(comparison: CandidateComparison, again: Scorecard | None) -> Iterator[Regression]:
    scores = again.candidates if again else ()
    cells = {Place(score.name, *cell.key): cell for score in scores for cell in score.cells}
    for change in comparison.regressed:
        place = Place(comparison.new_candidate, change.case, change.lang, change.surface)
        cell = cells.get(place)
        yield Regression(
            place=place,
            before=change.old.text if change.old else None,
            after=change.new.text,
            fisher_p=change.fisher_p,
            again=cell.tally.text if cell else None,
            status="confirmed" if cell and cell.status == "missed" else "unconfirmed",
            passed_again=bool(cell and cell.status != "missed" and cell.tally.passed >= cell.needed),
        )
