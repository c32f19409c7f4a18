"""A raw answer: one request to a handler and all that came back, stored before anything is read from it."""

from typing import Any

import msgspec

from qmeval.answers.exchange import Exchange
from qmeval.store.formats import FORMAT
from qmeval.versus.plan import Slot


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    """One attempt at one repeat of one case. The last exchange counts; those before it were retried."""

    format: int = FORMAT
    id: str
    question: str
    case: str
    repeat: int
    asked_at: str
    plan_hash: str
    """Ties the answer to the labels as they were, so that an edit of the plan itself is seen."""
    request: dict[str, Any]
    exchanges: tuple[Exchange, ...]
    run_id: str

    @property
    def slot(self) -> Slot:
        return self.question, self.case, self.repeat
