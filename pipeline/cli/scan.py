"""`qmeval scan`: finds "said, but not done" in real traffic."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError

if TYPE_CHECKING:
    from qmeval.scans.scan import Scan

FLAGGED, UNDECIDED = 1, 3


def scan(
    since: Annotated[
        str | None,
        typer.Option(
            metavar="WHEN", help="Where to start: a time ago, such as 24h, or a date, such as 2026-03-01. [default: 7d]"
        ),
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="WHEN", help="Where to stop, written like --since. [default: now]")
    ] = None,
    scope: Annotated[
        list[str] | None, typer.Option(metavar="REF", help="Read only this channel or scope. Repeatable.")
    ] = None,
    dms: Annotated[bool, typer.Option("--dms", help="Read direct messages and group messages too.")] = False,
    judge: Annotated[
        str | None,
        typer.Option(
            "--judge",
            metavar="JUDGE",
            help="The model that is sent the words of every turn that might hold a claim, flagged or not: "
            "local, PROVIDER:MODEL or none. "
            "[default: QMEVAL_JUDGE if it is local]",
        ),
    ] = None,
    resume: Annotated[str | None, typer.Option(metavar="SCAN", help="Finish a scan that was cut short.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List every flag.")] = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check what qm told people in real conversations against what it did.

    It flags a turn (a message and qm's answer) if the reply claims work that was not done, stored facts or orders were
    dropped, or another model answered. It changes nothing in qm, and keeps people's words only for flagged turns.

    Exits with 1 when it flags a turn. Otherwise it exits with 3 if it could not read most turns, or most of the
    judge's answers.
    """
    from pipeline.scanning import finish_scan
    from pipeline.terminal.scan import print_scan
    from qmeval.campaign.records.results import new_id
    from qmeval.scans.scan import find_scan, scan_folder

    store = open_results(results).path
    if resume is None:
        _plan(chosen := scan_folder(store, new_id()), since, until, scope or [], dms=dms, judge=judge)
    elif since or until or scope or dms or judge:
        raise InputError("--resume finishes a scan as it was planned. For another period or judge, leave it out.")
    else:
        chosen = find_scan(store, resume)
    finish_scan(chosen)
    summary = print_scan(chosen, as_json=as_json, verbose=verbose)
    if summary.flagged or summary.mostly_unread:
        raise typer.Exit(FLAGGED if summary.flagged else UNDECIDED)


def _plan(
    chosen: "Scan", since: str | None, until: str | None, scopes: list[str], *, dms: bool, judge: str | None
) -> None:
    from pipeline.terminal.console import note
    from resources.qm.traffic.request import DEFAULT_SINCE, ScanRequest, read_moment
    from resources.qm.traffic.scanner import plan_scan
    from resources.settings import load_settings

    start = read_moment(DEFAULT_SINCE if since is None else since, "--since")
    end = None if until is None else read_moment(until, "--until")
    if start >= (time.time() * 1000 if end is None else end):
        raise InputError(
            f"--since {since or DEFAULT_SINCE} is not before {until or 'now'}, so there is nothing to read."
        )
    settings = load_settings()
    plan_scan(chosen, ScanRequest(start, end, scopes, dms, judge), settings)
    if not (judge or chosen.plan.judge) and (settings.judge or "none").casefold() != "none":
        note("QMEVAL_JUDGE is not asked: real people's words go to a hosted judge only if you name it with --judge.")
    note(f"Scan {chosen.id}", style="dim")
