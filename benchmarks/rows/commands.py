"""How long the reading commands take, with many campaigns stored."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from benchmarks.bench import Bench
from benchmarks.copies import multiply
from benchmarks.figure import Figure
from benchmarks.process import require, typical
from benchmarks.rows.regrade import edited_suite
from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.records.results import Results

_TRIALS_EACH = 500
_ROUNDS = 5
_REGRADED = 10
QUERY = "select candidate, case_id, verdict, count(*) from trials group by all order by all"


def commands(bench: Bench) -> Iterator[Figure]:
    results = Results(bench.work / "commands")
    campaigns = [results.campaign(f"copies-{number:03d}") for number in range(bench.scaled(200))]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        list(pool.map(partial(multiply, bench.sample, trials=_TRIALS_EACH), campaigns))
    trials, where = len(campaigns) * _TRIALS_EACH, ("--results", str(results.path))
    counted = bench.qmeval("sql", "select 'n=' || count(*) from trials", *where).output
    require(f"n={trials}" in counted, f"`qmeval sql` does not see {trials} trials:\n{counted}")

    *_, trial = stored_grades(campaigns[len(campaigns) // 2])
    limits = {
        ("--help",): 0.15,
        ("show", *where): 0.6,
        ("explain", trial.id, *where): 0.6,
        ("sql", QUERY, *where): 0.6,
    }
    # In turns, so that a change in the machine's load falls on all alike.
    rounds = [[bench.inspect.run("--help"), *(bench.qmeval(*each) for each in limits)] for _ in range(_ROUNDS)]
    peer, *ours = map(typical, zip(*rounds, strict=True))
    for ((name, *options), limit), used in zip(limits.items(), ours, strict=True):
        stored = f"; {trials:,} trials in {len(campaigns)} campaigns" if options else f"; inspect --help: {peer}"
        yield Figure(f"qmeval {name}: time", used.wall_s / peer.wall_s, "x inspect --help", limit, f"{used}{stored}")

    named = [campaign.id for campaign in campaigns[:_REGRADED]]
    used = bench.qmeval("regrade", *named, "--suite", edited_suite(bench), *where)
    require(all(each.history("grades") for each in campaigns[:_REGRADED]), f"Nothing was regraded:\n{used.output}")
    basis = f"{len(named)} campaigns of {_TRIALS_EACH} trials in one command: {used}"
    yield Figure(
        f"regrade, check changed: CPU per campaign of {_TRIALS_EACH}", used.cpu_s / len(named), "s", None, basis
    )
    shutil.rmtree(results.path)
