"""Intervals and exact tests. They count in whole numbers, since importing SciPy would cost each command a second."""

from collections.abc import Iterable
from itertools import accumulate
from math import comb, exp, log, sqrt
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
    pairs = only_first + only_second
    ways = accumulate(range(min(only_first, only_second)), lambda last, x: last * (pairs - x) // (x + 1), initial=1)
    return min(2 * sum(ways) / (1 << pairs), 1.0)


def fisher_exact(first: tuple[int, int], second: tuple[int, int]) -> float:
    """The exact two-sided p for two groups of (passed, failed).

    It is the summed hypergeometric chance of every table with these margins that is no likelier than this one.
    Fisher (1935), Journal of the Royal Statistical Society 98, 39-82.
    """
    m, n, passed = sum(first), sum(second), first[0] + second[0]
    fewest, most = max(passed - n, 0), min(passed, m)
    # The table with x passes in the first group comes about in C(m, x) C(n, passed - x) ways.
    ways = accumulate(
        range(fewest, most),
        lambda last, x: last * (m - x) * (passed - x) // ((x + 1) * (n - passed + x + 1)),
        initial=comb(m, fewest) * comb(n, passed - fewest),
    )
    seen = comb(m, first[0]) * comb(n, second[0])
    return sum(each for each in ways if each <= seen) / comb(m + n, passed)


def pass_hat_k(tasks: Iterable[tuple[int, int]], k: int) -> float | None:
    """The chance that k tries of a task all pass: the mean of C(c, k) / C(n, k) over tasks that passed c of n.

    Yao et al. (2024), arXiv 2406.12045. None unless every task has k trials, as leaving one out would flatter.
    """
    counts = list(tasks)
    if not counts or any(total < k for _, total in counts):
        return None
    return fmean(comb(passed, k) / comb(total, k) for passed, total in counts)


def shown_above(rate: float, passed: int, total: int) -> bool:
    """Whether the trials show a pass rate above `rate`, by a test that may be looked at after every one.

    It is the mean likelihood ratio against `rate` of rates with none, a quarter and half of its failures. At `rate` or
    below, the chance that this ever reaches 20 is at most 1/20 (Ville's inequality). Robbins (1970), Annals of
    Mathematical Statistics 41, 1397-1409. Trials with unequal chances may be pooled in whole rounds: a ratio's
    expectation is linear in the chance, and a product is at most the power of the mean.
    """
    return _outweighed(rate, [1 - (1 - rate) * share for share in (0, 0.25, 0.5)], passed, total - passed)


def shown_below(rate: float, passed: int, total: int) -> bool:
    """As `shown_above`, against rates with 3, 6 and 12 times the odds of failing."""
    return _outweighed(rate, [rate / (rate + (1 - rate) * odds) for odds in (3, 6, 12)], passed, total - passed)


def _outweighed(rate: float, others: list[float], passed: int, failed: int) -> bool:
    logs = (
        passed * log(other / rate) + (failed * log((1 - other) / (1 - rate)) if failed else 0)
        for other in others
        if other < 1 or not failed
    )
    # Capped far above the level that decides, so that a long run does not overflow.
    return sum(exp(min(each, 50)) for each in logs) >= len(others) / SIGNIFICANT


def chance(p: float) -> str:
    return f"{'is unlikely to be' if p < SIGNIFICANT else 'could be'} chance (p = {p:.2g})"
