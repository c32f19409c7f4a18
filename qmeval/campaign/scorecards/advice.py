"""A stored scorecard's commands, put right for what has happened since it was made. Nothing is stored."""

from collections.abc import Callable

from msgspec.structs import replace

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.records.lineage import last_extension
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.campaign.scorecards.settling import start_anew
from qmeval.errors import QmevalError
from qmeval.settlement import Settlement, step


def with_current_advice(campaign: Campaign, card: Scorecard) -> Scorecard:
    """A campaign is extended once, so from then on its last extension says what is left to do."""
    if not any(score.settlement for score in card.candidates):
        return card
    if (last := last_extension(campaign)) == campaign:
        return _after_edits(campaign, card)
    try:
        left = {each.name: each.settlement for each in _after_edits(last, read_scorecard(last)).candidates}
    except QmevalError:
        left = {}

    def redirected(score: CandidateScore) -> Settlement:
        new = left.get(score.name) or step("To see how it stands there (no cost)", ["show", last.id])
        return replace(new, text=f"Campaign {last.id} extends this one. {new.text}")

    return _advised(card, {score.name for score in card.candidates if score.settlement}, redirected)


def with_advice_for_the_ruled_out(campaign: Campaign, card: Scorecard) -> Scorecard:
    """For a comparison, which still wants the cases that a model which is ruled out left unmeasured."""
    # A proof would stop the model early again.
    plan = replace(
        campaign.plan,
        options=replace(campaign.plan.options, prove=None),
        slots=tuple(slot for slot in campaign.plan.slots if not slot.spare),
    )
    lead = "A model that is ruled out cannot be extended. To settle it, start a new campaign and compare that"
    cases = current_cases(campaign, store=False).cases
    ruled_out = {score.name for score in card.candidates if score.decision == "ruled_out"}
    return _advised(card, ruled_out, lambda score: start_anew(lead, plan, cases, card, [score]))


def _after_edits(campaign: Campaign, card: Scorecard) -> Scorecard:
    """`--extend` is refused once a case's file has changed."""
    advice = {score.name: score.settlement.command for score in card.candidates if score.settlement}
    if not (names := {name for name, command in advice.items() if command.startswith("qmeval run --extend ")}):
        return card
    try:
        cases = current_cases(campaign, store=False)
    except QmevalError:  # A result can be read where its cases' own checks cannot be loaded.
        return card
    if cases.needs_new_run:
        lead = "To settle it, start a new campaign, as a case has changed"
        return _advised(card, names, lambda score: start_anew(lead, campaign.plan, cases.cases, card, [score]))
    regrade = step("A case was edited after this was scored. Grade it again first (no cost)", ["regrade", campaign.id])
    return _advised(card, names, lambda _: regrade) if cases.edited else card


def _advised(card: Scorecard, names: set[str], advice: Callable[[CandidateScore], Settlement]) -> Scorecard:
    return replace(
        card, candidates=tuple(it.advising(advice(it)) if it.name in names else it for it in card.candidates)
    )
