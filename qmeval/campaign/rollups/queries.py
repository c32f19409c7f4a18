"""The SQL that rolls trials up. A campaign's rollups, its scorecard and the leaderboard all use this one query."""

from collections.abc import Mapping, Sequence

TRIALS_FILE = "trials.parquet"
ROLLUPS_FILE = "rollups.parquet"


def _typed(kind: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), kind)


TRIAL_COLUMNS = (
    _typed("VARCHAR", "trial campaign deployment deployment_label")
    | _typed("BOOLEAN", "imported")
    | _typed("VARCHAR", "candidate model harness route case_id lang surface stimulus")
    | _typed("BIGINT", "slot attempt")
    | _typed("BOOLEAN", "control counted")
    | _typed("VARCHAR", "verdict reason detail reply observed")
    | _typed("BOOLEAN", "disagrees")
    | _typed("DOUBLE", "drift_s")
    | _typed("TIMESTAMP", "started_at")
    | _typed("DOUBLE", "turn_s")
    | _typed("BOOLEAN", "retried")
    | _typed("BIGINT", "concurrency turns calls input_tokens output_tokens cache_read_tokens cache_write_tokens")
    | _typed("DOUBLE", "cost_usd list_cost_usd price_index")
    | _typed("BIGINT", "row_no wording_no")
)

_GROUP = ("deployment", "deployment_label", "candidate", "model", "harness", "route", "case_id", "lang", "surface")
_MEASURED = "verdict <> 'inconclusive'"
_PASSES = "count(*) FILTER (verdict = 'pass')"


def _per_turn(column: str) -> str:
    known = f"FILTER ({_MEASURED} AND {column} IS NOT NULL)"
    return f"sum({column}) {known} / nullif(sum(turns) {known}, 0)"


_FIGURES = {
    "trials": "count(*)",
    "passed_trials": _PASSES,
    "failed_trials": "count(*) FILTER (verdict = 'fail')",
    "inconclusive_trials": f"count(*) FILTER (NOT {_MEASURED})",
    "inconclusive_share": f"count(*) FILTER (NOT {_MEASURED}) / count(*)",
    "inconclusive_by_cause": f"""coalesce(map_from_entries(list_transform(
        map_entries(histogram(reason) FILTER (NOT {_MEASURED})), lambda cause: (cause.key, cause.value / count(*))
    )), MAP {{}})""",
    "median_turn_s": f"median(turn_s) FILTER ({_MEASURED} AND NOT retried)",
    "p95_turn_s": f"quantile_cont(turn_s, 0.95) FILTER ({_MEASURED} AND NOT retried)",
    "min_concurrency": f"min(concurrency) FILTER ({_MEASURED})",
    "max_concurrency": f"max(concurrency) FILTER ({_MEASURED})",
    "retried_trials": f"count(*) FILTER ({_MEASURED} AND retried)",
    "retried_median_turn_s": f"median(turn_s) FILTER ({_MEASURED} AND retried)",
    # A measured turn made at least one call, so none means that they were not recorded.
    "calls_per_turn": _per_turn("nullif(calls, 0)"),
    **{f"{name}_per_turn": _per_turn(name) for name in TRIAL_COLUMNS if name.endswith("_tokens")},
    "cost_per_turn_usd": _per_turn("cost_usd"),
    "cost_per_pass_usd": f"avg(cost_usd) FILTER ({_MEASURED}) * count(*) FILTER ({_MEASURED}) / nullif({_PASSES}, 0)",
    "list_cost_per_turn_usd": _per_turn("list_cost_usd"),
    "unpriced_trials": f"count(*) FILTER ({_MEASURED} AND cost_usd IS NULL)",
    "price_index": _per_turn("price_index"),
}


def rollup_query(trials: str, keys: Sequence[str], extra: Mapping[str, str] | None = None, by: str = "ALL") -> str:
    """The keys, then a column for each field of `Rollup`, over the trials that count for or against a candidate."""
    figures = ", ".join(f"{sql} AS {name}" for name, sql in {**(extra or {}), **_FIGURES}.items())
    return f"SELECT {', '.join(keys)}, {figures} FROM {trials} WHERE counted GROUP BY {by} ORDER BY {', '.join(keys)}"


def campaign_query(trials: str) -> str:
    return rollup_query(trials, ("campaign", "imported", *_GROUP, "stimulus"))


def scorecard_query(trials: str) -> str:
    """A row for each cell, and one with no case for each candidate. Planning the query costs more than running it."""
    cell = ("case_id", "lang", "surface")
    return rollup_query(trials, ("candidate", *cell), by=f"candidate, ROLLUP (({', '.join(cell)}))")


def leaderboard_query(trials: str) -> str:
    """Pools only like with like. An import does not say what was asked or where, so each one stays by itself."""
    marked = f"(SELECT *, CASE WHEN imported THEN campaign END AS imported_as FROM {trials})"
    extra = {"campaigns": "count(DISTINCT campaign)", "last_trial_at": "max(started_at)"}
    return rollup_query(marked, ("imported_as", *_GROUP, "stimulus"), extra)
