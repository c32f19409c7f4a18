"""`qmeval report`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import CampaignArgument, JsonOption, ResultsOption, open_results
from qmeval.errors import DamagedEvidenceError


def report(
    campaign: CampaignArgument = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="Where to write it. [default: report.html in its own folder]"),
    ] = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a campaign's result as one HTML file that needs no network, and print its path.

    CAMPAIGN may also be a versus run, or a scan; `versus` and `scans` name the latest of each. A scan's report quotes
    real people.
    """
    from pipeline.terminal.console import say
    from pipeline.terminal.json_output import print_json
    from qmeval.campaign.outcome import read_outcome
    from qmeval.report.files import write_report, write_scan_report, write_versus_report
    from qmeval.scans import scan
    from qmeval.versus.run import LATEST, find_versus_run, names_a_versus_run

    store, damage = open_results(results), ""
    if scan.names_a_scan(store.path, campaign):
        path = write_scan_report(scan.find_scan(store.path, campaign or scan.LATEST), output)
    elif names_a_versus_run(store, campaign):
        from pipeline.versus.reading import have_scorecard

        run = find_versus_run(store, campaign or LATEST)
        have_scorecard(run)
        path = write_versus_report(run, output)
    else:
        outcome = read_outcome(store.find(campaign), with_trials=False)
        path, damage = write_report(outcome, output), outcome.damage
    if as_json:
        print_json({"report": path})
    else:
        say(str(path), wrap=False)
    if damage:
        raise DamagedEvidenceError(damage)
