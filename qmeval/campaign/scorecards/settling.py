"""What would settle an undecided candidate, as a command with its cost."""

import shlex
from collections.abc import Mapping
from math import ceil

from qmeval.campaign.planning.proof import percent, rounds_to_prove
from qmeval.campaign.rollups.estimate import ASSUMED
from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.decision import CellCount, CellKey
from qmeval.campaign.scorecards.facts import Facts
from qmeval.campaign.scorecards.reasons import mean_tokens
from qmeval.campaign.scorecards.scorecard import CandidateScore, Settlement
from qmeval.prices.cost import most_usd
from qmeval.wording import counted


def settlement(score: CandidateScore, counts: Mapping[CellKey, CellCount], facts: Facts) -> Settlement | None:
    """None where turns would not help, as with an unjudged trial, which has a note of its own."""
    plan = facts.plan
    if score.decision != "undecided" or plan.imported or not counts:
        return None
    anew = bool(score.closed or facts.cases.edited)
    repeats = None if anew else _repeats(score, counts, facts)
    proof = score.proof if anew else None
    rounds = rounds_to_prove(proof.rate, proof.round_size) if proof else 0
    turns = 0
    for (_, case_id, lang, _), count in counts.items():
        case = facts.case(case_id)
        added = max(case.slots(repeats) - len(count.slots), 0) if repeats else 0
        turns += len(case.messages(lang)) * (
            case.slots(max(rounds, case.repeats)) if anew else len(count.open_slots) + added
        )
    if not turns:
        return None
    model = ["--model", score.name] if score.candidate.model and (anew or len(plan.candidates) > 1) else []
    words = ["qmeval", "run", *(() if anew else ("--extend", plan.campaign)), *model]
    if proof:
        words += ["--prove", percent(proof.rate)]
    command = shlex.join([*words, *(("--repeats", str(repeats)) if repeats else ())])
    per_turn = _per_turn(score, facts)
    usd = None if per_turn is None else per_turn * turns
    cost = "at an unknown cost" if usd is None else f"about {dollars(usd)}"
    lead = "To settle it" + ", once the cause is mended" * (score.tally.inconclusive > len(score.unjudged))
    how = f"`{command}`" + " with the same cases and options, as this campaign cannot be extended" * anew
    text = f"{lead}: {how} ({counted(turns, 'turn')}, {cost})."
    return Settlement(command=command, turns=turns, estimated_usd=usd, text=text)


def _repeats(score: CandidateScore, counts: Mapping[CellKey, CellCount], facts: Facts) -> int | None:
    """The total that would do if every new trial passed. None when the planned slots are enough."""
    needed = []
    for key, count in counts.items():
        case, held = facts.case(key[1]), count.held or count
        inconclusive = sum(n for (verdict, _), n in held.verdicts.items() if verdict == "inconclusive")
        # An extension forgives the outages of the slots that it measures, and at most half of the rest may be one.
        excused = held.excused + sum(held.outages[slot] for slot in held.open_slots)
        short = 2 * (inconclusive - excused) - (held.verdicts.total() - excused + len(held.open_slots))
        slots = max(case.slots(), len(held.slots) + (0 if held.unjudged else short))
        if slots > len(held.slots):
            needed.append(ceil(slots / case.slots(1)))
    if (proof := score.proof) and (
        rounds := rounds_to_prove(proof.rate, proof.round_size, proof.failed)
    ) > proof.rounds:
        needed.append(rounds)
    return max(needed, default=None)


def _per_turn(score: CandidateScore, facts: Facts) -> float | None:
    measured, price = score.most_per_turn_usd or score.rollup.cost_per_turn_usd, facts.prices[score.name]
    if measured is not None:
        return measured
    if score.candidate.billing == "subscription" or (price and price.subscription):
        return 0.0
    others = (mean_tokens(each) for each in facts.details.rollups.values() if each.input_tokens_per_turn)
    return most_usd(price, next(others, ASSUMED)) if price else None
