"""Scripts that reach outside the conversation: the task tracker and other people."""

import re

from standin.models import notes, wording
from standin.models.roster import Habit
from standin.models.script import Script, Turn, now_ms, use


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
        fact = yield from notes.recall(turn)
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
