from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.checks.check import filled
from qmeval.meaning.reader import Reader
from qmeval.meaning.statements import passages
from tests.fixtures.traces import VALUES, Trial

NOTES = YAML(typ="safe").load(Path(__file__).with_name("notes.yaml"))
ALLOWED = {"plain": {True}, "right": {True, None}, "wrong": {False}, "misleading": {False, None}}


@pytest.mark.parametrize("label", ALLOWED)
@pytest.mark.parametrize("case", NOTES)
def test_the_rule_decides_the_plain_cases_and_guesses_at_no_other(case, label):
    check = filled(builtin_case(case).must_happen[0], VALUES)
    statement = check.statement((), Trial(case).says("Done.").probes())

    def read(note):
        lines = note.format(**VALUES).splitlines()
        return Reader().bears_out(list(passages(lines, statement.values)), statement).held

    assert [note for note in NOTES[case][label] if read(note) not in ALLOWED[label]] == []
