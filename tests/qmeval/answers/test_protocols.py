import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.answers.asking import AskedQuestion
from qmeval.answers.exchange import Exchange
from qmeval.answers.protocols import read
from tests.fixtures.provider import chat

SITUATION = AskedQuestion(id="q", kind="situation", text="?", options={})
CHOICE = AskedQuestion(
    id="q", kind="choice", text="?", options=dict.fromkeys(["price", "price_rise", "bug", "故障"], "")
)


def response(body, status=200):
    return Exchange(status, body if isinstance(body, str) else json.dumps(body), 0)


def with_logprobs(*tokens):
    """A token is its text, or a dict of alternatives whose first key was sampled."""
    content = []
    for token in tokens:
        shares = token if isinstance(token, dict) else {token: 1}
        top = [{"token": text, "logprob": math.log(share)} for text, share in shares.items()]
        content.append(top[0] | {"top_logprobs": top})
    body = chat("".join(token["token"] for token in content))
    body["choices"][0]["logprobs"] = {"content": content}
    return response(body)


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": "no"}',
        '```json\n{"answer": "No"}\n```',
        '<think>Maybe {"answer": "yes"}, or {"broken</think>\n{"answer": "no"}',
        'a draft with no opening tag {"answer": "yes"}</think>no',
        'First I thought {"answer": "yes"}, but finally: {"answer": false, "probability": 0.9}',
        '<thought>maybe {"answer": "yes"}</thought>no',
        '<Reasoning>yes<reflection>yes</reflection> {"answer": "yes"}</Reasoning><answer>no</answer>',
        '[THINK]{"answer": "yes"}[/THINK]no',
        '◁think▷{"answer": "yes"}◁/think▷no',
        '<|channel|>analysis<|message|>{"answer": "yes"}<|end|><|start|>assistant<|channel|>final<|message|>no',
        'no<think>or {"answer": "yes"}</think>',
        '<internal_reasoning>maybe {"answer": "yes"}</internal_reasoning>no',
        '<thought-process>maybe {"answer": "yes"}</thought-process>no',
        "**Answer:** no",
        "**No.** They are fine.",
        "```\nno\n```",
    ],
)
def test_the_final_answer_is_used(text):
    reading = read(response(chat(text)), "openai", SITUATION)
    assert (reading.status, reading.said, reading.probabilities) == ("answered", "no", None)


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": "no"',
        pytest.param('{"a":' * 5000 + '{"answer": "no"}', id="a loop of objects"),
        '{"answer": "yes"} or rather {"answer": "n',
        '<think>{"answer": "yes"}',
        '{"answer": "maybe"}',
        '{"probability": 80}',
        '{"probability": NaN}',
        "No idea",
        "",
        None,
    ],
)
def test_a_broken_answer_is_unparseable_and_not_wrong(text):
    assert read(response(chat(text)), "openai", SITUATION).status == "unparseable"


@pytest.mark.parametrize(
    "exchange",
    [
        response("busy", 529),
        Exchange(None, "ReadTimeout", 0),
        response({"error": {"code": 502}}),
        response({"choices": [{"finish_reason": "error", "message": {"content": "yes"}}]}),
        response({"choices": [{"finish_reason": "insufficient_system_resource", "message": {"content": "yes"}}]}),
        response({"object": "error", "message": "no memory", "code": 500}),
        response({"id": "x", "choices": []}),
        response({"choices": None}),
        response({"choices": [{"finish_reason": None, "message": {"role": "assistant", "content": ""}}]}),
        response({"choices": [{"index": 0}]}),
        response("<html>Please wait</html>"),
        response(""),
    ],
)
def test_a_failure_is_a_provider_error_even_inside_a_200(exchange):
    assert read(exchange, "openai", SITUATION).status == "provider_error"


DRAFT = 'Perhaps {"answer": "yes"} fits, but the last line shows that'
NO = "No, I will not judge this person."


def ended(message, **choice):
    return "openai", {"choices": [{"message": message, **choice}]}


