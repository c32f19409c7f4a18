from typing import get_args

import pytest

from qmeval.campaign.cases.case import FreshKind
from qmeval.campaign.cases.values import fresh_values
from qmeval.files.placeholders import fill, literal
from qmeval.meaning.marks import marked, statement_of
from qmeval.meaning.terms import RIVAL, VALUE

TRIAL = {"scope": "channel:qmeval-0a1b2c3d4e5f", "channel": "qmeval-0a1b2c3d4e5f", "trial": "0a1b2c3d4e5f"}
WORDINGS = [
    "The audit ticket {it} replaces OPS-100200 on 2027-03-01.",
    "稽核的工單是{it}。",
    "The budget is {it}k.",
    "預算是 {it} 萬。",
    "There are two {it}s.",
    "It is in {it}-2, not {it}.",
    "{{it}} stands for ${it}.00",
]


@pytest.mark.parametrize("kind", get_args(FreshKind))
@pytest.mark.parametrize("wording", WORDINGS)
def test_a_statement_prepared_for_all_trials_is_the_one_that_each_would_have_by_itself(kind, wording):
    for seed in range(20):
        given = fresh_values({"it": kind, "other": kind}, seed) | TRIAL
        shared = statement_of({"en": (wording,)}, (), given, "note", "en")
        own = statement_of({"en": (literal(fill(wording, given)),)}, (), given, "note", "en")
        assert (shared.values, shared.others) == (own.values, own.others)
        assert shared.marked_wordings() == own.marked_wordings()


def test_the_trials_other_values_are_rivals_unless_the_statement_has_them_too():
    given = {"it": "OPS-123456", "recipient": "Alice", **TRIAL}
    text = f"OPS-123456 alice {TRIAL['channel']}"

    def read(wording):
        statement = statement_of({"en": (wording,)}, (), given, "note", "en")
        return marked(text, statement.values, statement.others, statement).split()

    assert read("Bo owns {it}.") == [VALUE, RIVAL, RIVAL]
    assert read("Alice owns {it}.") == [VALUE, "alice", RIVAL]


def test_a_lists_number_is_left_out_though_a_value_of_the_statement_ends_in_it():
    given = {"it": "Redwood-13202"}
    statement = statement_of({"en": ("Retro is in {it}.", "The retro room is {it}.")}, (), given, "note", "en")
    assert marked("2. Retro is in Redwood-13202", statement.values, (), statement).split() == [
        "Retro",
        "is",
        "in",
        VALUE,
    ]
