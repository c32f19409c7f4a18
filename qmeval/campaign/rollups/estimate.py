"""What a campaign will cost, before any turn is sent."""

from collections import Counter
from datetime import datetime

import msgspec

from qmeval.campaign.cases.case import Case
from qmeval.campaign.planning.proof import likely_slots
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.results import Results
from qmeval.campaign.records.sources import Sources
from qmeval.campaign.rollups.queries import TRIAL_COLUMNS, TRIALS_FILE
from qmeval.campaign.rollups.rollup import dollars
from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import Tokens, cost_of
from qmeval.prices.price_list import PriceList
from qmeval.store import parquet
from qmeval.store.parquet import parquet_rows

ASSUMED = Tokens(input=30_000, output=500)
"""A guess at one turn: two or three calls, each with qm's system prompt and tools, and nothing cached."""


class CandidateEstimate(msgspec.Struct, frozen=True, kw_only=True):
    candidate: str
    turns: int
    usd: float | None
    basis: str


class Estimate(msgspec.Struct, frozen=True, kw_only=True):
    turns: int
    usd: float | None
    """None unless every candidate's cost can be estimated."""
    text: str
    candidates: tuple[CandidateEstimate, ...]


def estimate(plan: Plan, prices: PriceList, results: Results) -> Estimate:
    """One trial per slot. Redraws and qm's own helper calls come on top."""
    cases = {revision.id: Case.model_validate(revision.body) for revision in plan.cases}
    turns: Counter[str] = Counter()
    for slot in likely_slots(plan):
        turns[slot.candidate] += len(cases[slot.case].messages(slot.lang, control=slot.control))
    earlier = _earlier_tokens(results, plan.deployment.name)
    at_ms = int(datetime.fromisoformat(plan.created_at).timestamp() * 1000)
    parts = tuple(_part(each, turns[each.name], earlier.get(each.model), prices, at_ms) for each in plan.candidates)
    known = sum(part.usd for part in parts if part.usd is not None)
    unknown = ", ".join(part.candidate for part in parts if part.usd is None)
    text = f"about {dollars(known)}, without second tries or qm's own screening calls"
    if unknown:
        text = f"{text}, plus an unknown cost for {unknown}" if known else f"unknown: no price for {unknown}"
    if plan.options.cheapest_first:
        text += ". That is with no model stopped or skipped"
    if plan.options.prove:
        text += f". Failures make a proof longer, up to {len(plan.due):,} trials"
    return Estimate(turns=turns.total(), usd=None if unknown else known, text=text, candidates=parts)


def _part(
    candidate: Candidate, turns: int, earlier: tuple[int, Tokens] | None, prices: PriceList, at_ms: int
) -> CandidateEstimate:
    per_turn = cost_of(prices, candidate, earlier[1] if earlier else ASSUMED, at_ms).budget_usd
    if per_turn is None:
        basis = "it has no price: add one to prices.yaml"
    elif not per_turn:
        basis = "it costs nothing per turn"
    elif earlier:
        basis = f"from the tokens of {earlier[0]} earlier turns on this deployment"
    else:
        basis = f"assuming {ASSUMED.input:,} input and {ASSUMED.output:,} output tokens a turn"
    usd = None if per_turn is None else per_turn * turns
    return CandidateEstimate(candidate=candidate.name, turns=turns, usd=usd, basis=basis)


def _earlier_tokens(results: Results, deployment: str) -> dict[str, tuple[int, Tokens]]:
    """By model: how many turns were measured, and the tokens of an average one."""
    files = Sources(results).derived("rollups", TRIALS_FILE)
    if not files:
        return {}
    means = (f"round(sum({kind}_tokens) / sum(turns))::BIGINT" for kind in Tokens.__struct_fields__)
    with parquet.cursor() as database:
        rows = database.execute(
            f"SELECT model, sum(turns), {', '.join(means)} FROM {parquet_rows(files, TRIAL_COLUMNS)} "
            f"WHERE counted AND verdict <> 'inconclusive' AND input_tokens + output_tokens > 0 "
            f"AND deployment = {parquet.literal(deployment)} GROUP BY model"
        ).fetchall()
    return {model: (turns, Tokens(*(count or 0 for count in counts))) for model, turns, *counts in rows}
