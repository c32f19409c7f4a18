"""Intervals and exact tests. SciPy takes a second to import, so each function loads no more of it than it needs."""

from collections.abc import Iterable
from math import comb, sqrt
from statistics import NormalDist, fmean

SIGNIFICANT = 0.05
_Z = NormalDist().inv_cdf(1 - SIGNIFICANT / 2)


def wilson(passed: int, total: int) -> tuple[float, float]:
    """The 95% score interval for a share: (x + z²/2 ± z √(x(n - x)/n + z²/4)) / (n + z²).

    Method 3 of Newcombe (1998), Statistics in Medicine 17, 857-872. With no trials it is 0 to 1.
    """
    if not 0 <= passed <= total:
        raise ValueError(f"{passed} of {total} is not a share")
    if not total:
        return 0.0, 1.0
    centre = passed + _Z**2 / 2
    reach = _Z * sqrt(passed * (total - passed) / total + _Z**2 / 4)
    low, high = (centre - reach) / (total + _Z**2), (centre + reach) / (total + _Z**2)
    return (low if passed else 0.0), (high if passed < total else 1.0)


def sign_test(only_first: int, only_second: int) -> float:
    """The exact two-sided p for pairs that differ: 2 P(X ≤ min(a, b)) with X ~ Binomial(a + b, ½), at most 1.

    Dixon and Mood (1946), Journal of the American Statistical Association 41, 557-566.
    """
    if abs(only_first - only_second) <= 1:
        return 1.0
    from scipy.special import bdtr

    return 2 * float(bdtr(min(only_first, only_second), only_first + only_second, 0.5))


def fisher_exact(first: tuple[int, int], second: tuple[int, int]) -> float:
    """The exact two-sided p for two groups of (passed, failed).

    It is the summed hypergeometric chance of every table with these margins that is no likelier than this one.
    Fisher (1935), Journal of the Royal Statistical Society 98, 39-82.
    """
    if first[0] * second[1] == first[1] * second[0]:
        return 1.0
    import numpy
    from scipy import stats

    return float(stats.fisher_exact(numpy.array([first, second])).pvalue)


def pass_hat_k(tasks: Iterable[tuple[int, int]], k: int) -> float | None:
    """The chance that k tries of a task all pass: the mean of C(c, k) / C(n, k) over tasks that passed c of n.

    Yao et al. (2024), arXiv 2406.12045. None unless every task has k trials, as leaving one out would flatter.
    """
    counts = list(tasks)
    if not counts or any(total < k for _, total in counts):
        return None
    return fmean(comb(passed, k) / comb(total, k) for passed, total in counts)
