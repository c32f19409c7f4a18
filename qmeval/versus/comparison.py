"""Scores the model against the rule on one question, with the case as the unit."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from qmeval.answers.protocols import REFUSAL, TOKEN_LIMIT
from qmeval.statistics import SIGNIFICANT, sign_test
from qmeval.versus.grade import AnswerGrade, decide, mean_probabilities
from qmeval.versus.plan import PlannedCase, PlannedQuestion
from qmeval.versus.scorecard import AtThreshold, CaseScore, Decision, QuestionScore, RepeatScore

# On the control, a net win of this share of the cases is more than the signals should leave to be won.
_LARGE_WIN = 0.25


class _Tally(NamedTuple):
    right_model: int
    right_rule: int
    only_model: int
    only_rule: int
    pairs: int
    pairs_model: int
    pairs_rule: int

    def go(self, texts: bool) -> bool:
        shown = (
            sign_test(self.only_model, self.only_rule) < SIGNIFICANT if texts else self.pairs_model > self.pairs_rule
        )
        return shown and self.only_model > self.only_rule


def score_question(
    planned: PlannedQuestion,
    current: PlannedQuestion,
    grades: Sequence[AnswerGrade],
    *,
    threshold: float,
    finished: bool,
    cost_usd: float | None,
) -> QuestionScore:
    """`current` is the planned question with the labels and the rule as they are now."""
    situation, texts = planned.asked.kind == "situation", planned.asked.own_prompt
    by_case: dict[str, list[AnswerGrade]] = {case.id: [] for case in planned.cases}
    for grade in sorted((grade for grade in grades if grade.counted), key=lambda grade: grade.repeat):
        by_case[grade.case].append(grade)
    revisions = list(zip(planned.cases, current.cases, strict=True))
    cases = [_score_case(was, now, by_case[was.id], situation, threshold) for was, now in revisions]
    measured = [case for case in cases if case.measured]
    tally = _tally(measured, lambda case: case.model_right)
    statuses = [repeat.status for case in cases for repeat in case.repeats]
    mirrored = sum(
        case.model_answer == (case.rule_answer if texts else "yes" if case.signals else "no") for case in measured
    )
    rule_changed = any(was.rule_answer != now.rule_answer for was, now in revisions)
    return QuestionScore(
        id=planned.id,
        kind=planned.asked.kind,
        control=planned.control,
        decision=_decision(cases, texts) if finished and measured else "undecided",
        decided_by="sign_test" if texts else "pairs",
        measured=len(measured),
        unmeasured=len(cases) - len(measured),
        accuracy_model=_share(tally.right_model, len(measured)),
        accuracy_rule=_share(tally.right_rule, len(measured)),
        pairs_left_out=len({case.pair for case in cases if case.pair}) - tally.pairs,
        sign_p=sign_test(tally.only_model, tally.only_rule),
        mirrors_signals=_share(mirrored, len(measured)) if situation else None,
        agreement=_agreement(measured),
        at_threshold=_at_threshold(measured, threshold) if situation else None,
        provider_errors=statuses.count("provider_error"),
        unparseable=statuses.count("unparseable"),
        labels_changed=tuple(case.id for case in cases if case.label_changed),
        rule_changed=rule_changed,
        cost_usd=cost_usd,
        warnings=(*_warnings(cases, tally, planned, rule_changed), *_set_apart(grades)),
        cases=tuple(cases),
        **tally._asdict(),
    )


def _score_case(
    planned: PlannedCase, current: PlannedCase, grades: Sequence[AnswerGrade], situation: bool, threshold: float
) -> CaseScore:
    def shown(probabilities: dict[str, float] | None, answer: str | None) -> float | None:
        return (probabilities or {}).get("yes" if situation else answer or "")

    answered = [grade for grade in grades if grade.status == "answered"]
    mean = mean_probabilities([grade.probabilities for grade in answered])
    votes = [grade.answer for grade in answered]
    answer = decide(situation, mean, votes)
    return CaseScore(
        id=planned.id,
        pair=planned.pair,
        label=current.label,
        planned_label=planned.label,
        label_changed=current.label != planned.label,
        why=current.why,
        signals=planned.signals,
        rule_answer=current.rule_answer,
        measured=bool(answered),
        model_answer=answer,
        probability=shown(mean, answer),
        answer_at_threshold=decide(situation, mean, votes, threshold) if situation else None,
        repeats=tuple(
            RepeatScore(id=g.id, status=g.status, answer=g.answer, probability=shown(g.probabilities, g.answer))
            for g in grades
        ),
    )


def _tally(cases: Sequence[CaseScore], model_right: Callable[[CaseScore], bool]) -> _Tally:
    sides: dict[str, list[CaseScore]] = {}
    for case in cases:
        if case.pair:
            sides.setdefault(case.pair, []).append(case)
    # A pair needs both its sides, and stops being one when a later edit gives them the same label.
    pairs = [pair for pair in sides.values() if len({side.label for side in pair}) == 2]
    return _Tally(
        right_model=sum(map(model_right, cases)),
        right_rule=sum(case.rule_right for case in cases),
        only_model=sum(model_right(case) and not case.rule_right for case in cases),
        only_rule=sum(case.rule_right and not model_right(case) for case in cases),
        pairs=len(pairs),
        pairs_model=sum(all(map(model_right, pair)) for pair in pairs),
        pairs_rule=sum(all(side.rule_right for side in pair) for pair in pairs),
    )


def _decision(cases: Sequence[CaseScore], texts: bool) -> Decision:
    """Undecided where the cases that were not measured could turn it either way."""
    if _tally(cases, lambda case: case.model_right).go(texts):
        return "go"
    return "undecided" if _tally(cases, lambda case: case.model_right or not case.measured).go(texts) else "no_go"


def _at_threshold(measured: Sequence[CaseScore], threshold: float) -> AtThreshold:
    tally = _tally(measured, lambda case: case.answer_at_threshold == case.label)
    return AtThreshold(
        threshold=threshold,
        accuracy_model=_share(tally.right_model, len(measured)),
        pairs_model=tally.pairs_model,
        only_model=tally.only_model,
        only_rule=tally.only_rule,
    )


def _agreement(measured: Sequence[CaseScore]) -> float | None:
    answers = [[repeat.answer for repeat in case.repeats if repeat.status == "answered"] for case in measured]
    repeated = [each for each in answers if len(each) > 1]
    return _share(sum(len(set(each)) == 1 for each in repeated), len(repeated))


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _set_apart(grades: Sequence[AnswerGrade]) -> Iterator[str]:
    problems = [grade.problem or "" for grade in grades if grade.counted and grade.status == "unparseable"]
    for cause in (TOKEN_LIMIT, REFUSAL):
        if count := sum(problem.startswith(cause) for problem in problems):
            yield f"Set apart among the unparseable, as {cause}: {count}."


def _doubts_about_a_lead(measured: Sequence[CaseScore], tally: _Tally) -> Iterator[str]:
    if tally.only_model <= tally.only_rule:
        return
    if not tally.go(texts=True):
        yield f"The model leads by {tally.only_model} to {tally.only_rule}, which may be chance. Label more cases."
    label, count = Counter(case.label for case in measured).most_common(1)[0]
    if count >= tally.right_model:
        yield f"Always answering `{label}` would get {count} right, and the model got {tally.right_model}."


def _warnings(cases: Sequence[CaseScore], tally: _Tally, planned: PlannedQuestion, rule_changed: bool) -> Iterator[str]:
    if changed := [f"{case.id} ({case.planned_label} to {case.label})" for case in cases if case.label_changed]:
        yield f"These scores use labels changed after the answers came in: {', '.join(changed)}."
    if rule_changed:
        yield "These scores use a rule changed after the answers came in."
    measured = sum(case.measured for case in cases)
    if measured < len(cases):
        yield f"{measured} of {len(cases)} cases measured; the rest count for neither model nor rule."
    pairs = len({case.pair for case in cases if case.pair})
    if pairs > tally.pairs:
        yield (
            f"{pairs - tally.pairs} of {pairs} pairs are left out for both model and rule, "
            "because a side has no usable answer or both sides now have one label."
        )
    if planned.asked.own_prompt:
        yield from _doubts_about_a_lead([case for case in cases if case.measured], tally)
    elif not pairs:
        yield "This question has no pairs, so the model cannot earn a go."
    net_win = tally.only_model - tally.only_rule
    if planned.control and net_win >= max(2, _LARGE_WIN * measured):
        yield (
            f"The model wins the control by {net_win} of {measured} cases, although signals mostly decide it. "
            "The cases may favour the model, so read its other wins with doubt."
        )
