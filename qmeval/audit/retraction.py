"""Sets trials aside. Their slots become unmeasured, and their traces stay."""

import getpass
from collections.abc import Sequence

from qmeval.audit.trials import find_trial
from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.records.campaign import Campaign
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError
from qmeval.store import formats


def retract(results: Results, wanted: Sequence[str], reason: str) -> list[Campaign]:
    """Retracts all of these trials or, if one cannot be found, none. Returns the campaigns that hold them."""
    if not reason.strip():
        raise InputError("A retraction needs its reason, which is kept with it. Add --reason.")
    trials: dict[Campaign, dict[str, None]] = {}
    for campaign, trial in [find_trial(results, each) for each in wanted]:
        require_finished(campaign)
        trials.setdefault(campaign, {})[trial] = None
    by, at = _user(), formats.now()
    for campaign, ids in trials.items():
        earlier = {retraction.trial for retraction in retractions_of(campaign)}
        if new := [Retraction(trial=each, reason=reason.strip(), by=by, at=at) for each in ids if each not in earlier]:
            retractions_of(campaign).append(*new)
    return list(trials)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "unknown"
