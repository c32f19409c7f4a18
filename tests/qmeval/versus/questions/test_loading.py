from collections import Counter, defaultdict

import pytest

from qmeval.errors import InputError
from qmeval.versus.questions.compile.detectors import DETECTORS
from qmeval.versus.questions.loading import load_questions
from tests.fixtures.provider import QUESTION, shipped_questions

RULE = QUESTION[QUESTION.index("rule:") : QUESTION.index("cases:")]


def refusal(path, *edits):
    text = QUESTION
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text)
    with pytest.raises(InputError) as raised:
        load_questions()
    return str(raised.value)


def test_each_shipped_rule_is_as_strong_as_any_rule_on_the_signals_can_be():
    for question in shipped_questions():
        labels = defaultdict(Counter)
        for case in question.cases:
            labels[case.signals][case.label] += 1
        ceiling = sum(max(counts.values()) for counts in labels.values())
        assert sum(case.rule_answer == case.label for case in question.cases) == ceiling


def test_the_shipped_questions_are_mostly_pairs_and_use_every_detector():
    questions = load_questions()
    assert [(q.id, q.control) for q in questions] == [
        ("goalNeedsPro", False),
        ("leaving_reason", False),
        ("frustrated", True),
    ]
    assert all(2 * sum(bool(case.pair) for case in q.cases) > len(q.cases) > 10 for q in questions)
    assert {signal for q in questions for case in q.cases for signal in case.signals} == set(DETECTORS)
    assert not any("@" in case.text or "4242" in case.text for q in questions for case in q.cases)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "[1, 1.2, 1.4], click: Next",
            "1, click: Next",
            "stuck.yaml:15: error: The pair `clicks` fires different signals: only hammering fires rage_clicks",
        ),
        ("label: no", "label: Yes", "The pair `clicks` has the same label, `yes`, on hammering and stepping"),
        ("Next month", "Save?user=7", "The pair `clicks` compiles to the same text for hammering and stepping"),
        ("  - id: calm\n", "  - id: calm\n    pair: clicks\n", "needs exactly two cases, and has 3"),
        ("  - id: calm\n", "  - id: calm\n    signals: [idle]\n", "never written in a case"),
        ("id: calm", "id: hammering", "The case `hammering` is also on line 8"),
        ("[rage_clicks]", "[rage_click]", "No detector gives `rage_click`. Did you mean `rage_clicks`?"),
        ("  - {answer: no}\n", "", "The rule has no answer when no line holds"),
        ("any: [rage_clicks], ", "", "none below is reached"),
        ("view: /home", "view: /home, click: A", "exactly one of"),
        (" Is this user stuck?", "", "stuck.yaml:3: error: `text` is empty"),
        ("at: 0,", "at: -1,", "stuck.yaml:24"),
        ("situation", "choice", "A choice needs two or more `options`"),
        (RULE, "", "Give either `rule`"),
        (RULE, "rule_function: gone.py:decide\n", "`gone.py:decide` cannot be read"),
    ],
)
def test_a_faulty_question_is_refused_with_its_place(question_file, old, new, message):
    assert message in refusal(question_file, (old, new))


def test_every_problem_of_every_file_is_reported_at_once(question_file):
    question_file.with_name("other.yaml").write_text("id: [")
    lines = refusal(question_file, ("label: yes", "label: perhaps"), ("rage_clicks", "rage"), ("Next month", "Save"))
    assert [line.split(": ")[0] for line in lines.splitlines()] == [
        "questions/other.yaml:1",
        *(f"questions/stuck.yaml:{number}" for number in (5, 10, 15)),
    ]


def test_a_question_is_chosen_by_id(question_file):
    question_file.with_name("other.yaml").write_text("id: other\nkind: nonsense")
    assert [question.id for question in load_questions(ids=["stuck"])] == ["stuck"]
    with pytest.raises(InputError, match="Did you mean `stuck`"):
        load_questions(ids=["stuk"])


def test_own_rule_and_compile_step(question_file):
    question_file.with_name("mine.py").write_text(
        "import itertools\n"
        "flip = itertools.cycle([True, False])\n"
        "def decide(signals): return next(flip)\n"
        "def compile(events): return {'text': events[0]['target'], 'signals': ['many'] * (len(events) > 1)}\n"
    )
    functions = "rule_function: mine.py:decide\ncompile_function: mine.py:compile\n"
    question_file.write_text(QUESTION.replace(RULE, functions))
    assert [(case.text, case.signals, case.rule_answer) for case in load_questions()[0].cases] == [
        ("Save", ("many",), "yes"),
        ("Next month", ("many",), "yes"),
        ("/home", (), "no"),
    ]


@pytest.mark.parametrize(
    ("key", "body", "message"),
    [
        ("rule_function", "1 / 0", "`mine.py:f` raised ZeroDivisionError on line 1"),
        ("rule_function", "None", "must return a label"),
        ("compile_function", "'text'", 'must return {"text"'),
    ],
)
def test_a_faulty_function_is_named(question_file, key, body, message):
    question_file.with_name("mine.py").write_text(f"def f(argument): return {body}")
    rule = "" if key == "rule_function" else RULE
    assert message in refusal(question_file, (RULE, f"{rule}{key}: mine.py:f\n"))
