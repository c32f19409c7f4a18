"""`qmeval sql`"""

from typing import Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError


def sql(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="DuckDB SQL. `SHOW TABLES` lists the views.")],
    results: ResultsOption = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Run a read-only query over the results, also while a campaign is running."""
    from pipeline.terminal import rows as output
    from pipeline.terminal.console import warn
    from qmeval.views.query import run_query

    if as_json and as_csv:
        raise InputError("--json and --csv cannot go together. Choose one.")
    folder = open_results(results).path
    found = run_query(query, folder, limit=None if as_json or as_csv else output.TABLE_ROWS + 1)
    (output.print_objects if as_json else output.print_csv if as_csv else output.print_table)(found)
    for message in found.left_out:
        warn(message)
    if not folder.is_dir():
        warn(f"There is no results folder at {folder}, so every view is empty. Name one with --results.")
