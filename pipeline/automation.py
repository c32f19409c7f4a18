"""A life cycle's jobs, and the sensor that keeps its folders up to date with the grader, the cases and the prices."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import dagster as dg

from assets.flow import Flow
from assets.graph import assets_of
from qmeval.errors import QmevalError
from qmeval.store import formats
from qmeval.store.code import forget_code
from qmeval.store.folder import Folder
from qmeval.store.lifecycle import F
from resources.results import ResultsResource

Job = Any
"""Dagster does not export the type of an asset job that is not yet resolved."""

# A long list of folders is gone through over several ticks. Dagster gives each 60 s, and it must not keep a core busy.
_FOLDERS_A_TICK = 200
_SECONDS_A_TICK = 20
_ATTEMPTS = 3
_CHANGE_TAG = "qmeval/change"
# Dagster never learns that a run was killed, so a run counts as alive while it or its folders keep changing.
_QUIET_S, _ABANDONED_S = 5 * 60, 2 * 3600
_ACTIVE = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]
_ENDED_BADLY = [dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]


def whole_job(flow: Flow[F], name: str, purpose: str, first: str = "plans") -> Job:
    description = f"{purpose} Add a partition to name it, and give `{flow.step(first)}` its config."
    return dg.define_asset_job(name, selection=assets_of(flow), description=description)


def regrade_job(flow: Flow[F], name: str) -> Job:
    names = [*(stage.name for stage in flow.cycle.stages), *flow.cycle.afterwards]
    description = "Works out again whatever is out of date, from the stored evidence. It sends no turn."
    return dg.define_asset_job(name, selection=list(map(flow.key, names)), description=description)


def regrade_sensor(flow: Flow[F], name: str, job: Job, *, every_s: int) -> dg.SensorDefinition:
    @dg.sensor(
        name=name,
        description="Adds a partition for each new result, and regrades it when its cases, prices or code change.",
        job=job,
        minimum_interval_seconds=every_s,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def sensor(context: dg.SensorEvaluationContext, results: ResultsResource) -> dg.SensorResult:
        # Our own hashes say what is stale: Dagster's cannot see case files, and stop at 100 partitions.
        # This process outlives an edit to the grader. The run that it starts is a new process, with the new code.
        forget_code()
        folders = flow.cycle.folders(results.store.path)
        known = set(context.instance.get_dynamic_partitions(str(flow.partitions.name)))
        new = [folder.id for folder in folders if folder.id not in known]
        due, next_place = _look(flow, folders, context)
        requests = _requests(flow, due, results, context.instance)
        return dg.SensorResult(
            run_requests=requests,
            skip_reason=None if requests else "Everything is up to date.",
            dynamic_partitions_requests=[flow.partitions.build_add_request(new)] if new else [],
            cursor=str(next_place),
        )

    return sensor


def _look(flow: Flow[F], folders: Sequence[F], context: dg.SensorEvaluationContext) -> tuple[dict[F, list[str]], int]:
    """The assets that each folder needs, and the place at which the next tick goes on."""
    deadline, due, next_place = time.monotonic() + _SECONDS_A_TICK, dict[F, list[str]](), 0
    # A folder looks stale between two steps of its own run. That run may end, or start, while the folder is read.
    busy = _under_way(folders, context.instance)
    first = int(context.cursor or 0)
    for place in range(first, len(folders)):
        folder = folders[place]
        try:
            if folder.id not in busy and flow.cycle.is_sealed(folder) and (names := flow.cycle.due(folder)):
                due[folder] = names
        except QmevalError as error:
            context.log.warning(f"{folder.id} cannot be regraded: {error}")
        if time.monotonic() > deadline or place + 1 - first == _FOLDERS_A_TICK:
            next_place = (place + 1) % len(folders)
            break
    busy = _under_way(folders, context.instance) if due else set()
    return {folder: names for folder, names in due.items() if folder.id not in busy}, next_place


def _requests(
    flow: Flow[F], due: Mapping[F, list[str]], results: ResultsResource, instance: dg.DagsterInstance
) -> list[dg.RunRequest]:
    """One run for them all. If that has failed, one each, so that a bad folder does not hold up the rest."""
    changes = {folder: _change(flow, folder, names) for folder, names in due.items()}

    def request(folders: Sequence[F], change: str, attempt: int) -> dg.RunRequest:
        along = [folder.id for folder in folders[1:]]
        config = results.model_dump() | {"along": along}
        return dg.RunRequest(
            run_key=f"{change}:{attempt}",
            partition_key=folders[0].id,
            asset_selection=[flow.key(name) for name in dict.fromkeys(name for each in folders for name in due[each])],
            run_config={"resources": {"results": {"config": config}}} if along else None,
            tags={_CHANGE_TAG: change},
        )

    together = f"{len(due)} together:{formats.digest(list(changes.values()))[:16]}"
    if len(due) > 1 and not instance.get_run_ids(dg.RunsFilter(tags={_CHANGE_TAG: together}), limit=1):
        return [request(list(due), together, 1)]
    # Dagster launches a key once. A run that was cut short gets a new key, but one that keeps failing does not.
    return [
        request([folder], change, min(_failures(change, instance) + 1, _ATTEMPTS)) for folder, change in changes.items()
    ]


def _change(flow: Flow[F], folder: F, names: list[str]) -> str:
    """Names what is stale. The manifest is in it so that an edit which is undone and made again is a new change."""
    if first := next((stage for stage in flow.cycle.stages if stage.name in names), None):
        state: object = [first.name, first.inputs(folder), folder.manifest(first.name)]
    else:
        state = max(path.stat().st_mtime_ns for path in folder.path.glob("*.json"))
    return ":".join([*flow.cycle.key_prefix, folder.id, formats.digest(state)[:16]])


def _failures(change: str, instance: dg.DagsterInstance) -> int:
    return instance.get_runs_count(dg.RunsFilter(tags={_CHANGE_TAG: change}, statuses=_ENDED_BADLY))


def _under_way(folders: Sequence[Folder], instance: dg.DagsterInstance) -> set[str]:
    """The folders that a run is at work on. An abandoned run is failed, or four of them would stop the queue."""
    by_id, busy = {folder.id: folder for folder in folders}, set[str]()
    for record in instance.get_run_records(dg.RunsFilter(statuses=_ACTIVE)):
        run = record.dagster_run
        along = run.run_config.get("resources", {}).get("results", {}).get("config", {}).get("along", [])  # type: ignore[attr-defined]
        if not (own := [by_id[name] for name in (run.tags.get("dagster/partition"), *along) if name in by_id]):
            continue
        quiet_s = time.time() - max(record.update_timestamp.timestamp(), *map(_last_written, own))
        if run.status == dg.DagsterRunStatus.QUEUED or quiet_s < _QUIET_S:
            busy.update(folder.id for folder in own)
        elif run.status == dg.DagsterRunStatus.STARTED and quiet_s > _ABANDONED_S:
            instance.report_run_failed(run, "It has written nothing for two hours, so its process is taken to be gone.")
    return busy


def _last_written(folder: Folder) -> float:
    with suppress(FileNotFoundError):  # A draft that has just been renamed.
        return max(path.stat().st_mtime for path in (folder.path, *folder.path.iterdir()))
    return time.time()
