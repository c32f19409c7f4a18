"""The options that save money, through the command, on the embedded deployment."""

import pytest

from qmeval.campaign.extending import extend_plan
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options
from qmeval.campaign.scorecards.scorecard import read_scorecard
from tests.fixtures.campaigns import remake
from tests.fixtures.runner import causes
from tests.fixtures.watching import webhook_receiver

ONE_CASE = ("--case", "schedule", "--lang", "zh")


@pytest.fixture
def command(qmeval, live):
    env = {"QM_ENV_FILE": live.deployment.env_file, "QMEVAL_RESULTS": live.results.path}
    return lambda *words, **more: qmeval(*words, env=env | more)


def test_a_skipped_model_is_not_tried_until_an_extension_names_it(command, live):
    models = ("--model", "demo-careful-dear", "--model", "demo-careful")
    first = command("run", "--cheapest-first", *models, *ONE_CASE, "--json")
    dear, careful = first.json["models"]
    assert (first.code, careful["decision"], len(live.runs())) == (0, "passed", 3)
    assert (dear["decision"], dear["skipped"]["leader"]) == ("undecided", "demo-careful")
    shown = command("show", "--turns-per-month", 1000).words
    assert "demo-careful-dear NOT TRIED" in shown
    assert "That saved about $" in shown
    assert "pass^3 100%" in shown
    assert "as low as 44%" in shown
    assert "A month of 1,000 turns" in shown

    assert "leave out --lang" in command("run", "--extend", first.json["campaign"], "--lang", "en").words
    second = command(*dear["settlement"]["command"].split()[1:], "--json")
    assert (second.code, len(live.runs())) == (0, 6)
    assert [each["decision"] for each in second.json["models"]] == ["passed", "passed"]
    paid = {(trial["model"], trial["campaign"]) for trial in second.json["trials"]}
    assert paid == {("demo-careful", first.json["campaign"]), ("demo-careful-dear", second.json["campaign"])}
    assert 'tests="6" failures="0" errors="0"' in command("export", "--format", "junit").out
    assert "6" in command("sql", "select count(*) from trials").out.split()

    trial = first.json["trials"][0]["id"]
    command("review", "--trial", trial, "--overrule", "fail", "--note", "Wrong.", "--by", "A reviewer")
    assert command("show", "--json").json["models"][1]["decision"] == "ruled_out"
    was_skipped = command("show", first.json["campaign"], "--json").json["models"][0]
    assert (was_skipped["decision"], was_skipped["skipped"]) == ("undecided", None)


def test_watching_once_runs_what_is_due_and_reports_a_regression(command, live, tmp_path):
    file = tmp_path / "watch.yaml"
    file.write_text(
        "watches:\n  - {name: ours, models: [demo-liar], cases: schedule, languages: zh, prove: 80%,"
        " webhook: {format: json}}\n"
    )
    with webhook_receiver() as receiver:
        settings = {"QMEVAL_WATCH": file, "QMEVAL_WEBHOOK_URL": receiver.url}
        first = command("watch", "--once", "--json", **settings)
        assert (first.code, len(first.json["watches"][0]["campaigns"])) == (1, 2), first.words
        turns = len(live.runs())
        again = command("watch", "--once", **settings)
    assert [call["status"] for call in receiver.calls] == ["confirmed"]
    assert (again.code, len(live.runs())) == (0, turns), again.words


def test_an_extension_that_meets_another_version_stops_and_does_not_pass(live):
    live.models.set_model("demo-mutable", version="2027-01-01")
    parent = live.plan("demo-mutable", repeats=2)
    live.run(parent)
    remake(parent)
    live.models.set_model("demo-mutable", version="2027-02-02")
    more = live.results.campaign("more")
    request = Request(repeats=3, options=Options(concurrency=1))
    more.write_plan(extend_plan(more.id, parent, request, parent.plan.deployment))
    live.run(more)
    remake(more)
    [score] = read_scorecard(more).candidates
    assert (causes(more), score.tally.text, score.decision) == (["changed"], "3/3", "undecided")
    assert "2027-02-02" in score.reason
    assert "--extend" not in score.settlement.command
