import pytest

from qmeval.views.query import run_query
from tests.fixtures.campaigns import scored
from tests.fixtures.imports import BATTERY, write_tsv
from tests.fixtures.released import FORMAT_2, RESULTS, copy_of


def rows(query, results):
    found = run_query(query, results)
    assert not found.left_out
    return found.rows


def test_each_call_belongs_to_the_turn_that_made_it(tmp_path):
    def two_turns(trial, model):
        trial.says("", model=model)
        return trial.calls("memory", {"isError": True, "result": "No."}).makes_cron("x").says("Set.", model=model)

    def one_turn(trial, model):
        return trial.calls("cron", action="list").says("None.", model=model)

    scored(tmp_path, {"m": {"ask-for-time": "2", "schedule": "1"}}, moves={"1": one_turn, "2": two_turns})

    turns = "SELECT case_id, turn_no, reply, tool_call_count, ended_at > asked_at FROM turns ORDER BY trial, turn_no"
    assert rows(turns, tmp_path) == [
        ("ask-for-time", 1, "", 0, True),
        ("ask-for-time", 2, "Set.", 2, True),
        ("schedule", 1, "None.", 1, True),
    ]
    assert rows("SELECT count(DISTINCT asked) FROM turns", tmp_path) == [(3,)]
    calls = "SELECT turn_no, call_no, tool, arguments, failed, result FROM tool_calls ORDER BY trial, call_no"
    assert rows(calls, tmp_path) == [
        (2, 1, "memory", {}, True, "No."),
        (2, 2, "cron", {"action": "create", "text": "x"}, False, "ok"),
        (1, 1, "cron", {"action": "list"}, False, "ok"),
    ]


@pytest.mark.parametrize("released", [RESULTS, FORMAT_2])
def test_a_release_s_campaigns_have_each_turn_and_call_once(released, tmp_path):
    results = copy_of(released, tmp_path / "results")
    assert rows("SELECT trial, reply FROM turns ORDER BY ALL", results) == rows(
        "SELECT trial, reply FROM trials ORDER BY ALL", results
    )
    assert rows("SELECT count(*) FROM tool_calls JOIN turns USING (trial, turn_no)", results) == rows(
        "SELECT sum(tool_call_count) FROM turns", results
    )


def test_a_column_named_like_a_view_does_not_open_that_view_s_files(tmp_path):
    campaign, _ = scored(tmp_path, {"m": {"schedule": "P"}})
    (campaign.path / "probes.parquet").unlink()
    assert rows("SELECT turns FROM trials", tmp_path) == [(1,)]
    assert "probes.parquet is damaged" in run_query("FROM turns", tmp_path).left_out[0]


def test_an_import_has_no_calls_or_times_to_show(qmeval):
    assert qmeval("import", write_tsv(BATTERY)).code == 0
    found = qmeval("sql", "SELECT count(*) n, count(tool_call_count) + count(asked_at) known FROM turns", "--json")
    assert found.json == [{"n": 5, "known": 0}]
