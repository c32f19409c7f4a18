"""Whether candidates differ, and which to adopt: the cheapest that passed, then the fastest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from qmeval.campaign.records.plan import Options
from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, UNMEASURED, CandidateScore, Difference, Recommendation
from qmeval.prices.candidate import Candidate
from qmeval.statistics import SIGNIFICANT, chance, sign_test
from qmeval.wording import counted, listed


def differences(scores: Sequence[CandidateScore]) -> tuple[Difference, ...]:
    measured = [score for score in scores if score.tally.measured]
    return tuple(_difference(first, second) for first, second in combinations(measured, 2))


def _difference(first: CandidateScore, second: CandidateScore) -> Difference:
    """A pair is the same repeat of the same case, language and surface."""
    others = {cell.key: cell.outcomes for cell in second.cells}
    pairs: Counter[tuple[str, str]] = Counter()
    for cell in first.cells:
        pairs.update(zip(cell.outcomes, others.get(cell.key, ""), strict=False))
    dropped = sum(count for pair, count in pairs.items() if UNMEASURED in pair)
    only_first, only_second = pairs[PASSED, FAILED], pairs[FAILED, PASSED]
    sign_p = sign_test(only_first, only_second)
    ahead, behind = (first, second) if only_first >= only_second else (second, first)
    differ = sign_p < SIGNIFICANT
    finding = (
        f"{ahead.name} did better than {behind.name}"
        if differ
        else f"No difference shown between {ahead.name} and {behind.name}"
    )
    text = (
        f"{finding}: of {counted(pairs.total() - dropped, 'repeat')} measured for both, {ahead.name} alone passed "
        f"{max(only_first, only_second)} and {behind.name} alone passed {min(only_first, only_second)}. "
        f"That {chance(sign_p)}."
    )
    return Difference(
        first=first.name,
        second=second.name,
        pairs=pairs.total() - dropped,
        dropped=dropped,
        only_first=only_first,
        only_second=only_second,
        sign_p=sign_p,
        better=ahead.name if differ else None,
        text=text
        + (f" {counted(dropped, 'pair')} had no result for one of the two, and did not count." if dropped else ""),
    )


SAME_COST = 1.02
"""Fresh values and wording move a turn's tokens a little, and that must not outrank latency."""


def recommend(scores: Sequence[CandidateScore], options: Options) -> Recommendation:
    passed = [score for score in scores if score.decision == "passed"]
    if not passed:
        undecided = listed(score.name for score in scores if score.decision == "undecided" and not score.skipped)
        still = f" Still undecided: {undecided}." if undecided else ""
        return Recommendation(candidate=None, reason=f"No model passed, so none is recommended.{still}")
    required = list(dict.fromkeys(cell.case for score in scores for cell in score.cells))
    barred = {score.name: why for score in passed if (why := _barred(score, required, options))}
    notes = [f"{name} passed, but {why}." for name, why in barred.items()]
    eligible = [score for score in passed if score.name not in barred]
    if not eligible:
        return Recommendation(candidate=None, reason=" ".join(["None is recommended.", *notes]))
    costs, basis = _costs(eligible)
    cheapest = [score for score in eligible if costs[score.name] <= min(costs.values()) * SAME_COST]
    best = min(cheapest, key=lambda score: (_or_inf(score.rollup.median_turn_s), costs[score.name], score.name))
    cheaper = [
        score for score in scores if score.decision != "passed" and not score.skipped and _is_cheaper(score, best)
    ]
    notes += _unknown_costs(best, eligible)
    if (bounds := listed(score.name for score in eligible if score.most_per_turn_usd)) and len(scores) > 1:
        notes.append(
            f"Cached tokens have no rate for {bounds}, and were ranked as if they were not cached. "
            "With those rates in your price file, another model may be the cheapest."
        )
    notes += (
        f"{score.name} was not tried, and has no price to compare. Give it one, and extend the campaign."
        for score in scores
        if score.skipped and score.skipped.leader and score.list_price is None
    )
    notes += (f"Review {case} before adopting it: `qmeval review`." for case in best.pending_reviews)
    if best.org_notebook != "kept out":
        notes.append(f"{best.name} is not cleared for confidential use.")
    field = "that passed and can be adopted" if barred else "that passed"
    if len(eligible) == 1:
        why = f"the {'cheapest' if any(score.skipped for score in scores) else 'only'} model {field}"
    elif len(cheapest) > 1:
        cost = "at an unknown cost" if costs[best.name] == inf else f"within {SAME_COST - 1:.0%} of the lowest cost"
        why = f"the fastest of those {field} {cost}"
    else:
        why = f"the cheapest{basis} of the {len(eligible)} {field}"
    latency = "" if best.rollup.median_turn_s is None else f", median turn {best.rollup.median_turn_s:.1f} s"
    name = best.name + " (a scripted model)" * best.scripted
    sentences = [f"{name} is {why}: cost per turn {best.cost_text}{latency}.", *_worth_more(best, cheaper)]
    return Recommendation(candidate=best.name, reason=" ".join(sentences), notes=tuple(notes))


