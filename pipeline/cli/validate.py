"""`qmeval validate`."""

from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption
from qmeval.errors import InputError
from qmeval.wording import counted


def validate(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="PATH...", help="Files, or folders to search for YAML files.")
    ] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of a case file instead.")] = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check case, model, price, watch, question and .env files, and list every problem with its line.

    Exits 2 if any problem is an error. Nothing is sent to qm.
    """
    from pipeline.terminal.console import say
    from pipeline.terminal.json_output import print_json
    from pipeline.validation import validate_files
    from qmeval.campaign.cases.schema import case_schema

    if schema:
        print_json(case_schema())
        return
    if not paths:
        raise InputError("Name the files or folders to check, as in `qmeval validate my-cases`.")
    found = validate_files(paths)
    if as_json:
        print_json(found)
    else:
        for problem in found.problems:
            say(str(problem), style="yellow" if problem.warning else "red", wrap=False)
        warnings = sum(problem.warning for problem in found.problems)
        errors = len(found.problems) - warnings
        say(f"{counted(len(found.files), 'file')}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if not found.valid:
        raise typer.Exit(InputError.exit_code)
