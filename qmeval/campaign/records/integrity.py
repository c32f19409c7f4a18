"""Whether a campaign's evidence is whole, and its derived files are the ones that were made."""

from qmeval.campaign.records.results import Campaign
from qmeval.errors import DamagedEvidenceError, InputError

DERIVED = ("probes", "judgements", "grades", "rollups", "scorecards")


def is_finished(campaign: Campaign) -> bool:
    """Refuses a newer format, a lost plan and a lost seal, none of which may pass for an unfinished campaign."""
    _ = campaign.plan
    if not campaign.traces.sealed and any(campaign.manifest_path(stage).exists() for stage in DERIVED):
        raise DamagedEvidenceError(
            f"{campaign.traces.seal_path} is missing, although the campaign was sealed and graded. "
            "Restore it from a copy."
        )
    return campaign.traces.sealed


def require_finished(campaign: Campaign) -> None:
    """Raises unless the campaign is sealed and its traces match the seal."""
    if not is_finished(campaign):
        raise InputError(
            f"Campaign {campaign.id} is unfinished. If it is not running, finish it with "
            f"`qmeval run --resume {campaign.id}`."
        )
    campaign.traces.verified()


def require_intact(campaign: Campaign, *stages: str) -> None:
    if damage := [each for stage in stages for each in campaign.damage(stage)]:
        raise DamagedEvidenceError(f"In {campaign.path}, {' and '.join(damage)}. `qmeval verify` rebuilds it.")


def seal_damage(campaign: Campaign) -> str:
    """How a sealed campaign's traces differ from their seal, as a sentence. Empty when they are whole."""
    try:
        campaign.traces.verified()
    except DamagedEvidenceError as error:
        return str(error)
    return ""


def derived_damage(campaign: Campaign) -> list[str]:
    """What can be rebuilt: a file that is not the one its manifest names, or a manifest that is unreadable or lost."""
    damage: list[str] = []
    for stage in DERIVED:
        path = campaign.manifest_path(stage)
        if campaign.manifest(stage):
            damage += campaign.damage(stage)
        elif path.exists() or any(stage in made.inputs for made in filter(None, map(campaign.manifest, DERIVED))):
            damage.append(f"{path.name} is {'damaged' if path.exists() else 'missing'}")
    return damage


def history_damage(campaign: Campaign) -> list[str]:
    """Earlier verdicts that were damaged. The grader that gave them is gone, so they cannot be rebuilt."""
    return [
        f"history/{folder.id}/{each}" for _, folder in campaign.history("grades") for each in folder.damage("grades")
    ]
