"""A versus run's scorecard: as stored, as printed with --json, and as flat rows for SQL."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from qmeval.answers.asking import Kind
from qmeval.settlement import Settlement
from qmeval.statistics import SIGNIFICANT, chance
from qmeval.store.formats import FORMAT

Decision = Literal["go", "no_go", "undecided"]


class RepeatScore(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    """For `qmeval explain`."""
    status: str
    answer: str | None
    probability: float | None
    """Of yes for a situation; of the answer for a choice."""


class CaseScore(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    pair: str | None
    label: str
    planned_label: str
    label_changed: bool
    why: str
    signals: tuple[str, ...]
    rule_answer: str
    measured: bool
    """Some repeat was answered. A case that is not measured counts for neither model nor rule."""
    model_answer: str | None
    """None when not measured, or on a tie."""
    probability: float | None
    answer_at_threshold: str | None
    repeats: tuple[RepeatScore, ...]

    @property
    def model_right(self) -> bool:
        return self.model_answer == self.label

    @property
    def rule_right(self) -> bool:
        return self.rule_answer == self.label


class AtThreshold(msgspec.Struct, frozen=True, kw_only=True):
    """A situation scored as production would act on it."""

    threshold: float
    accuracy_model: float | None
    pairs_model: int
    only_model: int
    only_rule: int


class QuestionScore(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind
    control: bool
    decision: Decision
    measured: int
    unmeasured: int
    right_model: int
    right_rule: int
    accuracy_model: float | None
    accuracy_rule: float | None
    pairs: int
    pairs_model: int
    pairs_rule: int
    pairs_left_out: int
    only_model: int
    only_rule: int
    sign_p: float
    mirrors_signals: float | None
    agreement: float | None
    """The share of cases, of those answered more than once, whose repeats all gave one answer."""
    at_threshold: AtThreshold | None
    provider_errors: int
    unparseable: int
    labels_changed: tuple[str, ...]
    rule_changed: bool
    cost_usd: float | None
    warnings: tuple[str, ...]
    cases: tuple[CaseScore, ...]
    decided_by: Literal["pairs", "sign_test"] = "pairs"
    """Plain texts have no signals, and so no pairs."""

    @property
    def doubt(self) -> str:
        """Pairs can earn a go with a lead that chance explains. This is said wherever a person reads such a go."""
        if self.decision != "go" or self.sign_p < SIGNIFICANT:
            return ""
        return (
            f"This go does not show that the model is better: its lead of {self.only_model} to {self.only_rule} "
            f"{chance(self.sign_p)}. Label more cases before you rely on it."
        )

    @property
    def caveats(self) -> list[str]:
        return [*filter(None, [self.doubt]), *self.warnings]


class VersusScorecard(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    run: str
    created_at: str
    provider: str
    model: str
    served_models: tuple[str, ...]
    label: str
    """A caveat to show with the result, such as that the model is a stub."""
    finished: bool
    repeats: int
    answers: int
    cost_usd: float | None
    caution: str
    """How little so few cases can show."""
    questions: tuple[QuestionScore, ...]
    settlement: Settlement | None = None
    """For the undecided questions. Its `turns` are calls."""

    @property
    def go_means(self) -> str:
        meanings = {
            "pairs": "that the model got more cases and more pairs right than the rule",
            "sign_test": f"that the model got more cases right than the rule, with p below {SIGNIFICANT}",
        }
        used = dict.fromkeys(meanings[question.decided_by] for question in self.questions)
        mixed = f"{meanings['pairs']}; for plain texts, {meanings['sign_test']}"
        return f"Go means {mixed if len(used) > 1 else ''.join(used)}."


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
