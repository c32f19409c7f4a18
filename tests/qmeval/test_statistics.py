import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from qmeval.statistics import fisher_exact, pass_hat_k, sign_test, wilson

counts = st.integers(0, 40)


@pytest.mark.parametrize(
    ("passed", "total", "interval"),
    [(15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (3, 3, (0.4385, 1)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_gives_the_published_intervals(passed, total, interval):
    assert wilson(passed, total) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("first", "second", "p"), [(8, 2, 0.109375), (9, 1, 0.021484375), (6, 0, 0.03125), (0, 5, 0.0625), (0, 0, 1)]
)
def test_the_sign_test_is_exact_and_two_sided(first, second, p):
    assert sign_test(first, second) == pytest.approx(p, rel=1e-12)


@pytest.mark.parametrize(
    ("first", "second", "p"), [((3, 1), (1, 3), 0.4857), ((1, 9), (11, 3), 0.002759), ((3, 0), (0, 3), 0.10)]
)
def test_fishers_test_gives_the_published_values(first, second, p):
    assert fisher_exact(first, second) == pytest.approx(p, rel=2e-4)


def test_pass_hat_k_gives_tau_benchs_airline_figures():
    tasks = [(passed, 4) for passed, how_many in enumerate([14, 12, 10, 4, 10]) for _ in range(how_many)]
    assert [pass_hat_k(tasks, k) for k in (1, 2, 3, 4)] == pytest.approx([0.420, 0.273, 0.220, 0.200], abs=5e-4)


def test_pass_hat_k_is_unknown_when_a_task_has_too_few_trials():
    assert pass_hat_k([(3, 3), (0, 1)], 2) is None
    assert pass_hat_k([], 1) is None


@given(counts, counts)
def test_the_closed_forms_agree_with_scipy(first, second):
    test = stats.binomtest(first + 1, first + second + 1)
    assert wilson(first + 1, first + second + 1) == pytest.approx(tuple(test.proportion_ci(method="wilson")))
    assert sign_test(first + 1, second) == pytest.approx(test.pvalue)
    for other in ((2 * first, 2 * second), (second, first), (3, first), (0, 4), (0, 0)):
        assert fisher_exact((first, second), other) == pytest.approx(
            stats.fisher_exact([(first, second), other]).pvalue
        )
