"""`qmeval explain`."""

from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import DamagedEvidenceError


def explain(
    trial: Annotated[
        str, typer.Argument(metavar="TRIAL", help="A trial's, a versus answer's or a flag's id, or the start of it.")
    ],
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print every row of the trace.")] = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how one verdict was reached, back to qm's own rows."""
    from pipeline.terminal.explanation import print_explanation
    from pipeline.terminal.json_output import print_json
    from qmeval.audit.explanation import explain_trial
    from qmeval.audit.retraction import find_trial
    from qmeval.audit.versus import answers_starting

    store = open_results(results)
    if trial.startswith("flag"):
        from pipeline.terminal.scan import print_flag
        from qmeval.scans.flags import find_flag

        flag, _, turn = find_flag(store.path, trial)
        print_flag(flag, turn, as_json=as_json, verbose=verbose)
        return
    if answers := answers_starting(store, trial):
        from pipeline.versus.reading import explain_one_of

        explain_one_of(answers, trial, as_json=as_json)
        return
    story = explain_trial(*find_trial(store, trial))
    if as_json:
        print_json(story)
    else:
        print_explanation(story, verbose=verbose)
    if story.damage:
        raise typer.Exit(DamagedEvidenceError.exit_code)
