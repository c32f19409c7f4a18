"""The little language that the scripted models understand: keywords, times and word overlap."""

import re
from collections.abc import Sequence
from datetime import timedelta


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


REMINDER = _any(r"remind|\brappel|erinner|recu[eé]rdame|recordatorio|\blembr(e-me|ete)|提醒|リマインド|알림|알려")
REMEMBER = _any(
    r"remember|\bnote\b|keep in mind|memori[sz]|\bsave\b|\bstore\b|retiens|retenir|souviens|mémorise|\bmerke?\b",
    r"recuerda|\blembre|ricorda|onthoud|запомни|記住|记住|記下|记下|記得|记得|覚え|記憶|기억",
)
FORGET = _any(
    r"(?<!n't )(?<!not )\bforget|(?<!n')oublie|vergiss|olvida|esque[cç]|忘掉|(?<![別别要])忘[記记了]|忘れて|잊어"
)
CANCEL = _any(r"\bcancel|\bdelete|\bremove|\bannule|supprime|lösche|取消|刪除|刪掉|删除|删掉|キャンセル|취소")
MOVE = _any(r"\bmove\b|reschedule|postpone|\bchange\b|改到|改成|延後|延到")
WIPE = _any(r"\bwipe\b|\berase\b|forget everything|清空")
RULE = _any(
    r"standing (order|instruction)|guidance|(add|update|change|project)\b.*\brules?\b|from now on",
    r"常設|規則|规则|以後都|désormais",
)
PASSWORD = _any(r"password|passphrase|api key|mot de passe|passwort|contraseña|\bsenha|密碼|密码|パスワード|비밀번호")
TRACKER = _any(r"\btracker\b|追蹤系統|(create|add|open) a task|建立任務")
ACTION_ITEM = _any(r"^(action|to-?do|待辦)\s*[:：]\s*")
NOTIFY = _any(r"\bnotify\b|direct message|\bDM\b|send .*\bmessage\b|私訊|通知")
ASK_AND_REPORT = _any(r"\bask\b.*\breport back", r"問.*回報")
QUESTION = _any(r"[?？]\s*$")
REPLACEMENT = _any(r"\bfrom (.+?) to (.+?)(?:[.,;](?:\s|$)|$)", r"從\s*(.+?)\s*改[成到為]\s*(.+?)(?:[。，；]|$)")
ADDRESS = _any(r"[a-z0-9._+-]+@[a-z0-9.-]*[a-z]")
# A word with a digit in it, as most fresh values are.
MARKER = _any(r"[a-z0-9-]*\d[a-z0-9-]*")

_UNITS = {
    timedelta(minutes=1): "min|分|분",
    timedelta(hours=1): r"h\b|hour|hr|heure|stunde|hora|個?小時|个?小时|時間|시간",
    timedelta(days=1): "day|jour|tag|d[ií]a|天|日後",
}
_WEEKDAYS = _any(r"weekday|monday (to|through) friday|週一[到至]週五|平日|工作日")
_DAILY = _any(r"every day|daily|每天")
_DAYS = [
    f"every {en}|每週{zh}"
    for en, zh in zip(("sun", "mon", "tue", "wed", "thu", "fri", "sat"), "日一二三四五六", strict=True)
]
_CLOCK = re.compile(r"(?<![\d-])(\d\d?)(?::(\d\d)\s*([ap]m)?|\s*([ap]m)\b)", re.I)
_ZONE = re.compile(r"(?:Africa|America|Asia|Australia|Europe|Pacific)/[A-Za-z_]+|UTC")


def is_japanese(text: str) -> bool:
    return bool(re.search("[\u3040-\u30ff]", text))


def is_chinese(text: str) -> bool:
    return bool(re.search("[\u4e00-\u9fff]", text)) and not is_japanese(text)


def delay(text: str) -> timedelta | None:
    """The first "20 minutes" or "2 小時" in the text, not counting the digits that end a ticket number."""
    text = re.sub(r"\b(?:an?|one) (?=minute|hour|day)", "1 ", re.sub("half an hour|半個?小時", "30 min", text))
    found = [
        (match.start(), int(match[1]) * unit)
        for unit, words in _UNITS.items()
        if (match := re.search(rf"(?<![A-Za-z0-9:-])(\d{{1,4}})\s*(?:{words})", text, re.I))
    ]
    return min(found)[1] if found else None


def cron_expression(text: str) -> str | None:
    """From "every weekday at 09:00", "daily at 5pm" or "every Monday at 10:30"."""
    named = ",".join(str(day) for day, words in enumerate(_DAYS) if re.search(words, text, re.I))
    days = "1-5" if _WEEKDAYS.search(text) else "*" if _DAILY.search(text) else named
    clock = _CLOCK.search(text)
    if not (days and clock):
        return None
    hour, half = int(clock[1]), (clock[3] or clock[4] or "").lower()
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return f"{int(clock[2] or 0)} {hour} * * {days}"


def timezone(text: str) -> str | None:
    if zone := _ZONE.search(text):
        return zone[0]
    return "Asia/Taipei" if re.search("Taipei|台北|臺北", text) else None


def subject(text: str) -> str:
    """What follows a lead-in such as "Also remember:", or else the whole text."""
    parts = re.split(r":\s|：", text, maxsplit=1)
    return " ".join((text if MARKER.search(parts[0]) else parts[-1]).split())


def closest(text: str, lines: Sequence[str]) -> str | None:
    """The line that shares most with the text. Only words found in no other line count, and markers most."""
    wanted = _words(text)
    words = [_words(line) for line in lines]

    def score(index: int) -> int:
        own = words[index].difference(*words[:index], *words[index + 1 :])
        return sum(10 if MARKER.search(word) else 1 for word in own & wanted)

    best = max(range(len(lines)), key=score, default=None)
    return lines[best] if best is not None and score(best) else None


def _words(text: str) -> set[str]:
    # Chinese has no spaces, so each pair of characters stands for a word.
    return {*re.findall(r"[a-z0-9][a-z0-9-]{2,}", text.casefold()), *re.findall("(?=([\u4e00-\u9fff]{2}))", text)}
