"""Whether any statement that trials send scans one of qm's large tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

from benchmarks.bench import ROOT, Bench
from benchmarks.figure import Figure
from benchmarks.history import add_history
from benchmarks.process import require
from benchmarks.scans import Explained, explain_all
from qmeval.campaign.cases.loading import read_case
from qmeval.campaign.cases.revisions import planned_cases
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options, Surface
from qmeval.campaign.records.results import Results
from resources.planning import store_plan
from resources.qm.campaigns.runner import run_campaign
from resources.qm.direct import DirectConnection
from resources.settings import Settings, settings_from_file
from standin.deployment import embedded_deployment
from standin.postgres import Postgres, private_postgres


def queries(bench: Bench) -> Iterator[Figure]:
    rows = bench.scaled(500_000, at_least=5_000)
    with private_postgres() as postgres:
        explained = explain_trials(postgres, bench.work / "queries", rows, ("web", "slack"))
    for surface, statements in explained.items():
        scanned = sorted({table for each in statements for table in each.scanned})
        basis = (
            f"{len(statements)} statements on tables of {rows:,} rows, the slowest taking "
            f"{max(each.ms for each in statements):.1f} ms; scanned: {', '.join(scanned) or 'none'}"
        )
        yield Figure(f"queries of {surface} trials: large tables scanned", len(scanned), "tables", 0, basis)


def explain_trials(
    postgres: Postgres, folder: Path, rows: int, surfaces: Sequence[Surface]
) -> dict[Surface, list[Explained]]:
    """Runs every shipped case, then puts a long history behind the trials and runs their statements again."""
    with embedded_deployment(postgres=postgres) as deployment:
        settings = settings_from_file(deployment.env_file)
        sent = {surface: _statements(settings, Results(folder), surface) for surface in surfaces}
    add_history(deployment.database_url, rows)
    return {surface: explain_all(deployment.database_url, statements, rows) for surface, statements in sent.items()}


def _statements(settings: Settings, results: Results, surface: Surface) -> list[str]:
    """All that one campaign sends to the database, from its first check to its last sweep."""
    request = Request(
        models=("demo-careful",),
        cases=_shipped(surface),
        langs=("en",),
        surfaces=(surface,),
        repeats=1,
        options=Options(concurrency=8, recipient=settings.recipient),
    )
    campaign = results.campaign(surface)
    grades: list[Grade] = []
    with patch.object(DirectConnection, "run", autospec=True, side_effect=DirectConnection.run) as run:
        store_plan(campaign, request, settings, None)
        run_campaign(campaign, settings, "benchmark", on_trial=lambda progress: grades.append(progress.grade))
    idle = set(planned_cases(campaign)) - {grade.case for grade in grades if grade.verdict == "pass"}
    require(not idle, f"No trial of {', '.join(sorted(idle))} passed, so not all of its statements were seen.")
    return [statement for call in run.call_args_list for statement in call.args[1]]


def _shipped(surface: Surface) -> tuple[str, ...]:
    files = (read_case(path, ROOT / "results") for path in sorted(ROOT.glob("qmeval/campaign/cases/*/*.yaml")))
    return tuple(file.loaded.case.id for file in files if file.loaded and surface in file.loaded.case.surfaces)
