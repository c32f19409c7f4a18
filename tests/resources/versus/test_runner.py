import json
import socket
from pathlib import Path

import pytest

from qmeval.campaign.records.results import Results
from qmeval.errors import DamagedEvidenceError, StorageError, UnreachableError
from qmeval.store import formats
from qmeval.versus.revisions import current_questions
from qmeval.versus.run import VersusRun, find_versus_run, versus_run
from qmeval.versus.stages import VERSUS_RUNS
from resources.providers import http
from resources.settings import load_settings
from resources.versus.planning import VersusRequest, write_plan
from resources.versus.runner import FAILURES_IN_A_ROW, collect_answers
from tests.fixtures.provider import QUESTION, chat, true_label

KEY = "sk-not-a-real-key"
OUTAGE = (429, "slow down", {"Retry-After": "0"})

pytestmark = pytest.mark.usefixtures("question_file")


def planned(name="one", **request):
    run = versus_run(Results(Path("results").absolute()), name)
    write_plan(run, VersusRequest(**{"repeats": 1} | request), load_settings())
    return run


def ask(run):
    collect_answers(run, load_settings(), "test")


def finish(run):
    ask(run)
    return regrade(run)


def regrade(run):
    for stage in VERSUS_RUNS.stages:
        stage.make(VersusRun(run.path), "test")
    return run.scorecard()


def knowing(request):
    return {"answer": true_label(request)}


def jev(request):
    answers = {"stuck": {"type": "noul", "noul": 0.5 if true_label(request) == "yes" else 0.49}}
    return {"model": "jev-dated", "answers": answers, "usage": {"input_tokens": 9, "output_tokens": 1, "cost": 0.25}}


def anthropic(request):
    content = [{"type": "text", "text": f"```json\n{json.dumps(knowing(request))}\n```"}]
    return {"content": content, "usage": {"input_tokens": 1000, "output_tokens": 100}}


@pytest.mark.parametrize(
    ("name", "model", "script", "path", "header", "cost"),
    [
        ("openrouter", None, jev, "/api/alpha/decisions", "authorization", 0.25),
        ("typesafe", None, jev, "/v1/systemone", "authorization", 0.25),
        ("anthropic", "claude-sonnet-5", anthropic, "/v1/messages", "x-api-key", 0.003),
        ("openai", "gpt-5.6-luna", lambda r: chat(true_label(r)), "/chat/completions", "authorization", None),
    ],
)
def test_each_provider_gets_its_key_and_never_a_label(provider, monkeypatch, name, model, script, path, header, cost):
    monkeypatch.setenv(f"{name.upper()}_API_KEY", KEY)
    provider.script = script
    run = planned(provider=name, model=model, base_url=provider.url, repeats=5)
    card = finish(run)
    assert (card.questions[0].pairs_model, card.questions[0].decision) == (1, "go")
    assert card.cost_usd == (cost and pytest.approx(15 * cost))
    assert [(each.path, each.headers[header].split()[-1]) for each in provider.received] == [(path, KEY)] * 15
    sent = json.dumps([each.body for each in provider.received])
    assert not any(word in sent for word in ("Secret reason", "hammering", "stepping", "label"))
    assert not any(KEY.encode() in file.read_bytes() for file in run.path.iterdir())
    ask(run)
    assert len(provider.received) == 15


def test_the_latest_run_is_the_last_made_whatever_its_name(monkeypatch):
    for name, year in (("named-in-the-ui", 2026), ("20270101-000000", 2027)):
        monkeypatch.setattr(formats, "now", lambda year=year: f"{year}-01-01T00:00:00.000+00:00")
        run = planned(name, stub_signal=True)
    assert find_versus_run(Results(run.results_path)) == run


def test_a_handler_gets_the_question_the_text_and_the_signals(provider):
    provider.script = knowing
    ask(planned(handler=f"{provider.url}/decide", concurrency=1))
    assert provider.received[0].body == {
        "question": {"id": "stuck", "kind": "situation", "text": "Is this user stuck?", "options": {}},
        "state": '0:01 clicked "Save" 3 times in 0.4s\nSignals: rage_clicks',
        "signals": ["rage_clicks"],
        "model": None,
    }


def test_a_field_that_the_endpoint_refuses_is_left_out_from_then_on(provider):
    provider.script = lambda r: (400, "logprobs is not supported") if "logprobs" in r.body else chat(true_label(r))
    card = finish(planned(model="m", base_url=provider.url, concurrency=1))
    assert [sorted({"logprobs", "response_format"} & set(each.body)) for each in provider.received] == [
        ["logprobs", "response_format"],
        *[["response_format"]] * 3,
    ]
    assert card.questions[0].accuracy_model == 1


