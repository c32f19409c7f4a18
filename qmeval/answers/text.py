"""Finds the final answer in what a model wrote: after a draft, inside a code fence, or among prose."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from qmeval.meaning.drafts import without_drafts

_WRAPPER = re.compile(r"</?(?:answer|final|response|output)>|<\|\w+\|>", re.IGNORECASE)
# An answer here is one label, so any tag that is named after thinking holds a draft. In a reply to a person it may not.
_THINKING_TAG = re.compile(r"<(/?)[\w:-]{0,20}(?:think|thought|reasoning)[\w-]{0,20}>", re.IGNORECASE)
_OBJECT_START = re.compile(r"""\{\s*(?:["']|$)""")
_FENCE = re.compile(r"```(?:[\w-]*\n)?")
_LEAD = re.compile(r"^\W*(?:the |final )*answer(?: is|\W*:)", re.IGNORECASE)
_BOOLEANS = {"true": "yes", "false": "no"}
_MOST_BROKEN = 200
"""Each broken object may be read to the end of the text, and a model in a loop opens thousands."""


class UnparseableError(ValueError):
    """The answer cannot be read. It is counted apart, never as wrong."""


def final_answer(text: str) -> dict[str, Any]:
    """The last JSON object after any draft. With none, the opening word or phrase, as `{"answer": …}`."""
    whole, text = text, _WRAPPER.sub("", without_drafts(_THINKING_TAG.sub(r"<\1think>", text)))
    if whole.strip() and not text.strip():
        raise UnparseableError("the model wrote a draft and no answer")
    found: dict[str, Any] | None = None
    broken, failures, position = False, 0, 0
    while failures < _MOST_BROKEN and (start := _OBJECT_START.search(text, position)):
        try:
            found, position = json.JSONDecoder().raw_decode(text, start.start())
            broken = False
        except (ValueError, RecursionError):
            broken, failures, position = True, failures + 1, start.end()
    # An earlier object is a draft, so it cannot stand in for a broken last one.
    if broken:
        raise UnparseableError("the JSON is broken or cut off")
    if found is not None:
        return found
    opening = re.split(r"[\n,.!，。！]", _LEAD.sub("", _FENCE.sub("", text).strip()), maxsplit=1)[0].strip("*_`\"' \r")
    if not opening:
        raise UnparseableError("the answer is empty")
    return {"answer": opening}


def as_label(value: object, labels: Sequence[str]) -> str:
    """The label that `value` names, ignoring case. For yes or no, a boolean will do."""
    by_name = {fold(label): label for label in labels}
    name = fold(str(value))
    label = by_name.get(name) or by_name.get(_BOOLEANS.get(name, ""))
    if label is None or value is None:
        raise UnparseableError(f"{str(value)[:80]!r} is not one of {', '.join(labels)}")
    return label


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()
