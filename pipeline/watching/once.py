"""Every watch list once, with no daemon: the sensor's own ticks, and the runs that they ask for in this process."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from assets.campaign_config import CampaignConfig
from pipeline.instance import open_instance
from pipeline.materialize import materialize
from pipeline.scanning import finish_scan
from pipeline.terminal.console import note
from pipeline.terminal.settlements import to_compare
from pipeline.watching.scans import ScanTick
from pipeline.watching.tick import Tick
from pipeline.watching.watch_file import watch_file
from qmeval.campaign.grades.blindness import BlindDetectorError
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import read_regressions
from qmeval.errors import InputError, QmevalError
from qmeval.scans.scan import scan_folder
from qmeval.store import formats
from qmeval.watches.selection import check_watch_file
from qmeval.watches.state import StateFile
from qmeval.watches.watch_list import FILE_NAME, ScanWatch, WatchList, read_scan_watches
from resources.settings import Settings, load_settings

Finding = Literal["regression", "flags", "error", "undecided", "no_regression"]
_EXIT_CODES: dict[Finding, int] = {"regression": 1, "flags": 1, "error": 2, "undecided": 3, "no_regression": 0}
"""The gravest first."""


class Visit(msgspec.Struct, kw_only=True):
    watch: str
    finding: Finding = "no_regression"
    campaigns: list[str] = []
    scans: list[str] = []
    remarks: list[str] = []

    def found(self, finding: Finding) -> None:
        self.finding = min(self.finding, finding, key=list(_EXIT_CODES).index)


def watch_once(results: Results) -> list[Visit]:
    if (path := watch_file()) is None:
        raise InputError(f"There is no {FILE_NAME} here. Write one, or name it with QMEVAL_WATCH.")
    watches, settings = check_watch_file(path), load_settings()
    every: Sequence[WatchList | ScanWatch] = (*watches, *read_scan_watches(path))
    return [_visit(watch, path.parent, results, settings) for watch in every]


def exit_code(visits: Sequence[Visit]) -> int:
    return next((code for finding, code in _EXIT_CODES.items() if any(it.finding == finding for it in visits)), 0)


def _visit(watch: WatchList | ScanWatch, folder: Path, results: Results, settings: Settings) -> Visit:
    visit, file = Visit(watch=watch.name), StateFile.of(results, watch.name)
    with formats.writing(file.path):
        file.path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(file.path.with_suffix(".once.lock"), timeout=0):
            if isinstance(watch, ScanWatch):
                _scan(visit, watch, results, settings)
            else:
                _follow(visit, watch, folder, results, settings)
    except Timeout:
        return Visit(watch=watch.name, finding="undecided", remarks=["An earlier `qmeval watch` is still running."])
    except QmevalError as error:
        visit.found("error")
        visit.remarks.append(settings.redact(str(error)))
    if isinstance(watch, WatchList):
        for name in visit.campaigns:
            _add_finding(visit, watch, results, name)
    if file.path.exists():
        state = file.read()
        capped = isinstance(watch, WatchList) and watch.daily_turns
        over_the_cap = capped and any(reason.not_before is None for reason in state.wanted)
        if state.troubles or state.outbox or state.launch or over_the_cap:
            visit.found("error" if state.troubles else "undecided")
    visit.remarks = list(dict.fromkeys(visit.remarks))
    return visit


def _follow(visit: Visit, watch: WatchList, folder: Path, results: Results, settings: Settings) -> None:
    """Until no campaign is due and each alert has been tried. A campaign that was run and did not finish waits."""
    file, last, started = StateFile.of(results, watch.name), "", datetime.now(UTC)
    while True:
        if launch := file.read().launch if file.path.exists() else None:
            # A process that was killed may have left a finding that nobody has been told of.
            visit.campaigns += [it for it in (launch.confirms, launch.campaign) if it and it not in visit.campaigns]
        with open_instance(results) as instance:
            tick = Tick(watch, folder, results, settings, instance, datetime.now(UTC), alone=True)
            request = tick.run(scheduled=True)
        visit.remarks += tick.remarks
        if request is None:
            # A tick sends one alert at most.
            if not any(delivery.is_due(started) for delivery in file.read().outbox):
                return
            continue
        name = str(request.partition_key)
        if name == last:
            return
        last = name
        note(f"{watch.name}: running campaign {name}.", style="dim")
        steps = request.run_config.get("ops", {}).values()
        plan = next((CampaignConfig(**step["config"]) for step in steps), None)
        visit.campaigns += [name] * (name not in visit.campaigns)
        with suppress(BlindDetectorError):  # The next tick says so.
            materialize(CAMPAIGNS, results.path, [name], plan=plan)


def _scan(visit: Visit, watch: ScanWatch, results: Results, settings: Settings) -> None:
    """Until no scan is due and each alert has been tried. The time stands still, so a schedule comes due once."""
    file, now = StateFile.of(results, watch.name), datetime.now(UTC)
    while True:
        tick = ScanTick(watch, results, settings, now, alone=True)
        launch = tick.run()
        visit.remarks += tick.remarks
        if found := tick.settled:
            visit.scans.append(found.scan)
            visit.found("flags" if found.flagged else "undecided" if found.mostly_unread else "no_regression")
        elif launch:
            try:
                finish_scan(scan_folder(results.path, launch.campaign))
            except QmevalError as error:
                tick.failed(error)
                raise
        elif not any(delivery.is_due(now) for delivery in file.read().outbox):
            return


def _add_finding(visit: Visit, watch: WatchList, results: Results, name: str) -> None:
    campaign = results.campaign(name)
    if not campaign.plan_path.exists() or campaign.plan.trigger.confirms:
        return
    if (found := read_regressions(campaign)) is None:
        visit.found("undecided")
        return
    counted = [each for each in found.regressions if watch.webhook.unconfirmed or not each.passed_again]
    visit.found("regression" if counted else "no_regression" if found.regressions else found.finding)
    visit.remarks += (f"In {name}, {it.comparison.new_candidate}: {it.comparison.reason}" for it in found.candidates)
    undecided = {it.comparison.new_candidate for it in found.candidates if it.comparison.finding == "undecided"}
    scores = to_compare(campaign).candidates if undecided else ()
    visit.remarks += (f"{it.name}: {it.settlement.text}" for it in scores if it.name in undecided and it.settlement)
    visit.remarks += (f"{it.place.case} ({it.place.lang}) is {it.status} for {it.place.candidate}." for it in counted)
