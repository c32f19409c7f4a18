"""`--cheapest-first`: whose trial comes next, and who could no longer be recommended. It reaches nothing outside."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from math import inf
from statistics import fmean, quantiles
from typing import NamedTuple

from msgspec.structs import replace

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Grade
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.decisions import RunDecision
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.campaign.scorecards.decision import Bar, Trial, count_trials, decide, outlived
from qmeval.campaign.scorecards.recommendation import SAME_COST, outside_locations
from qmeval.prices.cost import Cost, Tokens, most_usd, trial_cost
from qmeval.prices.price_list import Price, PriceList
from qmeval.store.formats import now

_SMALLEST_PROMPT = 10_000
"""qm's own prompt and tools are about 12,000 tokens, which every call reads."""
_CACHED_SHARE = 0.8


class _Turn(NamedTuple):
    """A trial that passed or failed, and counts for its candidate."""

    probes: Probes
    cost: Cost
    warm_usd: float | None
    """What it would have cost if the provider's cache had been filled already."""


Figures = Sequence[tuple[_Turn, float | None]]


class Ladder:
    def __init__(self, plan: Plan, cases: Mapping[str, Case], prices: PriceList) -> None:
        self._plan, self._cases, self._prices = plan, cases, prices
        self._at_ms = int(datetime.fromisoformat(plan.created_at).timestamp() * 1000)
        self._trials: defaultdict[str, list[Trial]] = defaultdict(list)
        self._measured: defaultdict[str, list[_Turn]] = defaultdict(list)
        self._failed_by: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        self._barred: set[str] = set()
        self._earlier: set[str] = set()
        self._adoptable: dict[str, bool] = {}

    def add(self, grade: Grade, probes: Probes, *, earlier: bool = False) -> None:
        name = grade.candidate
        self._trials[name].append(Trial(grade.id, grade.slot, grade.verdict, grade.reason))
        if earlier:
            self._earlier.add(grade.id)
        self._adoptable.pop(name, None)
        if grade.strays:
            self.bar(name)
        if grade.control or grade.verdict == "inconclusive" or self._cases[grade.case].charged_to != "candidate":
            return
        if grade.verdict == "fail":
            self._failed_by[grade.case, grade.lang].add(name)
        candidate = self._plan.candidate(name)
        cost = warm = trial_cost(self._prices, candidate, probes)
        if not self._measured[name] and (probes.cache_read_tokens or probes.cache_write_tokens):
            cached = replace(probes, input_tokens=0, cache_write_tokens=0, cache_read_tokens=_prompt_tokens(probes))
            warm = trial_cost(self._prices, candidate, cached)
        self._measured[name].append(_Turn(probes, cost, warm.budget_usd))

    def bar(self, name: str) -> None:
        """It cannot be recommended, whatever its counts."""
        self._barred.add(name)

    def upcoming(self, waiting: Iterable[Slot], running: Counter[str], tries: Counter[int]) -> Slot | None:
        """One candidate at a time, and one trial of it at first: those beside a failing one would be wasted."""
        slots = list(waiting)
        if not slots:
            return None
        name = min({*(slot.candidate for slot in slots), *running}, key=lambda name: (self._expected(name), name))
        if running[name] > len(self._measured[name]) // 2:
            return None
        own = (slot for slot in slots if slot.candidate == name)
        return min(own, key=lambda slot: (tries[slot.id], *self._place(slot)), default=None)

    def skips(self, waiting: Sequence[Slot], running: Collection[str], out: Collection[str]) -> Iterator[RunDecision]:
        """Of the candidates with waiting slots, those to stop. `out` are ruled out."""
        unfinished = {slot.candidate for slot in waiting}
        finished = sorted(self._trials.keys() - unfinished - set(running))
        leaders = sorted(filter(self._can_be_adopted, finished), key=self._expected)
        rivals = {*unfinished, *running, *leaders}
        leaders = [each for each in leaders if self._settles_the_ranking(each, rivals - {each}, out)]
        named = self._plan.extends.named if self._plan.extends else ()
        for name in sorted(unfinished.difference(named)):
            if name == self._plan.in_use and self._plan.options.turns_per_month and not self._measured[name]:
                continue  # The saving is counted from its cost.
            leader = next((each for each in leaders if self._is_dearer(name, each, out)), None)
            why = outside_locations(self._plan.candidate(name), self._plan.options)
            if why or leader:
                yield self._skip(name, None if why else leader, why, waiting)

    def _place(self, slot: Slot) -> tuple[object, ...]:
        """Each case once before any is repeated, and first those that the most candidates have failed."""
        earlier = self._plan.forecast.failed_by.get(slot.case, {}).get(slot.lang, 0)
        failed_by = earlier + len(self._failed_by.get((slot.case, slot.lang), ()))
        rules_out_none = slot.control or self._cases[slot.case].charged_to == "gate"
        return rules_out_none, slot.round, slot.repeat, -failed_by, slot.case != "schedule", slot.id

    def _expected(self, name: str) -> float:
        """The cost of a turn. Unknown comes last."""
        known = _per_turn((each.cost.budget_usd, each.probes.turns) for each in self._measured[name])
        return self._plan.forecast.per_turn_usd.get(name, inf) if known is None else known

    def _can_be_adopted(self, name: str) -> bool:
        if name not in self._adoptable:
            trials = self._trials[name]
            parts = [[each for each in trials if (each.id in self._earlier) == old] for old in (True, False)]
            cells = count_trials(self._plan, trials, excused=outlived(parts)).cells
            statuses = (
                Bar.of(self._cases[case]).weigh(count)[0]
                for (candidate, case, _, _), count in cells.items()
                if candidate == name and self._cases[case].charged_to == "candidate"
            )
            elsewhere = outside_locations(self._plan.candidate(name), self._plan.options)
            self._adoptable[name] = decide(statuses) == "passed" and not elsewhere and self._is_fast_enough(name)
        return self._adoptable[name] and name not in self._barred

    def _is_fast_enough(self, name: str) -> bool:
        if (limit := self._plan.options.max_latency_s) is None:
            return True
        timed = (each.probes for each in self._measured[name] if not each.probes.retried and each.probes.turns)
        times = [each.turn_ms / 1000 / each.turns for each in timed if each.turn_ms is not None]
        return (quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else max(times, default=inf)) <= limit

    def _settles_the_ranking(self, leader: str, rivals: Collection[str], out: Collection[str]) -> bool:
        """A model with no tokens wins only with the lowest index of all. Otherwise dollars rank the others."""
        if not _lacks_dollars(self._measured[leader]):
            return True
        return all(name in out or self._is_dearer(name, leader, out) for name in rivals)

    def _ranked_usd(self, name: str) -> Figures:
        """As the scorecard has it: where cached tokens have no rate, a bound at the dearest hour's price."""
        turns, price = self._measured[name], self._price(name)
        if not (price and any(each.cost.usd is None and each.cost.budget_usd for each in turns)):
            return [(each, each.cost.usd) for each in turns]
        peak = max(1, price.off_peak_factor or 1)
        return [(it, (usd := it.cost.budget_usd) and usd * peak / price.factor(it.probes.started_at)) for it in turns]

    def _is_dearer(self, name: str, leader: str, out: Collection[str]) -> bool:
        """By dollars and by the price index, or by the one of them that the recommendation is sure to rank by."""
        theirs, own = self._measured[leader], self._measured[name]
        ranked = self._ranked_usd(leader)
        usd = _per_turn((figure, each.probes.turns) for each, figure in ranked)
        index = _per_turn((each.cost.index, each.probes.turns) for each in theirs)
        candidate, price = self._plan.candidate(name), self._price(name)
        if (usd is None and index is None) or candidate.billing == "subscription" or (price and price.subscription):
            return False
        if not own:
            if candidate.router:
                return False
            if price is None:
                return True  # With no price it comes last.
            least_usd, least_index = _least_turn(price, [each.probes for each in theirs])
            by_usd = usd is None or least_usd > usd * SAME_COST
            return by_usd and (usd == 0 or index is None or least_index > index * SAME_COST)
        if usd == 0:
            return not any(each.cost.usd == 0 for each in own)
        by_index = _costs_more([(each, each.cost.index) for each in own], [(each, each.cost.index) for each in theirs])
        if _lacks_dollars(own) or _lacks_dollars(theirs):
            return by_index
        by_usd = _costs_more([(each, each.warm_usd) for each in own], ranked)
        others = (self._measured[each.name] for each in self._plan.candidates if each.name not in out)
        return by_usd and (by_index or not any(map(_lacks_dollars, others)))

    def _price(self, name: str) -> Price | None:
        candidate = self._plan.candidate(name)
        return self._prices.find(candidate.model, candidate.route, self._at_ms)

    def _skip(self, name: str, leader: str | None, why: str, waiting: Sequence[Slot]) -> RunDecision:
        left = (slot for slot in waiting if slot.candidate == name and not slot.spare)
        turns = sum(len(self._cases[slot.case].messages(slot.lang, control=slot.control)) for slot in left)
        per_turn, price = self._expected(name), self._price(name)
        if leader and price and not self._measured[name]:
            like = (replace(each.probes, served_by=(), model="") for each in self._measured[leader])
            costs = ((trial_cost(self._prices, self._plan.candidate(name), it).budget_usd, it.turns) for it in like)
            per_turn = _per_turn(costs) or per_turn
        if leader:
            why = f"{leader} passed, and " + ("costs less" if per_turn < inf else "this one's cost is unknown")
        return RunDecision(
            at=now(),
            kind="stop_candidate",
            cause="skipped",
            detail=f"{name} could not be recommended: {why}.",
            candidate=name,
            leader=leader,
            saved_usd=per_turn * turns if per_turn < inf else None,
        )


