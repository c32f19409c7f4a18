"""Undoes whatever the journals of a results folder still hold."""

import fcntl
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from qmeval.errors import DamagedEvidenceError, NewerFormatError, StorageError
from qmeval.store.campaign import Campaign
from qmeval.store.results import Results
from resources.qm.campaigns.guards import is_this_deployment
from resources.qm.locks import LockBusyError
from resources.qm.state import notebooks
from resources.qm.trials.journal import FILE_NAME, Entry, Journal, Undone
from resources.qm.trials.link import Link, connect
from resources.qm.trials.script import Scripts
from resources.qm.trials.trial import Trial, locked
from resources.qm.trials.undo import Removed, undo_late_captures
from resources.settings import Settings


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
                    report.skipped.append(f"Campaign {campaign.id} ran on {campaign.plan.deployment.name}.")
                    continue
                with holding(campaign):
                    link = link or stack.enter_context(connect(settings))
                    _sweep_campaign(link, campaign, report)
            except (CampaignBusyError, LockBusyError) as error:
                report.skipped.append(str(error))
            except (DamagedEvidenceError, NewerFormatError) as error:
                report.problems.append(str(error))
    return report


def sweep_captures(link: Link, journal: Journal, scripts: Scripts, report: SweepReport) -> None:
    """Removes what qm has captured since the trials were undone, and settles those that it is done with."""
    now = link.now_ms()
    watched = [(entry, entry.undone) for entry in journal.entries.values() if entry.undone and not entry.settled]
    made_up = [entry.place.scope for entry, _ in watched if not entry.place.shared]
    report.removed += Removed({notebooks.TABLE: notebooks.delete_whole(link.db, made_up)})
    for entry, undone in watched:
        if entry.place.shared:
            with locked(link, entry.place, None):
                report.removed += undo_late_captures(link, journal, entry, scripts.of(entry.intent), undone)
    left_ms = {entry.id: (undone.watch_until or 0) - now for entry, undone in watched}
    journal.undone(Undone(watch_until=None), *(entry for entry, _ in watched if left_ms[entry.id] <= 0))
    report.again_in_s = max(report.again_in_s, *(-(-left // 1000) for left in left_ms.values()), 0)


def _sweep_campaign(link: Link, campaign: Campaign, report: SweepReport) -> None:
    journal, scripts = Journal(campaign.path), Scripts(campaign.plan)
    report.trials += sum(not entry.settled for entry in journal.entries.values())
    try:
        _take_up(link, campaign, journal, [entry for entry in journal.entries.values() if not entry.undone], report)
        sweep_captures(link, journal, scripts, report)
    finally:
        report.waiting += sum(not entry.settled for entry in journal.entries.values())
    journal.tidy()


def _take_up(link: Link, campaign: Campaign, journal: Journal, entries: Sequence[Entry], report: SweepReport) -> None:
    scripts = Scripts(campaign.plan)
    for entry in entries:
        traced = campaign.traces.sealed or campaign.traces.find(entry.id) is not None
        with locked(link, entry.place, None):
            trial = Trial(link, campaign, journal, entry, scripts.of(entry.intent), threading.Event())
            outcome = trial.take_up(traced=traced, sending=False, patient=False)
        report.removed += outcome.removed
        report.recovered += outcome.trace is not None
        report.problems += [f"Trial {entry.id}: {problem}" for problem in outcome.problems]
        if outcome.still_running:
            report.skipped.append(f"qm is still running a turn of trial {entry.id}.")
