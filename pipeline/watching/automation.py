"""The sensor over all watch lists, and a schedule for each."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import dagster as dg

from assets.flow import Flow
from pipeline.automation import Job
from pipeline.watching.watch_file import watch_file
from qmeval.campaign.records.results import Campaign
from qmeval.errors import QmevalError
from qmeval.watches.schedule import wake_times
from qmeval.watches.watch_list import FILE_NAME, WatchList, read_watch_lists
from resources.deployment import DeploymentResource
from resources.results import ResultsResource

_SECONDS_BETWEEN_TICKS = 30
# Dagster gives a tick 60 s. The lists that one tick does not reach come first in the next.
_SECONDS_A_TICK = 20


def loaded_watch_lists(folder: Path) -> tuple[WatchList, ...]:
    """A broken file must not keep the definitions from loading. The sensor reports it on every tick."""
    try:
        return read_watch_lists(path) if (path := watch_file(folder)) else ()
    except QmevalError:
        return ()


def watch_sensor(flow: Flow[Campaign], job: Job, loaded: Sequence[WatchList]) -> dg.SensorDefinition:
    schedules = set(map(_timing, loaded))

    @dg.sensor(
        description="Starts a campaign when a provider, qm or the suite changes, confirms regressions and "
        "sends the alerts.",
        job=job,
        minimum_interval_seconds=int(min([_SECONDS_BETWEEN_TICKS, *(each.check_every for each in loaded)])),
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def watch(
        context: dg.SensorEvaluationContext, results: ResultsResource, deployment: DeploymentResource
    ) -> dg.SensorResult:
        if (path := watch_file()) is None:
            return dg.SensorResult(skip_reason=f"There is no {FILE_NAME}, so nothing is watched or spent.")
        watches = read_watch_lists(path)
        place, deadline = int(context.cursor or 0), time.monotonic() + _SECONDS_A_TICK
        requests, remarks = [], []
        for _ in watches:
            each, place = watches[place % len(watches)], (place + 1) % len(watches)
            # Dagster keeps the schedules that it loaded, so one that was written since then is kept from here.
            request, remark = _tick(
                flow, each, path, context.instance, results, deployment, _timing(each) not in schedules
            )
            requests += [request] if request else []
            remarks.append(remark)
            if time.monotonic() > deadline:
                break
        return dg.SensorResult(
            run_requests=requests, skip_reason=None if requests else "\n".join(remarks), cursor=str(place)
        )

    return watch


def watch_schedule(flow: Flow[Campaign], job: Job, loaded: WatchList) -> dg.ScheduleDefinition:
    @dg.schedule(
        name=f"watch_{loaded.name}",
        description="Runs the watch list whether or not a signal changed, since some changes have none.",
        cron_schedule=wake_times(str(loaded.schedule)),
        metadata={"schedule": loaded.schedule},
        execution_timezone=loaded.timezone,
        job=job,
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    def schedule(
        context: dg.ScheduleEvaluationContext, results: ResultsResource, deployment: DeploymentResource
    ) -> dg.RunRequest | dg.SkipReason:
        path = watch_file()
        for each in read_watch_lists(path) if path else ():
            if path and _timing(each) == _timing(loaded):
                request, remark = _tick(flow, each, path, context.instance, results, deployment, scheduled=True)
                return request or dg.SkipReason(remark)
        return dg.SkipReason("This schedule is no longer in the watch file. Reload the definitions to see today's.")

    return schedule


def _timing(watch: WatchList) -> tuple[str, str | None, str]:
    return watch.name, watch.schedule, watch.timezone


def _tick(
    flow: Flow[Campaign],
    watch: WatchList,
    path: Path,
    instance: dg.DagsterInstance,
    results: ResultsResource,
    deployment: DeploymentResource,
    scheduled: bool,
) -> tuple[dg.RunRequest | None, str]:
    from pipeline.watching.tick import Tick

    try:
        tick = deployment.use(
            lambda settings: Tick(watch, path.parent, results.store, settings, instance, datetime.now(UTC), flow)
        )
        request = deployment.use(lambda _: tick.run(scheduled=scheduled))
    except QmevalError as error:
        return None, f"{watch.name}: {error}"
    return request, f"{watch.name}: {' '.join(tick.remarks) or 'Nothing has changed.'}"
