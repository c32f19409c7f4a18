"""`qmeval show`."""

import typer

from pipeline.cli.campaign_options import Verbose
from pipeline.cli.options import CampaignArgument, JsonOption, ResultsOption, open_results


def show(
    campaign: CampaignArgument = None,
    verbose: Verbose = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a stored campaign's result, or how far an unfinished one has got.

    CAMPAIGN may also be a versus run, or `versus` for the latest of those.
    """
    from pipeline.terminal.campaign import print_campaign
    from qmeval.campaign.outcome import read_outcome
    from qmeval.errors import DamagedEvidenceError
    from qmeval.versus.run import LATEST, find_versus_run, names_a_versus_run

    store = open_results(results)
    if names_a_versus_run(store, campaign):
        from pipeline.versus.reading import show_run

        show_run(find_versus_run(store, campaign or LATEST), as_json=as_json, verbose=verbose)
        return
    outcome = read_outcome(store.find(campaign))
    print_campaign(outcome, as_json=as_json, verbose=verbose)
    if outcome.damage:
        raise typer.Exit(DamagedEvidenceError.exit_code)
