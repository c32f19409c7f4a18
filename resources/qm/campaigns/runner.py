"""Runs a campaign's trials, from the start or from wherever an earlier process stopped."""

import contextlib
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from qmeval.campaign.cases.revisions import planned_cases
from qmeval.campaign.records.decisions import RunDecision
from qmeval.campaign.records.results import Campaign, Results
from qmeval.prices.stored import campaign_prices
from qmeval.store.evidence import Seal
from resources.qm.campaigns.dispatch import Dispatcher, Listeners, Progress
from resources.qm.campaigns.guards import find_cast, refuse_unsafe
from resources.qm.campaigns.schedule import Draw
from resources.qm.campaigns.spending import Spending
from resources.qm.campaigns.states import unmeasurable
from resources.qm.campaigns.sweep import holding, sweep, sweep_late_writes
from resources.qm.locks import LockBusyError
from resources.qm.org import org_budget
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.late_writes import site, undo_late_writes, watched
from resources.qm.trials.link import Link, connect
from resources.qm.trials.script import Scripts
from resources.qm.trials.trial import Outcome, Trial, locked
from resources.settings import Settings

_OUTLAST_A_SWEEP_S = 10
_STILL_FRESH_MS = 300_000
"""A trial that was killed longer ago sends nothing more: its planted reminders may have come due."""


def run_campaign(
    campaign: Campaign,
    settings: Settings,
    run_id: str,
    *,
    on_trial: Callable[[Progress], None] | None = None,
    on_decision: Callable[[RunDecision], None] | None = None,
    stop: threading.Event | None = None,
) -> Seal:
    """Seals the traces once the campaign is finished or stopped for good. A sealed campaign sends nothing.

    Ctrl-C, or setting `stop`, aborts the runs in flight, cleans up and raises KeyboardInterrupt. The callbacks are
    called from worker threads, one at a time.
    """
    if campaign.traces.sealed:
        return campaign.traces.read_seal()
    refuse_unsafe(campaign.plan, settings)
    with holding(campaign, _OUTLAST_A_SWEEP_S), connect(settings) as link:
        if not campaign.traces.sealed:
            sweep(Results(campaign.results_path), settings, link)
            _Runner(link, campaign, Listeners(on_trial, on_decision), stop or threading.Event()).run()
        return campaign.traces.seal(run_id)


class _Runner:
    def __init__(self, link: Link, campaign: Campaign, listeners: Listeners, stop: threading.Event) -> None:
        self._link, self._campaign, self._stop = link, campaign, stop
        plan, settings = campaign.plan, link.settings
        self._scripts = Scripts(plan)
        self._cast = find_cast(link, plan, self._scripts)
        self._journal = Journal(campaign.path)
        budget = partial(org_budget, settings, link.db) if settings.value("ORG_BUDGET_USD_PER_WINDOW") else None
        spending = Spending(plan.options, campaign_prices(campaign), budget)
        cases = planned_cases(campaign)
        self._unmeasurable = unmeasurable(link, cases, {slot.case for slot in plan.slots})
        self._dispatcher = Dispatcher(campaign, cases, spending, listeners)
        self._dispatcher.resume(campaign.traces, [each for each in self._journal.entries.values() if not each.undone])

    def run(self) -> None:
        concurrency = self._campaign.plan.options.concurrency
        with ThreadPoolExecutor(concurrency, thread_name_prefix="trial") as pool:
            try:
                workers = [pool.submit(self._work) for _ in range(concurrency)]
                # With a timeout, so that a signal is noticed whichever thread it lands on.
                while wait(workers, timeout=0.2).not_done:
                    pass
            except BaseException:
                self._stop.set()
                pool.shutdown()
                self._journal.tidy()
                raise
        for worker in workers:
            worker.result()
        with contextlib.suppress(LockBusyError):
            sweep_late_writes(self._link, self._journal, self._scripts)
        self._journal.tidy()
        if self._stop.is_set():
            raise KeyboardInterrupt

    def _work(self) -> None:
        try:
            while not self._stop.is_set() and (work := self._dispatcher.next()) and not self._stop.is_set():
                trial = secrets.token_hex(6) if isinstance(work, Draw) else work.id
                outcome = self._start(work, trial) if isinstance(work, Draw) else self._take_up(work)
                self._dispatcher.finish(work, trial, outcome)
        except LockBusyError:
            if not self._stop.is_set():
                raise
        finally:
            # After an error the other workers finish their trials, which are paid for, and start no more.
            self._dispatcher.halt()

    def _start(self, draw: Draw, trial: str) -> Outcome:
        link = self._link
        draft = partial(self._scripts.new, trial, draw.slot, draw.attempt, self._cast)
        script = draft(link.now_ms())
        with locked(link, script.intent.place, self._stop) as locks:
            if here := site(script.intent.place):
                # Or qm's captures of the earlier trials would be in this one's prompt.
                earlier = [each for each in watched(self._journal) if site(each[0].place) == here]
                undo_late_writes(link, self._journal, self._scripts, earlier)
                script = draft(link.now_ms())
            entry = self._journal.begin(script.intent)
            fault = self._unmeasurable.get(draw.slot.case)
            return Trial(link, self._campaign, self._journal, entry, script, self._stop).perform(locks, fault)

    def _take_up(self, entry: Entry) -> Outcome:
        link = self._link
        with locked(link, entry.place, self._stop):
            trial = Trial(link, self._campaign, self._journal, entry, self._scripts.of(entry.intent), self._stop)
            fresh = link.now_ms() - entry.intent.started_at < _STILL_FRESH_MS
            return trial.take_up(traced=entry.id in self._dispatcher.traced, sending=fresh, patient=True)
