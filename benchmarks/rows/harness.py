"""The CPU that `qmeval run` itself takes for a trial. The deployment's own is not in it."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.figure import Figure
from standin.deployment import embedded_deployment

_TRIALS_A_REPEAT = 8
"""Four core cases in two languages."""


def harness(bench: Bench) -> Iterator[Figure]:
    samples, peer = bench.inspect.samples, bench.inspect.evaluated
    with embedded_deployment() as deployment:
        options = f"--model demo-careful --repeats {samples // _TRIALS_A_REPEAT} --concurrency 8"
        campaign, used = bench.campaign("harness", deployment.env_file, options)
    trials = len(campaign.plan.slots)
    ours_ms, peer_ms = used.cpu_s / trials * 1000, peer.cpu_s / samples * 1000
    basis = f"{ours_ms:.1f} ms against {peer_ms:.1f} ms; {trials:,} trials: {used}; {samples:,} samples: {peer}"
    yield Figure("harness: CPU per trial", ours_ms / peer_ms, "x inspect eval", 1, basis)
