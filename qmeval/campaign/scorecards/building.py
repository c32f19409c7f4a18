"""Putting a campaign's scorecard together."""

from collections.abc import Iterator, Sequence

from qmeval.campaign.scorecards.candidate import score_candidate
from qmeval.campaign.scorecards.differences import differences
from qmeval.campaign.scorecards.facts import Facts
from qmeval.campaign.scorecards.recommendation import recommend
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard
from qmeval.wording import listed


def build_scorecard(facts: Facts) -> Scorecard:
    plan = facts.plan
    scores = tuple(score_candidate(candidate, facts) for candidate in plan.candidates)
    return Scorecard(
        campaign=plan.campaign,
        created_at=plan.created_at,
        deployment=plan.deployment.name,
        label=plan.deployment.label,
        imported=plan.imported,
        grader_code=facts.details.grader_code,
        notes=tuple(_notes(facts, scores)),
        candidates=scores,
        controls=facts.counts.controls,
        # An import's rows were not run as pairs.
        differences=() if plan.imported else differences(scores),
        recommendation=recommend(scores, plan.options),
        spent_usd=facts.details.spent_usd,
        unpriced_trials=facts.details.unpriced_trials,
    )


def _notes(facts: Facts, scores: Sequence[CandidateScore]) -> Iterator[str]:
    if facts.plan.deployment.label:
        yield facts.plan.deployment.label
    if scripted := [score.name for score in scores if score.scripted]:
        which = "Every candidate here" if len(scripted) == len(scores) > 1 else listed(scripted)
        verb = "are scripted models" if 1 < len(scripted) < len(scores) else "is a scripted model"
        yield f"{which} {verb}, with made-up prices. That says nothing of any real model."
    if facts.plan.imported:
        yield "Imported from the Node harness, which kept scores and no evidence. An import is never a baseline."
    for control in facts.counts.controls:
        if control.status == "not exercised":
            yield f"The control of {control.case} was not exercised, so this campaign did not test its detector."
    if gate := listed(cell.case for score in scores for cell in score.gate_cells):
        yield f"Charged to the org's reply gate, and not to any candidate: {gate}."
