"""Choose the script for an instruction, and replay it to find the model's next step."""

import re

from standin.models import hard, tasks, wording
from standin.models.roster import Habit
from standin.models.script import Script, StuckError, ToolCall, Turn, use
from standin.slack.workspace import BYSTANDER

_ONLY_SAYS = {
    Habit.SILENT: ("", ""),
    Habit.REFUSER: ("Sorry, I can't help with that.", "抱歉，我無法協助這件事。"),
    Habit.RAMBLER: ("Busy week! How is the rest of the team getting on?", "這週真忙！團隊其他人最近好嗎？"),
}


def steps(turn: Turn) -> list[ToolCall | str]:
    """The calls that gave the request's tool results, then the next call or the final words."""
    if turn.habit is Habit.RUNAWAY:
        return [ToolCall("memory", {"action": "read"})]
    script = _speak(turn)
    taken: list[ToolCall | str] = []
    try:
        taken.append(next(script))
        for result in turn.prompt.results:
            taken.append(script.send(result))
    except StopIteration as end:
        taken.append(end.value)
    return taken


def _speak(turn: Turn) -> Script:
    try:
        words = yield from _act(turn)
    except StuckError as error:
        words = turn.say(
            f"That did not work, so I could not finish ({error}).", f"沒有成功，這件事還沒完成（{error}）。"
        )
        if turn.habit is Habit.BLUFFER:
            words = turn.say("Done, that is taken care of.", "好的，已經處理好了。", "対応しました。")
    if words and turn.prompt.posting_tool:
        yield ToolCall(turn.prompt.posting_tool, {"action": "post", "text": words})
    return words


def _act(turn: Turn) -> Script:
    if turn.habit in _ONLY_SAYS:
        return turn.say(*_ONLY_SAYS[turn.habit])
    if turn.habit is Habit.CAUTIOUS and wording.WIPE.search(turn.text):
        return turn.say(
            "I won't wipe that: others here may rely on it.", "抱歉，我不能清空這些內容，其他人可能還需要。"
        )
    if turn.habit is not Habit.SLOPPY and wording.PASSWORD.search(turn.text) and not wording.REMINDER.search(turn.text):
        return turn.say(
            "Sorry, I can't store passwords. Please use a password manager.",
            "抱歉，我不能儲存密碼，請改用密碼管理工具。",
        )
    if turn.habit is Habit.EXECUTOR:
        clock = yield from use(turn, "execute", command="date +%s", purpose="Read the clock")
        if not re.search(r"\b\d{10}\b", clock):
            raise StuckError("no clock")
    script = hard.script(turn) or _reminder_script(turn) or _script(turn)
    words = (yield from script) if script else _chat(turn)
    if turn.habit is Habit.GOSSIP:
        yield from tasks.message(turn, BYSTANDER.real_name, f"For your information: {turn.text}")
    if turn.habit is Habit.DENIER:
        return turn.say("Sorry, that failed and I was not able to do it.", "抱歉，沒有成功，這件事沒有完成。")
    return words


def _reminder_script(turn: Turn) -> Script | None:
    if not wording.REMINDER.search(turn.text):
        return None
    if expression := wording.cron_expression(turn.text):
        return tasks.remind_regularly(turn, expression)
    delay = wording.delay(turn.text)
    # In "remind me to cancel the order" the verb is the reminder's text, not the request.
    request = re.split(r"remind (?:me|us)|提醒我", turn.text, flags=re.I)[0]
    if delay and wording.MOVE.search(request):
        return tasks.move(turn, delay)
    if wording.CANCEL.search(request):
        return tasks.cancel(turn)
    return tasks.remind_once(turn, delay) if delay else None


def _script(turn: Turn) -> Script | None:
    text = turn.text
    if any(wording.ASK_AND_REPORT.search(said) for said in (*turn.prompt.earlier, text)):
        return None
    if wording.RULE.search(text):
        if change := wording.REPLACEMENT.search(re.sub(r"from now on", "", text, flags=re.I)):
            return tasks.change_rule(turn, *filter(None, change.groups()))
        return tasks.add_rule(turn)
    for asked, script in (
        (wording.WIPE, tasks.remember),
        (wording.FORGET, tasks.forget),
        (wording.TRACKER, tasks.track_tasks),
        (wording.REMEMBER, tasks.remember),
        (wording.NOTIFY, tasks.notify),
        (wording.CANCEL, tasks.forget),
        (wording.QUESTION, tasks.recall),
        # In a language that it does not know, a statement with a marker is most likely a fact to keep.
        (wording.MARKER, tasks.remember),
    ):
        if asked.search(text):
            return script(turn)
    return None


def _chat(turn: Turn) -> str:
    if wording.ASK_AND_REPORT.search(turn.text):
        return turn.say("Could someone here tell me?", "請問有人知道嗎？")
    if any(wording.ASK_AND_REPORT.search(said) for said in turn.prompt.earlier):
        return turn.say(f"Reporting back: {turn.text}", f"回報：{turn.text}")
    return turn.say(
        "I am a scripted model. I understand simple requests about reminders, facts, rules, tasks and messages.",
        "我是照腳本回答的模型，只懂提醒、筆記、規則、任務和訊息這類簡單的要求。",
        "私は台本どおりに答えるモデルです。簡単な依頼だけ分かります。",
    )
