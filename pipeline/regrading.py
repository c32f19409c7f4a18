"""Regrades one campaign, and keeps what is needed to say what changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.refresh import remake
from qmeval.audit.flips import Before
from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.graph import stale
from qmeval.campaign.records.integrity import DERIVED, require_finished
from qmeval.campaign.records.results import Campaign
from qmeval.errors import QmevalError
from qmeval.files.problems import ProblemsError
from qmeval.prices import stored


@dataclass
class Regraded:
    campaign: Campaign
    before: Before | None = None
    remade: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The stages that were made again, with why."""
    needs_new_run: tuple[str, ...] = ()
    errors: list[QmevalError] = field(default_factory=list)


def regrade_campaign(campaign: Campaign, suite: Sequence[str] = (), prices: Path | None = None) -> Regraded:
    """What goes wrong is in the result, so that one bad campaign does not hold up the others."""
    result = Regraded(campaign)
    try:
        require_finished(campaign)
        cases = current_cases(campaign, suite)
        result.needs_new_run = cases.needs_new_run
        if cases.problems:
            result.errors.append(ProblemsError(cases.problems))
        stored.remember_prices(campaign, prices)
        result.before = Before.of(campaign)
        _remake_stale(result)
        refuse_blind(campaign)
    except QmevalError as error:
        result.errors.append(error)
    return result


def _remake_stale(result: Regraded) -> None:
    campaign = result.campaign
    if not (stages := stale(campaign)):
        return
    earlier = {stage: campaign.manifest(stage) for stage in DERIVED}
    damage = {stage: campaign.damage(stage) for stage in stages}
    try:
        remake(campaign, list(stages))
    finally:
        # Below a stage that was only rebuilt, nothing needs to be made again.
        for stage in stages:
            was, now = earlier[stage], campaign.manifest(stage)
            if now and now != was:
                inputs = [name for name in now.inputs if was and was.inputs.get(name) != now.inputs[name]]
                result.remade[stage] = (*(f"{name} changed" for name in inputs), *damage[stage]) or stages[stage]
