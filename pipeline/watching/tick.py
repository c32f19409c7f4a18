"""One step of one watch list, which the sensor and the schedule share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import dagster as dg

from assets.campaign_config import CampaignConfig
from assets.flow import Flow
from pipeline.watching.runs import CAMPAIGN_TAG, next_step, own_step
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Campaign, Results
from qmeval.errors import QmevalError
from qmeval.watches.allowance import left_today
from qmeval.watches.launching import request_of, selection_of, start, want_scheduled
from qmeval.watches.settling import is_judged, note_trouble, settle
from qmeval.watches.state import Launch, StateFile, WatchState
from qmeval.watches.watch_list import WatchList
from resources.settings import Settings
from resources.signals.check import check_signals
from resources.webhook import deliver

_CHECK, _RUN = "read its signals", "run its campaign"


@dataclass
class Tick:
    watch: WatchList
    folder: Path
    results: Results
    settings: Settings
    instance: dg.DagsterInstance
    now: datetime
    flow: Flow[Campaign] = field(default=Flow(CAMPAIGNS))
    alone: bool = False
    """No daemon is there: the caller makes the run itself, and no later tick is sure to come."""
    remarks: list[str] = field(default_factory=list)

    def run(self, *, scheduled: bool) -> dg.RunRequest | None:
        """The state is on disk before the request is returned, so a tick that is lost only delays its campaign."""
        file = StateFile.of(self.results, self.watch.name)
        with file.held(self.now) as state:
            came_due = scheduled and want_scheduled(self.watch, state, self.now)
            if state.launch and is_judged(self.results, state.launch):
                note_trouble(self.watch, state, _RUN, "", self.now)
                settle(self.watch, self.folder, state, self.results, self.now)
            self._remark(deliver(self.watch.webhook, state, self.settings, self.now, lambda: file.save(state)))
            if not state.launch:
                self._check(state, file, at_once=self.alone or came_due or state.ran_since_check)
            if not state.launch and _CHECK not in state.troubles:
                with self._trouble(state, _RUN):
                    self._remark(start(self.watch, self.folder, state, self.now))
            request = None
            if state.launch:
                with self._trouble(state, _RUN):
                    request = self._follow(state, state.launch)
            for step, (_, error) in state.troubles.items():
                self._remark(f"Cannot {step}: {error}")
            return request

    def _check(self, state: WatchState, file: StateFile, *, at_once: bool) -> None:
        # A campaign starts from fresh readings, so that a change which it will test does not start another.
        waited = not state.checked_at or (self.now - state.checked_at).total_seconds() >= self.watch.check_every
        if waited or at_once:
            state.checked_at = self.now
            with self._trouble(state, _CHECK):
                arguments = self.watch, self.folder, state, self.settings, self.now
                self.remarks += map(self.settings.redact, check_signals(*arguments, lambda: file.save(state)))
                note_trouble(self.watch, state, _CHECK, "", self.now)

    def _follow(self, state: WatchState, launch: Launch) -> dg.RunRequest | None:
        campaign = self.results.campaign(launch.campaign)
        step = own_step(launch, campaign) if self.alone else next_step(self.instance, launch, campaign, self.now)
        if step.next == "give up":
            note_trouble(self.watch, state, _RUN, "", self.now)
            settle(self.watch, self.folder, state, self.results, self.now, step.problem)
            self._remark(step.problem)
            return None
        planned, config = campaign.plan_path.exists(), {}
        turns = 1 if planned else selection_of(self.watch, self.folder, state, launch).turns
        if not campaign.traces.sealed and not left_today(self.watch, state, self.now).affords(turns):
            note_trouble(self.watch, state, _RUN, "", self.now)
            self._remark(f"The daily cap has been lowered, so campaign {campaign.id} gets no further run yet.")
            return None
        if step.problem or self.alone:
            note_trouble(self.watch, state, _RUN, step.problem, self.now)
        if step.next == "wait":
            self._remark(f"Waiting for campaign {campaign.id}.")
            return None
        if not planned:
            config[self.flow.step("plans")] = CampaignConfig.of(
                request_of(self.watch, self.folder, state, launch, self.now)
            )
        launch.attempts, launch.alive_at = launch.attempts + 1, self.now
        self.instance.add_dynamic_partitions(str(self.flow.partitions.name), [campaign.id])
        return dg.RunRequest(
            run_key=f"{campaign.id}:{launch.attempts}",
            partition_key=campaign.id,
            run_config=dg.RunConfig(ops=dict(config)),
            tags={CAMPAIGN_TAG: campaign.id, "qmeval/watch": self.watch.name},
        )

    @contextmanager
    def _trouble(self, state: WatchState, step: str) -> Iterator[None]:
        try:
            yield
        except QmevalError as error:
            note_trouble(self.watch, state, step, self.settings.redact(str(error)), self.now)

    def _remark(self, text: str) -> None:
        self.remarks += [self.settings.redact(text)] if text else []
