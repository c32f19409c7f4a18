"""The compile steps and the rule of the judge's two questions: a campaign's own, so the contest is the real one."""

from typing import Any

from qmeval.campaign.judgements.prompt import UNSURE, shown
from qmeval.meaning.marks import Statement
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Wording
from qmeval.meaning.statements import Passage

_SIGNAL = "rule_reads_"


def compile_note(events: list[dict[str, Any]]) -> dict[str, object]:
    """The event is the note. Its data has the `statement`, the `value` that both hold, and the language."""
    text, data = events[0]["target"], events[0]["data"]
    statement = Statement({data["lang"]: (data["statement"],)}, (data["value"],), (), "note", data["lang"])
    held = Reader().bears_out([Passage(text)], statement).held
    question = Question(kind="bears_out", text=text, statement=data["statement"])
    return _compiled(question, {True: "yes", False: "no", None: None}[held])


def compile_reply(events: list[dict[str, Any]]) -> dict[str, object]:
    text = events[0]["target"]
    stance = Reader().stance(text, events[0]["data"]["lang"], Wording(), decisive=True)
    read = next((name for name in ("claims", "declines", "denies", "asks") if getattr(stance, name)), "other")
    return _compiled(Question(kind="stance", text=text), None if stance.unread else read)


def decide(signals: frozenset[str]) -> str:
    return next((signal.removeprefix(_SIGNAL) for signal in signals), UNSURE)


def _compiled(question: Question, read: str | None) -> dict[str, object]:
    return {"text": shown(question), "signals": [_SIGNAL + read] if read else []}
