"""Finds trials by the start of their ids, and sets them aside. Their traces stay."""

import getpass
import re
from collections.abc import Sequence

from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.results import Campaign, Results, match_id
from qmeval.errors import InputError
from qmeval.store import formats


def find_trial(results: Results, wanted: str) -> tuple[Campaign, str]:
    """The campaign, and the trial's whole id."""
    found = trials_starting(results, wanted)
    if not found and wanted in (campaign.id for campaign in results.campaigns()):
        raise InputError(f"{wanted} is a campaign. `qmeval show {wanted} --verbose` lists its trials.")
    trial = match_id(wanted, list(found), "trial", results.path)
    return found[trial], trial


def trials_starting(results: Results, prefix: str) -> dict[str, Campaign]:
    """A seal lists its trials, so only an unfinished campaign has its traces searched."""
    start = re.escape(prefix.encode(errors="replace"))
    in_seal = re.compile(rb'"(%s[^"\n]*)":\s*"[0-9a-f]{64}"' % start)
    in_trace = re.compile(rb'\{"format":\d+,"id":"(%s[^"]*)"' % start)
    found: dict[str, Campaign] = {}
    for campaign in results.campaigns():
        if campaign.traces.sealed:
            ids = in_seal.findall(campaign.traces.seal_path.read_bytes().partition(b'"records"')[2])
        else:
            ids = [match[1] for line in campaign.traces.raw() if (match := in_trace.match(line))]
        found |= {each.decode(errors="replace"): campaign for each in ids}
    return found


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
