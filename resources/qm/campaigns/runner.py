"""Runs a campaign's trials, from the start or from wherever an earlier process stopped."""

import contextlib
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
from resources.qm.campaigns.orphans import clear_the_way
from resources.qm.campaigns.schedule import Draw
from resources.qm.campaigns.spending import Spending
from resources.qm.campaigns.states import unmeasurable
from resources.qm.campaigns.sweep import holding, sweep_before_run
from resources.qm.locks import LockBusyError
from resources.qm.org import org_budget
from resources.qm.state.place import campaign_lock, new_trial_id
from resources.qm.trials.journal import Entry
from resources.qm.trials.late_writes import by_site, site, undo_late_writes, watched
from resources.qm.trials.ledger import Ledger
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
    on_notice: Callable[[str], None] = lambda _: None,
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
            for problem in sweep_before_run(Results(campaign.results_path), link).problems:
                on_notice(f"An earlier campaign could not be swept. {problem}")
            with link.db.lock(campaign_lock(new_trial_id(campaign.id)), shared=True):
                _Runner(link, campaign, Listeners(on_trial, on_decision), on_notice, stop or threading.Event()).run()
        return campaign.traces.seal(run_id)


class _Runner:
    def __init__(
        self, link: Link, campaign: Campaign, listeners: Listeners, tell: Callable[[str], None], stop: threading.Event
    ) -> None:
        self._link, self._campaign, self._tell, self._stop = link, campaign, tell, stop
        plan, settings = campaign.plan, link.settings
        self._scripts = Scripts(plan)
        self._cast = find_cast(link, plan, self._scripts)
        self._ledger = Ledger(settings, link.db, link.org)
        self._journal = self._ledger.journal_of(campaign, self._scripts)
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
        self._sweep_late_writes()
        self._journal.tidy()
        if self._stop.is_set():
            raise KeyboardInterrupt

    def _sweep_late_writes(self) -> None:
        for trials in by_site(watched(self._journal)):
            with contextlib.suppress(LockBusyError), locked(self._link, trials[0][0].place, None):
                undo_late_writes(self._link, self._journal, self._scripts.of_entry, trials)

    def _work(self) -> None:
        try:
            while not self._stop.is_set() and (work := self._dispatcher.next()) and not self._stop.is_set():
                trial = self._new_trial() if isinstance(work, Draw) else work.id
                outcome = self._start(work, trial) if isinstance(work, Draw) else self._take_up(work)
                self._dispatcher.finish(work, trial, outcome)
        except LockBusyError:
            if not self._stop.is_set():
                raise
        finally:
            # After an error the other workers finish their trials, which are paid for, and start no more.
            self._dispatcher.halt()

    def _new_trial(self) -> str:
        while (trial := new_trial_id(self._campaign.id)) in self._journal.entries or trial in self._dispatcher.traced:
            pass
        return trial

    def _start(self, draw: Draw, trial: str) -> Outcome:
        link = self._link
        draft = partial(self._scripts.new, trial, draw.slot, draw.attempt, self._cast)
        script = draft(link.now_ms())
        with locked(link, script.intent.place, self._stop, self._tell) as locks:
            if here := site(script.intent.place):
                clear_the_way(link, self._ledger, self._journal, script.intent.place)
                # Or qm's captures of the earlier trials would be in this one's prompt.
                earlier = [each for each in watched(self._journal) if site(each[0].place) == here]
                undo_late_writes(link, self._journal, self._scripts.of_entry, earlier)
                script = draft(link.now_ms())
            entry = self._journal.begin(script.intent)
            fault = self._unmeasurable.get(draw.slot.case)
            return Trial(link, self._campaign, self._journal, entry, script, self._stop).perform(locks, fault)

    def _take_up(self, entry: Entry) -> Outcome:
        link = self._link
        with locked(link, entry.place, self._stop, self._tell):
            trial = Trial(link, self._campaign, self._journal, entry, self._scripts.of(entry.intent), self._stop)
            fresh = link.now_ms() - entry.intent.started_at < _STILL_FRESH_MS
            return trial.take_up(traced=entry.id in self._dispatcher.traced, sending=fresh, patient=True)
