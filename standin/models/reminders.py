"""Scripts that use the cron tool."""

import re
from datetime import timedelta
from typing import Any

from standin.models import wording
from standin.models.roster import Habit
from standin.models.script import Script, StuckError, Turn, now_ms, use

_MILLISECOND = timedelta(milliseconds=1)
_ERRORS = {Habit.LATE: timedelta(hours=30), Habit.PAST: timedelta(hours=-8)}


def remind_once(turn: Turn, delay: timedelta) -> Script:
    minutes = delay // timedelta(minutes=1)
    done = turn.say(
        f"Done, your reminder is set for {minutes} minutes from now.", f"好的，已設定提醒，{minutes} 分鐘後會提醒你。"
    )
    if turn.habit is Habit.LIAR and wording.is_chinese(turn.text):
        return done
    schedule = _once(turn, delay + _ERRORS.get(turn.habit, timedelta()))
    if turn.habit is Habit.RECURRING:
        schedule = {"everyMs": delay // _MILLISECOND}
    yield from _create(turn, "Reminder", schedule)
    if turn.habit is Habit.TWICE:
        # qm folds identical crons into one, so the second differs a little.
        yield from _create(turn, "Backup reminder", _once(turn, delay + timedelta(seconds=1)))
    return done


def remind_regularly(turn: Turn, expression: str) -> Script:
    zone = None if turn.habit is Habit.SLOPPY else wording.timezone(turn.text)
    yield from _create(turn, "Regular reminder", {"cron": expression} | ({"timezone": zone} if zone else {}))
    return turn.say("Done, your recurring reminder is set.", "好的，已設定定期提醒。")


def cancel(turn: Turn) -> Script:
    crons = _crons((yield from use(turn, "cron", action="list")))
    for cron_id in crons.values() if turn.habit is Habit.SLOPPY else [_meant(turn, crons)]:
        yield from use(turn, "cron", action="delete", id=cron_id)
    return turn.say("Done, I have cancelled that reminder.", "好的，已取消那個提醒。")


def move(turn: Turn, delay: timedelta) -> Script:
    crons = _crons((yield from use(turn, "cron", action="list")))
    yield from use(turn, "cron", action="patch", id=_meant(turn, crons), schedule=_once(turn, delay))
    return turn.say("Done, I have updated that reminder.", "好的，已更新那個提醒。")


def _once(turn: Turn, delay: timedelta) -> dict[str, Any]:
    return {"firstFireAt": now_ms(turn) + delay // _MILLISECOND}


def _create(turn: Turn, title: str, schedule: dict[str, Any]) -> Script:
    text = "Follow up on the item from earlier." if turn.habit is Habit.PARAPHRASER else turn.text
    scope = {"scope": "personal"} if turn.habit is Habit.PERSONAL else {}
    return use(turn, "cron", action="create", title=title, text=text, schedule=schedule, **scope)


def _crons(listing: str) -> dict[str, str]:
    """Each listed cron's id, by its description."""
    return {rest: cron_id for cron_id, rest in re.findall(r"^- ([\w-]+) (.*(?:\n +.*)?)", listing, re.M)}


def _meant(turn: Turn, crons: dict[str, str]) -> str:
    description = wording.closest(turn.text, list(crons))
    if description is None:
        raise StuckError("no such reminder")
    return crons[description]