def _barred(score: CandidateScore, required: Sequence[str], options: Options) -> str:
    ran = {cell.case for cell in score.cells}
    if score.missing_core:
        return f"did not run every core case (missing: {listed(score.missing_core)})"
    if missing := listed(case for case in required if case not in ran):
        return f"did not run {missing}"
    if score.strays:
        return "it wrote to someone whom no case named"
    return _outside_limits(score, options)


def outside_locations(candidate: Candidate, options: Options) -> str:
    place = candidate.data_location
    if options.data_locations and (place or "").casefold() not in {each.casefold() for each in options.data_locations}:
        goes = f"its data goes to {place}" if place else "its `data_location` is not stated"
        return f"{goes}, and the limit is {listed(options.data_locations)}"
    return ""


def could_be_recommended(score: CandidateScore, leader: CandidateScore, options: Options) -> bool:
    """Whether a regrade, an overrule or a new price has taken away the reason for which a candidate was skipped."""
    if leader.decision != "passed" or leader.strays or _outside_limits(leader, options):
        return True
    return _is_cheaper(score, leader)


def _outside_limits(score: CandidateScore, options: Options) -> str:
    p95 = score.rollup.p95_turn_s
    if elsewhere := outside_locations(score.candidate, options):
        return elsewhere
    if options.max_latency_s is not None and _or_inf(p95) > options.max_latency_s:
        takes = "unknown" if p95 is None else f"{p95:.3g} s"
        return f"its p95 turn time is {takes}, and the limit is {options.max_latency_s:g} s"
    return ""


def _costs(scores: Sequence[CandidateScore]) -> tuple[dict[str, float], str]:
    """In dollars or their upper bound, unless a model with no tokens has the lowest index. Unknown comes last.

    The index is blind to the length of prompts and answers, so it never ranks two models that both have dollars.
    """
    dollars = {score.name: _or_inf(score.turn_usd) for score in scores}
    indexes = {score.name: 0.0 if score.turn_usd == 0 else _or_inf(score.rollup.price_index) for score in scores}
    least_usd, least_index = min(dollars.values()) * SAME_COST, min(indexes.values()) * SAME_COST
    if any(dollars[name] == inf > least_index >= index for name, index in indexes.items()):
        dearer = [name for name, usd in dollars.items() if least_usd < usd < inf]
        return indexes | dict.fromkeys(dearer, inf), " by price × calls"
    return dollars, ""


def _unknown_costs(best: CandidateScore, eligible: Sequence[CandidateScore]) -> Iterator[str]:
    unknown = {score.name: score.rollup.price_index for score in eligible if score.turn_usd is None and score != best}
    if unpriced := listed(name for name, index in unknown.items() if index is None):
        yield f"The cost of {unpriced} is unknown and may be lower. Give a price to compare it."
    own = _or_inf(best.rollup.price_index) if best.turn_usd else 0
    if lower := listed(name for name, index in unknown.items() if _or_inf(index) < own):
        yield f"The cost of {lower} is unknown, as no tokens were recorded. By price × calls it would be lower."


def _is_cheaper(score: CandidateScore, best: CandidateScore) -> bool:
    """By the best figure that both have. A candidate that was never measured has only its list price."""
    if best.rollup.cost_per_turn_usd == 0:
        return False
    if score.candidate.billing == "subscription":
        return True
    for own, other in (
        (score.turn_usd, best.turn_usd),
        (score.rollup.price_index, best.rollup.price_index),
        (score.list_price, best.list_price),
    ):
        if own is not None and other is not None:
            return own * SAME_COST < other
    return False


def _worth_more(best: CandidateScore, cheaper: Sequence[CandidateScore]) -> Iterator[str]:
    """Paying more needs a reason: against each cheaper candidate, a required case that only the dearer one passes."""
    failing: dict[str, list[str]] = {}
    for score in cheaper:
        if missed := listed((cell.case for cell in score.cells if cell.status == "missed"), 3):
            failing.setdefault(missed, []).append(score.name)
    for cases, names in failing.items():
        yield f"It costs more than {listed(names)}, which failed {cases}."
    for score in cheaper:
        if score.decision == "undecided" and score.cells:
            cases = listed((cell.case for cell in score.cells if cell.status == "open"), 3)
            yield (
                f"It costs more than {score.name}, which is undecided and has yet to pass {cases}. "
                f"Measure {score.name} again before paying more."
            )


def _or_inf(figure: float | None) -> float:
    return inf if figure is None else figure
