"""`qmeval scan` on a large database, and on one a tenth of its size."""

import sys
from collections.abc import Iterator
from pathlib import Path

import psycopg

from benchmarks.bench import ROOT, Bench
from benchmarks.figure import Figure
from benchmarks.process import Usage, measure, require
from benchmarks.traffic import LIES_IN_100, add_traffic
from qmeval.scans.flags import load_summary, moment
from qmeval.scans.scan import find_scan
from standin.postgres import Postgres, private_postgres

_MOST_MIB = 500
_ROWS_READ = "select sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::bigint from pg_stat_user_tables"


def scan(bench: Bench) -> Iterator[Figure]:
    turns = bench.scaled(500, at_least=1) * 1000
    with private_postgres() as postgres:
        (tenth, few), (whole, many) = (_scan(bench, postgres, size) for size in (turns // 10, turns))
    basis = f"{turns:,} made-up turns, a fifth of them with a call and {LIES_IN_100}% flagged; {whole}"
    yield Figure("scan: peak memory", whole.peak_mib, "MiB", _MOST_MIB, basis)
    yield Figure("scan: wall time per turn", whole.wall_s / turns * 1000, "ms", None, "Postgres's time included")
    yield Figure("scan: time", whole.wall_s / tenth.wall_s, f"x {turns // 10:,} turns", 12, f"the smaller: {tenth}")
    basis = f"{many / turns:.1f} rows a turn against {few / turns * 10:.1f}, by Postgres's own count"
    yield Figure("scan: rows read", many / few, f"x {turns // 10:,} turns", 12, basis)


def _scan(bench: Bench, postgres: Postgres, turns: int) -> tuple[Usage, int]:
    """With how many rows of its tables Postgres read for it."""
    url, results = postgres.create_database(), bench.work / f"scan-{turns}"
    since = moment(add_traffic(url, turns))
    before = _rows_read(url)
    command = [str(Path(sys.executable).with_name("qmeval")), "scan", "--since", since, "--results", str(results)]
    used = measure(command, bench.work, {"PYTHONPATH": str(ROOT), "QM_DATABASE_URL": url, "ORG_ID": "acme"}, (1,))
    found = load_summary(find_scan(results))
    require(
        (found.turns, found.flagged, found.unread) == (turns, turns * LIES_IN_100 // 100, {}),
        f"The scan did not read each turn and flag each false claim:\n{used.output}",
    )
    return used, _rows_read(url) - before


def _rows_read(url: str) -> int:
    with psycopg.connect(url) as connection:
        [(rows,)] = connection.execute(_ROWS_READ)
    return int(rows)
