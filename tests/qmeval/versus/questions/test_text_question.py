from pathlib import Path
from types import SimpleNamespace

import pytest

from qmeval.errors import InputError
from qmeval.store.formats import digest
from qmeval.versus.questions.loading import file_at, load_questions
from qmeval.versus.revisions import current_questions
from resources.providers.requests import chat_request

QUESTION = "id: urgent\nprompt: Is it urgent?\nrule: '(?i)\\bdown\\b'\ncases: tickets.csv\n"
TICKETS = 'text,label\nCheckout is DOWN,yes\n"Calm down, no rush",no\n請款重複了,yes\n'
CASES = [("Checkout is DOWN", "yes", "yes"), ("Calm down, no rush", "no", "yes"), ("請款重複了", "yes", "no")]
RULE = QUESTION.splitlines()[2]


def save(question=QUESTION, tickets=TICKETS):
    Path("questions").mkdir(exist_ok=True)
    Path("questions/urgent.yaml").write_text(question, encoding="utf-8")
    Path("questions/tickets.csv").write_text(tickets, encoding="utf-8")


def load(*texts, **named):
    save(*texts, **named)
    return load_questions()[0]


def read(question):
    return [(case.text, case.label, case.rule_answer) for case in question.cases]


def revised(stored, results=Path("results")):
    return current_questions(SimpleNamespace(id="run", stored_questions=lambda: (stored,), results_path=results))


@pytest.mark.parametrize(
    ("columns", "tickets"),
    [
        ("", TICKETS),
        (
            "",
            "\ufeffMay\r\n\r\nLabel;Text;By\r\nTRUE;Checkout is DOWN;a\r\n;;\r\n0;Calm down, no rush\r\nY;請款重複了",
        ),
        ("columns: {text: 內容, label: Is urgent?}", TICKETS.replace("text,label", "內容,is urgent")),
    ],
)
def test_a_file_is_read_as_it_was_saved(columns, tickets):
    question = load(QUESTION + columns, tickets)
    assert (read(question), question.labels_hash) == (CASES, load().labels_hash)


def test_the_model_gets_the_prompt_and_the_text_as_written_and_no_label():
    text = '=1+1 {text} <b>a@b.example</b>\n\n"0012345678"'
    question = load(tickets='text,label,why\n"' + text.replace('"', '""') + '",no,Secret')
    system, user = chat_request("model", question.asked, question.cases[0].text)["messages"]
    assert (system["content"].startswith("Is it urgent?\n"), user["content"]) == (True, text)
    assert (question.cases[0].why, "Secret" in system["content"]) == ("Secret", False)


def test_a_choice_takes_the_first_line_that_holds():
    question = load(
        "id: script\nprompt: Which script?\noptions: [Han, Latin, other]\n"
        "rule: [{matches: '\\p{Han}{2}', answer: han}, {matches: '[a-z]', answer: latin}, {answer: other}]\n"
        "cases: [{text: 請款 ok, label: HAN}, {text: ok, label: latin}, {text: 007, label: other}]"
    )
    assert read(question) == [("請款 ok", "Han", "Han"), ("ok", "Latin", "Latin"), ("007", "other", "other")]


