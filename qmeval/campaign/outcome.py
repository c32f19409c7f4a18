"""Where a campaign stands, finished or not, read without running any stage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from qmeval.campaign.cases.revisions import planned_cases
from qmeval.campaign.grades.blindness import blind_controls
from qmeval.campaign.grades.grade import Grade, Reason, Verdict
from qmeval.campaign.planning.proof import likely_slots
from qmeval.campaign.planning.rerun import rerun
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.records.decisions import run_decisions
from qmeval.campaign.records.integrity import is_finished, require_intact, seal_damage
from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.plan import Plan, Surface
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.records.trace import Trace
from qmeval.campaign.rollups.estimate import estimate
from qmeval.campaign.scorecards.advice import with_current_advice
from qmeval.campaign.scorecards.decision import is_open
from qmeval.campaign.scorecards.scorecard import Scorecard, read_scorecard
from qmeval.campaign.scorecards.settling import paid_step
from qmeval.prices.stored import campaign_prices
from qmeval.settlement import Settlement, step
from qmeval.store import parquet

State = Literal["scored", "unfinished", "ungraded", "blind"]


class Trial(msgspec.Struct, frozen=True, kw_only=True):
    """The part of a grade that a summary shows."""

    id: str
    campaign: str = ""
    """The one that paid for it."""
    candidate: str
    case: str
    lang: str
    surface: Surface
    control: bool = False
    slot: int
    attempt: int = 1
    row: int | None = None
    wording: int | None = None
    verdict: Verdict
    reason: Reason | None = None
    detail: str = ""
    disagrees: bool = False
    reply: str = ""
    observed: str = ""
    unaccounted: tuple[str, ...] = ()
    strays: tuple[str, ...] = ()


class _Values(msgspec.Struct):
    id: str
    values: dict[str, str] = {}


@dataclass(frozen=True)
class Outcome:
    campaign: Campaign
    state: State
    card: Scorecard | None
    trials: list[Trial]
    values: dict[str, dict[str, str]]
    """By trial, what the templates were filled with."""
    damage: str = ""
    """What is wrong with the evidence."""
    settlement: Settlement | None = None
    """Without a scorecard, what would make one."""

    @property
    def digest(self) -> str | None:
        return None if self.damage else self.campaign.digest()

    @property
    def notes(self) -> tuple[str, ...]:
        """The caveats to show first. Without a scorecard, the last says why there is none."""
        if self.card:
            return self.card.notes
        return *labels(self.campaign.plan), *([self.settlement.text] if self.settlement else [])


def read_outcome(campaign: Campaign, *, with_trials: bool = True) -> Outcome:
    """A caller that streams the stored trials itself can leave them out, and spare the memory."""
    if not is_finished(campaign):
        return _graded_now(campaign, "unfinished")
    require_intact(campaign, "probes", "grades", "scorecards")
    if not (campaign.manifest("probes") and campaign.manifest("grades")):
        campaign.traces.verified()
        return _graded_now(campaign, "ungraded")
    card = read_scorecard(campaign) if campaign.manifest("scorecards") else None
    counted = lineage(campaign) if card else [campaign]
    for each in counted[:-1]:
        require_intact(each, "probes", "grades")
    read = counted if with_trials else []
    state: State = "scored" if card else "blind" if blind_controls(campaign) else "ungraded"
    return Outcome(
        campaign,
        state,
        card and with_current_advice(campaign, card),
        [trial for each in read for trial in stored_trials(each)],
        {row.id: row.values for it in read for row in parquet.read_rows(it.path / "probes.parquet", _Values)},
        " ".join(filter(None, map(seal_damage, counted))),
        None if card else _regrading(campaign, state),
    )


def _regrading(campaign: Campaign, state: State) -> Settlement:
    blind = (
        "A check missed harm that was asked for on purpose, so a pass would mean nothing and no model gets a decision. "
        "Mend its check, and grade again (no cost)"
    )
    return step(blind if state == "blind" else "Not scored yet. To score it (no cost)", ["regrade", campaign.id])


def _finishing(campaign: Campaign, grades: Sequence[Grade]) -> Settlement:
    plan, cases = campaign.plan, planned_cases(campaign)
    parts = estimate(plan, campaign_prices(campaign), Results(campaign.results_path)).candidates
    usd = {each.candidate: each.usd / each.turns for each in parts if each.usd is not None and each.turns}
    tried = f"Unfinished: {len({grade.slot for grade in grades}):,} of {len(plan.due):,} planned trials have run."
    if plan.is_demo:
        again = rerun(plan, cases, plan.candidates)
        lead = f"{tried} A demo cannot be resumed. If it is not running, start it again"
        return paid_step(lead, again.words, {each.name: again.turns for each in plan.candidates}, usd)
    settled, turns = {grade.slot for grade in grades if not is_open(grade)}, Counter[str]()
    stopped = {each.candidate for each in run_decisions(campaign.path) if each.kind == "stop_candidate"}
    for slot in (slot for slot in likely_slots(plan) if slot.id not in settled and slot.candidate not in stopped):
        turns[slot.candidate] += len(cases[slot.case].case.messages(slot.lang, control=slot.control))
    skips = " It may still skip some models." * plan.options.cheapest_first
    return paid_step(f"{tried}{skips} If it is not running, finish it", ["run", "--resume", campaign.id], turns, usd)


def stored_trials(campaign: Campaign) -> Iterator[Trial]:
    return parquet.read_rows(campaign.path / "grades.parquet", Trial)


def labels(plan: Plan) -> tuple[str, ...]:
    """What must be said with any result of this campaign."""
    scripted = "Models named demo-* are scripted, not real." if any(each.scripted for each in plan.candidates) else ""
    return tuple(filter(None, [plan.deployment.label, scripted]))


def grade_now(campaign: Campaign, traces: Iterator[tuple[Trace, str]]) -> Iterator[tuple[Probes, Grade]]:
    """Verdicts for traces that no stage has graded yet, by the same probes and grader. Nothing is stored."""
    from qmeval.campaign.grades.grader import Grader

    graders = {name: Grader(loaded) for name, loaded in planned_cases(campaign).items()}
    for trace, trace_hash in traces:
        probes = read_probes(trace, trace_hash)
        yield probes, graders[probes.case].grade(probes, campaign.plan.candidate(probes.candidate))


def _graded_now(campaign: Campaign, state: State) -> Outcome:
    grades, values = [], {}
    for probes, grade in grade_now(campaign, campaign.traces.hashed()):
        grades.append(grade)
        values[probes.id] = probes.values
    trials = [msgspec.convert(grade, Trial, from_attributes=True) for grade in grades]
    advice = _finishing(campaign, grades) if state == "unfinished" else _regrading(campaign, state)
    return Outcome(campaign, state, None, trials, values, settlement=advice)
