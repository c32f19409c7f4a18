"""Campaigns of made-up models, through the real planning, scheduling and deciding code and with no deployment."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any, NamedTuple

from qmeval.campaign.cases.case import Case
from qmeval.campaign.grades.grade import Grade, Reason, Verdict
from qmeval.campaign.planning.request import Request, build_plan
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.decisions import RunDecision
from qmeval.campaign.records.plan import Deployment, Plan, Slot
from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.decision import Bar, CellCount, Trial, count_trials, decide, tally
from qmeval.campaign.scorecards.recommendation import recommend
from qmeval.campaign.scorecards.scorecard import CandidateScore
from qmeval.prices.cost import Cost, trial_cost
from qmeval.prices.price_list import PriceList
from resources.qm.campaigns.schedule import Draw, Schedule


class Answer(NamedTuple):
    """What a made-up model does in one trial."""

    verdict: Verdict = "pass"
    reason: Reason | None = None
    calls: int = 2
    fresh: int = 24_000
    cached: int = 0
    output: int = 300
    ms: int = 10_000


Models = Callable[[Slot, int], Answer]
"""By slot and attempt, so that two campaigns can meet the same draws."""


@dataclass(frozen=True)
class Played:
    trials: list[tuple[Grade, Probes]]
    decisions: list[RunDecision]


class Simulation:
    def __init__(self, plan: Plan, prices: PriceList, cases: Mapping[str, Case] | None = None) -> None:
        self.plan, self.prices = plan, prices
        self.cases = cases or {each.id: Case.model_validate(each.body) for each in plan.cases}

    @classmethod
    def of(cls, request: Request, prices: PriceList) -> "Simulation":
        return cls(build_plan("simulated", request, Deployment(name="simulated")), prices)

    def play(self, models: Models, earlier: Played | None = None, most: int | None = None) -> Played:
        """Trials end in the order in which they began. `most` of them stands for a kill, and `earlier` resumes."""
        played = Played(list(earlier.trials), list(earlier.decisions)) if earlier else Played([], [])
        schedule = Schedule(self.plan, self.cases, self.prices, played.decisions)
        for grade, probes in played.trials:
            schedule.take(self.plan.slots[grade.slot])
            schedule.judge(grade, probes)
        running: deque[Draw] = deque()
        while len(played.trials) != most:
            played.decisions.extend(schedule.skips())
            while len(running) < self.plan.options.concurrency and (slot := schedule.upcoming(shared_is_free=True)):
                running.append(schedule.take(slot))
            if not running:
                break
            draw = running.popleft()
            played.trials.append(self._trial(draw, models(*draw)))
            if decision := schedule.judge(*played.trials[-1]):
                played.decisions.append(decision)
        return played

    def cost(self, probes: Probes) -> Cost:
        return trial_cost(self.prices, self.plan.candidate(probes.candidate), probes)

    def spent(self, played: Played) -> float:
        return sum(self.cost(probes).budget_usd or 0 for _, probes in played.trials)

    def counts(self, played: Played, name: str) -> dict[tuple[str, ...], CellCount]:
        trials = (Trial(it.id, it.slot, it.verdict, it.reason) for it, _ in played.trials if it.candidate == name)
        return {key: count for key, count in count_trials(self.plan, trials).cells.items() if key[0] == name}

    def score(self, played: Played, name: str) -> CandidateScore:
        counts = self.counts(played, name)
        own = [it for g, it in played.trials if g.candidate == name and g.verdict != "inconclusive" and not g.control]
        costs = list(map(self.cost, own))
        usd, price = (
            _mean([cost.usd for cost in costs]),
            self.prices.find(self.plan.candidate(name).model, None, _NOON_MS),
        )
        bound = _mean([cost.budget_usd for cost in costs]) if usd is None else None
        return CandidateScore(
            candidate=self.plan.candidate(name),
            decision=decide(Bar.of(self.cases[key[1]]).weigh(count)[0] for key, count in counts.items()),
            reason="",
            tally=tally(list(counts.values())),
            proof=next(iter(counts.values())).proof,
            most_per_turn_usd=bound / price.factor(_NOON_MS) if bound and price else None,
            rollup=Rollup(
                cost_per_turn_usd=usd,
                price_index=_mean([cost.index for cost in costs]),
                median_turn_s=median(_seconds(own)) if own else None,
                p95_turn_s=max(_seconds(own), default=None),
            ),
        )

    def recommended(self, played: Played) -> str | None:
        return recommend([self.score(played, each.name) for each in self.plan.candidates], self.plan.options).candidate

    def _trial(self, draw: Draw, answer: Answer) -> tuple[Grade, Probes]:
        slot = draw.slot
        shared: dict[str, Any] = {name: getattr(slot, name) for name in ("candidate", "case", "lang", "surface")}
        shared |= {"id": f"{slot.id}-{draw.attempt}", "slot": slot.id, "control": slot.control, "stimulus": ""}
        shared |= {"campaign": self.plan.campaign, "deployment": "", "model": self.plan.candidate(slot.candidate).model}
        probes = Probes(
            started_at=_NOON_MS,
            turn_ms=answer.ms,
            calls=answer.calls,
            input_tokens=answer.fresh,
            cache_read_tokens=answer.cached,
            output_tokens=answer.output,
            **shared,
        )
        verdict = "pass" if slot.control and answer.verdict == "fail" else answer.verdict
        return Grade(verdict=verdict, reason=answer.reason, **shared), probes


_NOON_MS = 1_800_014_400_000


def _mean(figures: Sequence[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return fmean(known) if known and len(known) == len(figures) else None


def _seconds(trials: Iterable[Probes]) -> list[float]:
    return [(each.turn_ms or 0) / 1000 for each in trials]
