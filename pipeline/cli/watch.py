"""`qmeval watch`."""

from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError


def watch(
    once: Annotated[bool, typer.Option("--once", help="Look once, run what is due, notify, and exit.")] = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Do what watch.yaml asks for, from cron or CI, with no daemon.

    Exits with 1 when a campaign that it ran found a regression or a scan flagged a turn, 2 when it could not look
    or run, and 3 when a campaign was undecided or an alert is still unsent.
    """
    if not once:
        raise InputError("Give --once, to look once and exit. `qmeval ui` keeps watching.")
    from pipeline.terminal.console import say
    from pipeline.terminal.json_output import print_json
    from pipeline.watching.once import exit_code, watch_once

    visits = watch_once(open_results(results))
    if as_json:
        print_json({"watches": visits})
    for visit in () if as_json else visits:
        for remark in visit.remarks or ["Nothing has changed."]:
            say(f"{visit.watch}: {remark}", wrap=False)  # One may hold a command.
    raise typer.Exit(exit_code(visits))
