"""`qmeval sweep`."""

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.wording import counted


def sweep(results: ResultsOption = None, as_json: JsonOption = False) -> None:
    """Undo what earlier trials left in the deployment.

    That is the state of trials that were killed, and the memories that qm captures minutes after a turn. Exits
    with 0 once it has seen that nothing is left, 2 when something could not be undone, and 3 when it left something.
    """
    from pipeline.terminal.console import say, warn
    from pipeline.terminal.json_output import print_json
    from resources.qm.campaigns import sweep as sweeping
    from resources.settings import load_settings

    store = open_results(results)
    report = sweeping.sweep(store, load_settings(results=store.path), warn)
    if as_json:
        print_json(report)
    if report.trials:
        rows = ", ".join(f"{counted(count, 'row')} of {table}" for table, count in sorted(report.removed.items()))
        outcome = f": undid {rows}." if rows else ": nothing was left." if report.clean else ", but not to the end."
        say(f"Swept {counted(report.trials, 'trial')}{outcome}")
    elif report.clean:
        say(f"Nothing to sweep in {store.path} or in the deployment.")
    if report.recovered:
        say(
            f"Collected {counted(report.recovered, 'trace')} of unfinished trials. `qmeval run --resume` does the rest."
        )
    if report.again_in_s:
        say(f"qm may still capture memories of them. Sweep again in {report.again_in_s} s.")
    for reason in report.skipped:
        warn(f"Not swept. {reason}")
    for problem in (*report.left, *report.problems):
        warn(problem)
    if not report.clean:
        raise typer.Exit(2 if report.problems else 3)
