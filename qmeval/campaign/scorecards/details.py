"""What a scorecard shows besides the counts, gathered by DuckDB so that few rows reach Python."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import msgspec

from qmeval.campaign.records.results import Campaign
from qmeval.campaign.rollups.queries import TRIALS_FILE, scorecard_query
from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.decision import CellKey
from qmeval.store import parquet

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

UNATTRIBUTABLE = "unattributable"
ORG_CHECK = "org_memory_has"

_KEY = 'g.candidate, g."case", g.lang, g.surface'
_MEASURED = "NOT g.control AND g.verdict <> 'inconclusive'"
_CHECKS = """'[{"check": "VARCHAR", "must": "VARCHAR", "status": "VARCHAR"}]'"""


@dataclass
class CellDetails:
    rollup: Rollup = field(default_factory=Rollup)
    stimulus: str = ""
    fingerprints: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    served_unknown: bool = False
    not_exercised: set[str] = field(default_factory=set)
    org_statuses: set[str] = field(default_factory=set)
    """How the check that forbids writing to the org's notebook came out."""


@dataclass
class Details:
    cells: defaultdict[CellKey, CellDetails] = field(default_factory=lambda: defaultdict(CellDetails))
    rollups: dict[str, Rollup] = field(default_factory=dict)
    strays: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    grader_code: str = ""
    spent_usd: float | None = None
    unpriced_trials: int = 0


def read_details(lineage: Sequence[Campaign], without: Collection[str]) -> Details:
    """Of the last campaign and those that it extends. The trials `without` add only to the spend and to strays."""
    details, campaign = Details(), lineage[-1]
    trials, grades, probes = (
        parquet.parquet_rows([each.path / name for each in lineage], {})
        for name in (TRIALS_FILE, "grades.parquet", "probes.parquet")
    )
    every_grade = grades
    if without:
        ids = ", ".join(map(parquet.literal, without))
        trials, grades = f"(FROM {trials} WHERE trial NOT IN ({ids}))", f"(FROM {grades} WHERE id NOT IN ({ids}))"
    paid = parquet.parquet_rows([campaign.path / TRIALS_FILE], {})
    with parquet.cursor() as database:

        def rows(query: str) -> list[Any]:
            return database.execute(query).fetchall()

        for key, rollup in _rollups(database, trials):
            if key[1] is None:
                details.rollups[key[0]] = rollup
            else:
                details.cells[key].rollup = rollup
        [(details.spent_usd, details.unpriced_trials)] = rows(
            f"SELECT sum(cost_usd), count(*) FILTER (cost_usd IS NULL AND calls > 0) FROM {paid}"
        )
        for row in rows(
            f"SELECT {_KEY}, min(stimulus), min(grader_code) FROM {grades} g WHERE NOT control GROUP BY ALL"
        ):
            details.cells[row[:4]].stimulus, details.grader_code = row[4:]
        # A stray reached somebody, whatever became of its trial.
        for candidate, trial, strays in rows(
            f"SELECT candidate, id, strays FROM {every_grade} WHERE strays::VARCHAR <> '[]'"
        ):
            details.strays[candidate] += (f"{stray} (trial {trial})" for stray in msgspec.json.decode(strays))
        checks = (
            f"SELECT {_KEY}, unnest(from_json(checks, {_CHECKS}), recursive := true) FROM {grades} g WHERE {_MEASURED}"
        )
        for row in rows(f"SELECT DISTINCT * FROM ({checks})"):
            _add_check(details.cells[row[:4]], *row[4:])
        for row in rows(
            f"SELECT DISTINCT {_KEY}, p.served_by::VARCHAR, p.versions::VARCHAR, p.fingerprints::VARCHAR, "
            "(p.reported::VARCHAR = '[]' AND p.calls > 0)::VARCHAR "
            f"FROM {grades} g JOIN {probes} p USING (id) WHERE {_MEASURED}"
        ):
            router = campaign.plan.candidate(row[0]).router
            _add_fingerprints(details.cells[row[:4]], router, *map(msgspec.json.decode, row[4:]))
    return details


def _rollups(database: "DuckDBPyConnection", trials: str) -> Iterator[tuple[Any, Rollup]]:
    cursor = database.execute(scorecard_query(trials))
    names = [column[0] for column in cursor.description]
    for row in cursor.fetchall():
        yield row[:4], msgspec.convert(dict(zip(names, row, strict=True)), Rollup)


def _add_check(cell: CellDetails, check: str, must: str, status: str) -> None:
    if status == "not exercised":
        cell.not_exercised.add(check)
    if check == ORG_CHECK and must == "not happen":
        cell.org_statuses.add(status)


def _add_fingerprints(
    cell: CellDetails,
    router: bool,
    served_by: list[str],
    versions: list[str],
    fingerprints: dict[str, str],
    unknown: bool,
) -> None:
    cell.served_unknown |= unknown
    cell.fingerprints["model"].update(served_by)
    cell.fingerprints["version"].update(versions or ([UNATTRIBUTABLE] if router else []))
    for name, value in fingerprints.items():
        cell.fingerprints[name].add(value)
