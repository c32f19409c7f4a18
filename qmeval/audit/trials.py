"""Finds the campaign that holds a trial, from the start of the trial's id."""

import re

from qmeval.campaign.records.campaign import Campaign
from qmeval.campaign.records.results import Results, match_id
from qmeval.errors import InputError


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
