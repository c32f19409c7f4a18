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
    """Print a stored campaign's result, or how far an unfinished one has got."""
    from pipeline.terminal.campaign import print_campaign
    from qmeval.errors import DamagedEvidenceError
    from qmeval.lineage.outcome import read_outcome

    outcome = read_outcome(open_results(results).find(campaign))
    print_campaign(outcome, as_json=as_json, verbose=verbose)
    if outcome.damage:
        raise typer.Exit(DamagedEvidenceError.exit_code)
