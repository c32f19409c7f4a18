"""The options that say what a campaign holds, which `run` and `demo` share."""

import math
from typing import Annotated

import typer


def _seconds(typed: str) -> float:
    from qmeval.files.durations import parse_duration

    try:
        seconds = parse_duration(typed)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if seconds <= 0:
        raise typer.BadParameter("it must be more than 0, such as 30s or 2m.")
    return seconds


def _dollars(typed: str) -> float:
    try:
        amount = float(typed.removeprefix("$"))
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise typer.BadParameter(f"{typed!r} is not an amount above 0, such as 2.50.")
    return amount


def _rate(typed: str) -> float:
    from qmeval.campaign.planning.proof import parse_rate

    try:
        return parse_rate(typed)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _repeatable(flag: str, metavar: str, meaning: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar=metavar, help=f"{meaning} Repeatable.")
    return option


Names = list[str] | None

Models = Annotated[Names, _repeatable("--model", "MODEL", "A model id, or a name in candidates.yaml.")]
Cases = Annotated[Names, _repeatable("--case", "ID", "Run only this case.")]
Suites = Annotated[
    Names,
    _repeatable("--suite", "PATH", "Add a case file, a folder of them, or the shipped `customer` or `hard` cases."),
]
Tags = Annotated[Names, _repeatable("--tag", "TAG", "Run only cases with this tag.")]
Langs = Annotated[Names, _repeatable("--lang", "LANG", "Run only this language.")]
Surfaces = Annotated[
    Names, _repeatable("--surface", "web|slack", "web calls qm's API, and slack posts a real message.")
]
DataLocations = Annotated[
    Names, _repeatable("--data-location", "PLACE", "Recommend only models whose data stays here.")
]
Repeats = Annotated[int | None, typer.Option(min=1, metavar="N", help="Repeats of each case. [default: the case's]")]
Concurrency = Annotated[int | None, typer.Option(min=1, metavar="N", help="Trials at a time. [default: 4]")]
MaxCost = Annotated[
    float | None, typer.Option(parser=_dollars, metavar="USD", help="Start no new trial once this much is spent.")
]
CheapestFirst = Annotated[
    bool, typer.Option("--cheapest-first", help="Try the cheapest model first, and stop once one can be recommended.")
]
Prove = Annotated[
    float | None,
    typer.Option(
        parser=_rate, metavar="RATE", help="Repeat until the pass rate is shown to be above or below this, such as 95%."
    ),
]
TurnsPerMonth = Annotated[
    int | None,
    typer.Option(min=1, max=10**12, metavar="N", help="Give each model's cost for a month of so many turns."),
]
MaxLatency = Annotated[
    float | None,
    typer.Option(parser=_seconds, metavar="TIME", help="Recommend only models that finish 95% of turns this fast."),
]
TurnTimeout = Annotated[
    float | None, typer.Option(parser=_seconds, metavar="TIME", help="How long one turn may take. [default: 5m]")
]
Verbose = Annotated[bool, typer.Option("--verbose", "-v", help="Show every trial, not only those that went wrong.")]
