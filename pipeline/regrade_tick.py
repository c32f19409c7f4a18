"""One tick of a sensor that looks for stale folders."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import TypeVar

import dagster as dg

from qmeval.errors import QmevalError
from qmeval.store.code import code_hash
from qmeval.store.folder import Folder

F = TypeVar("F", bound=Folder)

# Dagster gives a tick 60 s. A long list of folders is gone through over several ticks.
_SECONDS_A_TICK = 20
_ATTEMPTS = 3
_CHANGE_TAG = "qmeval/change"


def regrade_tick(
    context: dg.SensorEvaluationContext,
    folders: Sequence[F],
    partitions: dg.DynamicPartitionsDefinition,
    request_for: Callable[[F], dg.RunRequest | None],
) -> dg.SensorResult:
    """Registers the new folders as partitions, and asks for a run where one is needed."""
    # This process outlives an edit to the grader. The run that it starts is a new process, with the new code.
    code_hash.cache_clear()
    known = set(context.instance.get_dynamic_partitions(str(partitions.name)))
    new = [folder.id for folder in folders if folder.id not in known]
    deadline = time.monotonic() + _SECONDS_A_TICK
    requests, next_place = [], 0
    for place in range(int(context.cursor or 0), len(folders)):
        try:
            if (request := request_for(folders[place])) and not _under_way(folders[place], context.instance):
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


def _under_way(folder: Folder, instance: dg.DagsterInstance) -> bool:
    """A folder looks stale between two steps of its own run. A killed run stays "started", so only new ones count."""
    status = dg.DagsterRunStatus
    recent = dg.RunsFilter(
        tags={"dagster/partition": folder.id},
        statuses=[status.QUEUED, status.STARTING, status.STARTED],
        updated_after=datetime.now(UTC) - timedelta(minutes=5),
    )
    return bool(instance.get_runs(recent, limit=1))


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
