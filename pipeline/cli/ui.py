"""`qmeval ui`."""

from contextlib import suppress
from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results


def ui(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="On 127.0.0.1; 0 takes a free one.")] = 3000,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start Dagster's UI and daemon on the results folder, until stopped.

    While it runs, it regrades any campaign that is out of date, and does what ./watch.yaml asks for.
    """
    from pipeline.services import dagster_services
    from pipeline.terminal.console import note, say
    from pipeline.terminal.json_output import print_json
    from pipeline.watching.watch_file import describe_watches
    from pipeline.workers import check_broker

    check_broker()
    describe_watches()
    note("Starting Dagster.", style="dim")
    with dagster_services(open_results(results), port) as services, suppress(KeyboardInterrupt):
        if as_json:
            print_json({"url": services.url, "log": services.log})
        else:
            say(f"Dagster is up at {services.url}", style="bold", wrap=False)
        note(f"Its log is {services.log}. Ctrl-C stops it.", style="dim")
        services.process.wait()
        raise services.failure("stopped by itself")
