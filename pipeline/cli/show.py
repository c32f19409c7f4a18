"""`qmeval show`."""

from dataclasses import replace

import typer

from pipeline.cli.campaign_options import TurnsPerMonth, Verbose
from pipeline.cli.options import CampaignArgument, JsonOption, ResultsOption, open_results
from qmeval.errors import DamagedEvidenceError


def show(
    campaign: CampaignArgument = None,
    turns_per_month: TurnsPerMonth = None,
    verbose: Verbose = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a stored campaign's result, or how far an unfinished one has got.

    CAMPAIGN may also be a versus run or a scan, or `versus` or `scans` for the latest of those.
    """
    from pipeline.terminal.campaign import print_campaign
    from qmeval.campaign.outcome import read_outcome
    from qmeval.campaign.scorecards.monthly import with_monthly
    from qmeval.scans.scan import find_scan, names_a_scan
    from qmeval.versus.run import LATEST, find_versus_run, names_a_versus_run

    store = open_results(results)
    if names_a_scan(store.path, campaign):
        from pipeline.scanning import have_flags
        from pipeline.terminal.scan import print_scan

        have_flags(scan := find_scan(store.path, campaign))
        print_scan(scan, as_json=as_json, verbose=verbose)
        return
    if names_a_versus_run(store, campaign):
        from pipeline.versus.reading import show_run

        show_run(find_versus_run(store, campaign or LATEST), as_json=as_json, verbose=verbose)
        return
    outcome = read_outcome(store.find(campaign))
    if outcome.card:
        outcome = replace(outcome, card=with_monthly(outcome.card, turns_per_month, outcome.campaign.plan.in_use))
    print_campaign(outcome, as_json=as_json, verbose=verbose)
    if outcome.damage:
        raise typer.Exit(DamagedEvidenceError.exit_code)