def test_a_function_gets_the_text_and_is_not_run_from_the_results_folder():
    save(QUESTION.replace(RULE, "rule_function: mine.py:decide"))
    Path("questions/mine.py").write_text("def decide(text): return text.isascii()")
    (question,) = load_questions()
    assert read(question) == CASES
    assert "whose code is never run" in revised(question, Path("questions")).problems[0].message
    Path("questions/mine.py").write_text("def decide(text): return text.isascii() or None")
    with pytest.raises(InputError, match=r"urgent.yaml:3: .*'請款重複了', `mine.py:decide` returned None"):
        load_questions()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",yes", ",yse", "tickets.csv:2: error: `yse` is not an answer to this question. Also on line 4. Did you"),
        (",no\n", ",\n", "tickets.csv:3: error: The label is empty"),
        ("請款重複了", "", "tickets.csv:4: error: The text is empty"),
        ("請款重複了", "Checkout is DOWN", "tickets.csv:4: error: The same text is on line 2"),
        ('"', "", "tickets.csv:3: error: This row has 3 cells"),
        ("text,", "message,", "urgent.yaml:4: error: tickets.csv has nothing in a column `text`, only in: message"),
        ("text,label", "a,b", "give their names in the question"),
        ("Checkout is DOWN,yes\n", "a,no\n" * 1000, "over the limit of 1,000 rows"),
        ("tickets.csv", "gone.csv", "urgent.yaml:4: error: There is no file"),
        ("tickets.csv", "\n- {id: a, text: b, label: no}\n- {id: a, text: c, label: no}", ":6: error: The case `a`"),
        ("prompt", "promt", "urgent.yaml:2: error: Unknown key `promt`. Did you mean `prompt`?"),
        ("Is it", "Is {{ message }}", "urgent.yaml:2: error: `prompt`: `{{ message }}` would not be filled in"),
        ("(?i)", "(", "urgent.yaml:3: error: `rule`: It is not a regular expression"),
        ("'", '"', "is a backspace"),
        (RULE, "rule: /down/i", "slashes and flags"),
        (RULE, "", "Give either `rule`"),
        (RULE, "rule: [{matches: a, answer: yes}]", "no answer when no line holds"),
        (RULE, RULE + "\noptions: [now, later]", "urgent.yaml:3: error: One expression can only answer yes or no"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    with pytest.raises(InputError) as raised:
        load(QUESTION.replace(old, new), TICKETS.replace(old, new))
    assert message in str(raised.value)


def test_an_expression_that_runs_away_is_stopped(monkeypatch):
    monkeypatch.setattr("qmeval.meaning.patterns.TIME_LIMIT_S", 0.01)
    with pytest.raises(InputError, match=r"urgent.yaml:3: .*took over its limit"):
        load(QUESTION.replace(RULE, "rule: '(a|aa)+$'"), f"text,label\n{'a' * 60}!,no")


def test_a_correction_follows_the_text_when_rows_are_sorted_renumbered_added_and_removed():
    stored = load()
    save(QUESTION.replace("down", "rush"), "id,text,label\n1,請款重複了,no\n2,New,no\n3,Checkout is DOWN,yes")
    current = revised(stored)
    assert [row[1:] for row in read(current.questions[0])] == [("yes", "no"), ("no", "yes"), ("no", "no")]
    assert [case.id for case in current.questions[0].cases] == [case.id for case in stored.cases]
    assert f"another text: 2, {stored.cases[1].id}." in current.needs_new_run[0]


def test_another_prompt_or_a_faulty_file_leaves_the_run_as_it_was():
    stored = load()
    save(QUESTION.replace("Is it", "Is it not"), TICKETS.replace(",yes", ",no"))
    assert (revised(stored).questions, "needs a new run" in revised(stored).needs_new_run[0]) == ((stored,), True)
    save(tickets=TICKETS.replace(",no\n", ",maybe\n"))
    assert (revised(stored).questions, revised(stored).problems[0].line) == ((stored,), 3)


def test_the_reply_gate_is_found_by_name_and_is_as_the_manual_says():
    (gate,) = load_questions(ids=["reply_gate"])
    assert (gate.source.startswith("builtin:"), file_at(gate.source).name) == (True, "reply_gate.yaml")
    assert (sum(case.rule_answer == case.label for case in gate.cases), len(gate.cases)) == (22, 40)
    assert len({(case.id[:2], case.label, case.rule_answer) for case in gate.cases}) == 3 * 2 * 2


def test_a_timeline_question_is_planned_as_the_release_planned_it(question_file):
    (question,) = load_questions()
    assert digest([question.asked, question.labels_hash, question.cases])[:16] == "eedd22bdb0ea8824"
