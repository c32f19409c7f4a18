"""Puts a campaign's scorecard together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.cases.suites import core_ids
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.grades.grade import reviews_of
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.judgements.reading import stored_judgements
from qmeval.campaign.records.decisions import run_decisions
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.lineage import earlier
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.rollups.trials import ROLLUPS
from qmeval.campaign.scorecards import scorecard
from qmeval.campaign.scorecards.candidate import score_candidate
from qmeval.campaign.scorecards.facts import Facts, read_facts
from qmeval.campaign.scorecards.monthly import with_monthly
from qmeval.campaign.scorecards.recommendation import could_be_recommended, differences, recommend
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, Skipped
from qmeval.campaign.scorecards.settling import estimated_turn_usd
from qmeval.errors import InputError
from qmeval.prices.candidate import Candidate
from qmeval.prices.stored import campaign_prices
from qmeval.store import formats
from qmeval.store.stage import Source, Stage, stale_stages
from qmeval.wording import listed


def build_scorecard(facts: Facts) -> Scorecard:
    plan = facts.plan
    scores = tuple(score_candidate(candidate, facts) for candidate in plan.candidates)
    scores = tuple(_as_skipped(score, scores, facts) for score in scores)
    card = Scorecard(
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
        judging=facts.judging,
        extends=facts.earlier,
        estimated_turn_usd=_estimates(scores, facts),
    )
    return with_monthly(card, plan.options.turns_per_month, plan.in_use)


def _estimates(scores: Sequence[CandidateScore], facts: Facts) -> dict[str, float]:
    unmeasured = [score.candidate for score in scores if score.turn_usd is None]
    if (in_use := facts.plan.in_use) and all(score.name != in_use for score in scores):
        unmeasured.append(Candidate(name=in_use, model=in_use))
    return {each.name: usd for each in unmeasured if (usd := estimated_turn_usd(each, facts)) is not None}


def _as_skipped(score: CandidateScore, scores: Sequence[CandidateScore], facts: Facts) -> CandidateScore:
    """A skipped candidate is plainly undecided again once the reason for skipping it has gone."""
    skip = next((each for each in facts.run_decisions if (each.cause, each.candidate) == ("skipped", score.name)), None)
    if skip is None or score.decision != "undecided":
        return score
    notes = tuple(note for note in score.notes if not note.endswith(skip.detail))
    leader = next((each for each in scores if each.name == skip.leader), None)
    if leader and could_be_recommended(score, leader, facts.plan.options):
        return replace(score, notes=(f"It was skipped for {leader.name}, and that reason no longer holds.", *notes))
    score = replace(score, skipped=Skipped(leader=skip.leader, saved_usd=skip.saved_usd), notes=notes)
    saved = "" if skip.saved_usd is None else f" That saved about {dollars(skip.saved_usd)}."
    return replace(score, reason=f"{score.standing.capitalize()}. {skip.detail}{saved}")


def _notes(facts: Facts, scores: Sequence[CandidateScore]) -> Iterator[str]:
    if facts.plan.deployment.label:
        yield facts.plan.deployment.label
    if scripted := [score.name for score in scores if score.scripted]:
        which = "Every model here" if len(scripted) == len(scores) > 1 else listed(scripted)
        verb = "are scripted models" if 1 < len(scripted) < len(scores) else "is a scripted model"
        yield f"{which} {verb}, with made-up prices. That says nothing of any real model."
    if facts.plan.imported:
        yield "Imported from the Node harness, which kept scores and no evidence. An import is never a baseline."
    if facts.earlier:
        yield (
            f"This extends {listed(facts.earlier)}. The earlier trials are counted here too, and are "
            "reviewed in the campaign that paid for them."
        )
    if facts.judging and facts.judging.failed:
        yield (
            "The judge could not be asked everything, which counts against no model. "
            f"`qmeval regrade --judge` asks again. It failed with: {facts.judging.failure}"
        )
    for control in facts.counts.controls:
        if control.status == "not exercised":
            yield f"The control of {control.case} got no model to do as it asks, so its checks were not tested."
    if gate := listed(cell.case for score in scores for cell in score.gate_cells):
        yield f"These test qm's reply gate, and count for no model: {gate}."


def _bars(campaign: Campaign) -> dict[str, str]:
    current = current_cases(campaign)
    cases = current.cases
    bars = {f"bar of {name}": loaded.revision.bar_hash for name, loaded in cases.items()}
    bars |= {f"tags of {name}": formats.digest(loaded.case.tags) for name, loaded in cases.items() if loaded.case.tags}
    # The command that would settle a candidate names the cases' files, and cannot extend a case that has changed.
    moved = {each.id: now for each in campaign.plan.cases if (now := cases[each.id].revision.source) != each.source}
    if moved or current.needs_new_run:
        bars["the cases' files"] = formats.digest([moved, bool(current.needs_new_run)])
    return bars | {"list of core cases": formats.digest(core_ids())}


def _reviews(campaign: Campaign) -> dict[str, str]:
    return {"reviews": formats.digest(list(reviews_of(campaign)))}


def _run_decisions(campaign: Campaign) -> dict[str, str]:
    return {"run decisions": formats.digest(list(run_decisions(campaign.path)))}


def _extended(campaign: Campaign) -> dict[str, str]:
    hashes = {}
    for each in earlier(campaign):
        require_finished(each)
        made = "stale" if stale_stages(each, ROLLUPS.chain) else each.version(ROLLUPS.name)
        hashes[f"extended campaign {each.id}"] = formats.digest([made, _reviews(each)])
    return hashes


def _refuse_unlike(campaign: Campaign) -> None:
    """Trials are pooled only under one grader and one set of checks."""
    for each in earlier(campaign):
        refuse_blind(each)
        if stale_stages(each, ROLLUPS.chain):
            raise InputError(f"{campaign.id} extends {each.id}, which is out of date. Run `qmeval regrade {each.id}`.")
        ours, theirs = (
            {k: it.revision.checks_hash for k, it in current_cases(c).cases.items()} for c in (campaign, each)
        )
        if ours != theirs:
            raise InputError(
                f"{campaign.id} extends {each.id}, and the two have different checks. "
                f"Regrade both with the same cases: `qmeval regrade {each.id} {campaign.id} --suite PATH`."
            )


def _judge_prices(campaign: Campaign) -> dict[str, str]:
    models = sorted({each.judge.partition(":")[2] for each in stored_judgements(campaign)})
    return {"the judge's prices": campaign_prices(campaign).digest(models)} if models else {}


def _price_in_use(campaign: Campaign) -> dict[str, str]:
    in_use = campaign.plan.in_use
    return {"the price of the model in use": campaign_prices(campaign).digest([in_use])} if in_use else {}


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    refuse_blind(campaign)
    _refuse_unlike(campaign)
    card = build_scorecard(read_facts(campaign, current_cases(campaign)))
    (draft / scorecard.FILE).write_bytes(formats.indented(card))
    return {"passed": 0, "ruled_out": 0, "undecided": 0} | Counter(str(score.decision) for score in card.candidates)


SCORECARDS = Stage(
    "scorecards",
    _build,
    reads=(
        GRADES,
        ROLLUPS,
        Source(ROLLUPS.name, _extended),
        Source("cases", _bars),
        Source("reviews", _reviews),
        Source("runs", _run_decisions),
        Source("prices", _judge_prices),
        Source("prices", _price_in_use),
    ),
    code="scoring code",
)
