"""What each further small campaign costs, and how the commands and the sensor fare with a year's worth stored."""

import shutil
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import dagster as dg

from benchmarks.bench import Bench
from benchmarks.copies import describe, multiply
from benchmarks.figure import Figure
from benchmarks.process import Usage, require, typical
from benchmarks.rows.commands import QUERY
from benchmarks.rows.regrade import edited_suite
from pipeline.definitions import defs
from pipeline.instance import open_instance
from qmeval.campaign.outcome import read_outcome
from qmeval.campaign.records.results import Campaign, Results
from qmeval.report.files import write_report
from resources.results import ResultsResource

_ROUNDS = 3


def further(bench: Bench) -> Iterator[Figure]:
    folders = [_stored(bench, f"further-{count}", count) for count in (1, 12)]
    # The reminder is wanted later and earlier by turns, so that verdicts flip in every round.
    rounds = [[_regrade(bench, each, edited_suite(bench, minutes)) for each in folders] for minutes in (30, 20, 40)]
    one, twelve = map(typical, zip(*rounds, strict=True))
    basis = f"each holds {describe(bench.sample)}"
    yield Figure("regrade: CPU per further small campaign", (twelve.cpu_s - one.cpu_s) / 11, "s", 0.2, basis)
    yield Figure("regrade of twelve: CPU", twelve.cpu_s / one.cpu_s, "x one", 2, f"one: {one}; twelve: {twelve}")


def year(bench: Bench) -> Iterator[Figure]:
    count = bench.scaled(1_000, at_least=2)
    results = _stored(bench, "year", count)
    where, stored = ("--results", str(results.path)), f"{count:,} campaigns"
    timed = (("show", *where), ("sql", QUERY, *where))
    rounds = [[bench.inspect.run("--help"), *(bench.qmeval(*each) for each in timed)] for _ in range(_ROUNDS)]
    peer, *ours = map(typical, zip(*rounds, strict=True))
    for (name, *_), used in zip(timed, ours, strict=True):
        yield Figure(f"qmeval {name}, {stored}: time", used.wall_s / peer.wall_s, "x inspect --help", 0.6, str(used))

    used = _regrade(bench, results, edited_suite(bench))
    yield Figure(f"regrade of {stored}: CPU for each", used.cpu_s / count, "s", 0.3, str(used))
    yield Figure(f"the sensor's tick, {stored}: CPU", _tick_s(results), "s", 3, "the second, with nothing stale")
    shutil.rmtree(results.path)


def _stored(bench: Bench, name: str, count: int) -> Results:
    """Campaigns of the sample's size as `qmeval run` leaves them, each with a report that a regrade must renew."""
    results = Results(bench.work / name)
    campaigns = [results.campaign(f"copies-{number:04d}") for number in range(count)]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        list(pool.map(partial(_copy, bench.sample), campaigns))
    with open_instance(results):
        return results


def _copy(sample: Campaign, campaign: Campaign) -> None:
    multiply(sample, campaign, len(sample.plan.slots))
    write_report(read_outcome(campaign))


def _regrade(bench: Bench, results: Results, suite: Path) -> Usage:
    before = {campaign: campaign.version("scorecards") for campaign in results.campaigns()}
    used = bench.qmeval("regrade", "--all", "--suite", suite, "--results", results.path)
    missed = [campaign.id for campaign, version in before.items() if campaign.version("scorecards") == version]
    require(not missed, f"These were not regraded: {', '.join(missed)}\n{used.output}")
    return used


def _tick_s(results: Results) -> float:
    """In this process, since Dagster's daemon keeps one for its ticks. The first tick pays for its start."""
    sensor, resources = defs.resolve_sensor_def("regrade_stale"), {"results": ResultsResource(path=str(results.path))}
    with open_instance(results) as instance:
        for _ in range(2):
            with dg.build_sensor_context(instance=instance, resources=resources) as context:
                start = time.process_time()
                tick = sensor.evaluate_tick(context)
                used_s = time.process_time() - start
            require(not tick.run_requests, "The sensor found stale campaigns straight after a regrade.")
    return used_s
