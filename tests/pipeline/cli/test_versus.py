import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS
from tests.fixtures.manual import examples
from tests.fixtures.provider import QUESTION, chat, true_label

ROOT = Path(__file__).parents[3]
KEY = "sk-not-a-real-key"
REAL_RUN = "20261225-142050-916bf78"


@pytest.fixture(scope="module")
def shared_results(tmp_path_factory):
    """Setting up Dagster's storage takes seconds, so the tests that only add a run share one folder."""
    return tmp_path_factory.mktemp("results")


def by_id(ran, *keys):
    return {question["id"]: [question[key] for key in keys] for question in ran.json["questions"]}


def test_the_stub_wins_no_pair_and_mirrors_the_signals(qmeval, shared_results):
    ran = qmeval("versus", "--stub-signal", "--repeats", 1, "--json", "--results", shared_results)
    assert (ran.code, "not a model" in ran.json["label"]) == (0, True)
    assert by_id(ran, "pairs", "pairs_model", "pairs_rule", "mirrors_signals", "decision") == {
        "goalNeedsPro": [5, 0, 0, 1, "no_go"],
        "leaving_reason": [5, 0, 0, None, "no_go"],
        "frustrated": [3, 0, 0, 1, "no_go"],
    }


def test_a_model_that_knows_the_labels_wins_every_pair(qmeval, provider, shared_results):
    Path(".env").write_text(f"OPENAI_API_KEY={KEY}\n")
    provider.script = lambda request: chat(
        f"<think>no</think>```json\n{json.dumps({'answer': true_label(request)})}```"
    )
    flags = ["--base-url", provider.url, "--model", "demo-knowing", "--repeats", 1]
    ran = qmeval("versus", *flags, "--json", "--results", shared_results)
    assert by_id(ran, "pairs_model", "only_model", "only_rule", "sign_p", "decision") == {
        "goalNeedsPro": [5, 5, 0, pytest.approx(0.0625), "go"],
        "leaving_reason": [5, 5, 0, pytest.approx(0.0625), "go"],
        "frustrated": [3, 3, 0, pytest.approx(0.25), "go"],
    }
    assert "may favour the model" in by_id(ran, "warnings")["frustrated"][0][0]
    shown = qmeval("show", ran.json["run"], "--results", shared_results).words
    assert shown.count("go, may be chance") == shown.count("This go does not show that the model is better") == 3
    assert [each.headers["authorization"] for each in provider.received] == [f"Bearer {KEY}"] * 35
    assert not any(KEY.encode() in file.read_bytes() for file in shared_results.rglob("*") if file.is_file())


def test_a_dry_run_prints_every_case_and_stores_nothing(qmeval):
    ran = qmeval("versus", "--dry-run")
    assert (ran.code, ran.out.count("Signals:"), Path("results").exists()) == (0, 35, False)
    assert len(qmeval("versus", "--dry-run", "--question", "frustrated", "--json").json["questions"]) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "No provider key found"),
        (["--stub-signal", "--repeats", "0"], "--repeats must be from 1"),
        (["--stub-signal", "--threshold", "60"], "--threshold is a probability"),
        (["--stub-signal", "--model", "m"], "calls no model"),
        (["--stub-signal", "--questions", "nowhere"], "nowhere does not exist"),
        (["--resume", "2026", "--question", "stuck"], "is a new run"),
        (["--resume", "2026"], "No versus run '2026'"),
    ],
)
def test_bad_input_is_refused_before_anything_is_stored(qmeval, question_file, arguments, message):
    ran = qmeval("versus", *arguments)
    assert (ran.code, message in ran.words, Path("results").exists()) == (2, True, False)


def test_a_provider_that_always_fails_leaves_it_undecided(qmeval, provider, question_file, shared_results):
    provider.script = lambda _: (429, "slow \x1b[31m[/bold] down", {"Retry-After": 0})
    ran = qmeval("versus", "--handler", provider.url, "--repeats", 1, "--verbose", "--results", shared_results)
    assert ran.code == 3
    assert "\x1b" not in ran.words
    for words in ("0 of 3 cases measured", "provider errors 3", "undecided", "HTTP 429", "[/bold]", "--resume"):
        assert words in ran.words
    assert "(3 calls, cost unknown)" in ran.words


