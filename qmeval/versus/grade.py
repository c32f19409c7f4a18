"""One answer, graded against its case's label and beside the rule."""

import msgspec

from qmeval.versus.plan import Slot
from qmeval.versus.reading.protocols import Status


class AnswerGrade(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    run: str
    question: str
    case: str = msgspec.field(name="case_id")
    repeat: int
    counted: bool
    """False for a failed attempt that a resume made again."""
    status: Status
    problem: str | None
    said: str | None
    probabilities: dict[str, float] | None
    answer: str | None
    """From the probabilities where there are any, else what was said."""
    label: str
    label_changed: bool
    correct: bool | None
    rule_answer: str
    served_model: str | None
    asked_at: str
    seconds: float
    retries: int
    input_tokens: int | None
    """Fresh input only; cached tokens are counted apart."""
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    reported_cost_usd: float | None
    answer_hash: str
    grader_hash: str
    labels_hash: str

    @property
    def slot(self) -> Slot:
        return self.question, self.case, self.repeat
