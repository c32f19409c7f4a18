import csv
import io
import re
import shutil
from pathlib import Path

import duckdb
import pytest

from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.campaign.scorecards.reviews import record_review
from qmeval.errors import InputError
from qmeval.store.folder import Folder
from qmeval.views.catalogue import VIEWS
from qmeval.views.frame import sql
from qmeval.views.query import run_query
from tests.fixtures.campaigns import all_core, scored, store_campaign
from tests.fixtures.released import RESULTS, WORKSPACE, copy_of

REPLIES = ["=1+1", "[/bold]<script>\x1b[2J", "好的，已經設定"]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    path = tmp_path_factory.mktemp("views") / "it's [a] campaign=folder"
    moves = {str(n): lambda trial, model, reply=reply: trial.says(reply) for n, reply in enumerate(REPLIES)}
    done, _ = scored(path, {"demo-good": all_core(), "demo-odd": {"schedule": "0 1 2"}}, name="done", moves=moves)
    record_review(done, "done-12-1", "Seen.", "admin")
    running = store_campaign(path, {"demo-good": {"schedule": "P P ."}}, name="running", seal=False)
    with running.traces.path.open("ab") as file:
        file.write(b'{"format":1,"id":"torn","campaign":"runn')
    return path


def rows(query, results):
    return run_query(query, results).rows


@pytest.mark.parametrize("view", [view.name for view in VIEWS])
def test_a_view_is_documented_needs_no_quoting_and_stands_empty_without_results(view, results, tmp_path):
    columns = [row[:2] for row in rows(f"DESCRIBE {view}", results)]
    names = tuple(name for name, _ in columns)
    assert [row[:2] for row in rows(f"DESCRIBE {view}", tmp_path / "none")] == columns
    empty = run_query(f"SELECT {', '.join(names)} FROM {view}", tmp_path / "none")
    assert (empty.columns, empty.rows) == (names, [])
    reserved = duckdb.sql("FROM duckdb_keywords() WHERE keyword_category IN ('reserved', 'type_function')")
    assert not {row[0] for row in reserved.fetchall()} & set(names)
    if not view.startswith("versus_"):
        documented = re.findall(r"\w+", (Path(__file__).parents[3] / "docs" / "sql.md").read_text())
        assert {view, *names} <= set(documented)


def test_the_views_show_a_finished_campaign(results):
    assert {name for (name,) in rows("SHOW TABLES", results)} == {view.name for view in VIEWS}
    assert rows("SELECT candidate, decision, recommended, passed, interval_high FROM scorecards", results)[0] == (
        *("demo-good", "passed", True, 12, 1.0),
    )
    assert rows("SELECT case_id, check_name, count(*) FROM checks WHERE status = 'failed' GROUP BY ALL", results) == [
        ("schedule", "cron_created", 3)
    ]
    assert rows("SELECT reply, note, reviewed_by FROM trials JOIN reviews USING (trial)", results) == [
        ("=1+1", "Seen.", "admin")
    ]
    assert rows("SELECT sum(trials) FROM Rollups", results) == [(15,)]


def test_a_running_campaign_shows_its_traces_so_far(results):
    assert rows("SELECT campaign, slots, sealed FROM campaigns", results) == [("done", 15, True), ("running", 3, False)]
    query = "SELECT trial, case_id, turns->>'$[0].run.result.reply' FROM traces WHERE campaign = 'running'"
    assert rows(query, results) == [("running-0-1", "schedule", "Done."), ("running-1-1", "schedule", "Done.")]


