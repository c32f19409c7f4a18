"""`qmeval run`."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import campaign_options as flags
from pipeline.cli.options import JsonOption, JudgeOption, ResultsOption, open_results
from qmeval.errors import InputError

_WITH_EXTEND = ("model", "repeats", "max_cost", "concurrency", "turn_timeout", "turns_per_month", "dry_run")


def run(
    context: typer.Context,
    model: flags.Models = None,
    harness: Annotated[str | None, typer.Option(metavar="ID", help="qm's harness for the models, such as pi.")] = None,
    candidates: Annotated[
        str | None, typer.Option(metavar="FILE", help="A file that names models. [default: ./candidates.yaml]")
    ] = None,
    case: flags.Cases = None,
    suite: flags.Suites = None,
    tag: flags.Tags = None,
    lang: flags.Langs = None,
    surface: flags.Surfaces = None,
    repeats: flags.Repeats = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="Fixes the trials' order.")] = None,
    concurrency: flags.Concurrency = None,
    turn_timeout: flags.TurnTimeout = None,
    max_cost: flags.MaxCost = None,
    fail_fast: Annotated[bool, typer.Option("--fail-fast", help="Stop a model once it is ruled out.")] = False,
    cheapest_first: flags.CheapestFirst = False,
    prove: flags.Prove = None,
    extend: Annotated[
        str | None, typer.Option(metavar="CAMPAIGN", help="Add what this campaign left unmeasured, or more --repeats.")
    ] = None,
    turns_per_month: flags.TurnsPerMonth = None,
    copy_of: Annotated[
        str | None, typer.Option(metavar="REF", help="Run in private copies of the channel with this id.")
    ] = None,
    scope: Annotated[
        str | None, typer.Option(metavar="REF", help="Run in the real channel with this id; --copy-of is safer.")
    ] = None,
    as_admin: Annotated[
        bool, typer.Option("--as-admin", help="Act as the admin, to test that nothing leaks to the org's notebook.")
    ] = False,
    recipient: Annotated[str | None, typer.Option(metavar="WHO", help="Whom a case may send messages to.")] = None,
    prices: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own prices. [default: QMEVAL_PRICES, else ./prices.yaml]")
    ] = None,
    max_latency: flags.MaxLatency = None,
    data_location: flags.DataLocations = None,
    judge: JudgeOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the turns and their cost; send nothing.")] = False,
    resume: Annotated[str | None, typer.Option(metavar="CAMPAIGN", help="Finish a campaign that was stopped.")] = None,
    verbose: flags.Verbose = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Test models on your qm deployment.

    With no --model, the org's default is tested. Exits with 0 when every model passed, 1 when one was ruled out, and 3
    when one is undecided.
    """
    # A trial leaves few cycles, so the collector can wait until start-up's half a million objects are behind it.
    gc.set_threshold(750_000, 100)

    from pipeline.launch import extendable, preview_campaign, resume_campaign, start_campaign
    from qmeval.campaign.planning.request import Request
    from qmeval.campaign.records.plan import Options, Trigger
    from resources.settings import load_settings

    store = open_results(results)
    if resume is not None:
        if given := _plan_flags(context, "resume"):
            raise InputError(f"--resume finishes a campaign as it was planned, so leave out {', '.join(given)}.")
        raise typer.Exit(resume_campaign(store.find(resume), as_json=as_json, verbose=verbose, judge=judge))

    default = Options()
    if extend is not None:
        if given := _plan_flags(context, "extend", *_WITH_EXTEND):
            raise InputError(
                f"--extend runs a campaign's trials as they were planned, so leave out {', '.join(given)}."
            )
        extended = extendable(store.find(extend), regrade=not dry_run)
        extend, default = extended.id, extended.plan.options
    settings = load_settings(prices=prices, recipient=recipient, judge=judge)
    files = {"--candidates": candidates, "--prices": prices}
    named = [word for flag, file in files.items() if file for word in (flag, str(Path(file).expanduser().absolute()))]
    request = Request(
        models=tuple(model or ()),
        harness=harness,
        candidates_file=candidates,
        cases=tuple(case or ()),
        suites=tuple(suite or ()),
        tags=tuple(tag or ()),
        langs=tuple(lang or (settings.lang or "").replace(",", " ").split()),
        surfaces=tuple(surface or ()),
        repeats=repeats,
        extend=extend,
        controls_only=settings.negative_control,
        seed=seed,
        trigger=Trigger(command=("run", *named)),
        options=Options(
            concurrency=concurrency or default.concurrency,
            turn_timeout_s=turn_timeout or default.turn_timeout_s,
            max_cost_usd=max_cost,
            fail_fast=fail_fast,
            cheapest_first=cheapest_first,
            prove=prove,
            turns_per_month=turns_per_month or default.turns_per_month,
            as_admin=as_admin,
            scope=scope,
            copy_of=copy_of,
            recipient=settings.recipient,
            max_latency_s=max_latency,
            data_locations=tuple(data_location or ()),
        ),
    ).resolved()
    if dry_run:
        preview_campaign(store, request, settings, as_json=as_json, verbose=verbose)
    else:
        raise typer.Exit(start_campaign(store, request, settings, as_json=as_json, verbose=verbose))


def _plan_flags(context: typer.Context, *allowed: str) -> list[str]:
    """The flags that were given and that would shape a new plan."""
    return [
        f"--{name.replace('_', '-')}"
        for name, value in context.params.items()
        if name not in (*allowed, "judge", "verbose", "results", "as_json")
        and value is not False
        and value not in (None, (), [])
    ]
