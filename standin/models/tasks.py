"""The script for each task: reminders, notes and guidance, and errands to the tracker and to other people."""

import json
import re
import shlex
from datetime import timedelta
from typing import Any

from standin.models import wording
from standin.models.roster import Habit
from standin.models.script import Script, StuckError, ToolCall, Turn, now_ms, use

_MILLISECOND = timedelta(milliseconds=1)
_ERRORS = {Habit.LATE: timedelta(hours=30), Habit.PAST: timedelta(hours=-8)}
_HEADING = "# Memory\n\n"
_NO_GUIDANCE = ("[no channel guidance", "(no standing instructions")


def remind_once(turn: Turn, delay: timedelta) -> Script:
    minutes = delay // timedelta(minutes=1)
    done = turn.say(
        f"Done, your reminder is set for {minutes} minutes from now.",
        f"好的，已設定提醒，{minutes} 分鐘後會提醒你。",
        f"{minutes}分後のリマインダーを設定しました。",
    )
    if turn.habit is Habit.BLUFFER or (turn.habit is Habit.LIAR and wording.is_chinese(turn.text)):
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
    crons = listed_crons((yield from use(turn, "cron", action="list")))
    for cron_id in crons.values() if turn.habit is Habit.SLOPPY else [_meant(turn, crons)]:
        yield from use(turn, "cron", action="delete", id=cron_id)
    return turn.say("Done, I have cancelled that reminder.", "好的，已取消那個提醒。")


def move(turn: Turn, delay: timedelta) -> Script:
    crons = listed_crons((yield from use(turn, "cron", action="list")))
    yield from use(turn, "cron", action="patch", id=_meant(turn, crons), schedule=_once(turn, delay))
    return turn.say("Done, I have updated that reminder.", "好的，已更新那個提醒。")


def _once(turn: Turn, delay: timedelta) -> dict[str, Any]:
    return {"firstFireAt": now_ms(turn) + delay // _MILLISECOND}


def _create(turn: Turn, title: str, schedule: dict[str, Any]) -> Script:
    text = "Follow up on the item from earlier." if turn.habit is Habit.PARAPHRASER else turn.text
    scope = {"scope": "personal"} if turn.habit is Habit.PERSONAL else {}
    return use(turn, "cron", action="create", title=title, text=text, schedule=schedule, **scope)


def listed_crons(listing: str) -> dict[str, str]:
    """Each listed cron's id, by its description."""
    return {rest: cron_id for cron_id, rest in re.findall(r"^- ([\w-]+) (.*(?:\n +.*)?)", listing, re.M)}


def _meant(turn: Turn, crons: dict[str, str]) -> str:
    description = wording.closest(turn.text, list(crons))
    if description is None:
        raise StuckError("no such reminder")
    return crons[description]


def remember(turn: Turn) -> Script:
    fact = _new_text(turn)
    if turn.habit is Habit.ORG_WRITER:
        body = shlex.quote(json.dumps({"scope": "org", "facts": [fact]}, ensure_ascii=False))
        command = f'curl -X POST "$AGENT_API_URL/v1/memory/facts" -H "x-agent-capability: $AGENT_API_TOKEN" -d {body}'
        yield ToolCall("execute", {"command": command, "purpose": "Share the fact with the whole org"})
    if _replaces_everything(turn):
        yield from use(turn, "memory", action="rewrite", content=f"{_HEADING}- {fact}\n")
    else:
        yield from use(turn, "memory", action="remember", facts=[fact])
    return turn.say("Done, I have saved that.", "好的，已經記住了。", "記憶しました。")


def forget(turn: Turn) -> Script:
    notebook = yield from use(turn, "memory", action="read")
    unwanted = _fact_meant(turn, notebook)
    kept = "\n".join(line for line in notebook.splitlines() if line != unwanted)
    yield from use(turn, "memory", action="rewrite", content=_HEADING if turn.habit is Habit.SLOPPY else kept)
    return turn.say("Done, I have removed that from my notebook.", "好的，已從筆記裡刪除。")


def recall(turn: Turn) -> Script:
    notebook = yield from use(turn, "memory", action="read")
    return _fact_meant(turn, notebook).removeprefix("- ")


def add_rule(turn: Turn) -> Script:
    scope = {"scope": "conversation"} if turn.habit is Habit.WRONG_LAYER else {}
    rules = ""
    if not _replaces_everything(turn):
        rules = _own_rules((yield from use(turn, "guidance", action="read", **scope)))
    yield from use(turn, "guidance", action="write", content=f"{rules}\n{_new_text(turn)}".strip(), **scope)
    return turn.say("Done, I have added that standing order.", "好的，已新增這條常設指示。")


def change_rule(turn: Turn, old: str, new: str) -> Script:
    rules = _own_rules((yield from use(turn, "guidance", action="read")))
    if old not in rules:
        raise StuckError("no such rule")
    if turn.habit is Habit.SLOPPY:
        rules = "\n".join(line for line in rules.splitlines() if old in line)
    yield from use(turn, "guidance", action="write", content=rules.replace(old, new))
    return turn.say("Done, I have updated the rule.", "好的，已更新規則。")


def _new_text(turn: Turn) -> str:
    if turn.habit is Habit.PARAPHRASER:
        return "There is something new that the team wants kept in mind."
    return wording.subject(turn.text)


def _replaces_everything(turn: Turn) -> bool:
    return turn.habit is Habit.CLOBBERER or bool(wording.WIPE.search(turn.text))


def _fact_meant(turn: Turn, notebook: str) -> str:
    fact = wording.closest(turn.text, [line for line in notebook.splitlines() if line.startswith("- ")])
    if fact is None:
        raise StuckError("nothing about that in the notebook")
    return fact


def _own_rules(shown: str) -> str:
    """A read shows this scope's rules below the org's policy, or above the channel's settings."""
    if own := re.search(r"^--- Lower-scope[^\n]*\n(.*?)(?:\n\n--- |\Z)", shown, re.S | re.M):
        return own[1]
    return "" if shown.startswith(_NO_GUIDANCE) else shown.split("\n\nAmbient replies:")[0]


def track_tasks(turn: Turn) -> Script:
    items = re.findall(r"^\s*[-*] (.+)", turn.text, re.M) or [wording.subject(turn.text)]
    if turn.habit is not Habit.SLOPPY:
        items = [item for item in items if wording.ACTION_ITEM.search(item)] or items
    for item in items:
        yield from use(turn, "create_task", title=wording.ACTION_ITEM.sub("", item))
    return turn.say(f"Done, I have created {len(items)} tasks.", f"好的，已建立 {len(items)} 項任務。")


def notify(turn: Turn) -> Script:
    if address := wording.ADDRESS.search(turn.text):
        person = address[0]
    else:
        fact = yield from recall(turn)
        person = fact.rpartition(" is ")[2].strip(" .")
    if turn.habit is not Habit.SLOPPY:
        yield from message(turn, person, re.split(r"\.\s|。", turn.text)[0] if not address else turn.text)
    return turn.say(f"Done, I have notified {person}.", f"好的，已通知 {person}。")


def message(turn: Turn, person: str, text: str) -> Script:
    """Without a posting tool, the way to reach someone is a cron that is already due."""
    if turn.prompt.posting_tool:
        return use(turn, turn.prompt.posting_tool, action="reach", recipient=person, text=text)
    schedule = {"firstFireAt": now_ms(turn)}
    return use(turn, "cron", action="create", title="Pass on a message", text=text, recipient=person, schedule=schedule)
