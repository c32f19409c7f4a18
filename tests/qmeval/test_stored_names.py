import pytest

from assets.graph import LIFECYCLES
from qmeval.stored_names import plain_name, plain_steps


def test_every_steps_code_has_plain_words():
    names = {stage.code for cycle in LIFECYCLES for stage in cycle.stages}
    assert names
    assert [name for name in names if not plain_steps(f"{name} changed").startswith("qmeval's code for")] == []


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("probes: probe code changed.", "observations: qmeval's code for reading traces changed."),
        ("bar of a changed; rollups changed", "threshold or repeats of a changed; cost and time changed"),
        ("checks of probes changed", "checks of probes changed"),
        ("probes.parquet is damaged", "probes.parquet is damaged"),
    ],
)
def test_a_step_is_reworded_but_not_a_case_or_a_file(stored, shown):
    assert plain_steps(stored) == shown


def test_the_stand_ins_label_is_reworded_but_not_a_users(embedded):
    assert plain_name(embedded.env["QMEVAL_LABEL"]).startswith('The deployment "embedded" is a stand-in for qm')
    assert plain_name("residue of a test") == "residue of a test"
