"""Whether the harness keeps all of its lanes busy while a slow model answers."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import datetime

from benchmarks.bench import Bench
from benchmarks.figure import Figure

_LANES = 16


def schedule(bench: Bench) -> Iterator[Figure]:
    options = f"--model demo-slow --case schedule --case memory --repeats {bench.scaled(24, at_least=8)}"
    with bench.deployment() as env_file:
        campaign, used = bench.campaign("schedule", env_file, f"{options} --concurrency {_LANES}")
    traces = sorted(campaign.traces, key=lambda trace: trace.slot.id)
    runs = ([turn.run for turn in trace.turns if turn.run] for trace in traces)
    ideal = ideal_s((sum(run["finished_at"] - run["started_at"] for run in each) / 1000 for each in runs), _LANES)
    sealed_at = datetime.fromisoformat(campaign.traces.read_seal().sealed_at).timestamp()
    taken = sealed_at - min(trace.started_at for trace in traces) / 1000
    basis = f"{taken:.2f} s against {ideal:.2f} s on {campaign.plan.deployment.name}; whole process: {used}"
    yield Figure(f"{len(traces)} slow trials, {_LANES} at a time", taken / ideal, "x ideal schedule", 1.15, basis)


def ideal_s(turn_times: Iterable[float], lanes: int) -> float:
    """When the last turn ends, if each starts the moment that a lane is free and nothing else takes any time."""
    free_at = [0.0] * lanes
    for length in turn_times:
        heapq.heapreplace(free_at, free_at[0] + length)
    return max(free_at)
