"""`--prove`: whether a candidate needs another round. It reaches nothing outside."""

from collections import Counter, defaultdict

from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.planning.proof import fell_below
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.statistics import shown_above


class Rounds:
    def __init__(self, plan: Plan, rate: float) -> None:
        self._rate = rate
        self._size = Counter(slot.candidate for slot in plan.slots if slot.round == 1)
        self._begun: Counter[str] = Counter()
        self._failures: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._lost: Counter[str] = Counter()
        self._goes_on: dict[str, bool] = {}
        for slot in plan.slots:
            if not slot.spare:
                self.begin(slot)

    def begin(self, slot: Slot) -> None:
        if slot.round > self._begun[slot.candidate]:
            self._begun[slot.candidate] = slot.round
            self._goes_on.pop(slot.candidate, None)

    def settle(self, slot: Slot, grade: Grade) -> None:
        """The slot's last trial. An unjudged one may yet pass, and more turns would not tell."""
        if slot.round and grade.verdict != "pass" and grade.reason != "unjudged":
            self._lost[slot.candidate] += 1
            self._goes_on.pop(slot.candidate, None)
            if grade.verdict == "fail":
                self._failures[slot.candidate][slot.round] += 1

    def is_below(self, name: str) -> bool:
        return fell_below(self._rate, self._size[name], self._failures[name])

    def has_begun(self, slot: Slot) -> bool:
        return slot.round <= self._begun[slot.candidate]

    def is_next(self, slot: Slot) -> bool:
        """A round is begun only if those before it would fall short even with a pass in every open slot."""
        name = slot.candidate
        if name not in self._goes_on:
            slots = self._begun[name] * self._size[name]
            self._goes_on[name] = not shown_above(self._rate, slots - self._lost[name], slots)
        return self._goes_on[name] and slot.round == self._begun[name] + 1