@pytest.mark.parametrize(("failure", "calls"), [("maybe", 6), ((400, "Too long"), 3), ((401, "Bad key"), 2)])
def test_an_undecided_run_gives_the_command_that_settles_it(
    qmeval, provider, question_file, shared_results, failure, calls
):
    def answer(request):
        usage = {"usage": {"prompt_tokens": 100, "completion_tokens": 1, "cost": 0.01}}
        if "Next month" not in request.state:
            return chat(json.dumps({"answer": "yes" if "Save" in request.state else "no"})) | usage
        return chat(stepping) | usage if isinstance(stepping, str) else stepping

    provider.script, stepping = answer, failure
    flags = ("--base-url", provider.url, "--model", "mine", "--repeats", 1, "--concurrency", 1)
    qmeval("versus", *flags, "--results", shared_results)
    advice = qmeval("show", "versus", "--json", "--results", shared_results).json["settlement"]
    assert (advice["turns"], advice["estimated_usd"]) == (calls, pytest.approx(calls * 0.01))
    stepping, before = '{"answer": "no"}', len(provider.received)
    settled = qmeval(*shlex.split(advice["command"])[1:], "--json")
    assert (settled.code, settled.json["settlement"], len(provider.received) - before) == (0, None, calls)


def test_ctrl_c_and_a_torn_line_lose_no_answer_and_repeat_none(qmeval, provider, question_file, shared_results):
    Path(".env").write_text(f"QMEVAL_RESULTS={shared_results}\n")
    arrived, signalled = threading.Event(), threading.Event()

    def script(request):
        if len(provider.received) == 3:
            arrived.set()
            signalled.wait(120)
        return {"answer": true_label(request)}

    provider.script = script
    command = [sys.executable, "-m", "pipeline.cli", "versus", "--handler", provider.url, "--concurrency", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert arrived.wait(120)
        process.send_signal(signal.SIGINT)
        assert any("under way" in line for line in process.stderr)
        signalled.set()
        run = re.search(r"--resume (\S+)", process.stderr.read())[1]
    assert (process.returncode, len(provider.received)) == (130, 3)
    with (shared_results / "versus" / run / "answers.jsonl").open("ab") as answers:
        answers.write(b'{"format":1,"id":"as a kill during the resume would leave it')
    card = qmeval("versus", "--resume", run, "--json").json
    assert (card["finished"], card["answers"], len(provider.received)) == (True, 9, 9)
    assert ("nothing is sent" in qmeval("versus", "--resume", run).words, len(provider.received)) == (True, 9)


def in_the_manual(language):
    return [each.text for each in examples(ROOT / "docs" / "model-against-rule.md") if each.language == language]


def test_a_label_corrected_in_a_csv_file_is_regraded_with_no_call(qmeval, provider):
    Path("urgent.yaml").write_text(re.sub(r"rule: .*", "rule_function: mine.py:urgent", in_the_manual("yaml")[0]))
    Path("mine.py").write_text(in_the_manual("python")[0])
    tickets = in_the_manual("csv")[0] + "".join(f"<script>{number}</script>,yes\n" for number in range(5))
    Path("tickets.csv").write_text(tickets)
    provider.script = lambda request: {"answer": "no" if "logo" in request.state else "yes"}
    ran = qmeval("versus", "--questions", "urgent.yaml", "--handler", provider.url, "--repeats", 1, "--json")
    assert by_id(ran, "only_model", "only_rule", "decision") == {"urgent": [6, 0, "go"]}
    assert "be chance (p" not in qmeval("show", ran.json["run"]).words
    Path("tickets.csv").write_text(tickets.replace("twice,yes", "twice,no"))
    assert "right -> wrong urgent every-customer-was" in qmeval("regrade").words
    shown = qmeval("show", "versus").words
    assert ("no-go*" in shown, "leads by 5 to 1" in shown, "pairs" in shown) == (True, True, False)
    assert qmeval("report", "versus", "--output", "page.html").code == 0
    assert ("&lt;script&gt;4" in Path("page.html").read_text(), len(provider.received)) == (True, 8)


def test_the_examples_in_the_manual_run(qmeval, question_file):
    question, code = (in_the_manual(kind)[-1] for kind in ("yaml", "python"))
    question_file.write_text(question)
    assert qmeval("versus", "--dry-run").out.count("Signals: rage_clicks") == 2
    question_file.with_name("mine.py").write_text(code)
    own = "rule_function: mine.py:decide\ncompile_function: mine.py:compile_events\n"
    question_file.write_text(re.sub(r"(?s)rule:.*?(?=cases:)", own, question))
    case = qmeval("versus", "--dry-run", "--json").json["questions"][0]["cases"][0]
    assert (case["signals"], case["rule_answer"], case["text"][:13]) == (["many_events"], "yes", "view /report\n")


def test_a_stored_run_is_shown_explained_queried_regraded_and_verified(qmeval, provider, question_file):
    usage = {"input_tokens": 1_000_000, "output_tokens": 0}
    provider.script = lambda request: {"answer": true_label(request), "usage": usage}
    card = qmeval("versus", "--handler", provider.url, "--model", "mine", "--repeats", 1, "--json").json
    folder = Path("results/versus", card["run"])
    evidence = (folder / "answers.jsonl").read_bytes()
    answer = card["questions"][0]["cases"][2]["repeats"][0]["id"]
    assert card["cost_usd"] is None
    assert qmeval("show", card["run"], "--json").json == qmeval("show", "--json").json == card
    assert qmeval("validate", question_file).code == qmeval("verify").code == 0
    assert "a versus run is compared with its own rule" in qmeval("compare", card["run"], "versus").words

    Path("moved").mkdir()
    Path("moved/stuck.yaml").write_text(QUESTION.replace("no\n    why: Secret reason three", "yes\n    why: Mended"))
    Path("moved/new.yaml").write_text(QUESTION.replace("id: stuck", "id: new"))
    Path("prices.yaml").write_text("prices:\n  - {model: mine, input: 2, output: 9}\n")
    regraded = qmeval("regrade", "--suite", "moved")
    assert regraded.code == 0
    for words in (f"right -> wrong stuck calm {answer}", "labels of stuck changed", "did not ask `new`: that is a new"):
        assert words in regraded.words
    assert qmeval("regrade", "--json").json["versus"][0]["remade"] == {}
    shown = qmeval("show", "versus").words
    assert ("calm (no to yes)" in shown, "2/3 (67%)*" in shown, "$6.00" in shown) == (True, True, True)
    assert "if yes needs 60% no probabilities" in shown
    chain = qmeval("explain", answer[:8], "--json").json
    assert (chain["grade"]["correct"], chain["earlier"][0]["grade"]["correct"]) == (False, True)
    assert "changed from no after the answers came in" in qmeval("explain", answer).words
    query = "select case_id from versus_grades where label_changed and not correct"
    assert "calm" in qmeval("sql", query).out

    (folder / "scorecards.parquet").write_text("damaged")
    assert qmeval("verify").code == qmeval("sql", "select pairs_model from versus_scorecards").code == 0
    assert ((folder / "answers.jsonl").read_bytes(), len(provider.received)) == (evidence, 3)
    (folder / "answers.jsonl").chmod(0o644)
    (folder / "answers.jsonl").write_bytes(evidence.replace(b"/home", b"/away"))
    for command in (["verify"], ["regrade"], ["show", "versus"], ["explain", answer]):
        ran = qmeval(*command)
        assert (ran.code, f"{answer} was edited" in ran.words) == (1, True), command
    (folder / "answers.seal.json").unlink()
    assert "answers.seal.json is missing" in qmeval("verify", "--json").json["campaigns"][0]["details"][0]


def test_the_real_run_in_the_repository_opens_elsewhere_and_grades_as_the_manual_says(qmeval):
    run = VersusRun(shutil.copytree(ROOT / "results" / "versus" / REAL_RUN, Path("results", "versus", REAL_RUN)))
    for stage in VERSUS_RUNS.stages:
        run.manifest_path(stage.name).unlink()
        stage.make(run, "test")
    assert qmeval("verify").code == 0
    page = (ROOT / "results" / "README.md").read_text()
    row = (
        "| `{id}` | {right_model}/{measured} | {right_rule}/{measured} | {pairs_model}/{pairs} "
        "| {only_model} | {only_rule} | {sign_p:.3g} |"
    )
    assert [row.format(**each) in page for each in qmeval("show", "--json").json["questions"]] == [True] * 3
