"""`qmeval lift`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import ResultsOption, open_results
from qmeval.errors import InputError


def lift(
    flag: Annotated[str, typer.Argument(metavar="FLAG", help="A flag's id from `qmeval scan`, or the start of it.")],
    output: Annotated[Path, typer.Option("--output", metavar="FILE", help="The case file to make.")],
    results: ResultsOption = None,
) -> None:
    """Write a case from a conversation that `qmeval scan` flagged. Nothing is overwritten."""
    from pipeline.terminal.console import say
    from qmeval.scans.flags import find_flag
    from qmeval.scans.lifting import case_id, write_case
    from qmeval.store.destination import create_file

    if output.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"--output {output} is not a case file's name. End it in .yaml.")
    found, finding, turn = find_flag(open_results(results).path, flag)
    if not create_file(output, write_case(found.id, finding, turn, output)):
        raise InputError(f"--output {output} exists already, and is left as it is. Name another file.")
    run = shlex.join(["qmeval", "run", "--suite", str(output), "--case", case_id(found.id), "--model", found.model])
    say(f"Wrote {output}. It holds real people's words: read it, and settle each CONFIRM. Then run:")
    print(f"  {run}")
