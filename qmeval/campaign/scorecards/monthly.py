"""What each candidate would cost in a month, and what the recommended one would save."""

from msgspec.structs import replace

from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.scorecard import CandidateScore, Monthly, Scorecard
from qmeval.wording import counted, listed


def with_monthly(card: Scorecard, turns: int | None, in_use: str | None) -> Scorecard:
    """`in_use` is the candidate, or else the model, that served the org when the campaign was planned."""
    if not turns:
        return card
    guessed = card.estimated_turn_usd
    per_turn = {score.name: score.rollup.cost_per_turn_usd for score in card.candidates} | guessed
    usd = {name: None if cost is None else cost * turns for name, cost in per_turn.items()}
    now, names = usd.get(in_use or ""), [score.name for score in card.candidates]
    monthly = Monthly(
        turns=turns,
        in_use=in_use,
        usd={name: usd[name] for name in names},
        saving_usd={name: None if now is None or (cost := usd[name]) is None else now - cost for name in names},
        estimated=tuple(guessed),
        text="",
    )
    text = f"A month of {turns:,} turns like these: {', '.join(_cost_text(it, monthly) for it in card.candidates)}."
    if in_use is None:
        text += " This campaign did not record the model in use, so no saving is given."
    elif now is None:
        remedy = "Its exact cost is unknown" if in_use in names else "Give it a price to see the saving"
        text += f" The model in use is {in_use}. {remedy}."
    elif in_use not in names:
        text += f" The model in use is {in_use}, at about {dollars(now)}. Name it with --model to measure that."
    elif (current := card.score(in_use)).skipped and in_use not in guessed:
        text += (
            f" The cost of {in_use} rests on {counted(current.tally.measured, 'trial')}, and the first may have met "
            "a cold cache, so the saving may be overstated."
        )
    if guessed:
        text += f" For {listed(guessed)} that is an estimate, from the price and not from turns of its own."
    return replace(card, monthly=replace(monthly, text=text))


def _cost_text(score: CandidateScore, monthly: Monthly) -> str:
    name, bound = score.name, score.most_per_turn_usd
    cost = "about " * (name in monthly.estimated) + dollars(monthly.usd[name])
    remarks = ["in use"] * (name == monthly.in_use) + [score.standing] * (score.decision != "passed")
    # What a model that has not passed would save is no reason to adopt it.
    if (saving := monthly.saving_usd[name]) and score.decision == "passed":
        amount = "about " * bool({name, monthly.in_use} & set(monthly.estimated)) + dollars(abs(saving))
        remarks.append(f"saves {amount}" if saving > 0 else f"{amount} more")
    cost = f"at most {dollars(bound * monthly.turns)}" if bound else cost
    return f"{name} {cost}" + (f" ({'; '.join(remarks)})" if remarks else "")
