"""A watch on real traffic: one step of it, which the sensor and `watch --once` share, and the sensor."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import dagster as dg

from assets.flow import Flow
from pipeline.automation import Job
from pipeline.watching.watch_file import watch_file
from qmeval.campaign.records.results import Results, new_id
from qmeval.errors import QmevalError
from qmeval.scans.flags import FLAGS, Summary
from qmeval.scans.scan import Scan, scan_folder
from qmeval.watches.launching import want_scheduled
from qmeval.watches.scanning import settle_scan
from qmeval.watches.settling import note_trouble
from qmeval.watches.state import Launch, StateFile, WatchState
from qmeval.watches.watch_list import ScanWatch, read_scan_watches
from qmeval.wording import counted
from resources.deployment import DeploymentResource
from resources.qm.traffic.request import ScanRequest
from resources.results import ResultsResource
from resources.settings import Settings
from resources.webhook import deliver

_STEP = "scan"
_FIRST_WAIT, _LONGEST_WAIT = timedelta(minutes=3), timedelta(hours=1)


@dataclass
class ScanTick:
    watch: ScanWatch
    results: Results
    settings: Settings
    now: datetime
    alone: bool = False
    """No daemon is there, so a scan that nobody is reading is taken up at once."""
    remarks: list[str] = field(default_factory=list)
    settled: Summary | None = None

    def run(self) -> Launch | None:
        """The scan that needs a run. The state is on disk by then, so a tick that is lost only delays it."""
        file, launch = StateFile.of(self.results, self.watch.name), None
        with file.held(self.now) as state:
            want_scheduled(self.watch, state, self.now)
            try:
                launch = self._step(state)
            except QmevalError as error:
                self._trouble(state, str(error))
            said = deliver(self.watch.webhook, state, self.settings, self.now, lambda: file.save(state))
            troubles = (f"Cannot {step}: {error}" for step, (_, error) in state.troubles.items())
            self.remarks += map(self.settings.redact, filter(None, (said, *troubles)))
        return launch

    def failed(self, error: QmevalError) -> None:
        with StateFile.of(self.results, self.watch.name).held(self.now) as state:
            self._trouble(state, str(error))

    def _step(self, state: WatchState) -> Launch | None:
        from resources.qm.traffic.scanner import is_being_read

        scan = state.launch and scan_folder(self.results.path, state.launch.campaign)
        if scan and scan.manifest(FLAGS.name):
            self.settled = settle_scan(self.watch.name, state, scan)
            self._trouble(state, "")
            self.remarks.append(
                f"Scan {scan.id}: {counted(self.settled.turns, 'turn')}, {self.settled.flagged} flagged."
            )
            self.remarks += filter(None, [scan.plan.scope_warning])
            return None
        # A scan that was deleted before it finished is planned again.
        if (state.wanted and not scan) or (scan and not scan.plan_path.exists()):
            self._plan(scan := scan_folder(self.results.path, new_id()), state)
        if not (scan and (launch := state.launch)):
            return None
        if is_being_read(scan):
            launch.alive_at = self.now
        elif self.alone or not launch.alive_at or self.now - launch.alive_at >= _patience(launch):
            if launch.attempts and not self.alone:
                self._trouble(state, f"Scan {scan.id} did not finish. `qmeval scan --resume {scan.id}` shows why.")
            launch.attempts, launch.alive_at = launch.attempts + 1, self.now
            return launch
        self.remarks.append(f"Waiting for scan {scan.id}.")
        return None

    def _plan(self, scan: Scan, state: WatchState) -> None:
        from resources.qm.traffic.scanner import plan_scan

        watch = self.watch
        # Fixed before the first try, so that an outage does not move the start.
        if state.scanned_until is None:
            state.scanned_until = max(round((self.now.timestamp() - watch.since) * 1000), 0)
        request = ScanRequest(
            state.scanned_until, None, watch.scopes, watch.dms, watch.judge, watch.name, state.still_running
        )
        plan_scan(scan, request, self.settings)
        state.wanted, state.launch = [], Launch(campaign=scan.id)
        self._trouble(state, "")

    def _trouble(self, state: WatchState, error: str) -> None:
        note_trouble(self.watch, state, _STEP, self.settings.redact(error), self.now)


def _patience(launch: Launch) -> timedelta:
    return min(_FIRST_WAIT * (1 << min(launch.attempts - 1, 10)), _LONGEST_WAIT)


def scan_sensor(flow: Flow[Scan], job: Job) -> dg.SensorDefinition:
    @dg.sensor(
        description="Scans real traffic on each schedule under `scans`, from where the last scan stopped, and "
        "sends the alerts.",
        job=job,
        minimum_interval_seconds=30,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def watch_scans(
        context: dg.SensorEvaluationContext, results: ResultsResource, deployment: DeploymentResource
    ) -> dg.SensorResult:
        requests, remarks = [], []
        for watch in read_scan_watches(path) if (path := watch_file()) else ():
            try:
                tick = ScanTick(watch, results.store, deployment.use(lambda settings: settings), datetime.now(UTC))
                launch = tick.run()
            except QmevalError as error:
                remarks.append(f"{watch.name}: {error}")
                continue
            remarks.append(f"{watch.name}: {' '.join(tick.remarks) or 'No scan is due.'}")
            if launch:
                context.instance.add_dynamic_partitions(str(flow.partitions.name), [launch.campaign])
                key, tags = f"{launch.campaign}:{launch.attempts}", {"qmeval/watch": watch.name}
                requests.append(dg.RunRequest(run_key=key, partition_key=launch.campaign, tags=tags))
        skipped = None if requests else "\n".join(remarks) or "No watch file has `scans`."
        return dg.SensorResult(run_requests=requests, skip_reason=skipped)

    return watch_scans