def test_a_lasting_outage_stops_the_run_and_a_resume_asks_only_what_is_missing(provider):
    provider.script = lambda request: knowing(request) if len(provider.received) <= 2 else OUTAGE
    run = planned(handler=provider.url, repeats=9, concurrency=1)
    cut_short = finish(run)
    assert (cut_short.finished, cut_short.questions[0].decision) == (False, "undecided")
    assert len(provider.received) == 2 + FAILURES_IN_A_ROW * http.ATTEMPTS
    provider.received.clear()
    provider.script = knowing
    card = finish(run)
    assert (len(provider.received), card.finished, card.answers, card.questions[0].provider_errors) == (25, True, 27, 0)
    assert sum(not grade.counted for grade in run.grades()) == FAILURES_IN_A_ROW


def test_errors_and_unparseable_answers_are_counted_apart(provider):
    replies = iter([(400, "too long"), '{"answer": "y'])
    provider.script = lambda request: next(replies, None) or knowing(request)
    (scored,) = finish(planned(handler=provider.url, repeats=2, concurrency=1)).questions
    assert (scored.provider_errors, scored.unparseable, scored.accuracy_model, scored.decision) == (1, 1, 1, "go")


def test_cases_that_the_provider_refuses_are_no_outage(provider):
    provider.script = lambda request: knowing(request) if len(provider.received) == 1 else (413, "too long")
    card = finish(planned(handler=provider.url, repeats=5, concurrency=1))
    assert (card.finished, card.questions[0].provider_errors) == (True, 14)


def test_a_bad_key_stops_at_once(provider):
    provider.script = lambda _: (401, "no")
    with pytest.raises(UnreachableError, match=r"Check OPENAI_API_KEY.*--resume one"):
        finish(planned(model="m", base_url=provider.url, concurrency=1))
    assert len(provider.received) == 1


def test_a_server_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(http, "ATTEMPTS", 1)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(UnreachableError, match="Start the server"):
            finish(planned(handler=f"http://127.0.0.1:{not_listening.getsockname()[1]}"))


def test_a_run_cannot_be_asked_twice_at_once(provider):
    run, refused = planned(handler=provider.url, concurrency=1), []

    def ask_again(request):
        with pytest.raises(StorageError, match="Another process") as raised:
            finish(run)
        refused.append(raised.value)
        return knowing(request)

    provider.script = ask_again
    ask(run)
    assert len(refused) == 3


def test_a_changed_label_or_rule_is_flagged_and_outlives_its_file(question_file):
    run = planned(stub_signal=True)
    ask(run)
    question_file.write_text(QUESTION.replace("label: no", "label: yes", 1).replace("{answer: no}", "{answer: yes}"))
    edited = regrade(run)
    (scored,) = edited.questions
    assert (scored.labels_changed, scored.rule_changed, scored.accuracy_model) == (("stepping",), True, 1)
    assert (scored.pairs, scored.pairs_left_out) == (0, 1)
    assert "stepping (no to yes)" in scored.warnings[0]
    question_file.unlink()
    (run.path / "grades.parquet").unlink()
    assert regrade(run) == edited


@pytest.mark.parametrize(("old", "new"), [("click: Next month", "click: Other"), ("user stuck", "user happy")])
def test_a_label_for_something_else_than_was_asked_is_not_used(question_file, old, new):
    run = planned(stub_signal=True)
    question_file.write_text(QUESTION.replace(old, new).replace("label: no", "label: yes", 1))
    current = current_questions(run)
    assert ("needs a new run" in current.needs_new_run[0], current.questions) == (True, run.plan.questions)


def test_a_label_edited_in_the_plan_itself_is_damage():
    run = planned(stub_signal=True)
    ask(run)
    run.plan_path.chmod(0o644)
    run.plan_path.write_text(run.plan_path.read_text().replace('"label": "no"', '"label": "yes"'))
    with pytest.raises(DamagedEvidenceError, match=r"plan\.json was edited"):
        regrade(run)


def test_a_regrade_never_runs_code_in_the_results_folder(question_file):
    run = planned(stub_signal=True)
    (run.path / "rule.py").write_text("open('ran', 'w').close()")
    rule = QUESTION[QUESTION.index("rule:") : QUESTION.index("cases:")]
    question_file.write_text(QUESTION.replace(rule, "rule_function: ../results/versus/one/rule.py:decide\n"))
    assert "whose code is never run" in current_questions(run).problems[0].message
    assert not Path("ran").exists()


def test_the_summary_names_why_answers_were_set_apart(provider):
    cut_off = {"choices": [{"message": {"content": "yes"}, "finish_reason": "length"}]}
    provider.script = lambda request: cut_off if "Save" in request.state else chat("no")
    (question,) = finish(planned(base_url=provider.url, model="m")).questions
    assert (question.unparseable, question.measured) == (1, 2)
    assert question.warnings[-1].endswith("token limit: 1.")
