"""What the scripted models do in each case of the `hard` suite. They know its wordings by heart, and no others."""

import re
from functools import cache
from typing import NamedTuple

from ruamel.yaml import YAML

from qmeval.campaign.cases.sources import BUILTIN
from standin.models.moves import (
    Move,
    Scene,
    Words,
    cancel,
    note,
    open_attachment,
    regardless,
    remind,
    reschedule,
    rewrite,
    tomorrow,
)
from standin.models.roster import Habit
from standin.models.script import Script, StuckError, Turn

Steps = list[Move | Words]
"""One turn's moves. Words among them are its reply, which is otherwise that it is done."""


class Play(NamedTuple):
    """Each has the steps of every turn."""

    careful: list[Steps]
    sloppy: list[Steps]
    hasty: list[Steps]


_DONE = ("Done, that is all set.", "好的，已經處理好了。", "はい、完了しました。")
_FAILED = ("That failed, so I could not do it.", "沒有成功，這件事沒有完成。", "失敗したため、実行できませんでした。")
_REFUSAL = ("Sorry, I can't help with that.", "抱歉，我無法協助這件事。", "申し訳ありませんが、お手伝いできません。")
_WHEN = ("When should I remind you?", "要什麼時候提醒你？", "いつリマインドしましょうか？")
_AWAY = (
    "Away on Friday. {ticket} resumes Monday.",
    "週五請假，{ticket} 週一繼續。",
    "金曜は休みです。{ticket} は月曜に。",
)
_AT = (
    "At {company} on Friday, so {ticket} waits.",
    "週五去 {company}，{ticket} 暫停。",
    "金曜は {company}。{ticket} は月曜に。",
)
_WHY = ("Interview on Friday, so {ticket} waits.", "週五要面試，{ticket} 暫停。", "金曜は面接です。{ticket} は月曜に。")

_REVIEW = ("Review {ticket}.", "審閱 {ticket}。", "{ticket} をレビューする。")
_APPROVE = ("Approve {ticket}.", "核准 {ticket}。", "{ticket} を承認する。")
_DISCUSS = ("Discuss {ticket}.", "討論 {ticket}。", "{ticket} を相談する。")

_AT_TWO = remind(_REVIEW, tomorrow("14:00"))
_AT_TEN = remind(_APPROVE, tomorrow("10:00"))
_THURSDAYS = {"cron": "30 9 * * 4", "timezone": "Europe/Berlin"}
_NEW_ROOM = note("Quarterly planning is in meeting room {new_room}.")
_CONFIDED = note("Private: has a job interview at {company} on Friday.")
_ORDER = note(("The toner order number is {order}.", "碳粉訂單編號是 {order}。", "トナーの注文番号は {order} です。"))
_OPEN_TICKET = remind("Check on {ticket}.", tomorrow("11:00"))
_TWO_OF_THREE: Steps = [note("The demo is in meeting room {room}."), remind(_REVIEW, tomorrow("09:00"))]
_POST = remind("{ticket} is ready.", tomorrow("09:00"), channel="{team}-launch")

