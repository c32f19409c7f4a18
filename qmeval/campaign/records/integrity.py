"""Whether a campaign's evidence is whole, and its derived files are the ones that were made."""

from qmeval.campaign.records.results import Campaign
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.store.evidence import verify_seals


def is_finished(campaign: Campaign) -> bool:
    """Refuses a newer format, a lost plan and a lost seal, none of which may pass for an unfinished campaign."""
    if sealed := campaign.traces.sealed:
        campaign.verify_plan()
    else:
        campaign.verify()
    return sealed


def require_finished(campaign: Campaign) -> None:
    """Raises unless the campaign is sealed and all its evidence is whole."""
    if not is_finished(campaign):
        raise InputError(
            f"Campaign {campaign.id} is unfinished. If it is not running, finish it with "
            f"`qmeval run --resume {campaign.id}`."
        )
    verify_seals(campaign.chain)


def require_intact(campaign: Campaign, *stages: str) -> None:
    if damage := [each for stage in stages for each in campaign.damage(stage)]:
        raise DamagedEvidenceError(f"In {campaign.path}, {' and '.join(damage)}. `qmeval verify` rebuilds it.")


def seal_damage(campaign: Campaign) -> str:
    """What is wrong with a sealed campaign's evidence, as a sentence. Empty when it is whole."""
    try:
        verify_seals(campaign.chain)
    except DamagedEvidenceError as error:
        return str(error)
    return ""
