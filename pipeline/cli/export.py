"""`qmeval export`."""

import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from pipeline.cli.options import CampaignArgument, ResultsOption, open_results
from qmeval.stored_names import plain_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from qmeval.exchange.exports.scored import Scored


class Format(StrEnum):
    CSV = "csv"
    TSV = "tsv"
    JUNIT = "junit"
    MARKDOWN = "markdown"
    MD = "md"


def export(
    kind: Annotated[
        Format,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="csv has a row for each trial, tsv has the Node harness's columns, junit is XML for CI, and "
            "markdown (or md) is a summary that fits in a pull request's comment.",
        ),
    ],
    campaign: CampaignArgument = None,
    output: Annotated[
        Path | None, typer.Option("--output", metavar="FILE", help="The file to write. [default: standard output]")
    ] = None,
    results: ResultsOption = None,
) -> None:
    """Write a campaign's result as CSV, TSV, JUnit XML or Markdown."""
    from pipeline.terminal.console import note
    from qmeval.exchange.exports.scored import open_scored
    from qmeval.store.destination import output_file

    scored = open_scored(open_results(results).find(campaign))
    write = _writer(kind)
    if kind is Format.TSV and scored.card.notes:
        caveats = " ".join(map(plain_name, scored.card.notes))
        note(f"This format has no place for these caveats, so pass them on: {caveats}")
    if output is None or str(output) in ("-", "/dev/stdout"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        write(scored, sys.stdout)
        return
    with output_file(output) as stream:
        write(scored, stream)
    note(f"Wrote campaign {scored.campaign.id} to {output}.")


def _writer(kind: Format) -> "Callable[[Scored, TextIO], None]":
    from qmeval.exchange.exports.battery_tsv import write_tsv
    from qmeval.exchange.exports.junit import write_junit
    from qmeval.exchange.exports.markdown import write_markdown
    from qmeval.exchange.exports.trials_csv import write_csv

    writers = {Format.CSV: write_csv, Format.TSV: write_tsv, Format.JUNIT: write_junit}
    return (writers | dict.fromkeys((Format.MARKDOWN, Format.MD), write_markdown))[kind]
