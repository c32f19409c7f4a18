"""Sorts the ids that a command was given into campaigns and versus runs."""

from collections.abc import Sequence

from qmeval.campaign.records.results import Campaign, Results
from qmeval.versus.run import VersusRun, find_versus_run, names_a_versus_run, versus_runs


def choose(results: Results, names: Sequence[str], *, every: bool) -> tuple[list[Campaign], list[VersusRun]]:
    """With no name: `every` one of both, or else the latest of each. Raises where there is neither."""
    if names:
        versus = [name for name in names if names_a_versus_run(results, name)]
        campaigns = [results.find(name) for name in names if name not in versus]
        return campaigns, list(dict.fromkeys(find_versus_run(results, name) for name in versus))
    campaigns, runs = results.campaigns(), versus_runs(results)
    if not campaigns and not runs:
        results.find()
    return (campaigns, runs) if every else (campaigns[-1:], runs[-1:])
