"""`qmeval doctor`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.options import JsonOption, JudgeOption, ResultsOption
from qmeval.stored_names import plain_name
from qmeval.wording import counted

if TYPE_CHECKING:
    from resources.qm.doctor.finding import Finding

_STYLES = {"ok": "green", "warning": "yellow", "failed": "bold red", "skipped": "dim"}


def doctor(
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            metavar="MODEL",
            help="A model to check. Repeatable. [default: those in ./candidates.yaml, else the org's default]",
        ),
    ] = None,
    harness: Annotated[str | None, typer.Option("--harness", metavar="ID", help="The models' harness.")] = None,
    judge: JudgeOption = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check the way to a deployment, and say how to mend it. Sends no turn.

    Exits 2 if a check failed.
    """
    from pipeline.terminal.json_output import print_json
    from qmeval.campaign.planning.candidates import choose_candidates, read_candidates
    from resources.judges.doctor import check_judge
    from resources.qm.doctor.full import examine
    from resources.settings import load_settings

    file = Path("candidates.yaml") if Path("candidates.yaml").is_file() else None
    names = models or [candidate.name for candidate in (read_candidates(file) if file else ())]
    candidates = choose_candidates(names, harness, file) if names else ()
    settings = load_settings(results=results)
    findings = [*examine(settings, candidates, harness=harness), check_judge(settings, judge)]
    healthy = all(finding.status != "failed" for finding in findings)
    if as_json:
        print_json({"ok": healthy, "checks": findings})
    else:
        _show(findings)
    if not healthy:
        raise typer.Exit(2)


def _show(findings: list["Finding"]) -> None:
    from rich.table import Table
    from rich.text import Text

    from pipeline.terminal.console import safe, say

    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(max_width=32, overflow="fold")
    grid.add_column(overflow="fold")
    for finding in findings:
        status = Text(finding.status, _STYLES[finding.status])
        grid.add_row(status, safe(plain_name(finding.check)), safe(finding.sentence))
    say(grid)
    statuses = [finding.status for finding in findings]
    failed, warnings = statuses.count("failed"), statuses.count("warning")
    outcome = f"{counted(failed, 'check')} failed" if failed else "Ready"
    say(f"\n{outcome}, with {counted(warnings, 'warning')}." if warnings else f"\n{outcome}.")
