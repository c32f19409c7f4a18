import pytest

from qmeval.campaign.planning.proof import parse_rate, weigh_proof
from qmeval.statistics import shown_above, shown_below


@pytest.mark.parametrize("typed", ["95%", " 95 % ", "95", "0.95", 0.95, "\uff19\uff15\uff05"])
def test_a_rate_as_people_write_it(typed):
    assert parse_rate(typed) == 0.95


@pytest.mark.parametrize("typed", ["100%", "1", "0.95%", "nan", "-95", "most", True])
def test_what_is_no_rate_is_refused(typed):
    with pytest.raises(ValueError, match="50% to 99"):
        parse_rate(typed)


@pytest.mark.parametrize("rate", [0.5, 0.95])
@pytest.mark.parametrize("shown", [shown_above, shown_below])
def test_looking_after_every_trial_errs_at_most_one_time_in_twenty(rate, shown):
    """The exact chance of ever crossing in 150 trials, over all paths."""
    alive = {0: 1.0}
    for total in range(1, 151):
        step = {n: alive.get(n - 1, 0) * rate + alive.get(n, 0) * (1 - rate) for n in range(total + 1)}
        alive = {n: chance for n, chance in step.items() if chance and not shown(rate, n, total)}
    assert 0.01 < 1 - sum(alive.values()) <= 0.05


def test_a_slot_with_no_verdict_helps_neither_claim():
    assert weigh_proof(0.95, 8, 9, 72, []).shown == "above"
    assert weigh_proof(0.95, 8, 9, 71, []).shown == "neither"
    assert weigh_proof(0.95, 8, 9, 0, [9]).shown == "neither"


def test_later_passes_do_not_take_back_a_rejection():
    assert weigh_proof(0.95, 8, 500, 3996, [1, 1, 1, 1]).shown == "below"
