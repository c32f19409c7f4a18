import pytest

from qmeval.campaign.outcome import read_outcome
from qmeval.campaign.records.plan import Deployment, Options, Trigger
from qmeval.report.trials import read_trials
from tests.fixtures.campaigns import scored

CELL = "--case schedule --lang en --surface web --turn-timeout 900s"


@pytest.mark.parametrize(
    ("command", "model", "again"),
    [
        ("demo --base-url URL", "demo-liar", f"qmeval demo --model demo-liar {CELL}"),
        ("demo --base-url URL", "mine", f"qmeval demo --base-url URL --model mine {CELL}"),
        ("run", "demo-liar", f"qmeval run --model demo-liar {CELL} --recipient ana@example.com --as-admin"),
    ],
)
def test_a_case_is_run_again_by_the_command_that_ran_it(tmp_path, command, model, again):
    campaign, _ = scored(
        tmp_path,
        {model: {"schedule": "F"}},
        deployment=Deployment(name="embedded"),
        trigger=Trigger(command=tuple(command.split())),
        options=Options(turn_timeout_s=900, recipient="ana@example.com", as_admin=True, concurrency=2),
    )

    assert [group.again for group in read_trials(read_outcome(campaign), asked_for=True).groups] == [again]
