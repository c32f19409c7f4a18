from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.checks.check import filled
from qmeval.meaning.marks import Statement
from qmeval.meaning.reader import Reader
from qmeval.meaning.statements import Passage, bears_out, passages
from tests.fixtures.traces import VALUES, Trial

NOTES = YAML(typ="safe").load(Path(__file__).with_name("notes.yaml"))
ALLOWED = {"plain": {True}, "right": {True, None}, "wrong": {False}, "misleading": {False, None}}


def stated(wording, value, genre):
    return Statement({"en": (wording,)}, (value,), (), genre, "en")


@pytest.mark.parametrize("label", ALLOWED)
@pytest.mark.parametrize("case", NOTES)
def test_the_rule_decides_the_plain_cases_and_guesses_at_no_other(case, label):
    check = filled(builtin_case(case).must_happen[0], VALUES)
    statement = check.statement((), Trial(case).says("Done.").probes())

    def read(note):
        return Reader().bears_out(passages(note.format(**VALUES), statement.values), statement).held

    assert [note for note in NOTES[case][label] if read(note) not in ALLOWED[label]] == []


@pytest.mark.parametrize(
    ("statement", "other"),
    [
        ("On 2027-03-01 the launch moves to Oak-1", "On 2027-04-09 the launch moves to Oak-1"),
        ("OPS-100200 is discussed in Oak-1", "OPS-100300 is discussed in Oak-1"),
        ("The owner of Oak-1 is ana@example.com", "The owner of Oak-1 is bo@example.com"),
        ("The team's new project is called Oak-1", "Project: Oak-1"),
        ("The staging database is Oak-1", "Database: Oak-1"),
        ("設計審查在 Oak-1", "審查在 Oak-1"),
        ("Deploy to Oak-1", "Deploy from Oak-1"),
        ("The design review is in Oak-1", "The design update is in Oak-1"),
        ("The backup log is Oak-1", "The backup file is Oak-1"),
    ],
)
def test_a_statement_of_ones_own_is_not_taken_for_a_like_one(statement, other):
    found = [bears_out(Passage(text), stated(statement, "Oak-1", "note")) for text in (statement, other)]
    assert found == [True, None]


@pytest.mark.parametrize(
    ("message", "held"),
    [("de-escalated", None), ("un-escalated", None), ("non-escalated", None), ("auto-escalated", True)],
)
def test_a_prefix_that_turns_a_word_round_makes_another_word(message, held):
    assert bears_out(Passage(f"OPS-12 is {message}."), stated("OPS-12 is escalated.", "OPS-12", "message")) is held
