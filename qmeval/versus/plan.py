"""A versus run's plan: the compiled cases, their labels and the rule's answers, fixed before any answer is seen."""

from collections.abc import Iterable, Iterator

import msgspec

from qmeval.answers.asking import AskedQuestion, Target
from qmeval.store.formats import FORMAT, digest

Slot = tuple[str, str, int]
"""A question, a case and a repeat."""
MOST_REPEATS = 1000


class PlannedCase(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    pair: str | None
    label: str
    why: str
    rule_answer: str
    text: str
    signals: tuple[str, ...]
    timeline_hash: str
    """The timeline itself is not stored, since it is not scrubbed. For a plain text, the hash of that."""


class PlannedQuestion(msgspec.Struct, frozen=True, kw_only=True):
    asked: AskedQuestion
    control: bool
    source: str
    """Where the file was: an absolute path, or `builtin:<file>`."""
    labels_hash: str
    cases: tuple[PlannedCase, ...]

    @property
    def id(self) -> str:
        return self.asked.id


class VersusPlan(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    created_at: str
    run: str
    target: Target
    repeats: int
    concurrency: int
    threshold: float
    questions: tuple[PlannedQuestion, ...]

    def question(self, question_id: str) -> PlannedQuestion:
        return next(question for question in self.questions if question.id == question_id)

    def slots(self) -> Iterator[tuple[PlannedQuestion, PlannedCase, int]]:
        """Every case once before any case twice, so that a run cut short still covers the cases evenly."""
        for repeat in range(1, self.repeats + 1):
            yield from ((question, case, repeat) for question in self.questions for case in question.cases)


def labels_hash(cases: Iterable[PlannedCase]) -> str:
    return digest({case.id: case.label for case in cases})
