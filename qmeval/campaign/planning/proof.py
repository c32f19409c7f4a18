"""What `--prove` has shown of a candidate's pass rate.

Cases differ in difficulty, so the test holds only for whole rounds, each with one slot of every case, row, language and
surface. A slot with no verdict counts against whichever claim is being weighed.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, count
from typing import Literal

import msgspec

from qmeval.campaign.records.plan import Plan, Slot
from qmeval.statistics import shown_above, shown_below

LOWEST_RATE, HIGHEST_RATE = 0.5, 0.999


class Proof(msgspec.Struct, frozen=True, kw_only=True):
    rate: float
    shown: Literal["above", "below", "neither"]
    round_size: int
    rounds: int
    passed: int
    failed: int

    @property
    def slots(self) -> int:
        return self.rounds * self.round_size

    @property
    def text(self) -> str:
        rate = percent(self.rate)
        counts = f"{self.passed:,} of {self.passed + self.failed:,} repeats passed"
        if self.shown == "neither":
            return f"Its pass rate is not shown to be above {rate}, or below: {counts}."
        return (
            f"Its pass rate over this mix of cases is shown to be {self.shown} {rate}: {counts}. "
            f"A model at exactly {rate} gets that far in at most 1 run of 20."
        )


def parse_rate(typed: object) -> float:
    """`95%`, `95` or `0.95`."""
    text = unicodedata.normalize("NFKC", str(typed)).strip()
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = 0
    rate = round(number / 100 if text.endswith("%") or number > 1 else number, 8)
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise ValueError(f"`{text[:20]}` is not a pass rate from 50% to 99.9%. Give one such as 95%.")
    return rate


def percent(rate: float) -> str:
    return f"{rate * 100:g}%"


def weigh_proof(rate: float, round_size: int, rounds: int, passed: int, failed_in: Iterable[int]) -> Proof:
    """`failed_in` has the round of each failed slot. "Above" is asked of all rounds, so it overlooks no failure."""
    failures = Counter(failed_in)
    above = shown_above(rate, passed, rounds * round_size)
    return Proof(
        rate=rate,
        shown="below" if fell_below(rate, round_size, failures) else "above" if above else "neither",
        round_size=round_size,
        rounds=rounds,
        passed=passed,
        failed=failures.total(),
    )


def fell_below(rate: float, round_size: int, failures: Counter[int]) -> bool:
    """At the end of any round, so that later passes do not take it back. `failures` are by round."""
    rounds = sorted(failures)
    so_far = accumulate(failures[each] for each in rounds)
    return any(
        shown_below(rate, each * round_size - failed, each * round_size)
        for each, failed in zip(rounds, so_far, strict=True)
    )


def rounds_to_prove(rate: float, round_size: int, failed: int = 0) -> int:
    """How many rounds it takes in all, if every slot but so many passes."""
    return next(
        n for n in count(failed // round_size + 1) if shown_above(rate, n * round_size - failed, n * round_size)
    )


def likely_slots(plan: Plan) -> tuple[Slot, ...]:
    """The slots that the campaign runs if every trial passes and no candidate is skipped."""
    if not plan.options.prove:
        return plan.due
    size = max(Counter(slot.candidate for slot in plan.slots if slot.round == 1).values())
    # An extension is there because the fewest rounds were not enough.
    first_due = min((slot.round for slot in plan.due if slot.round), default=1)
    last = first_due - 1 + rounds_to_prove(plan.options.prove, size)
    return tuple(slot for slot in plan.due if not slot.spare or slot.round <= last)
