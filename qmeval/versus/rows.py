"""A scorecard as flat rows, for SQL."""

from collections.abc import Iterator

import msgspec

from qmeval.versus.scorecard import VersusScorecard


class CaseRow(msgspec.Struct, frozen=True, kw_only=True):
    run: str
    model: str
    question: str
    case_id: str
    pair: str | None
    signals: tuple[str, ...]
    label: str
    label_changed: bool
    measured: bool
    model_answer: str | None
    probability: float | None
    rule_answer: str


class QuestionRow(msgspec.Struct, frozen=True, kw_only=True):
    run: str
    created_at: str
    provider: str
    model: str
    caveat: str
    question: str
    control: bool
    decision: str
    measured: int
    unmeasured: int
    accuracy_model: float | None
    accuracy_rule: float | None
    pairs: int
    pairs_model: int
    pairs_rule: int
    only_model: int
    only_rule: int
    sign_p: float
    mirrors_signals: float | None
    agreement: float | None
    provider_errors: int
    unparseable: int
    labels_changed: tuple[str, ...]
    rule_changed: bool
    cost_usd: float | None


def case_rows(card: VersusScorecard) -> Iterator[CaseRow]:
    for question in card.questions:
        for case in question.cases:
            place = {"run": card.run, "model": card.model, "question": question.id, "case_id": case.id}
            yield msgspec.convert(msgspec.structs.asdict(case) | place, CaseRow)


def question_rows(card: VersusScorecard) -> Iterator[QuestionRow]:
    for question in card.questions:
        fields = msgspec.structs.asdict(card) | msgspec.structs.asdict(question)
        yield msgspec.convert(fields | {"question": question.id, "caveat": card.label}, QuestionRow)