@pytest.mark.parametrize(
    "query",
    [
        "COPY trials TO '{out}'",
        "WITH x AS (COPY (SELECT 1) TO '{out}') SELECT * FROM x",
        "SELECT 1; COPY (SELECT 1) TO '{out}'",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO '{out}'",
        "FROM query('WITH x AS (COPY (SELECT 1) TO ''{out}'') SELECT * FROM x')",
        "FROM enable_logging(storage = 'file', storage_path = '{out}')",
        "EXPORT DATABASE '{out}'",
        "ATTACH '{out}'",
        "INSTALL '{out}'",
        "CREATE TABLE t AS SELECT 1",
        "DELETE FROM trials",
        "SET enable_external_access = true",
    ],
)
def test_nothing_can_be_written(query, tmp_path):
    # Before DuckDB 2, its parser refuses a COPY inside a WITH.
    with pytest.raises(InputError, match=r"read-only|A CTE needs a SELECT"):
        run_query(query.format(out=tmp_path / "out.csv"), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_campaign_may_be_a_link_to_another_disk(results, tmp_path):
    (tmp_path / "done").symlink_to(results / "done")
    assert rows("SELECT count(*) FROM trials", tmp_path) == [(15,)]


def test_no_file_outside_the_results_can_be_read(results, tmp_path):
    (tmp_path / "other.csv").write_text("a\n1\n")
    with pytest.raises(InputError, match="Permission"):
        run_query(f"FROM '{tmp_path / 'other.csv'}'", results)


@pytest.mark.parametrize(
    ("name", "content", "view", "message"),
    [
        ("trials.parquet", b"cut", "trials", "trials.parquet is damaged"),
        ("scorecard.json", b"{", "scorecards", "scorecard.json is damaged"),
        ("plan.json", b"{", "campaigns", "plan.json is damaged"),
        ("rollups.manifest.json", b'{"format": 99}', "leaderboard", "Upgrade qmeval"),
        ("plan.json", b'{"format": 99}', "traces", "Upgrade qmeval"),
    ],
)
def test_a_damaged_or_newer_campaign_is_named_and_the_rest_are_read(results, tmp_path, name, content, view, message):
    shutil.copytree(results / "done", tmp_path / "bad")
    copy_of(WORKSPACE / "results", tmp_path)
    (tmp_path / "bad" / name).unlink()
    (tmp_path / "bad" / name).write_bytes(content)
    with pytest.warns(UserWarning, match=f"bad is left out: .*{message}"):
        assert len(sql(f"FROM {view}", results=tmp_path)) > 0


def test_the_command_keeps_text_as_text(qmeval, results):
    query = "SELECT reply, -30 AS drift_s, reply FROM trials WHERE candidate = 'demo-odd' ORDER BY slot"
    table, as_json, as_csv = (qmeval("sql", query, "--results", results, *flag) for flag in ([], ["--json"], ["--csv"]))
    assert "[/bold]<script>␛[2J" in table.out
    assert as_json.json == [{"reply": reply, "drift_s": -30, "reply_1": reply} for reply in REPLIES]
    assert [row[:2] for row in csv.reader(io.StringIO(as_csv.out))] == [
        ["reply", "drift_s"],
        *([text, "-30"] for text in ("'=1+1", "[/bold]<script>␛[2J", REPLIES[2])),
    ]


def test_python_gets_the_same_rows_as_the_command(qmeval, results, monkeypatch):
    query = "SELECT candidate, cost_per_turn_usd FROM scorecards"
    monkeypatch.setenv("QMEVAL_RESULTS", str(results))
    assert sql(query).to_dict("records") == qmeval("sql", query, "--json").json


def test_a_wrong_query_is_explained(qmeval, results):
    wrong = qmeval("sql", "SELECT * FROM trails", "--results", results)
    assert (wrong.code, "The views are campaigns, traces, trials" in wrong.words) == (2, True)
    assert "empty" in qmeval("sql", " -- nothing").err
    assert "no results folder" in qmeval("sql", "FROM trials", "--results", "missing").err


@pytest.mark.parametrize("name", ["1999-first", "2999-last"])
def test_the_trials_of_an_earlier_release_are_read_beside_those_with_newer_columns(tmp_path, name):
    path = copy_of(RESULTS, tmp_path / "results")
    scored(path, {"m": {"schedule": "P"}}, name=name)

    trials = sql("select * from trials", results=path)

    assert (trials.campaign.nunique(), trials.row_no.count()) == (3, 0)
    LEADERBOARD.make(Folder(path), "test")
    assert Folder(path).manifest("leaderboard").counts["campaigns"] == 3
