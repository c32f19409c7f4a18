"""Writes a report, and keeps a stored one true to its verdicts."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from qmeval.campaign.outcome import Outcome, read_outcome
from qmeval.campaign.records.results import Campaign, Results, oldest_first
from qmeval.report.history import Histories
from qmeval.report.page import read_page
from qmeval.report.rendering import render, with_data
from qmeval.report.scans import latest_scan, read_scan
from qmeval.report.trials import MOST_TRIALS
from qmeval.report.versus import latest_runs, read_run
from qmeval.scans.scan import Scan
from qmeval.store.destination import output_file
from qmeval.store.sealed import SealedFolder
from qmeval.versus.run import VersusRun

FILE = "report.html"


class _Surroundings:
    """What every campaign's report says of the rest of its results folder. Many reports can share one reading."""

    def __init__(self, results: Path, coming: Collection[str] = ()) -> None:
        self._results, self._coming = Results(results), coming
        self.histories = Histories(self._results)

    def has_report(self, campaign: str) -> bool:
        return campaign in self._coming or (self._results.path / campaign / FILE).is_file()

    @cached_property
    def sections(self) -> Markup:
        (runs, more_runs), (scan, more_scans) = latest_runs(self._results), latest_scan(self._results)
        return Markup(render("elsewhere.html", runs=runs, more_runs=more_runs, scan=scan, more_scans=more_scans))


def write_report(outcome: Outcome, output: Path | None = None) -> Path:
    """By default into the campaign's folder. Only there does it link to other campaigns' reports."""
    return _write_campaign(outcome, _Surroundings(outcome.campaign.results_path), output, asked_for=True)


def ensure_report(outcome: Outcome) -> Path:
    """As `write_report`, but the one that was written with the scorecard will do, if it could hold no more trials."""
    campaign = outcome.campaign
    path, is_full = campaign.path / FILE, outcome.card and len(outcome.trials) <= MOST_TRIALS
    if is_full and not outcome.damage and path.is_file() and not campaign.chain.is_altered(FILE):
        return path.absolute()
    return write_report(outcome)


def _write_campaign(outcome: Outcome, around: _Surroundings, output: Path | None, *, asked_for: bool) -> Path:
    campaign = outcome.campaign
    history = around.histories.around(campaign)
    beside = (card.campaign for card in history.cards if not output and around.has_report(card.campaign))
    neighbours = {name: f"../{name}/{FILE}" for name in beside}
    page = read_page(outcome, asked_for=asked_for)
    values = {"page": page, "history": history, "neighbours": neighbours, "elsewhere": around.sections}
    html = render("campaign.html", home=f"{campaign.id}/{FILE}", **values)
    return _write(with_data(html, page.data), campaign, output)


def write_versus_report(run: VersusRun, output: Path | None = None) -> Path:
    return _write(render("versus.html", home=_home(run), run=read_run(run)).encode(), run, output)


def write_scan_report(scan: Scan, output: Path | None = None) -> Path:
    """It quotes real people, so it is written only on request, and by default where deleting the scan deletes it."""
    return _write(render("scan.html", home=_home(scan), scan=read_scan(scan, quotes=True)).encode(), scan, output)


def _home(folder: SealedFolder) -> str:
    return f"{folder.path.parent.name}/{folder.id}/{FILE}"


def write_reports(folders: Sequence[SealedFolder], warn: Callable[[str], None] = lambda text: None) -> None:
    """The stored report of each of these, which share a results folder. One that cannot be written fails nothing."""
    around = None
    for folder in oldest_first(folders):
        try:
            if isinstance(folder, Campaign):
                around = around or _Surroundings(folder.results_path, {each.id for each in folders})
                _write_campaign(read_outcome(folder, with_trials=False), around, None, asked_for=False)
            elif isinstance(folder, VersusRun):
                write_versus_report(folder)
            elif isinstance(folder, Scan):
                write_scan_report(folder)
        except Exception as error:  # Traces hold whatever a model wrote, and one odd trial must not fail a campaign.
            discard_report(folder)
            warn(f"There is no report of {folder.id}: {error}")


def renew_report(folder: SealedFolder) -> None:
    """Writes a report again, if the folder has one."""
    if (folder.path / FILE).exists():
        write_reports([folder])


def discard_report(folder: SealedFolder) -> None:
    """No report is better than one with old verdicts."""
    (folder.path / FILE).unlink(missing_ok=True)


def _write(html: bytes, folder: SealedFolder, output: Path | None) -> Path:
    if output is None:
        folder.chain.write_other(FILE, html)
    else:
        with output_file(output) as stream:
            stream.write(html.decode())
    return (output or folder.path / FILE).absolute()
