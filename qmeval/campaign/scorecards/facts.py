"""Everything that a scorecard is made from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.revisions import CampaignCases, planned_cases
from qmeval.campaign.cases.suites import core_ids
from qmeval.campaign.grades.grade import Reason, Verdict, reviews_of, stored_grades
from qmeval.campaign.judgements.reading import Judging, judging, stored_judgements
from qmeval.campaign.records.decisions import RunDecision, run_decisions
from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.decision import Counts, Trial, count_trials, is_open, outlived
from qmeval.campaign.scorecards.details import Details, read_details
from qmeval.prices.price_list import Price, PriceList
from qmeval.prices.stored import campaign_prices
from qmeval.store import parquet


@dataclass(frozen=True)
class AsPlanned:
    """The campaign under the checks and bars that were set before any result was seen."""

    cases: Mapping[str, Case]
    counts: Counts
    unknown: frozenset[str]
    """Cases that were edited before they were first graded."""


@dataclass(frozen=True)
class Facts:
    plan: Plan
    cases: CampaignCases
    counts: Counts
    details: Details
    as_planned: AsPlanned | None
    core: tuple[str, ...]
    prices: Mapping[str, Price | None]
    run_decisions: tuple[RunDecision, ...]
    campaigns: Sequence[Campaign]
    """Those that this one extends, oldest first, and then itself."""
    price_list: PriceList
    planned_ms: int
    left_out: Sequence[Trial]
    """The trials that met another model or another qm than the earlier ones did."""
    judging: Judging | None = None

    @property
    def earlier(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.campaigns[:-1])

    @cached_property
    def settled_slots(self) -> set[int]:
        return {trial.slot for trial in _trials(self.campaigns) if not is_open(trial)}

    @cached_property
    def unanswered(self) -> dict[str, set[str]]:
        """By unjudged trial, its questions that no judge has answered."""
        trials = [trial for count in self.counts.cells.values() for trial in count.unjudged]
        found: dict[str, set[str]] = {}
        for campaign in self.campaigns:
            answered = {each.question_id for each in stored_judgements(campaign) if each.status != "provider_error"}
            found |= {grade.id: set(grade.questions) - answered for grade in stored_grades(campaign, trials)}
        return found

    def changed(self, name: str) -> bool:
        return any((each.cause, each.candidate) == ("changed", name) for each in self.run_decisions)

    def case(self, case_id: str) -> Case:
        return self.cases.cases[case_id].case


class _EarlierGrade(msgspec.Struct, frozen=True, gc=False):
    id: str
    case: str
    verdict: Verdict
    reason: Reason | None
    checks_hash: str


def read_facts(campaign: Campaign, cases: CampaignCases) -> Facts:
    plan = campaign.plan
    prices, created_ms = campaign_prices(campaign), int(datetime.fromisoformat(plan.created_at).timestamp() * 1000)
    campaigns = lineage(campaign)
    left_out = [trial for each in campaigns[1:] for trial in _since_a_change(each)]
    other = {trial.id for trial in left_out}
    excused = outlived([list(_trials([each], other)) for each in campaigns]) if plan.extends else set()
    reviewed = {review.trial for each in campaigns for review in reviews_of(each)}
    trials = list(_trials(campaigns, other))
    counts = count_trials(plan, trials, reviewed, excused)
    return Facts(
        plan=plan,
        cases=cases,
        counts=counts,
        details=read_details(campaigns, other),
        as_planned=_as_planned(campaigns, cases, trials, counts, excused) if any(cases.edited.values()) else None,
        core=core_ids(),
        prices={each.name: prices.find(each.model, each.route, created_ms) for each in plan.candidates},
        run_decisions=tuple(_run_decisions(campaigns)),
        judging=judging(campaign, prices),
        campaigns=campaigns,
        price_list=prices,
        planned_ms=created_ms,
        left_out=left_out,
    )


def _trials(campaigns: Sequence[Campaign], without: Collection[str] = ()) -> Iterator[Trial]:
    for campaign in campaigns:
        yield from (
            each for each in parquet.read_rows(campaign.path / "grades.parquet", Trial) if each.id not in without
        )


def _since_a_change(campaign: Campaign) -> Iterator[Trial]:
    """The trial that showed a change, and its candidate's later ones. Grades are in the order in which trials ended."""
    first = {each.trial for each in run_decisions(campaign.path) if each.cause == "changed"}
    changed = set()
    for trial in _trials([campaign]) if first else ():
        name = campaign.plan.slots[trial.slot].candidate
        if trial.id in first or name in changed:
            changed.add(name)
            yield trial


def _run_decisions(campaigns: Sequence[Campaign]) -> list[RunDecision]:
    """The last campaign's, after the earlier stops of the candidates that have not been taken up since."""
    decisions: list[RunDecision] = []
    for campaign in campaigns:
        taken_up = {slot.candidate for slot in campaign.plan.due} if decisions else set()
        decisions = [each for each in decisions if each.kind == "stop_candidate" and each.candidate not in taken_up]
        decisions += run_decisions(campaign.path)
    return decisions


def _as_planned(
    campaigns: Sequence[Campaign],
    cases: CampaignCases,
    trials: Sequence[Trial],
    counts: Counts,
    excused: Collection[str],
) -> AsPlanned:
    plan = campaigns[-1].plan
    edited = {each.id: each.checks_hash for each in plan.cases if "checks" in cases.edited.get(each.id, ())}
    earlier: dict[str, tuple[Verdict, Reason | None]] = {}
    unknown: set[str] = set()
    for campaign in campaigns:
        ran = {slot.case for slot in campaign.plan.due}
        wanted = {case: checks for case, checks in edited.items() if case in ran}
        for made, kept in reversed(campaign.history("grades")):
            if set(wanted.values()).isdisjoint(made.inputs.values()):
                continue
            found = set()
            for grade in parquet.read_rows(kept.path / "grades.parquet", _EarlierGrade, ids=list(wanted), by="case"):
                if wanted.get(grade.case) == grade.checks_hash:
                    earlier[grade.id] = (grade.verdict, grade.reason)
                    found.add(grade.case)
            wanted = {case: checks for case, checks in wanted.items() if case not in found}
        unknown.update(wanted)
    if earlier:
        as_first_graded = (
            Trial(trial.id, trial.slot, *earlier[trial.id])
            if trial.id in earlier and trial.reason != "retracted" and not trial.overruled
            else trial
            for trial in trials
        )
        counts = count_trials(plan, as_first_graded, excused=excused)
    planned = {name: loaded.case for name, loaded in planned_cases(campaigns[-1]).items()}
    return AsPlanned(planned, counts, frozenset(unknown))
