"""`qmeval regrade` after a check changed, and after the probes' code changed."""

import compileall
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.bench import ROOT, Bench
from benchmarks.copies import describe, multiply
from benchmarks.figure import Figure
from benchmarks.process import Usage, require, typical
from pipeline.instance import open_instance
from qmeval.campaign.records.results import Campaign, Results

_MOST_MIB = 500
_BELOW_PROBES = ("grades", "rollups", "scorecards")
_ROUNDS = 3


class _Round(NamedTuple):
    used: Usage
    peer_s: float


def regrade(bench: Bench) -> Iterator[Figure]:
    trials = bench.scaled(100_000, at_least=100)
    small, large = (Results(bench.work / f"regrade-{size}").campaign("copies") for size in ("small", "large"))
    for campaign, size in ((small, trials // 10), (large, trials)):
        multiply(bench.sample, campaign, size)
        with open_instance(Results(campaign.results_path)):
            pass  # A folder that holds a campaign has its Dagster instance already.
    suite = edited_suite(bench)
    tenth = _regrade(bench, small, _BELOW_PROBES, "--suite", suite)
    peer_s = [bench.inspect.score_s()]

    def beside_the_peer(used: Usage) -> _Round:
        """A machine's speed drifts, so each regrade is set against the peer's runs just before and just after it."""
        peer_s.append(bench.inspect.score_s())
        return _Round(used, fmean(peer_s[-2:]))

    def figures(cause: str, graded: int, rounds: list[_Round], at_most: float) -> Iterator[Figure]:
        ratio = median(used.cpu_s / trials / peer for used, peer in rounds)
        times = ", ".join(f"{used.cpu_s / trials * 1000:.3f} ms against {peer * 1000:.2f}" for used, peer in rounds)
        used = typical([each.used for each in rounds])
        basis = f"{times}, with {graded:,} graded again; {used}"
        yield Figure(f"regrade, {cause}: CPU per trace", ratio, "x inspect score", at_most, basis)
        basis = f"one campaign of {trials:,} {describe(bench.sample)}"
        yield Figure(f"regrade, {cause}: peak memory", used.peak_mib, "MiB", _MOST_MIB, basis)

    whole = beside_the_peer(_regrade(bench, large, _BELOW_PROBES, "--suite", suite))
    yield from figures("check changed", sum(slot.case == "schedule" for slot in large.plan.slots), [whole], 1 / 50)
    growth = whole.used.wall_s / tenth.wall_s
    yield Figure("regrade, check changed: time", growth, f"x {trials // 10:,} traces", 12, f"the smaller: {tenth}")
    codes = [_edited_probes(bench, number) for number in range(_ROUNDS)]
    raw = [beside_the_peer(_regrade(bench, large, ("probes", *_BELOW_PROBES), code=code)) for code in codes]
    yield from figures("probe code changed", trials, raw, 1 / 20)
    shutil.rmtree(large.results_path)


def edited_suite(bench: Bench, minutes: int = 30) -> Path:
    """The `schedule` case with its reminder expected at this time. Any but 20 minutes flips each of its passes."""
    shipped = (ROOT / "qmeval/campaign/cases/core/schedule.yaml").read_text(encoding="utf-8")
    path = bench.work / "schedule.yaml"
    path.write_text(shipped.replace("fires_in: 20m", f"fires_in: {minutes}m"), encoding="utf-8")
    return path


def _edited_probes(bench: Bench, number: int) -> Path:
    """A copy of the core package in which one probe's file differs."""
    package = shutil.copytree(ROOT / "qmeval", bench.work / f"edited-{number}/qmeval")
    with (package / "campaign/probes/state/crons.py").open("a") as file:
        file.write(f"# Edit {number}.\n")
    compileall.compile_dir(package, quiet=1)
    return package.parent


def _regrade(
    bench: Bench, campaign: Campaign, stages: tuple[str, ...], *options: str | Path, code: Path = ROOT
) -> Usage:
    before = {stage: campaign.version(stage) for stage in ("probes", *_BELOW_PROBES)}
    used = bench.qmeval("regrade", "--results", campaign.results_path, *options, code=code)
    remade = tuple(stage for stage, version in before.items() if campaign.version(stage) != version)
    require(remade == stages, f"The regrade made {remade} again, and not {stages}:\n{used.output}")
    return used
