"""Measures the rows and prints each figure beside its target. Exits with 1 when a target was missed."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks import machine
from benchmarks.bench import HOME, Bench
from benchmarks.figure import Figure
from benchmarks.process import BenchmarkError
from benchmarks.rows.battery import battery
from benchmarks.rows.campaigns import further, year
from benchmarks.rows.commands import commands
from benchmarks.rows.harness import harness
from benchmarks.rows.queries import queries
from benchmarks.rows.regrade import regrade
from benchmarks.rows.report import report
from benchmarks.rows.scan import scan
from benchmarks.rows.schedule import schedule
from benchmarks.rows.spending import spending
from qmeval.errors import QmevalError

ROWS = {
    row.__name__: row
    for row in (regrade, further, harness, schedule, battery, commands, year, queries, report, spending, scan)
}


def main() -> int:
    options = _options()
    out = Console(width=120, markup=False, highlight=False, soft_wrap=True)
    out.print(machine.hardware(), machine.versions(), sep="\n")
    if options.scale != 1:
        out.print(f"At {options.scale:g} of the full scale. The targets are for the full scale.")
    figures: list[Figure] = []
    broken = False
    HOME.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="work-", dir=HOME) as work:
        bench = Bench(Path(work), options.scale, options.env_file, options.sample)
        for name in dict.fromkeys(options.rows or ROWS):
            out.print(f"\n{name} ({time.strftime('%X')}, load average {os.getloadavg()[0]:.1f})", style="bold")
            try:
                for figure in ROWS[name](bench):
                    out.print(f"  {figure.what}\n    {figure.basis}")
                    figures.append(figure)
            except (BenchmarkError, QmevalError) as error:
                out.print(f"  Not measured. {error}", style="red")
                broken = True
    table = Table("work", "measured", "target", "", box=box.SIMPLE_HEAD)
    for figure in figures:
        table.add_row(*figure.cells())
    out.print(table)
    return 2 if broken else int(any(figure.missed for figure in figures))


def _options() -> argparse.Namespace:
    def path(text: str) -> Path:
        return Path(text).expanduser().resolve()

    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"Any of {', '.join(ROWS)}. By default all.")
    parser.add_argument("--scale", type=float, default=1.0, help="A share of the full sizes, such as 0.1.")
    parser.add_argument("--env-file", type=path, help="Run schedule and battery on the deployment with these settings.")
    parser.add_argument("--sample", type=path, help="The folder of the campaign whose traces are multiplied.")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"no row is called {', '.join(unknown)}; choose from {', '.join(ROWS)}")
    if not 0 < options.scale <= 10:
        parser.error("--scale must be above 0 and at most 10")
    if options.env_file and not options.env_file.is_file():
        parser.error(f"--env-file {options.env_file} is not a file")
    return options


if __name__ == "__main__":
    sys.exit(main())
