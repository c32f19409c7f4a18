"""Undoes whatever the journals of a results folder still hold."""

import fcntl
import math
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from qmeval.campaign.records.results import Campaign, Results
from qmeval.errors import DamagedEvidenceError, NewerFormatError, StorageError
from resources.qm.campaigns.guards import is_this_deployment
from resources.qm.locks import LockBusyError
from resources.qm.trials.journal import FILE_NAME, Journal
from resources.qm.trials.late_writes import Watched, site, undo_late_writes, watched
from resources.qm.trials.link import Link, connect
from resources.qm.trials.script import Script, Scripts
from resources.qm.trials.trial import Trial, locked
from resources.qm.trials.undo import Removed
from resources.settings import Settings
from resources.slack import SlackError


@dataclass
class SweepReport:
    trials: int = 0
    removed: Removed = field(default_factory=Removed)
    recovered: int = 0
    """Killed trials whose traces were collected."""
    waiting: int = 0
    """Trials that stay in the journal, since qm may still write to them."""
    again_in_s: int = 0
    skipped: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class CampaignBusyError(StorageError):
    """Another process is running or sweeping the campaign."""


@contextmanager
def holding(campaign: Campaign, patience_s: float = 0) -> Iterator[None]:
    """The lock is on the plan, which is never replaced, and the system frees it when its holder is killed."""
    deadline = time.monotonic() + patience_s
    with campaign.plan_path.open("rb") as plan:
        while True:
            try:
                fcntl.flock(plan, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise CampaignBusyError(f"Campaign {campaign.id} is being run by another process.") from None
                time.sleep(0.1)
        yield


def sweep(results: Results, settings: Settings, link: Link | None = None) -> SweepReport:
    report = SweepReport()
    with ExitStack() as stack:
        for campaign in (Campaign(path.parent) for path in sorted(results.path.glob(f"*/{FILE_NAME}"))):
            try:
                if not is_this_deployment(campaign.plan, settings):
                    elsewhere = f"The campaigns that ran on {campaign.plan.deployment.name} need its own settings."
                    report.skipped += [elsewhere] * (elsewhere not in report.skipped)
                    continue
                with holding(campaign):
                    link = link or stack.enter_context(connect(settings))
                    _sweep_campaign(link, campaign, report)
            except (CampaignBusyError, LockBusyError) as error:
                report.skipped.append(str(error))
            except (DamagedEvidenceError, NewerFormatError, SlackError) as error:
                report.problems.append(str(error))
    return report


def sweep_late_writes(link: Link, journal: Journal, scripts: Scripts) -> Removed:
    sites: dict[tuple[str, str] | None, list[Watched]] = {}
    for trial in watched(journal):
        sites.setdefault(site(trial[0].place), []).append(trial)
    removed = Removed()
    for trials in sorted(sites.values(), key=lambda trials: trials[0][0].place.shared):
        with locked(link, trials[0][0].place, None):
            removed += undo_late_writes(link, journal, scripts, trials)
    return removed


def _sweep_campaign(link: Link, campaign: Campaign, report: SweepReport) -> None:
    journal, scripts = Journal(campaign.path), Scripts(campaign.plan)
    report.trials += sum(not entry.settled for entry in journal.entries.values())
    try:
        for entry in [entry for entry in journal.entries.values() if not entry.undone]:
            _take_up(link, campaign, journal, scripts.of(entry.intent), report)
        report.removed += sweep_late_writes(link, journal, scripts)
    finally:
        report.waiting += sum(not entry.settled for entry in journal.entries.values())
        left_s = (math.ceil(((undone.watch_until or 0) - link.now_ms()) / 1000) for _, undone in watched(journal))
        report.again_in_s = max([report.again_in_s, *left_s])
    journal.tidy()


def _take_up(link: Link, campaign: Campaign, journal: Journal, script: Script, report: SweepReport) -> None:
    entry = journal.entries[script.intent.place.trial]
    traced = campaign.traces.sealed or campaign.traces.find(entry.id) is not None
    with locked(link, entry.place, None):
        trial = Trial(link, campaign, journal, entry, script, threading.Event())
        outcome = trial.take_up(traced=traced, sending=False, patient=False)
    report.removed += outcome.removed
    report.recovered += outcome.trace is not None
    report.problems += [f"Trial {entry.id}: {problem}" for problem in outcome.problems]
    if outcome.still_running:
        report.skipped.append(f"qm is still running a turn of trial {entry.id}.")
