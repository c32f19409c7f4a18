"""What each candidate would cost in a month, and what the recommended one would save."""

from msgspec.structs import replace

from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.scorecard import CandidateScore, Monthly, Scorecard
from qmeval.wording import counted


def with_monthly(card: Scorecard, turns: int | None, in_use: str | None) -> Scorecard:
    """`in_use` is the candidate, or else the model, that served the org when the campaign was planned."""
    if not turns:
        return card
    usd = {score.name: _usd(score, turns) for score in card.candidates}
    now = usd.get(in_use or "")
    saving = {name: None if now is None or cost is None else now - cost for name, cost in usd.items()}
    parts = ", ".join(_cost_text(score, turns, saving[score.name], in_use) for score in card.candidates)
    text = f"A month of {turns:,} turns like these: {parts}."
    if in_use is None:
        text += " This campaign did not record the model in use, so no saving is given."
    elif now is None:
        remedy = "Its exact cost is unknown" if in_use in usd else "Name it with --model to see the saving"
        text += f" The model in use is {in_use}. {remedy}."
    elif (current := card.score(in_use)).skipped:
        text += (
            f" The cost of {in_use} rests on {counted(current.tally.measured, 'trial')}, and the first may have met "
            "a cold cache, so the saving may be overstated."
        )
    return replace(card, monthly=Monthly(turns=turns, in_use=in_use, usd=usd, saving_usd=saving, text=text))


def _usd(score: CandidateScore, turns: int) -> float | None:
    per_turn = score.rollup.cost_per_turn_usd
    return None if per_turn is None else per_turn * turns


def _cost_text(score: CandidateScore, turns: int, saving: float | None, in_use: str | None) -> str:
    bound = score.most_per_turn_usd
    cost = f"at most {dollars(bound * turns)}" if bound else dollars(_usd(score, turns))
    remarks = ["in use"] * (score.name == in_use) + [score.standing] * (score.decision != "passed")
    # What a model that has not passed would save is no reason to adopt it.
    if saving and score.decision == "passed":
        remarks.append(f"saves {dollars(saving)}" if saving > 0 else f"{dollars(-saving)} more")
    return f"{score.name} {cost}" + (f" ({'; '.join(remarks)})" if remarks else "")
