"""What a run's answers cost."""

import math
from collections.abc import Iterable
from datetime import datetime

from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import Tokens, cost_of
from qmeval.prices.price_list import PriceList
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import Target


def total_cost(grades: Iterable[AnswerGrade], target: Target, prices: PriceList) -> float | None:
    """What the provider said it charged, else tokens at the listed price. One unknown makes the total unknown."""
    if target.provider == "stub":
        return 0.0
    costs = [_cost(grade, target, prices) for grade in grades if grade.status != "provider_error"]
    known = [cost for cost in costs if cost is not None]
    return math.fsum(known) if known and len(known) == len(costs) else None


def _cost(grade: AnswerGrade, target: Target, prices: PriceList) -> float | None:
    if grade.reported_cost_usd is not None or grade.input_tokens is None:
        return grade.reported_cost_usd
    tokens = Tokens(
        grade.input_tokens, grade.output_tokens or 0, grade.cache_read_tokens or 0, grade.cache_write_tokens or 0
    )
    candidate = Candidate(name=target.model, model=target.model, route=target.provider)
    return cost_of(prices, candidate, tokens, int(datetime.fromisoformat(grade.asked_at).timestamp() * 1000)).usd
