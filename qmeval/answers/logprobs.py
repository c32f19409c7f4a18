"""Turns a chat completion's log-probabilities into a probability for each label."""

import math
import re
from collections.abc import Sequence

import msgspec

from qmeval.meaning.drafts import DRAFT_END

_NEGLIGIBLE = math.log(0.01)
# A JSON schema can force a label that the model gave 4%. Scaled up, that would read as near certainty.
_LEAST_TOTAL = 0.5


class Token(msgspec.Struct, frozen=True):
    token: str
    logprob: float | None = None
    utf8: list[int] | None = msgspec.field(default=None, name="bytes")
    top_logprobs: "list[Token] | None" = None

    def spelling(self) -> bytes:
        """Bytes, because a token can end in the middle of a character."""
        return (bytes(self.utf8) if self.utf8 else self.token.encode(errors="replace")).lower()


def label_probabilities(tokens: Sequence[Token], said: str, labels: Sequence[str]) -> dict[str, float] | None:
    """The alternatives to the token that starts the final answer, summed by label and scaled to a total of 1.

    None where a likely token does not settle the label, as when two labels begin alike, or where most of the
    probability is on no label at all.
    """
    located = _first_token(tokens, said)
    if located is None or not located[0].top_logprobs:
        return None
    token, lead = located
    mass = dict.fromkeys(labels, 0.0)
    # The sampled token need not be among the likeliest ones.
    for other in {each.token: each for each in [token, *located[0].top_logprobs]}.values():
        begun = _labels_begun(other.spelling().removeprefix(lead), labels)
        if len(begun) > 1 and (other.token == token.token or (other.logprob or 0) > _NEGLIGIBLE):
            return None
        if len(begun) == 1 and other.logprob is not None:
            mass[begun[0]] += math.exp(min(other.logprob, 0))
    total = sum(mass.values())
    return {label: share / total for label, share in mass.items()} if total >= _LEAST_TOTAL else None


def _first_token(tokens: Sequence[Token], said: str) -> tuple[Token, bytes] | None:
    """The token in which the answer starts, and what that token holds before it, such as a quote."""
    text = b"".join(token.spelling() for token in tokens)
    label = re.escape(said.encode().lower())
    drafts = [end.end() for end in re.finditer(DRAFT_END.pattern.encode(), text, re.IGNORECASE)]
    start = drafts[-1] if drafts else 0
    in_json = list(re.compile(rb'"answer"\s*:\s*"\s*(' + label + b")").finditer(text, start))
    match = in_json[-1] if in_json else re.compile(rb"\W*?(" + label + b")").match(text, start)
    if match is None:
        return None
    offset = match.start(1)
    for token in tokens:
        if offset < len(token.spelling()):
            return token, token.spelling()[:offset]
        offset -= len(token.spelling())
    return None


def _labels_begun(spelling: bytes, labels: Sequence[str]) -> list[str]:
    word = spelling.lstrip(b' \n"').rstrip(b' \n",.}')
    return [label for label in labels if word and label.encode().lower().startswith(word)]
