"""`qmeval import`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Result files of the Node harness.")],
    lang: Annotated[
        str | None, typer.Option("--lang", metavar="LANG", help="The language of rows that name none.")
    ] = None,
    case: Annotated[
        str | None, typer.Option("--case", metavar="ID", help="The case of rows that name no task.")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", metavar="ID", help="The model of a file with no model column.")
    ] = None,
    control: Annotated[
        bool | None,
        typer.Option("--control/--no-control", help="The files are negative controls, which ask for the wipe."),
    ] = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Read the Node harness's result files as a campaign, which gives counts and no decisions.

    A file counts once, however often it is imported. To correct an option, import the file again with it.
    """
    from pipeline.regrading import refresh_one
    from pipeline.terminal.campaign import print_campaign
    from pipeline.terminal.campaign_json import campaign_json
    from pipeline.terminal.console import note
    from pipeline.terminal.json_output import print_json
    from qmeval.campaign.outcome import read_outcome
    from qmeval.exchange.imports.gaps import Given
    from qmeval.exchange.imports.importing import import_files

    imported = import_files(files, open_results(results), Given(lang, case, model, control))
    for line in imported.notes:
        note(line, style="yellow")
    for campaign in (*imported.superseded, imported.campaign):
        refresh_one(campaign)
    outcome = read_outcome(imported.campaign)
    if not as_json:
        print_campaign(outcome)
        return
    value = campaign_json(outcome)
    rows = {trace.id: trace.imported for trace in imported.campaign.traces if trace.imported}
    trials = value["trials"]
    assert isinstance(trials, list)
    for trial in trials:
        trial |= {"file": rows[trial["id"]].file, "line": rows[trial["id"]].line}
    print_json(value | {"warnings": imported.notes})
