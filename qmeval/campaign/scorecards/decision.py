"""The decision rule. It sees counts and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from qmeval.campaign.cases.case import Case
from qmeval.campaign.scorecards.scorecard import Decision, Status, Tally


@dataclass(frozen=True)
class Bar:
    """What a case asks of a candidate in each language and on each surface."""

    share: Fraction
    repeats: int

    @classmethod
    def of(cls, case: Case) -> "Bar":
        return cls(case.share, case.repeats)

    def needed(self, slots: int) -> int:
        return ceil(self.share * slots)

    def out_of_reach(self, slots: int, failed: int) -> bool:
        """True once even a pass in every other slot would not do."""
        return slots - failed < self.needed(slots)

    def judge(self, tally: Tally) -> tuple[Status, str]:
        """The status, and what keeps it from being `met`."""
        needed = self.needed(tally.slots)
        if self.out_of_reach(tally.slots, tally.failed):
            return "missed", f"failed {tally.failed} of {tally.slots}, and {needed} must pass"
        if tally.passed < needed or tally.measured < min(self.repeats, tally.slots):
            return "open", tally.coverage
        if tally.measured < self.repeats:
            return "open", f"{tally.measured} of the {self.repeats} repeats that the case needs"
        # Trying again until the environment holds would otherwise select the easy turns.
        if 2 * tally.inconclusive > tally.trials:
            return "open", f"{tally.inconclusive} of {tally.trials} trials inconclusive"
        return "met", ""


def decide(statuses: Iterable[Status]) -> Decision:
    """One missed threshold rules a candidate out. It passes when there is a threshold and every one is met."""
    found = set(statuses)
    if "missed" in found:
        return "ruled_out"
    return "passed" if found == {"met"} else "undecided"
