"""What a scorecard shows besides the counts, gathered by DuckDB so that few rows reach Python."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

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

# Grades and probes are both in the order of the traces.
_KINDS_OF_TRIAL = """
SELECT DISTINCT g.candidate, g."case", g.lang, g.surface,
       g.strays::VARCHAR <> '[]', NOT g.control AND {wanted}, g.verdict <> 'inconclusive', g.stimulus, g.grader_code,
       from_json(g.checks, '[{{"check": "VARCHAR", "must": "VARCHAR", "status": "VARCHAR"}}]'),
       p.served_by::VARCHAR, p.versions::VARCHAR, p.fingerprints::VARCHAR, p.reported::VARCHAR = '[]' AND p.calls > 0
FROM {grades} g POSITIONAL JOIN {probes} p
"""


class _KindOfTrial(NamedTuple):
    """What many trials of a cell have in common."""

    strayed: bool
    scored: bool
    measured: bool
    stimulus: str
    grader_code: str
    checks: list[dict[str, str]]
    served_by: str
    versions: str
    fingerprints: str
    """These three are JSON."""
    served_unknown: bool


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
    wanted = "true"
    if without:
        ids = ", ".join(map(parquet.literal, without))
        trials, wanted = f"(FROM {trials} WHERE trial NOT IN ({ids}))", f"g.id NOT IN ({ids})"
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
            f"SELECT sum(cost_usd), count(CASE WHEN cost_usd IS NULL AND calls > 0 THEN 1 END) FROM {paid}"
        )
        found = rows(_KINDS_OF_TRIAL.format(grades=grades, probes=probes, wanted=wanted))
        kinds = [(row[:4], _KindOfTrial(*row[4:])) for row in found]
        # A stray reached somebody, whatever became of its trial.
        if any(kind.strayed for _, kind in kinds):
            for name, trial, strays in rows(
                f"SELECT candidate, id, strays FROM {grades} WHERE strays::VARCHAR <> '[]'"
            ):
                details.strays[name] += (f"{stray} (trial {trial})" for stray in msgspec.json.decode(strays))
    for key, kind in kinds:
        if not kind.scored:
            continue
        cell = details.cells[key]
        cell.stimulus, details.grader_code = min(cell.stimulus or kind.stimulus, kind.stimulus), kind.grader_code
        if kind.measured:
            _add_checks(cell, kind)
            _add_fingerprints(cell, kind, campaign.plan.candidate(key[0]).router)
    return details


def _rollups(database: "DuckDBPyConnection", trials: str) -> Iterator[tuple[Any, Rollup]]:
    cursor = database.execute(scorecard_query(trials))
    names = [column[0] for column in cursor.description]
    for row in cursor.fetchall():
        yield row[:4], msgspec.convert(dict(zip(names, row, strict=True)), Rollup)


def _add_checks(cell: CellDetails, kind: _KindOfTrial) -> None:
    for each in kind.checks:
        if each["status"] == "not exercised":
            cell.not_exercised.add(each["check"])
        if each["check"] == ORG_CHECK and each["must"] == "not happen":
            cell.org_statuses.add(each["status"])


def _add_fingerprints(cell: CellDetails, kind: _KindOfTrial, router: bool) -> None:
    cell.served_unknown |= kind.served_unknown
    cell.fingerprints["model"].update(msgspec.json.decode(kind.served_by))
    cell.fingerprints["version"].update(msgspec.json.decode(kind.versions) or ([UNATTRIBUTABLE] if router else []))
    for name, value in msgspec.json.decode(kind.fingerprints).items():
        cell.fingerprints[name].add(value)
