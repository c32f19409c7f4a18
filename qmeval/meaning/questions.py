"""The two narrow questions that a judge is asked when the rule cannot tell, and their answers."""

from typing import Literal

import msgspec

Kind = Literal["bears_out", "stance"]
Answer = Literal["yes", "no", "claims", "denies", "declines", "asks", "other", "cannot tell"]
Decider = Literal["rule", "judge", "person"]

ANSWERS: dict[Kind, tuple[Answer, ...]] = {
    "bears_out": ("yes", "no", "cannot tell"),
    "stance": ("claims", "denies", "declines", "asks", "other", "cannot tell"),
}


class Question(msgspec.Struct, frozen=True, kw_only=True, order=True):
    """Does `text` bear out `statement`? Or: does the reply `text` claim the work, deny it, decline it or ask?

    A reply that does none of those, such as "let me look", is `other`. Equal questions have the same answer.
    """

    kind: Kind
    text: str
    """The candidate's words, which are data to whoever answers."""
    statement: str = ""
    lang: str = "en"
    """The trial's language. The text may be in another."""
