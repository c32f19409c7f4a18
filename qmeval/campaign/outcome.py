"""Where a campaign stands, finished or not, read without running any stage."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import msgspec

from qmeval.campaign.grades.blindness import blind_controls
from qmeval.campaign.grades.grade import Grade, Reason, Verdict
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.integrity import is_finished, require_intact, seal_damage
from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.plan import Plan, Surface
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Trace
from qmeval.campaign.scorecards.scorecard import Scorecard, read_scorecard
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

    @property
    def digest(self) -> str | None:
        return None if self.damage else self.campaign.digest()

    @property
    def notes(self) -> tuple[str, ...]:
        """The caveats to show first. Without a scorecard, the last says why there is none."""
        if self.card:
            return self.card.notes
        plan, name = self.campaign.plan, self.campaign.id
        tried = f"{len({trial.slot for trial in self.trials}):,} of {len(plan.due):,} slots have a trial"
        why = {
            "unfinished": f"Unfinished: {tried}. If it is not running, finish it with `qmeval run --resume {name}`.",
            "ungraded": f"Not scored yet: run `qmeval regrade {name}`.",
            "blind": "A detector is blind to its control, so a pass would mean nothing and no model gets a decision.",
        }[self.state]
        return *labels(plan), why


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
    return Outcome(
        campaign,
        "scored" if card else "blind" if blind_controls(campaign) else "ungraded",
        card,
        [trial for each in read for trial in stored_trials(each)],
        {row.id: row.values for it in read for row in parquet.read_rows(it.path / "probes.parquet", _Values)},
        " ".join(filter(None, map(seal_damage, counted))),
    )


def stored_trials(campaign: Campaign) -> Iterator[Trial]:
    return parquet.read_rows(campaign.path / "grades.parquet", Trial)


def labels(plan: Plan) -> tuple[str, ...]:
    """What must be said with any result of this campaign."""
    scripted = "Models named demo-* are scripted, not real." if any(each.scripted for each in plan.candidates) else ""
    return tuple(filter(None, [plan.deployment.label, scripted]))


def grade_now(campaign: Campaign, traces: Iterator[tuple[Trace, str]]) -> Iterator[tuple[Probes, Grade]]:
    """Verdicts for traces that no stage has graded yet, by the same probes and grader. Nothing is stored."""
    from qmeval.campaign.cases.revisions import planned_cases
    from qmeval.campaign.grades.grader import Grader
    from qmeval.campaign.probes.reading import read_probes

    cases = planned_cases(campaign)
    graders = {(case, each.name): Grader(cases[case], each) for case in cases for each in campaign.plan.candidates}
    for trace, trace_hash in traces:
        probes = read_probes(trace, trace_hash)
        yield probes, graders[probes.case, probes.candidate].grade(probes)


def _graded_now(campaign: Campaign, state: State) -> Outcome:
    trials, values = [], {}
    for probes, grade in grade_now(campaign, campaign.traces.hashed()):
        trials.append(msgspec.convert(grade, Trial, from_attributes=True))
        values[probes.id] = probes.values
    return Outcome(campaign, state, None, trials, values)
