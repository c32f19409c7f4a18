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
_TOKENS = [name for name in TRIAL_COLUMNS if name.endswith("_tokens")]

# Each is a value where a condition holds, and otherwise NULL, which aggregates pass over. FILTER would say the same,
# but it takes DuckDB longer to set up than a small campaign takes to grade.
_PARTS = {
    "passed": ("1", "verdict = 'pass'"),
    "failed": ("1", "verdict = 'fail'"),
    "unmeasured": ("1", f"NOT {_MEASURED}"),
    "cause": ("reason", f"NOT {_MEASURED}"),
    "measured": ("1", _MEASURED),
    "measured_again": ("1", f"{_MEASURED} AND retried"),
    "first_try_s": ("turn_s", f"{_MEASURED} AND NOT retried"),
    "retried_s": ("turn_s", f"{_MEASURED} AND retried"),
    # A measured turn made at least one call, so none means that they were not recorded.
    "measured_calls": ("calls", f"{_MEASURED} AND calls <> 0"),
    **{
        f"measured_{name}": (name, _MEASURED)
        for name in ("concurrency", *_TOKENS, "cost_usd", "list_cost_usd", "price_index")
    },
}


def _per_turn(name: str) -> str:
    return f"sum(measured_{name}) / nullif(sum(CASE WHEN measured_{name} IS NOT NULL THEN turns END), 0)"


_FIGURES = {
    "trials": "count(*)",
    "passed_trials": "count(passed)",
    "failed_trials": "count(failed)",
    "inconclusive_trials": "count(unmeasured)",
    "inconclusive_share": "count(unmeasured) / count(*)",
    # The aggregate `histogram` takes as long to set up as all the other figures together.
    "inconclusive_by_cause": """coalesce(map_from_entries(list_transform(
        map_entries(list_histogram(list(cause))), lambda entry: (entry.key, entry.value / count(*))
    )), MAP {})""",
    "median_turn_s": "median(first_try_s)",
    "p95_turn_s": "quantile_cont(first_try_s, 0.95)",
    "min_concurrency": "min(measured_concurrency)",
    "max_concurrency": "max(measured_concurrency)",
    "retried_trials": "count(measured_again)",
    "retried_median_turn_s": "median(retried_s)",
    **{f"{name}_per_turn": _per_turn(name) for name in ("calls", *_TOKENS)},
    "cost_per_turn_usd": _per_turn("cost_usd"),
    "cost_per_pass_usd": "avg(measured_cost_usd) * count(measured) / nullif(count(passed), 0)",
    "list_cost_per_turn_usd": _per_turn("list_cost_usd"),
    "unpriced_trials": "count(measured) - count(measured_cost_usd)",
    "price_index": _per_turn("price_index"),
}


def rollup_query(trials: str, keys: Sequence[str], extra: Mapping[str, str] | None = None, by: str = "ALL") -> str:
    """The keys, then a column for each field of `Rollup`, over the trials that count for or against a candidate."""
    parts = ", ".join(f"CASE WHEN {where} THEN {value} END AS {name}" for name, (value, where) in _PARTS.items())
    figures = ", ".join(f"{sql} AS {name}" for name, sql in {**(extra or {}), **_FIGURES}.items())
    counted = f"(SELECT *, {parts} FROM {trials} WHERE counted)"
    return f"SELECT {', '.join(keys)}, {figures} FROM {counted} GROUP BY {by} ORDER BY {', '.join(keys)}"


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
