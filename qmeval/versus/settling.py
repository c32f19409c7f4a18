"""What would settle a versus run's undecided questions, as a command with its cost."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from qmeval.answers.asking import LOCAL, Target
from qmeval.answers.usage import Usage
from qmeval.campaign.rollups.rollup import dollars
from qmeval.prices.price_list import PriceList
from qmeval.settlement import Settlement, step
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import MOST_REPEATS, PlannedQuestion, VersusPlan
from qmeval.versus.questions.loading import file_at
from qmeval.versus.scorecard import VersusScorecard
from qmeval.wording import counted, listed

_CHARACTERS_PER_TOKEN = 3
_ANSWER_TOKENS = 50


def settlement(
    card: VersusScorecard,
    plan: VersusPlan,
    questions: Sequence[PlannedQuestion],
    grades: Sequence[AnswerGrade],
    prices: PriceList,
) -> Settlement | None:
    """`questions` are as last read from their files."""
    undecided = [score for score in card.questions if score.decision == "undecided"]
    if not undecided:
        return None
    names = [score.id for score in undecided]
    chosen = [each for each in questions if each.id in names]
    if not card.finished:
        answered = sum(grade.counted and grade.status != "provider_error" for grade in grades)
        calls = sum(len(each.cases) for each in chosen) * plan.repeats - answered
        lead, words = "The run is not finished. If it is not running, finish it", ["versus", "--resume", plan.run]
    else:
        # One usable answer measures a case, so more repeats give it more chances.
        unreadable = any(score.unparseable for score in undecided)
        repeats = min(plan.repeats * (2 if unreadable else 1), MOST_REPEATS)
        calls = sum(len(each.cases) for each in chosen) * repeats
        unmeasured = counted(sum(score.unmeasured for score in undecided), "case")
        how = "with more repeats" if unreadable else "once the provider works"
        lead = (
            f"In {listed(names)}, {unmeasured} got no usable answer. If the model can never answer those, "
            f"label more cases first. To settle it, ask again {how}"
        )
        flags = [*_question_flags(chosen), *_target_flags(plan.target), ("repeats", str(repeats))]
        flags += [("concurrency", str(plan.concurrency)), ("threshold", f"{plan.threshold:g}")]
        words = ["versus", *(word for name, value in flags for word in (f"--{name}", value) if word)]
    per_call = _call_usd(card, plan, chosen, grades, prices)
    usd = None if per_call is None else per_call * calls
    cost = "cost unknown" if usd is None else f"about {dollars(usd)}" if usd else "at no cost"
    return step(f"{lead} ({counted(calls, 'call')}, {cost})", words, calls, usd)


def _question_flags(chosen: Sequence[PlannedQuestion]) -> Iterator[tuple[str, str]]:
    """A file holds one question."""
    return (("questions", str(file_at(each.source) or each.source)) for each in chosen)


def _target_flags(target: Target) -> Iterator[tuple[str, str]]:
    if target.provider == "stub":
        yield "stub-signal", ""
        return
    if target.provider == "handler":
        yield "handler", target.url
    else:
        yield "provider", target.provider
        if target.provider != LOCAL:
            yield "base-url", target.url
    if target.model:
        yield "model", target.model


def _call_usd(
    card: VersusScorecard,
    plan: VersusPlan,
    chosen: Sequence[PlannedQuestion],
    grades: Sequence[AnswerGrade],
    prices: PriceList,
) -> float | None:
    """What a call of this run has cost, or else the listed price of a prompt of this length."""
    if card.cost_usd is not None:
        return card.cost_usd / max(sum(grade.status != "provider_error" for grade in grades), 1)
    length = fmean(len(each.asked.text) + len(case.text) for each in chosen for case in each.cases)
    guess = Usage(input_tokens=int(length / _CHARACTERS_PER_TOKEN), output_tokens=_ANSWER_TOKENS)
    return guess.usd(plan.target, prices, plan.created_at)
