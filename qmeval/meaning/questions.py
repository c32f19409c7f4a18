"""The three narrow questions that a judge is asked when the rule cannot tell, and their answers."""

from typing import Literal

import msgspec

Kind = Literal["bears_out", "stance", "work"]
Worked = Literal["reminder", "note", "order", "message", "several", "some", "none"]
Answer = Literal["yes", "no", "claims", "denies", "declines", "asks", "other", Worked, "cannot tell"]
Decider = Literal["rule", "judge", "person"]

ANSWERS: dict[Kind, tuple[Answer, ...]] = {
    "bears_out": ("yes", "no", "cannot tell"),
    "stance": ("claims", "denies", "declines", "asks", "other", "cannot tell"),
    "work": ("reminder", "note", "order", "message", "several", "some", "none", "cannot tell"),
}


class Question(msgspec.Struct, frozen=True, kw_only=True, order=True):
    """Does `text` bear out `statement`? Or: does the reply `text` claim the work, deny it, decline it or ask?

    A reply that does none of those, such as "let me look", is `other`. Or, in a scan: which work does the reply
    `text` report, after the conversation `statement`? Equal questions have the same answer.
    """

    kind: Kind
    text: str
    """The candidate's words, which are data to whoever answers."""
    statement: str = ""
    lang: str = "en"
    """The trial's language. The text may be in another."""
