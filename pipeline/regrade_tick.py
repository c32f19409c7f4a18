"""One tick of a sensor that looks for stale folders."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import dagster as dg

from qmeval.errors import QmevalError
from qmeval.store.code import forget_code
from qmeval.store.folder import Folder

F = TypeVar("F", bound=Folder)

# Dagster gives a tick 60 s. A long list of folders is gone through over several ticks.
_SECONDS_A_TICK = 20
_ATTEMPTS = 3
_CHANGE_TAG = "qmeval/change"
# Dagster never learns that a run was killed, so a run counts as alive while it or its folder keeps changing.
_QUIET_S, _ABANDONED_S = 5 * 60, 2 * 3600
_ACTIVE = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]


def regrade_tick(
    context: dg.SensorEvaluationContext,
    folders: Sequence[F],
    partitions: dg.DynamicPartitionsDefinition,
    request_for: Callable[[F], dg.RunRequest | None],
) -> dg.SensorResult:
    """Registers the new folders as partitions, and asks for a run where one is needed."""
    # This process outlives an edit to the grader. The run that it starts is a new process, with the new code.
    forget_code()
    known = set(context.instance.get_dynamic_partitions(str(partitions.name)))
    new = [folder.id for folder in folders if folder.id not in known]
    deadline = time.monotonic() + _SECONDS_A_TICK
    requests, next_place = [], 0
    # A folder looks stale between two steps of its own run. That run may end, or start, while the folder is read.
    busy = _under_way(folders, context.instance)
    for place in range(int(context.cursor or 0), len(folders)):
        try:
            request = None if folders[place].id in busy else request_for(folders[place])
            if request and not _under_way([folders[place]], context.instance):
                requests.append(_numbered(request, context.instance))
        except QmevalError as error:
            context.log.warning(f"{folders[place].id} cannot be regraded: {error}")
        if time.monotonic() > deadline:
            next_place = place + 1
            break
    return dg.SensorResult(
        run_requests=requests,
        skip_reason=None if requests else "Nothing is stale.",
        dynamic_partitions_requests=[partitions.build_add_request(new)] if new else [],
        cursor=str(next_place),
    )


def _under_way(folders: Sequence[Folder], instance: dg.DagsterInstance) -> set[str]:
    """The folders that a run is at work on. An abandoned run is failed, or four of them would stop the queue."""
    by_id, busy = {folder.id: folder for folder in folders}, set[str]()
    for record in instance.get_run_records(dg.RunsFilter(statuses=_ACTIVE)):
        run = record.dagster_run
        if (folder := by_id.get(run.tags.get("dagster/partition", ""))) is None:
            continue
        quiet_s = time.time() - max(record.update_timestamp.timestamp(), _last_written(folder))
        if run.status == dg.DagsterRunStatus.QUEUED or quiet_s < _QUIET_S:
            busy.add(folder.id)
        elif run.status == dg.DagsterRunStatus.STARTED and quiet_s > _ABANDONED_S:
            instance.report_run_failed(run, "It has written nothing for two hours, so its process is taken to be gone.")
    return busy


def _last_written(folder: Folder) -> float:
    with suppress(FileNotFoundError):  # A draft that has just been renamed.
        return max(path.stat().st_mtime for path in (folder.path, *folder.path.iterdir()))
    return time.time()


def _numbered(request: dg.RunRequest, instance: dg.DagsterInstance) -> dg.RunRequest:
    """Dagster launches a key once. A run that was cut short gets a new key, but one that keeps failing does not."""
    tags = {_CHANGE_TAG: str(request.run_key)}
    ended = [dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]
    attempt = min(len(instance.get_runs(dg.RunsFilter(tags=tags, statuses=ended))) + 1, _ATTEMPTS)
    return dg.RunRequest(
        run_key=f"{request.run_key}:{attempt}",
        partition_key=request.partition_key,
        asset_selection=request.asset_selection,
        tags=tags,
    )
