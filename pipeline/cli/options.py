"""The options that commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from qmeval.campaign.records.results import Results


def _reserve_stdout(context: typer.Context, as_json: bool) -> bool:
    if as_json and not context.resilient_parsing:
        from pipeline.terminal.json_output import reserved_stdout

        context.with_resource(reserved_stdout())
    return as_json


ResultsOption = Annotated[
    Path | None,
    typer.Option("--results", metavar="DIR", help="The results folder. [default: QMEVAL_RESULTS, else ./results]"),
]
JsonOption = Annotated[
    bool, typer.Option("--json", callback=_reserve_stdout, help="Print one JSON value and nothing else.")
]
JudgeOption = Annotated[
    str | None,
    typer.Option(
        "--judge",
        metavar="JUDGE",
        help="The model that reads unclear notes and replies: local, PROVIDER:MODEL or none. [default: QMEVAL_JUDGE]",
    ),
]
CampaignArgument = Annotated[
    str | None, typer.Argument(metavar="CAMPAIGN", help="A campaign's id, or the start of it. [default: the latest]")
]
CampaignsArgument = Annotated[
    list[str] | None, typer.Argument(metavar="CAMPAIGN", help="Campaign ids, or the start of each.")
]


def open_results(flag: Path | None) -> "Results":
    """The results folder, which need not exist yet."""
    from qmeval.campaign.records.results import Results
    from resources.local_settings import results_path

    return Results(results_path(flag))
