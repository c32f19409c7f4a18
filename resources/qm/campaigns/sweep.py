"""Undoes whatever trials have left: what a results folder's journals hold, and then what the database shows."""

import fcntl
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial

from qmeval.campaign.records.results import Campaign, Results
from qmeval.errors import QmevalError, StorageError, UnreachableError
from resources.qm.campaigns.guards import is_this_deployment
from resources.qm.campaigns.orphans import undo_listed, undo_named
from resources.qm.campaigns.residue import find_residue
from resources.qm.locks import Holder, LockBusyError
from resources.qm.state.leftovers import Leftover
from resources.qm.state.place import Place
from resources.qm.trials.journal import FILE_NAME, Entry, Journal
from resources.qm.trials.late_writes import ScriptOf, Text, Watched, by_site, collect_doubts, undo_late_writes, watched
from resources.qm.trials.ledger import CONTAINER, Ledger
from resources.qm.trials.link import Link, connect
from resources.qm.trials.script import Scripts
from resources.qm.trials.trial import Outcome, Trial, locked
from resources.qm.trials.undo import Removed
from resources.settings import Settings
from resources.slack import SlackError

_ASK_EVERY_S = 0.2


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
    left: list[str] = field(default_factory=list)
    """Lines that may be a person's, and so were not removed, and reminders that their owners must look at."""

    @property
    def clean(self) -> bool:
        """Whether the sweep has seen that nothing is left."""
        return not (self.skipped or self.problems or self.left)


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


def sweep(results: Results, settings: Settings, tell: Callable[[str], None] = lambda _: None) -> SweepReport:
    """`tell` hears of a wait."""
    with connect(settings) as link, ExitStack() as held:
        sweeper = _Sweeper(link, held, tell)
        sweeper.sweep_journals(results)
        sweeper.sweep_database()
        sweeper.name_doubts()
        return sweeper.finish()


def sweep_before_run(results: Results, link: Link) -> SweepReport:
    """The journals alone, so that it scans no table and waits for nobody."""
    with ExitStack() as held:
        sweeper = _Sweeper(link, held, None)
        sweeper.sweep_journals(results)
        return sweeper.finish()


