"""`qmeval regrade`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.failures import report_all
from pipeline.cli.options import CampaignsArgument, JsonOption, JudgeOption, ResultsOption, open_results
from qmeval.errors import InputError

if TYPE_CHECKING:
    from qmeval.campaign.records.results import Campaign, Results
    from qmeval.scans.scan import Scan
    from qmeval.store.folder import Folder
    from qmeval.versus.run import VersusRun


def regrade(
    campaigns: CampaignsArgument = None,
    every: Annotated[bool, typer.Option("--all", help="Regrade every finished campaign.")] = False,
    suite: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH", help="Read the cases or questions from here from now on. Repeatable."),
    ] = None,
    prices: Annotated[Path | None, typer.Option(metavar="FILE", help="Use this price file from now on.")] = None,
    retract: Annotated[
        list[str] | None, typer.Option(metavar="TRIAL", help="Set this trial aside; its trace stays. Repeatable.")
    ] = None,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why the trials are retracted.")] = None,
    judge: JudgeOption = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade stored campaigns again, without sending a turn.

    Only what is out of date is made again. With no CAMPAIGN, the latest campaign, versus run and scan are regraded.
    """
    from pipeline.choosing import choose, split_suites
    from pipeline.regrading import regrade_campaigns, regrade_run
    from pipeline.scanning import regrade_scans
    from pipeline.terminal.json_output import print_json
    from pipeline.terminal.regraded import print_regraded, regraded_json
    from pipeline.terminal.scan import print_regraded_scan
    from pipeline.terminal.versus_regraded import print_regraded_run
    from qmeval.audit import retraction
    from qmeval.prices.price_list import load_prices
    from resources.local_settings import local_setting, price_file

    store, named = open_results(results), campaigns or []
    if every and named:
        raise InputError("Name campaigns or give --all, not both.")
    if reason is not None and not retract:
        raise InputError("--reason goes with --retract TRIAL.")
    load_prices(price_file(prices))
    if judge or local_setting("QMEVAL_JUDGE"):
        from resources.judges.choosing import checked_judge

        judge = checked_judge(judge)
    suite, questions = split_suites(suite or ())
    suite_ids = _case_ids(suite, store)
    if retract:
        # In `--retract A B`, B arrives as an argument.
        known = [campaign.id for campaign in store.campaigns()]
        trials = [each for each in named if not any(name.startswith(each) for name in known)]
        chosen = [store.find(each) for each in named if each not in trials]
        chosen += retraction.retract(store, [*retract, *trials], reason or "")
        runs: list[VersusRun] = []
        scans: list[Scan] = []
    else:
        chosen, runs, scans = choose(store, named, every=every)
    if every:
        chosen = [each for each in store.campaigns() if each.traces.sealed or each.manifest_path("grades").exists()]

    done = regrade_campaigns(list(dict.fromkeys(chosen)), suite, lambda campaign: _prices_for(campaign, prices), judge)
    versus = {run: regrade_run(run, questions, _prices_for(run, prices)) for run in runs}
    # An unfinished scan has nothing to regrade, which is an error only where nothing else was meant.
    meant = named or not (every or chosen or runs)
    scanned = regrade_scans([scan for scan in scans if meant or scan.evidence.sealed or scan.stages()])
    if as_json:
        others = {"versus": [result for result, _ in versus.values()], "scans": [it for it, _ in scanned.values()]}
        print_json({"campaigns": list(map(regraded_json, done)), **others})
    else:
        for each in done:
            print_regraded(each)
        for run, (result, _) in versus.items():
            print_regraded_run(run, result)
        for scan, (flags, _) in scanned.items():
            print_regraded_scan(scan, flags)
    _warn_of_unused(suite_ids, [each.campaign for each in done if each.before])
    errors = [*(each.errors for each in done), *(found for _, found in (*versus.values(), *scanned.values()))]
    report_all([error for found in errors for error in found])


def _prices_for(campaign: "Folder", flag: Path | None) -> Path | None:
    """A `./prices.yaml` that merely lies here does not replace the file that a campaign was given."""
    from qmeval.prices.stored import FILE
    from resources.local_settings import local_setting, price_file

    asked = flag or local_setting("QMEVAL_PRICES") or not (campaign.path / FILE).exists()
    return price_file(flag) if asked else None


def _case_ids(suite: Sequence[str], store: "Results") -> set[str]:
    from qmeval.campaign.cases.suites import problems_of, read_suites
    from qmeval.files.problems import raise_errors

    files = read_suites(suite, store.path)
    raise_errors(problems_of(files))
    return {file.id for file in files if file.id}


def _warn_of_unused(suite_ids: set[str], campaigns: "list[Campaign]") -> None:
    from pipeline.terminal.console import warn

    if campaigns and (unused := suite_ids - {case.id for campaign in campaigns for case in campaign.plan.cases}):
        warn(f"No regraded campaign ran {', '.join(sorted(unused))}, so a new run is needed to test that.")
