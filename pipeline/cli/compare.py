"""`qmeval compare`"""

from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError

_EXIT_CODES = {"no_regression": 0, "regression": 1, "undecided": 3}


def compare(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The baseline campaign's id, or the start of it.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The campaign to judge against it.")],
    old_model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="To compare two different models: the one in OLD.")
    ] = None,
    new_model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="To compare two different models: the one in NEW.")
    ] = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show whether a model got worse from one campaign to another, with both graded alike.

    Exits 1 when a case fell below its threshold, and 3 when an outage left too little measured to tell.
    """
    from pipeline.regrading import refresh_one
    from pipeline.terminal.comparison import print_comparison
    from pipeline.terminal.json_output import print_json
    from pipeline.terminal.settlements import to_compare
    from qmeval.campaign.regressions import campaigns
    from qmeval.campaign.scorecards.scorecard import read_scorecard
    from qmeval.versus.run import names_a_versus_run

    store = open_results(results)
    for name in (old, new):
        if names_a_versus_run(store, name):
            raise InputError(
                f"{name} is a versus run, and `compare` takes campaigns: a versus run is compared with its own rule, "
                f"never with another run. See it with `qmeval show {name}`, or query `versus_scorecards` for several."
            )
    before, after = store.find(old), store.find(new)
    for campaign in (before, after):
        if campaign.traces.sealed:  # An unfinished one is refused below, and not with a regression's exit code.
            refresh_one(campaign)
    comparison = campaigns.compare(read_scorecard(before), to_compare(after), old_model, new_model)
    (print_json if as_json else print_comparison)(comparison)
    raise typer.Exit(_EXIT_CODES[comparison.finding])