def _per_turn(figures: Iterable[tuple[float | None, int]]) -> float | None:
    known = [(figure, turns) for figure, turns in figures if figure is not None]
    turns = sum(turns for _, turns in known)
    return sum(figure for figure, _ in known) / turns if turns else None


def _prompt_tokens(probes: Probes) -> int:
    return (probes.input_tokens or 0) + (probes.cache_read_tokens or 0) + (probes.cache_write_tokens or 0)


def _lacks_dollars(turns: Sequence[_Turn]) -> bool:
    """It has a price and no cost, for want of tokens."""
    return bool(turns) and all(each.cost.budget_usd is None and each.cost.index is not None for each in turns)


def _least_turn(price: Price, others: Sequence[Probes]) -> tuple[float, float]:
    """The least dollars and index that a turn at this price could come to, in the cases that another model has run.

    That is one call for the tool, if one was needed, and one for the answer; no output; and a well-filled cache.
    """
    calls = sum(each.turns + (each.calls > each.turns) for each in others) / sum(each.turns for each in others)
    read = sum(map(_prompt_tokens, others))
    prompt = min(read / max(sum(each.calls for each in others), 1), _SMALLEST_PROMPT) * calls
    share = max(_CACHED_SHARE, sum(each.cache_read_tokens or 0 for each in others) / max(read, 1))
    usd = most_usd(price, Tokens(int(prompt * (1 - share)), 0, int(prompt * share)))
    return usd * min(1, price.off_peak_factor or 1), (price.input + price.output) * calls


def _costs_more(own: Figures, theirs: Figures) -> bool:
    """Case against the same case, with a margin that shrinks from threefold after one trial. Unknown is dearer."""
    by_case = defaultdict(list)
    for turn, figure in theirs:
        if figure is not None:
            by_case[turn.probes.case].append(figure)
    if all(figure is None for _, figure in own):
        return True
    pairs = [(it, fmean(by_case[turn.probes.case])) for turn, it in own if it is not None and by_case[turn.probes.case]]
    if not pairs:
        return False
    return sum(mine for mine, _ in pairs) > sum(other for _, other in pairs) * SAME_COST * (1 + 2 / len(pairs))
