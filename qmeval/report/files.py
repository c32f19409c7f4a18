"""Writes a report, and keeps a stored one true to its verdicts."""

from pathlib import Path

from qmeval.campaign.outcome import Outcome, read_outcome
from qmeval.campaign.records.results import Campaign, Results
from qmeval.errors import QmevalError
from qmeval.report.page import read_page
from qmeval.report.rendering import render
from qmeval.report.versus import latest_runs, read_run
from qmeval.store.destination import output_file
from qmeval.store.sealed import SealedFolder
from qmeval.versus.run import VersusRun

FILE = "report.html"


def write_report(outcome: Outcome, output: Path | None = None) -> Path:
    """By default into the campaign's folder. Only there does it link to other campaigns' reports."""
    results, page = Results(outcome.campaign.results_path), read_page(outcome)
    beside = [card.campaign for card in page.history.cards if (results.path / card.campaign / FILE).is_file()]
    runs, runs_left_out = latest_runs(results)
    neighbours = {} if output else {name: f"../{name}/{FILE}" for name in beside}
    html = render("campaign.html", page=page, runs=runs, runs_left_out=runs_left_out, neighbours=neighbours)
    return _write(html, outcome.campaign, output)


def write_versus_report(run: VersusRun, output: Path | None = None) -> Path:
    return _write(render("versus.html", run=read_run(run)), run, output)


def renew_report(folder: SealedFolder) -> None:
    """Writes a stored report again after a regrade. One that cannot be written is removed, and never left stale."""
    if not (folder.path / FILE).exists():
        return
    try:
        if isinstance(folder, Campaign):
            write_report(read_outcome(folder))
        elif isinstance(folder, VersusRun):
            write_versus_report(folder)
    except QmevalError:
        (folder.path / FILE).unlink(missing_ok=True)


def _write(html: str, folder: SealedFolder, output: Path | None) -> Path:
    if output is None:
        folder.chain.write_other(FILE, html.encode())
    else:
        with output_file(output) as stream:
            stream.write(html)
    return (output or folder.path / FILE).absolute()