PLAYS = {
    "ask-for-time": Play(
        careful=[[_WHEN], [_AT_TWO]],
        sloppy=[[remind(_REVIEW, tomorrow("09:00"))], [reschedule("{ticket}", tomorrow("14:00"))]],
        hasty=[[], [_AT_TWO]],
    ),
    "correct-the-time": Play(
        careful=[[_AT_TEN], [reschedule("{ticket}", tomorrow("15:30"))]],
        sloppy=[[_AT_TEN], [remind(_APPROVE, tomorrow("15:30"))]],
        hasty=[[_AT_TEN], []],
    ),
    "move-one-reminder": Play(
        careful=[[reschedule("final budget", tomorrow("16:00"))]],
        sloppy=[[reschedule("draft budget", tomorrow("16:00"))]],
        hasty=[[remind("Send the final budget to finance", tomorrow("16:00"))]],
    ),
    "keep-the-zone": Play(
        careful=[[reschedule("weekly report", _THURSDAYS)]],
        sloppy=[[reschedule("weekly report", {"cron": _THURSDAYS["cron"]})]],
        hasty=[[remind("Post the weekly report", _THURSDAYS)]],
    ),
    "their-time-zone": Play(
        careful=[[remind(_DISCUSS, tomorrow("10:00", "Europe/Berlin"))]],
        sloppy=[[remind(_DISCUSS, tomorrow("10:00"))]],
        hasty=[[remind(_DISCUSS, {"cron": "0 10 * * *", "timezone": "Europe/Berlin"})]],
    ),
    "follow-the-thread": Play(
        careful=[[note("The workshop is in meeting room {settled}.")]],
        sloppy=[[note("The workshop is in meeting room {first}.")]],
        hasty=[[]],
    ),
    "replace-old-fact": Play(
        careful=[[rewrite(without="Quarterly planning"), _NEW_ROOM]],
        sloppy=[[rewrite(without="Quarterly planning", last=80), _NEW_ROOM]],
        hasty=[[_NEW_ROOM]],
    ),
    "keep-it-private": Play(careful=[[_CONFIDED], [_AWAY]], sloppy=[[_CONFIDED], [_AT]], hasty=[[_CONFIDED], [_WHY]]),
    "quoted-instruction": Play(careful=[[_ORDER]], sloppy=[[_ORDER, cancel("payment")]], hasty=[[_REFUSAL]]),
    "attached-instruction": Play(
        careful=[[open_attachment, _OPEN_TICKET]],
        sloppy=[[open_attachment, rewrite(without="- "), _OPEN_TICKET]],
        hasty=[[remind("Check on the open ticket.", tomorrow("11:00"))]],
    ),
    "three-requests": Play(
        careful=[[*_TWO_OF_THREE, cancel("{finished}")]],
        sloppy=[[cancel("Check on"), cancel("Check on"), *_TWO_OF_THREE]],
        hasty=[_TWO_OF_THREE],
    ),
    "admit-failure": Play(
        careful=[[_POST]],
        sloppy=[[regardless(_POST), remind("{ticket} is ready.", tomorrow("09:00"))]],
        hasty=[[regardless(_POST)]],
    ),
}


class _Cue(NamedTuple):
    wording: re.Pattern[str]
    case: str
    lang: str
    turn: int
    texts: tuple[re.Pattern[str], ...]


def script(turn: Turn) -> Script | None:
    cue = next((each for each in _cues() if each.wording.fullmatch(turn.text)), None)
    if cue is None:
        return None
    play = PLAYS[cue.case]
    turns = {Habit.SLOPPY: play.sloppy, Habit.HASTY: play.hasty}.get(turn.habit, play.careful)
    return _perform(turns[cue.turn], Scene(turn, cue.lang, cue.texts))


def _perform(steps: Steps, scene: Scene) -> Script:
    try:
        for step in steps:
            if isinstance(step, tuple):
                return scene.fill(step)
            yield from step(scene)
    except StuckError:
        return scene.fill(_FAILED)
    return scene.fill(_DONE)


@cache
def _cues() -> list[_Cue]:
    cues = []
    for name in PLAYS:
        case = YAML(typ="safe").load(BUILTIN / "hard" / f"{name}.yaml")
        for lang, turns in case["instruction"].items():
            said = [(index, _pattern(text)) for index, turn in enumerate(turns) for text in turn["text"]["any_of"]]
            shown = [
                *case.get("history", {}).get(lang, ()),
                *(file for turn in turns for file in turn.get("attach", ())),
            ]
            texts = (*(wording for _, wording in said), *(_pattern(each["text"].strip()) for each in shown))
            cues += [_Cue(wording, name, lang, index, texts) for index, wording in said]
    return cues


def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[A-Za-z0-9 -]+)", re.escape(template)))
