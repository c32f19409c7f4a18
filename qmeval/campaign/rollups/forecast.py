"""What earlier campaigns say of a new one, from which `--cheapest-first` chooses its order."""

from qmeval.campaign.records.plan import Forecast, Plan
from qmeval.campaign.records.results import Results
from qmeval.campaign.records.sources import Sources
from qmeval.campaign.rollups.estimate import estimate
from qmeval.campaign.rollups.queries import TRIAL_COLUMNS, TRIALS_FILE
from qmeval.prices.price_list import PriceList
from qmeval.store import parquet


def forecast(plan: Plan, prices: PriceList, results: Results) -> Forecast:
    parts = estimate(plan, prices, results).candidates
    return Forecast(
        per_turn_usd={each.candidate: each.usd / each.turns for each in parts if each.usd is not None and each.turns},
        failed_by=_failed_by(results, {revision.id for revision in plan.cases}),
    )


def _failed_by(results: Results, cases: set[str]) -> dict[str, dict[str, int]]:
    trials = parquet.parquet_rows(Sources(results).derived("rollups", TRIALS_FILE), TRIAL_COLUMNS)
    with parquet.cursor() as database:
        rows = database.execute(
            f"SELECT case_id, lang, count(DISTINCT candidate) FROM {trials} "
            "WHERE counted AND verdict = 'fail' GROUP BY ALL ORDER BY ALL"
        ).fetchall()
    found: dict[str, dict[str, int]] = {}
    for case, lang, candidates in rows:
        if case in cases:
            found.setdefault(case, {})[lang] = candidates
    return found
