"""Checks one campaign's seal and derived files, and rebuilds what can be rebuilt."""

from dataclasses import dataclass, field
from typing import Literal

from pipeline.regrading import Regraded, regrade_campaigns
from qmeval.campaign.grades.blindness import BlindDetectorError
from qmeval.campaign.graph import stale
from qmeval.campaign.records.integrity import derived_damage, history_damage, is_finished
from qmeval.campaign.records.results import Campaign
from qmeval.errors import DamagedEvidenceError, QmevalError
from resources.local_settings import results_flag

Status = Literal["ok", "unfinished", "stale", "rebuilt", "damaged", "unreadable"]


@dataclass(frozen=True)
class Verified:
    campaign: str
    status: Status
    details: list[str] = field(default_factory=list)
    exit_code: int = 0
    regraded: Regraded | None = None


def verify_campaign(campaign: Campaign) -> Verified:
    try:
        return _verified(campaign)
    except QmevalError as error:
        status: Status = "damaged" if isinstance(error, DamagedEvidenceError) else "unreadable"
        return Verified(campaign.id, status, [str(error)], error.exit_code)


def _verified(campaign: Campaign) -> Verified:
    if not is_finished(campaign):
        count = sum(1 for _ in campaign.traces)
        return Verified(campaign.id, "unfinished", [f"{count:,} traces so far, and no seal to check them against"])
    seal = campaign.traces.verified()
    regraded = None
    if damage := derived_damage(campaign):
        [regraded] = regrade_campaigns([campaign])
        if derived_damage(campaign):
            errors = (error for error in regraded.errors if not isinstance(error, BlindDetectorError))
            raise next(errors, DamagedEvidenceError(f"{'; '.join(damage)}, and it could not be rebuilt."))
    if lost := history_damage(campaign):
        raise DamagedEvidenceError(f"{'; '.join(lost)}. It held earlier verdicts: restore it from a copy.")
    if regraded:
        return Verified(campaign.id, "rebuilt", damage, regraded=regraded)
    if stages := stale(campaign):
        first, because = next(iter(stages.items()))
        command = f"qmeval regrade {campaign.id}{results_flag(campaign.results_path)}"
        return Verified(campaign.id, "stale", [f"{first}: {'; '.join(because)}. Run `{command}`."])
    return Verified(campaign.id, "ok", [f"{seal.count:,} traces match their seal"])