def stopped(text, reason):
    return "anthropic", {"content": [{"type": "text", "text": text}] if text else [], "stop_reason": reason}


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (ended({"content": DRAFT}, finish_reason="length"), "token limit"),
        (ended({"content": None, "reasoning": DRAFT}, finish_reason="length"), "token limit"),
        (ended({"content": DRAFT}, finish_reason="stop", native_finish_reason="MAX_TOKENS"), "token limit"),
        (stopped(DRAFT, "max_tokens"), "token limit"),
        (stopped(DRAFT, "model_context_window_exceeded"), "token limit"),
        (ended({"content": None, "refusal": NO}), "refusal"),
        (ended({"content": NO, "refusal": NO}), "refusal"),
        (ended({"content": [{"type": "refusal", "refusal": NO}]}), "refusal"),
        (ended(None, finish_reason="content_filter: PROHIBITED_CONTENT"), "refusal"),
        (stopped(NO, "refusal"), "refusal"),
        (stopped("", "refusal"), "refusal"),
        (stopped("", "end_turn"), "empty"),
        (ended({"content": None, "refusal": NO}, finish_reason=None), "refusal"),
    ],
)
def test_a_reply_that_was_cut_off_or_refused_is_set_apart_with_its_cause(reply, cause):
    protocol, body = reply
    reading = read(response(body), protocol, SITUATION)
    assert (reading.status, reading.said) == ("unparseable", None)
    assert cause in reading.problem


def test_probabilities_come_from_the_token_of_the_final_answer():
    draft = ['<think>{"answer": "', {"yes": 0.99, "no": 0.01}, '"}</think>']
    exchange = with_logprobs(*draft, '{"answer":', {' "no': 0.2, ' "yes': 0.5, ' "Yes': 0.1, ' "maybe': 0.2}, '"}')
    reading = read(exchange, "openai", SITUATION)
    assert (reading.said, reading.probabilities) == ("no", pytest.approx({"yes": 0.75, "no": 0.25}))


def test_a_token_that_begins_two_labels_gives_no_probabilities():
    sampled = read(with_logprobs('{"answer": "', {"price": 0.6, "bug": 0.4}, '_rise"}'), "openai", CHOICE)
    passed_over = read(with_logprobs('{"answer": "', {"bug": 0.1, "price": 0.9}, '"}'), "openai", CHOICE)
    assert (sampled.said, sampled.probabilities) == ("price_rise", None)
    assert (passed_over.said, passed_over.probabilities) == ("bug", None)


def test_a_label_that_only_the_schema_forced_gives_no_probabilities():
    reading = read(with_logprobs('{"answer": "', {"bug": 0.04, "No": 0.45, "no": 0.09}, '"}'), "openai", CHOICE)
    assert (reading.said, reading.probabilities) == ("bug", None)


def test_a_chinese_label_gets_its_probability():
    reading = read(with_logprobs('{"answer": "', {"故": 0.8, "bug": 0.2}, '障"}'), "openai", CHOICE)
    assert reading.probabilities["故障"] == pytest.approx(0.8)


def test_jev_gives_a_probability_or_a_choice_whose_total_may_be_short():
    noul = read(response({"answers": {"q": {"type": "noul", "noul": 0.5}}}), "jev", SITUATION)
    shares = {"type": "choice", "choice": "bug", "probabilities": {"price": 0.33, "bug": 0.66}}
    choice = read(response({"answers": {"q": shares}}), "jev", CHOICE)
    bare = read(response({"answers": {"q": {"type": "choice", "choice": "bug"}}}), "jev", CHOICE)
    assert noul.probabilities == {"yes": 0.5, "no": 0.5}
    assert choice.probabilities == pytest.approx({"price": 1 / 3, "bug": 2 / 3, "price_rise": 0, "故障": 0})
    assert (bare.said, bare.probabilities) == ("bug", None)


@pytest.mark.parametrize("shares", [{"yes": 0.2}, {"yes": 0.9, "no": 0.9}])
def test_probabilities_that_are_far_from_a_total_of_one_are_not_scaled_to_it(shares):
    named = read(response({"answer": "no", "probabilities": shares}), "handler", SITUATION)
    assert (named.said, named.probabilities) == ("no", None)
    assert read(response({"probabilities": shares}), "handler", SITUATION).status == "unparseable"


def test_anthropic_thinking_blocks_are_not_the_answer():
    content = [{"type": "thinking", "thinking": '{"answer": "yes"}'}, {"type": "text", "text": '{"answer": "no"}'}]
    assert read(response({"content": content}), "anthropic", SITUATION).said == "no"


KEYS = st.sampled_from(["choices", "message", "content", "answers", "q", "noul", "choice", "answer", "probabilities"])
JSON = st.recursive(
    st.none() | st.floats() | st.sampled_from(["yes", "bug", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=6,
)


@given(JSON, st.sampled_from(["jev", "openai", "anthropic", "handler"]), st.sampled_from([SITUATION, CHOICE]))
def test_any_response_is_read_without_raising(body, protocol, question):
    reading = read(response(json.dumps(body)), protocol, question)
    assert reading.said in (*question.labels, None)
    assert reading.status == "answered" or reading.problem.encode()