class _Sweeper:
    """Whatever stops one step is reported, and the others still go ahead."""

    def __init__(self, link: Link, held: ExitStack, tell: Callable[[str], None] | None) -> None:
        self._link, self._held, self._tell = link, held, tell
        self._ledger = Ledger(link.settings, link.db, link.org)
        self._report = SweepReport()
        self._journals: list[tuple[Journal, ScriptOf]] = []
        self._trials: set[str] = set()

    def sweep_journals(self, results: Results) -> None:
        # The latest first, since it may have taken what an earlier one left for the real state.
        for path in sorted(results.path.glob(f"*/{FILE_NAME}"), reverse=True):
            with self._reporting():
                self._sweep_campaign(Campaign(path.parent))

    def sweep_database(self) -> None:
        link, report = self._link, self._report
        known = [entry for journal, _ in self._journals for entry in journal.entries.values()]
        listed, named, running = find_residue(
            link.db, self._ledger, self._outlast, without={entry.id for entry in known if not entry.settled}
        )
        report.skipped += [f"Trials are still being run by {who}." for who in running]
        report.problems += [
            f"The record of trial {trial} was written with another CORE_SIGNING_SECRET, or by a newer qmeval. Sweep "
            f"with that, or mend its scope in qm and delete its row of channel_policy_history (container {CONTAINER})."
            for trial in listed.unreadable
        ]
        journal = self._ledger.journal_without_folder(listed)
        self._take_up_each(journal, listed.script, partial(undo_listed, link, journal, listed))
        self._undo_late_writes(journal, listed.script, [(each, each.undone) for each in listed.entries if each.undone])
        by_trial: dict[str, list[Leftover]] = {}
        for leftover in named:
            by_trial.setdefault(leftover.trial, []).append(leftover)
        for trial, leftovers in by_trial.items():
            with self._reporting():
                self._count(trial, leftovers[0].scope, undo_named(link, trial, leftovers))

    def name_doubts(self) -> None:
        """Last, since a line that one campaign cannot place may be removed as another's."""
        lines: dict[Text, set[int]] = {}
        for journal, script_of in self._journals:
            with self._reporting():
                self._report.left += collect_doubts(self._link, journal, script_of, lines)
        self._report.left += [
            f"{scope}: line{'s' * (len(numbers) > 1)} {', '.join(map(str, sorted(numbers)))} of its {text} came in "
            f"soon after a trial, and may be the trial's or a person's. Read the {text} in qm, and delete there "
            "whatever is the trial's."
            for (scope, text), numbers in sorted(lines.items())
        ]

    def finish(self) -> SweepReport:
        report, now = self._report, self._link.now_ms()
        for journal, _ in self._journals:
            report.waiting += sum(not entry.settled for entry in journal.entries.values())
            left_s = (math.ceil(((undone.watch_until or 0) - now) / 1000) for _, undone in watched(journal))
            report.again_in_s = max([report.again_in_s, *left_s])
            with self._reporting():
                journal.tidy()
        if self._tell:
            self._ledger.expire(now)
        report.trials = len(self._trials)
        for reasons in (report.skipped, report.problems, report.left):
            reasons[:] = dict.fromkeys(reasons)
        return report

    def _sweep_campaign(self, campaign: Campaign) -> None:
        link = self._link
        if not is_this_deployment(campaign.plan, link.settings):
            elsewhere = campaign.plan.deployment.name
            self._report.skipped.append(f"The campaigns that ran on {elsewhere} need its own settings.")
            return
        self._held.enter_context(holding(campaign))
        scripts = Scripts(campaign.plan)
        journal = self._ledger.journal_of(campaign, scripts)

        def take_up(entry: Entry) -> Outcome:
            traced = campaign.traces.sealed or campaign.traces.find(entry.id) is not None
            trial = Trial(link, campaign, journal, entry, scripts.of_entry(entry), threading.Event())
            return trial.take_up(traced=traced, sending=False, patient=False)

        self._take_up_each(journal, scripts.of_entry, take_up)
        self._undo_late_writes(journal, scripts.of_entry, watched(journal))

    def _take_up_each(self, journal: Journal, script_of: ScriptOf, take_up: Callable[[Entry], Outcome]) -> None:
        self._journals.append((journal, script_of))
        self._trials |= {entry.id for entry in journal.entries.values() if not entry.settled}
        for entry in [entry for entry in journal.entries.values() if not entry.undone]:
            with self._reporting(f"Trial {entry.id} in {entry.place.scope}: "), self._locked(entry.place):
                self._count(entry.id, entry.place.scope, take_up(entry))

    def _undo_late_writes(self, journal: Journal, script_of: ScriptOf, trials: Sequence[Watched]) -> None:
        for here in by_site(trials):
            with self._reporting(), self._locked(here[0][0].place):
                self._report.removed += undo_late_writes(self._link, journal, script_of, here)

    def _count(self, trial: str, scope: str, outcome: Outcome) -> None:
        report = self._report
        self._trials.add(trial)
        report.removed += outcome.removed
        report.left += outcome.doubts
        report.recovered += outcome.trace is not None
        report.problems += [f"Trial {trial}: {problem}" for problem in outcome.problems]
        if outcome.still_running:
            report.skipped.append(f"qm is still running a turn of trial {trial} in {scope}. Sweep when it has ended.")

    @contextmanager
    def _locked(self, place: Place) -> Iterator[None]:
        for name in place.locks if self._tell else ():
            self._outlast(name)
        with locked(self._link, place, None):
            yield

    def _outlast(self, name: str) -> Holder | None:
        """Waits until the lock's holder either speaks or expires. Gives the holder, if there still is one."""
        last = None
        while (holder := self._link.db.holder(name)) and holder.silent_s is not None and not holder.never_expires:
            if last and holder.silent_s < (last.silent_s or 0):
                break
            if self._tell and holder.is_silent and not (last and last.is_silent):
                self._tell(f"Waiting for {name}, which is held by {holder}.")
            last = holder
            time.sleep(_ASK_EVERY_S)
        return holder

    @contextmanager
    def _reporting(self, about: str = "") -> Iterator[None]:
        try:
            yield
        except (CampaignBusyError, LockBusyError) as error:
            self._report.skipped.append(f"{about}{error}")
        except QmevalError as error:
            if isinstance(error, UnreachableError) and not isinstance(error, SlackError):
                raise
            self._report.problems.append(f"{about}{error}")
