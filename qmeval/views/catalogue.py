"""Every view. Users script against these names and columns, so none is ever removed or renamed."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from qmeval.campaign.judgements.reading import FILE as JUDGEMENTS_FILE
from qmeval.campaign.judgements.reading import Judgement
from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.sources import Sources
from qmeval.campaign.rollups.queries import ROLLUPS_FILE, TRIAL_COLUMNS, TRIALS_FILE, campaign_query, leaderboard_query
from qmeval.scans.flags import FLAGS, FLAGS_FILE, MODELS_FILE, SCAN_FILE, Flag, ModelRate, Summary
from qmeval.scans.scan import scan_folders
from qmeval.store import formats, parquet
from qmeval.store.parquet import json_rows, literal, no_rows, parquet_rows
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.run import versus_folders
from qmeval.versus.scorecard import CaseRow, QuestionRow
from qmeval.views.conversations import tool_calls, turns


@dataclass(frozen=True)
class View:
    name: str
    select: Callable[[Sources], str]
    """Its query. With no files to read it must still give its columns."""


_COLUMNS = {
    "campaign": "VARCHAR",
    "created_at": "TIMESTAMP",
    "deployment": "VARCHAR",
    "deployment_label": "VARCHAR",
    "started_by": "VARCHAR",
    "slots": "BIGINT",
    "sealed": "BOOLEAN",
}


class _Outline(msgspec.Struct, frozen=True, kw_only=True):
    created_at: str
    deployment: Deployment
    trigger: Trigger = Trigger()
    slots: list[msgspec.Raw]


def campaigns(sources: Sources) -> str:
    return " UNION ALL ".join([f"FROM {no_rows(_COLUMNS)}", *_values(sources.each(sources.campaigns, _row))])


def _values(rows: list[str]) -> list[str]:
    return [f"FROM (VALUES {', '.join(rows)})"] if rows else []


def _row(campaign: Campaign) -> str:
    plan = campaign.read_plan(_Outline)
    name, label = plan.deployment.name, plan.deployment.label
    values = (campaign.id, plan.created_at, name, label, plan.trigger.kind, len(plan.slots), campaign.traces.sealed)
    typed = (f"{literal(str(value))}::{kind}" for value, kind in zip(values, _COLUMNS.values(), strict=True))
    return f"({', '.join(typed)})"


def _view(name: str, stage: str, file: str, row: type[msgspec.Struct]) -> View:
    def select(sources: Sources) -> str:
        paths = sources.derived(stage, file, sources.once(versus_folders(sources.results)))
        return f"SELECT * FROM {parquet_rows(paths, parquet.columns(row))}"

    return View(name, select)


VERSUS_VIEWS = (
    _view("versus_grades", "grades", "grades.parquet", AnswerGrade),
    _view("versus_cases", "scorecards", "cases.parquet", CaseRow),
    _view("versus_scorecards", "scorecards", "scorecards.parquet", QuestionRow),
)


def _scan_view(name: str, file: str, row: type[msgspec.Struct], **times: str) -> View:
    """`times` gives the name in the view of each field that is a time."""

    def select(sources: Sources) -> str:
        paths = sources.derived(FLAGS.name, file, sources.once(scan_folders(sources.results.path)))
        columns = parquet.columns(row)
        shown = (f'"{each}"::TIMESTAMP AS {times[each]}' if each in times else each for each in columns)
        return f"SELECT {', '.join(shown)} FROM {parquet.parquet_rows_of_any_age(paths, columns)}"

    return View(name, select)


SCAN_VIEWS = (
    _scan_view("scans", SCAN_FILE, Summary, created_at="created_at", since="since", until="until"),
    _scan_view("scan_models", MODELS_FILE, ModelRate),
    _scan_view("flags", FLAGS_FILE, Flag, at="asked_at"),
)


_GRADE = {"id": "VARCHAR", "campaign": "VARCHAR", "candidate": "VARCHAR", "case": "VARCHAR", "lang": "VARCHAR"}
_RULING = {"control": "BOOLEAN", "verdict": "VARCHAR", "checks": "JSON"}
_CHECKS = formats.encode([dict.fromkeys(("check", "must", "status", "expected", "observed"), "VARCHAR")]).decode()
_SCORE = """STRUCT(
    candidate STRUCT(name VARCHAR), decision VARCHAR, reason VARCHAR, notes VARCHAR[], scripted BOOLEAN,
    tally STRUCT(slots BIGINT, measured BIGINT, passed BIGINT, failed BIGINT, "interval" DOUBLE[]),
    "rollup" STRUCT(median_turn_s DOUBLE, p95_turn_s DOUBLE, max_concurrency BIGINT, cost_per_turn_usd DOUBLE,
        cost_per_pass_usd DOUBLE, price_index DOUBLE)
)[]"""


def _trial_rows(sources: Sources) -> str:
    """A stated schema gives NULL in a column that an earlier release did not write, without opening each file first.

    It will not do for the other views, since DuckDB 1.3 cannot state a JSON column.
    """
    if not (paths := sources.derived("rollups", TRIALS_FILE)):
        return no_rows(TRIAL_COLUMNS)
    columns = (f"'{it}': {{name: '{it}', type: '{kind}', default_value: NULL}}" for it, kind in TRIAL_COLUMNS.items())
    return f"read_parquet({parquet.file_list(paths)}, hive_partitioning = false, schema = MAP {{{', '.join(columns)}}})"


def _checks(sources: Sources) -> str:
    grades = parquet_rows(sources.derived("grades", "grades.parquet"), _GRADE | _RULING)
    return f"""SELECT id AS trial, campaign, candidate, "case" AS case_id, lang, control, verdict,
        c."check" AS check_name, c.must, c.status, c.expected, c.observed
        FROM (SELECT *, unnest(from_json(checks, {parquet.literal(_CHECKS)})) AS c FROM {grades})"""


def _judgements(sources: Sources) -> str:
    judged = [each for each in sources.campaigns if (made := each.manifest("judgements")) and made.files]
    return f"FROM {parquet_rows(sources.derived('judgements', JUDGEMENTS_FILE, judged), parquet.columns(Judgement))}"


def _rollups(sources: Sources) -> str:
    files = sources.derived("rollups", ROLLUPS_FILE)
    return f"FROM {parquet_rows(files, {})}" if files else campaign_query(no_rows(TRIAL_COLUMNS))


def _scorecards(sources: Sources) -> str:
    columns = {"deployment": "VARCHAR", "label": "VARCHAR", "recommendation": "STRUCT(candidate VARCHAR)"}
    columns["judging"] = "STRUCT(spent_usd DOUBLE)"
    files = sources.derived("scorecards", "scorecard.json")
    cards = json_rows(files, columns | {"candidates": _SCORE}, "format = 'unstructured'")
    return f"""SELECT campaign, deployment, label AS deployment_label, s.candidate.name AS candidate, s.scripted,
        s.decision, s.reason, s.notes, recommendation.candidate IS NOT DISTINCT FROM s.candidate.name AS recommended,
        s.tally.slots, s.tally.measured, s.tally.passed, s.tally.failed,
        s.tally."interval"[1] AS interval_low, s.tally."interval"[2] AS interval_high,
        unnest(s."rollup"), judging.spent_usd AS judge_spent_usd
        FROM (SELECT *, unnest(candidates) AS s FROM {cards})"""


def _lines(sources: Sources, name: str, columns: dict[str, str]) -> str:
    def file(campaign: Campaign) -> Campaign | None:
        formats.stated(campaign.path / name)
        if name in campaign.LOGS:
            campaign.require_unedited(name)
        return campaign if (campaign.path / name).exists() else None

    paths = [campaign.path / name for campaign in sources.each(sources.campaigns, file)]
    # The last line of a file that is being written may be torn. It reads as a row of nulls.
    return json_rows(paths, columns, "format = 'newline_delimited', ignore_errors = true")


def _traces(sources: Sources) -> str:
    slot = 'STRUCT(id BIGINT, candidate VARCHAR, "case" VARCHAR, lang VARCHAR, surface VARCHAR, control BOOLEAN)'
    raw = dict.fromkeys(("turns", "planted", "before", "after", "observations", "fault"), "JSON")
    columns = {"id": "VARCHAR", "deployment": "VARCHAR", "slot": slot, "attempt": "BIGINT", "started_at": "BIGINT"}
    return f"""SELECT id AS trial, campaign, deployment, t.slot.candidate, t.slot."case" AS case_id, t.slot.lang,
        t.slot.surface, t.slot.id AS slot, attempt, t.slot.control, epoch_ms(started_at) AS started_at, turns, planted,
        "before" AS rows_before, "after" AS rows_after, observations, fault
        FROM {_lines(sources, "traces.jsonl", columns | raw)} t WHERE id IS NOT NULL"""


def _reviews(sources: Sources) -> str:
    columns = dict.fromkeys(("trial", "note", "by", "at", "overrule"), "VARCHAR")
    return f"""SELECT trial, campaign, note, "by" AS reviewed_by, "at"::TIMESTAMP AS reviewed_at, overrule
        FROM {_lines(sources, "reviews.jsonl", columns)} WHERE trial IS NOT NULL"""


VIEWS: tuple[View, ...] = (
    View("campaigns", campaigns),
    View("traces", _traces),
    View("trials", lambda sources: f"FROM {_trial_rows(sources)}"),
    View("turns", turns),
    View("tool_calls", tool_calls),
    View("judgements", _judgements),
    View("checks", _checks),
    View("rollups", _rollups),
    View("scorecards", _scorecards),
    View("leaderboard", lambda sources: leaderboard_query(_trial_rows(sources))),
    View("reviews", _reviews),
    *VERSUS_VIEWS,
    *SCAN_VIEWS,
)
