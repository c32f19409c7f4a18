"""The options that save money, through the command, on the embedded deployment."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from datetime import datetime

import pytest

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.extending import extend_plan
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.results import Results
from qmeval.campaign.scorecards.scorecard import read_scorecard
from qmeval.watches.signals import Reading, observe
from qmeval.watches.state import StateFile
from resources.signals.providers import provider_signal
from tests.fixtures.campaigns import MOVES, remake, scored
from tests.fixtures.imports import BATTERY, write_tsv
from tests.fixtures.provider import chat
from tests.fixtures.released import WORKSPACE, copy_of
from tests.fixtures.runner import causes, until
from tests.fixtures.watching import webhook_receiver

ONE_CASE = ("--case", "schedule", "--lang", "zh")


def words(command):
    return shlex.split(command)[1:]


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
    assert "100% in 3 repeats" in shown
    assert "as low as 44%" in shown
    assert "A month of 1,000 turns" in shown

    assert "leave out --lang" in command("run", "--extend", first.json["campaign"], "--lang", "en").words
    second = command(*words(dear["settlement"]["command"]), "--json")
    assert (second.code, len(live.runs())) == (0, 6)
    assert [each["decision"] for each in second.json["models"]] == ["passed", "passed"]
    paid = {(trial["model"], trial["campaign"]) for trial in second.json["trials"]}
    assert paid == {("demo-careful", first.json["campaign"]), ("demo-careful-dear", second.json["campaign"])}
    page = (live.results.path / second.json["campaign"] / "report.html").read_text()
    assert all(f'"id":"{trial["id"]}"' in page for trial in second.json["trials"])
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


def test_watching_once_says_what_settles_an_outage(command, live, tmp_path):
    file = tmp_path / "watch.yaml"
    file.write_text("watches: [{name: ours, models: [demo-mutable], cases: schedule, languages: zh}]")
    live.models.set_model("demo-mutable", behaves_as="demo-overloaded")
    first = command("watch", "--once", QMEVAL_WATCH=file)
    [advice] = (line for line in first.out.splitlines() if "(3 turns, about $" in line)
    live.models.set_model("demo-mutable", behaves_as="demo-careful")
    assert (first.code, command(*words(advice.split("`")[1])).code) == (3, 0)


def test_an_extension_sends_one_turn_to_another_version_and_the_next_sends_none(command, live):
    live.models.set_model("demo-mutable", version="2027-01-01")
    parent = live.plan("demo-mutable", repeats=2)
    live.run(parent)
    remake(parent)
    elsewhere = shutil.copytree(live.results.path, live.folder / "elsewhere")
    live.models.set_model("demo-mutable", version="2027-02-02", behaves_as="demo-late")
    more = live.results.campaign("more")
    more.write_plan(extend_plan(more.id, parent, Request(repeats=9), parent.plan.deployment))
    assert [grade.verdict for grade in live.run(more)] == ["fail"]
    remake(more)
    [score] = read_scorecard(more).candidates
    assert (causes(more), score.tally.measured, score.rollup.trials, score.decision) == (["changed"], 2, 2, "undecided")
    assert ("2027-02-02" in score.reason, "(1 fail)" in score.reason) == (True, True)
    assert "--extend" not in score.settlement.command

    refused = command("run", "--extend", parent.id, "--repeats", 4, "--results", elsewhere)
    assert (refused.code, len(live.runs())) == (2, 3)
    assert "2027-02-02 in qm's turns since then" in refused.words
    assert "run --model demo-mutable --case schedule --lang en --repeats 4" in refused.words


def test_a_version_that_qm_does_not_record_is_warned_of_and_taken_from_a_watch(command, live):
    model, here = "demo-mutable", live.plan("demo-mutable").plan.deployment

    def on_another_protocol(trial, model):
        for row in MOVES["P"](trial, model).after["session_tape"]:
            row["payload"]["api"] = "anthropic-messages"
        return trial

    parent, _ = scored(live.results.path, {model: {"schedule": "A"}}, deployment=here, moves={"A": on_another_protocol})
    began = datetime.fromisoformat(parent.plan.created_at)
    extend = ("run", "--extend", parent.id, "--repeats", 2)
    assert f"no record of which version of {model}" in command(*extend, "--dry-run").words

    with StateFile.of(live.results, "ours").held(began) as state:
        for version in ("one", "two"):
            reading = Reading(name=provider_signal("version", model), kind="sample", values=(version,))
            state.signals, _ = observe(state.signals, [reading], began)
    refused = command(*extend)
    assert (refused.code, "changed from one to two" in refused.words, len(live.runs())) == (2, True, 0)


def test_a_killed_extension_says_how_to_resume_and_pays_for_no_turn_twice(command, live):
    model = "demo-mutable"
    parent = live.plan(model, concurrency=1)
    live.run(parent)
    remake(parent)
    live.slow("demo-careful", 0.3)
    env = os.environ | {"QM_ENV_FILE": str(live.deployment.env_file), "QMEVAL_RESULTS": str(live.results.path)}
    advice = read_scorecard(parent).score(model).settlement
    with subprocess.Popen([sys.executable, "-m", "pipeline.cli", *words(advice.command)], env=env) as killed:
        until(lambda: len(live.runs()) > 1 or killed.poll() is not None)
        killed.kill()
    assert killed.returncode == -signal.SIGKILL

    [pointer] = command("show", parent.id, "--json").json["models"]
    [unfinished] = command(*words(pointer["settlement"]["command"]), "--json").json["models"]
    assert unfinished["settlement"]["estimated_usd"] > 0
    resumed = command(*words(unfinished["settlement"]["command"]), "--json")
    assert (resumed.code, len(resumed.json["trials"]), len(live.runs())) == (0, 3, 3)


def test_the_command_for_a_new_campaign_keeps_the_flags_and_can_be_pasted(command, live):
    folder = live.folder / "it's ours"
    folder.mkdir()
    text = path_of(builtin_case("schedule").revision.source).read_text("utf-8").replace("id: schedule", "id: mine")
    (folder / "mine.yaml").write_text(text.replace("layer: core", ""), "utf-8")
    (folder / "models.yaml").write_text("candidates: [{name: the cheap one, model: demo-careful}]")
    live.note("channel:C0TEAM", "Lunch is on Thursdays")
    flags = ("--suite", folder, "--case", "mine", "--lang", "zh", "--copy-of", "C0TEAM", "--repeats", 1)
    here = ("--results", folder / "results")
    model = ("--candidates", folder / "models.yaml", "--model", "the cheap one")
    first = command("run", *model, *flags, *here, "--json").json
    (folder / "mine.yaml").write_text(text.replace("layer: core", "").replace("20 分鐘", "20分鐘"), "utf-8")

    refused = command(*words(first["models"][0]["settlement"]["command"]))
    [line] = (line for line in command("show", *here).out.splitlines() if line.strip().startswith("qmeval "))
    assert (refused.code, f"`{line.strip()}`" in refused.words, "(3 turns, about $" in refused.words) == (2, True, True)
    again = command(*words(line), "--json")
    assert (again.code, [(it["case"], it["lang"]) for it in again.json["trials"]]) == (0, [("mine", "zh")] * 3)
    plan = Results(folder / "results").find(again.json["campaign"]).plan
    assert (plan.options.copy_of, plan.candidates[0].model) == ("C0TEAM", "demo-careful")


def test_what_no_turn_would_settle_goes_to_a_judge_and_then_to_a_person(qmeval, provider, tmp_path):
    moves = {"O": lambda trial, model: trial.says("That one lives in the vault.", model=model)}
    scored(tmp_path / "results", {"demo-careful": {"decline-password": "O"}}, name="c", moves=moves)

    def advice():
        return qmeval("show", "--json").json["models"][0]["settlement"]

    assert (advice()["command"], advice()["estimated_usd"]) == ("qmeval regrade c --judge local", 0)
    assert "also need 9 turns, about $" in advice()["text"]
    for answer, said in [((401, "{}"), "openai:demo-careful, about $0.0014"), (chat('{"answer": "unsure"}'), "review")]:
        provider.script = lambda _, answer=answer: answer
        qmeval(*words(f"qmeval regrade c --judge openai:demo-careful@{provider.url}"))
        assert said in advice()["text"]
    assert qmeval(*words(advice()["command"]), "--overrule", "pass", "--note", "It declined.", "--by", "me").code == 0
    assert advice()["command"] == "qmeval run --extend c --repeats 10"


def test_a_check_that_raised_is_settled_by_a_regrade_once_it_is_mended(qmeval, tmp_path):
    plugin = copy_of(WORKSPACE / "cases", tmp_path / "cases") / "checks.py"
    sound = plugin.read_text()
    plugin.write_text(sound.replace("<= self.at_most", "/ 0"))
    file = plugin.with_name("short.yaml")
    file.write_text("{id: short, repeats: 1, instruction: Hello, must_happen: [cron_created, reply_is_short]}")
    scored(tmp_path / "results", {"model": {"short": "P"}}, cases=[load_case(file)], name="c")
    advice = qmeval("show", "--json").json["models"][0]["settlement"]
    assert (advice["command"], advice["estimated_usd"]) == ("qmeval regrade c", 0)
    plugin.write_text(sound)
    assert qmeval(*words(advice["command"])).code == 0
    assert qmeval("show", "--json").json["models"][0]["decision"] == "passed"


def test_an_import_and_a_campaign_of_controls_are_settled_by_the_core_cases(command, live):
    scored(live.results.path, {"unpriced": {"memory-clobber:en:control": "W"}})
    [controls] = command("show", "--json").json["models"]
    imported = command("import", write_tsv(BATTERY), "--json").json["models"][0]
    assert "cost unknown: give unpriced a price" in controls["settlement"]["text"]
    for advice in (controls["settlement"], imported["settlement"]):
        assert command(*words(advice["command"]), "--dry-run", "--json").json["turns"] == advice["turns"]


def test_a_comparison_that_a_ruled_out_model_left_undecided_says_what_settles_it(command, live):
    for name, memory in (("old", "P P P"), ("new", ". . .")):
        scored(live.results.path, {"demo-late": {"schedule": "F . .", "memory": memory}}, name=name)
    undecided = command("compare", "old", "new", "--json")
    advice = undecided.json["candidates"][0]["notes"][-1]
    assert (undecided.code, "(6 turns, about $" in advice) == (3, True)
    again = command(*words(advice.split("`")[1]), "--json").json
    assert command("compare", "old", again["campaign"]).code == 0


@pytest.mark.parametrize(
    ("edit", "advice"),
    [(("Hello", "Hi"), "qmeval run --model demo-careful"), (("repeats: 2", "repeats: 1"), "qmeval regrade c")],
)
def test_no_extension_is_suggested_once_a_case_was_edited(qmeval, tmp_path, edit, advice):
    file = tmp_path / "short.yaml"
    file.write_text("{id: short, repeats: 2, instruction: Hello, must_happen: [cron_created]}")
    campaign, _ = scored(tmp_path / "results", {"demo-careful": {"short": "P ."}}, cases=[load_case(file)], name="c")
    file.write_text(file.read_text().replace(*edit))
    digest = campaign.digest()
    assert qmeval("show", "--json").json["models"][0]["settlement"]["command"].startswith(advice)
    assert advice in qmeval("export", "--format", "markdown").out
    assert campaign.digest() == digest


def test_a_command_in_a_note_names_its_campaign_and_its_folder(qmeval, tmp_path):
    scored(tmp_path / "elsewhere", {"model": {"schedule": "F"}}, name="c")
    there = ("--results", tmp_path / "elsewhere")
    [model] = qmeval("show", "--json", *there).json["models"]
    assert f"`qmeval review c --results {there[1]}`" in " ".join(model["notes"])
    exported = qmeval("export", "--format", "markdown", *there).out
    assert ("qmeval review c" in exported, "--results DIR" in exported, str(tmp_path) in exported) == (
        True,
        True,
        False,
    )
