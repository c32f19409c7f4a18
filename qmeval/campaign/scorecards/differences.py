"""Whether two candidates differ. Only an exact test may say that they do."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, UNMEASURED, CandidateScore, Difference
from qmeval.statistics import SIGNIFICANT, sign_test
from qmeval.wording import counted


def differences(scores: Sequence[CandidateScore]) -> tuple[Difference, ...]:
    measured = [score for score in scores if score.tally.measured]
    return tuple(_difference(first, second) for first, second in combinations(measured, 2))


def _difference(first: CandidateScore, second: CandidateScore) -> Difference:
    """A pair is the same repeat of the same case, language and surface."""
    others = {cell.key: cell.outcomes for cell in second.cells}
    pairs: Counter[tuple[str, str]] = Counter()
    for cell in first.cells:
        pairs.update(zip(cell.outcomes, others.get(cell.key, ""), strict=False))
    dropped = sum(count for pair, count in pairs.items() if UNMEASURED in pair)
    only_first, only_second = pairs[PASSED, FAILED], pairs[FAILED, PASSED]
    sign_p = sign_test(only_first, only_second)
    ahead, behind = (first, second) if only_first >= only_second else (second, first)
    differ = sign_p < SIGNIFICANT
    finding = (
        f"{ahead.name} did better than {behind.name}"
        if differ
        else f"No difference shown between {ahead.name} and {behind.name}"
    )
    text = (
        f"{finding}: {max(only_first, only_second)} to {min(only_first, only_second)} "
        f"in {counted(pairs.total() - dropped, 'pair')}, exact sign test p = {sign_p:.2g}."
    )
    return Difference(
        first=first.name,
        second=second.name,
        pairs=pairs.total() - dropped,
        dropped=dropped,
        only_first=only_first,
        only_second=only_second,
        sign_p=sign_p,
        better=ahead.name if differ else None,
        text=text + (f" {counted(dropped, 'pair')} left both arms, as one was not measured." if dropped else ""),
    )
