"""A campaign with those that it extends. Each keeps its own trials, and the last one's scorecard covers them all."""

import re
from contextlib import suppress

from qmeval.campaign.records.results import Campaign, Results
from qmeval.errors import DamagedEvidenceError, InputError, QmevalError

_EXTENDS = re.compile(rb'"extends":\s*\{\s*"campaign":\s*"([^"]+)"')


def earlier(campaign: Campaign) -> list[Campaign]:
    """The campaigns that this one extends, oldest first. Raises unless each follows from its planned digest."""
    found: list[Campaign] = []
    while extends := campaign.plan.extends:
        parent = Results(campaign.results_path).campaign(extends.campaign)
        if not parent.plan_path.exists():
            raise InputError(f"Campaign {campaign.id} extends {parent.id}, which is not beside it. Put that back.")
        if parent in found or extends.digest not in {link.digest for link in parent.chain.read().links}:
            raise DamagedEvidenceError(
                f"{parent.path} is not the campaign that {campaign.id} extended: it does not follow from the digest "
                f"{extends.digest[:16]}. Restore it from a copy."
            )
        found.insert(0, parent)
        campaign = parent
    return found


def lineage(campaign: Campaign) -> list[Campaign]:
    return [*earlier(campaign), campaign]


def extensions(results: Results) -> dict[str, Campaign]:
    """By the id of each campaign that was extended, the one that did it."""
    return {name: each for each in results.campaigns() if (name := _extended_id(each))}


def last_extension(campaign: Campaign) -> Campaign:
    """The campaign itself, if it was never extended."""
    extended = extensions(Results(campaign.results_path))
    while campaign.id in extended:
        campaign = extended.pop(campaign.id)
    return campaign


def with_relatives(campaigns: list[Campaign]) -> list[Campaign]:
    """These, and every campaign that shares a scorecard's trials with one of them."""
    extended = extensions(Results(campaigns[0].results_path)) if campaigns else {}
    found = dict.fromkeys(campaigns)
    for campaign in campaigns if extended else ():
        # What is wrong with a lineage is reported when its scorecard is made.
        with suppress(QmevalError):
            found |= dict.fromkeys(earlier(campaign))
        while campaign.id in extended and (campaign := extended.pop(campaign.id)).traces.sealed:
            found[campaign] = None
    return list(found)


def _extended_id(campaign: Campaign) -> str | None:
    """From the head of the plan, since parsing every plan would slow each regrade."""
    try:
        with campaign.plan_path.open("rb") as file:
            named = _EXTENDS.search(file.read(1024))
    except OSError:
        return None
    return named[1].decode(errors="replace") if named else None
