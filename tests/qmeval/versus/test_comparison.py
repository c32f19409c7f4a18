from types import SimpleNamespace

import pytest

from qmeval.answers.asking import AskedQuestion
from qmeval.versus.comparison import score_question
from qmeval.versus.grade import decide
from qmeval.versus.plan import PlannedCase, PlannedQuestion


def score(*cases, control=False, texts=False):
    """A case is (label, the rule's answer, pair, repeats); a repeat is P(yes), an answer, or a status."""
    planned, grades = [], []
    for number, (label, rule, pair, repeats) in enumerate(cases):
        signals = ("idle",) if rule == "yes" else ()
        fields = {"label": label, "rule_answer": rule, "pair": pair, "signals": signals}
        planned.append(PlannedCase(id=str(number), why="", text="", timeline_hash="", **fields))
        for repeat, given in enumerate(repeats):
            probabilities = {"yes": given, "no": 1 - given} if isinstance(given, float) else None
            status = given if given in {"provider_error", "unparseable"} else "answered"
            answer = decide(True, probabilities, [given]) if status == "answered" else None
            read = {"status": status, "probabilities": probabilities, "answer": answer, "problem": None}
            grades.append(SimpleNamespace(id="", case=str(number), repeat=repeat, counted=True, **read))
    asked = AskedQuestion(id="q", kind="situation", text="?", options={}, own_prompt=texts)
    question = PlannedQuestion(asked=asked, control=control, source="", labels_hash="", cases=tuple(planned))
    return score_question(question, question, grades, threshold=0.6, finished=True, cost_usd=None)


def pair(name, on_yes, on_no):
    return ("yes", "yes", name, on_yes), ("no", "yes", name, on_no)


@pytest.mark.parametrize(
    ("wins", "losses", "p"), [(8, 2, 0.109375), (9, 1, 0.021484375), (6, 0, 0.03125), (5, 0, 0.0625), (0, 0, 1)]
)
def test_the_sign_test_takes_the_case_as_its_unit_however_many_repeats(wins, losses, p):
    five = ["yes"] * 5
    scored = score(
        *[("yes", "no", None, five)] * wins, *[("no", "no", None, five)] * losses, ("yes", "yes", None, five)
    )
    assert (scored.only_model, scored.only_rule, scored.sign_p) == (wins, losses, pytest.approx(p))


@pytest.mark.parametrize(
    ("repeats", "answer", "at_threshold"),
    [
        ([0.45, 0.45, 0.99], "yes", "yes"),
        ([0.3, 0.7], "yes", "no"),
        ([0.5], "yes", "no"),
        ([0.49], "no", "no"),
        ([0.55, 0.6, 0.65], "yes", "yes"),
        (["yes", "no", "no"], "no", "no"),
        ([0.99, "no", "no"], "no", "no"),
        (["yes", "no"], None, None),
        (["unparseable", "provider_error", 0.8], "yes", "yes"),
    ],
)
def test_repeats_are_averaged_or_else_voted(repeats, answer, at_threshold):
    (case,) = score(("yes", "yes", None, repeats)).cases
    assert (case.measured, case.model_answer, case.answer_at_threshold) == (True, answer, at_threshold)


def test_a_tie_between_probabilities_goes_to_the_choice_that_was_named():
    assert decide(False, {"a": 0.4, "b": 0.4, "c": 0.2}, ["b"]) == "b"


def test_a_tie_does_not_mirror_the_signals():
    assert score(("no", "no", None, ["yes", "no"]), ("no", "no", None, ["no"])).mirrors_signals == 0.5


def test_go_needs_more_pairs_and_more_sole_wins():
    won = pair("a", [0.55], [0.1])
    assert score(*won).decision == "go"
    assert score(*won).at_threshold.pairs_model == 0
    assert score(*won, ("no", "no", None, ["yes"])).decision == "no_go"
    assert score(*pair("a", ["yes"], ["yes"]), ("yes", "no", None, ["yes"])).decision == "no_go"


def test_plain_texts_need_no_pair_but_a_lead_beyond_chance():
    won, lost, both = ("yes", "no", None, ["yes"]), ("no", "no", None, ["yes"]), ("no", "no", None, ["no"])
    assert (score(*[won] * 6, both, texts=True).decision, score(*[won] * 6, both).decision) == ("go", "no_go")
    assert score(*[won] * 6, both, texts=True).warnings == ()
    assert score(*[lost] * 6, texts=True).decision == score(*[won] * 5, texts=True).decision == "no_go"
    assert score(*[won] * 5, ("yes", "no", None, ["provider_error"]), texts=True).decision == "undecided"
    assert "Always answering `yes` would get 6 right" in score(*[won] * 6, texts=True).warnings[0]


def test_an_outage_takes_its_case_and_its_pair_from_both_arms():
    scored = score(*pair("a", ["provider_error", "unparseable"], ["no"]), *pair("b", ["yes"], ["yes"]))
    assert (scored.measured, scored.right_model, scored.right_rule) == (3, 2, 1)
    assert (scored.pairs, scored.pairs_left_out, scored.provider_errors, scored.unparseable) == (1, 1, 1, 1)
    assert scored.decision == "undecided"
    assert "3 of 4 cases measured" in scored.warnings[0]
    assert "1 of 2 pairs are left out for both" in scored.warnings[1]


def test_an_outage_that_could_not_turn_the_decision_leaves_it():
    won = [*pair("a", ["yes"], ["no"]), *pair("b", ["yes"], ["no"])]
    assert score(*won, ("no", "no", None, ["provider_error"])).decision == "go"


def test_mirroring_and_agreement():
    scored = score(*pair("a", ["yes", "yes"], ["no", "no", "yes"]), ("no", "no", None, ["no"]))
    assert (scored.mirrors_signals, scored.agreement) == (pytest.approx(2 / 3), 0.5)


def test_only_a_large_win_on_the_control_warns():
    one, two = pair("a", ["yes"], ["no"]), pair("b", ["yes"], ["no"])
    assert "may favour the model" in score(*one, *two, control=True).warnings[0]
    assert score(*one, control=True).warnings == score(*one, *two).warnings == ()
