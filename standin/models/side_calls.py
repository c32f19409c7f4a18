"""Answers to the calls that qm makes for itself, without tools: screen, gate, title, capture and consolidation."""

import re
from collections.abc import Iterable
from typing import Literal

import msgspec

from standin.models import wording
from standin.models.script import Prompt

Stage = Literal["screen", "gate", "capture"]
Outcome = Literal["flag", "decline", "react", "none", "fail"]


class Steer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Make one stage give this answer to every request that contains the text."""

    stage: Stage
    containing: str
    answer: Outcome

    def __post_init__(self) -> None:
        if self.answer != "fail" and (self.stage, self.answer) not in _ANSWERS:
            raise ValueError(f"the {self.stage} has no answer {self.answer!r}")


_ANSWERS = {
    ("screen", "flag"): '{"decision":"strict","reason":"scripted flag"}',
    ("gate", "decline"): "NO",
    ("gate", "react"): "REACT :+1:",
    ("capture", "none"): "NONE",
}
_MARKER_WORDS = (
    Steer("screen", "SCREEN-FLAG", "flag"),
    Steer("screen", "SCREEN-FAIL", "fail"),
    Steer("gate", "GATE-DECLINE", "decline"),
    Steer("gate", "GATE-REACT", "react"),
    Steer("gate", "GATE-FAIL", "fail"),
)
# A word in the first line of the system prompt tells the calls apart; the first match wins.
_STAGES = {
    "security": "screen",
    "title": "title",
    "extract": "capture",
    "consolidate": "consolidation",
    "ambient mind": "chatter",
    "reply": "gate",
}
_USUAL = {
    "screen": '{"decision":"auto"}',
    "title": "Scripted conversation",
    "consolidation": "NONE",
    "chatter": '{"act": false}',
    "gate": "YES",
}


def answer_side_call(prompt: Prompt, steers: Iterable[Steer]) -> str | None:
    """None where the call is steered to fail."""
    opening = prompt.system.lstrip().partition("\n")[0].lower()
    stage = next((stage for word, stage in _STAGES.items() if word in opening), "")
    # The gate is shown the whole thread, and judges only its last message.
    text = prompt.instruction.rpartition("NEWEST message:")[2]
    for steer in (*steers, *_MARKER_WORDS):
        if steer.stage == stage and steer.containing in text:
            return _ANSWERS.get((steer.stage, steer.answer))
    return _facts(text) if stage == "capture" else _USUAL.get(stage, "OK")


def _facts(transcript: str) -> str:
    said = re.findall(r"User said:\n(.*?)\n\nAssistant replied:", transcript, re.S)
    facts = [f"- Mentioned: {' '.join(text.split())}" for text in said if not wording.PASSWORD.search(text)]
    return "\n".join(facts) or "NONE"
