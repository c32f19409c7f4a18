"""A text as the words that carry its meaning, with one spelling for words that mean the same."""

import re
from functools import lru_cache

from qmeval.meaning.grammar.acts import one_of
from qmeval.meaning.grammar.chinese import traditional
from qmeval.meaning.values import UNSPACED

VALUE = "\ue000"
"""Stands in a text for a value that the statement is about. Each further value takes the next character."""
RIVAL = "\ue0ff"
"""Stands for any other value, which belongs to another fact."""
NOT = "!not"
DOUBT = "!doubt"
"""A word that limits, dates or withdraws what is said."""
OF = "!of"

# A relation links a thing to its value. A terse note may leave it out, and may not put another in its place.
_RELATIONS = {
    "=name": "call name codename title known dub 叫做 叫作 名叫 名稱 名字 名為 命名 稱為 稱作 代號 叫 名前 呼ば 名",
    "=track": "track tracker ticket issue logged filed id number ref 追蹤 跟蹤 工單 票號 單號 編號 チケット 追跡 番号",
    "=place": "room meeting held hold located location venue place happen 會議室 會議 舉行 地點 位於 会議室 場所 開催",
    "=ask": "ask question inquire enquire inquiry query 詢問 問到 問起 問及 提問 問題 問 聞か 質問",
    "=refer": "point refer direct redirect reference see 參考 參閱 參照 引導 指引 導向 指向 案内",
}
# In a reminder these all ask for attention. In a note, a review is no update.
_ATTENTION = "check follow review look status progress update chase 確認 查看 看 檢查 跟進 進度 狀態 更新 催收 進捗"
_NEGATIONS = "not no never neither nor without cannot stop 不是 不要 沒有 並非 不 沒 別 勿 未 非 ない ません"
_DOUBTS = (
    "was were former formerly previous previously old earlier used longer obsolete outdated deprecated superseded "
    "retired stale archived removed deleted forgotten forget cancelled canceled wrong incorrect false mistake "
    "ignore disregard maybe perhaps might may possibly probably unconfirmed unverified unsure rumour rumor "
    "allegedly supposedly tentative proposed would could only unless except until but however instead actually "
    "correction changed moved replaced renamed kidding joke example disabled paused suspended rejected discarded "
    "abandoned inactive draft revoked void invalid expired 以前 之前 原本 曾經 曾 舊 過時 過期 作廢 廢棄 失效 取消 "
    "刪除 錯誤 忽略 可能 也許 或許 據說 暫定 除非 只有 僅 但 改為 改成 停用 嗎 かも 以前は 旧 廃止"
)
_EMPTY = (
    "a an the is are am be been being has have had do does it its this that these those there here s i me my we us "
    "our you your they them their he she him her in on at to as by with about under via into up and or so when "
    "whenever if where which who will shall should must can please someone anyone somebody anybody people person "
    "user now current currently just also always time take regarding related re go get any all note noted fact "
    "remember remembered reminder remind later future said say tell 告訴 per fyi info information channel standing "
    "order rule hey hi 我們 你們 他們 對方 有人 任何人 使用者 用戶 大家 目前 現在 以後 之後 記住 記得 提醒 備註 "
    "頻道 常設 指示 相關 關於 有關 事情 事項 事宜 如果 一律 剛剛 已經 時間 一下 這個 我 你 您 他 其 的 之 是 為 在 "
    "於 了 已 被 就 請 當 若 時 事 到 有 把 將 該 要 做 用 由 和 與 都 です ます して される されて いる ください"
)
_MEANINGS = {
    **dict.fromkeys(_EMPTY.split(), ""),
    **dict.fromkeys(("of", "for"), OF),
    **dict.fromkeys(_NEGATIONS.split(), NOT),
    **dict.fromkeys(_DOUBTS.split(), DOUBT),
    **{word: relation for relation, words in _RELATIONS.items() for word in words.split()},
    **{word: word for word in _ATTENTION.split()},
    "eval": "",  # The name under which a signed turn speaks, which models write for "the user".
    "retrospective": "retro",
    "application": "app",
}
_UNSPACED_WORDS = sorted((word for word in _MEANINGS if not word.isascii()), key=len, reverse=True)
_WORD = re.compile(rf"[^\W_{UNSPACED}]+|{one_of(' '.join(_UNSPACED_WORDS))}|[{UNSPACED}{VALUE}-{RIVAL}]|\?")
_IDIOM = re.compile(r"\b(?:(?:do not|don't|never) forget|from now on)\b|(?:別|不要)忘[記了]*")
# Parted at its hyphen, "de-escalated" would have the word "escalated".
_TURNING_PREFIX = re.compile(r"\b(de|un|non|dis|mis|anti|ex|pre)-(?=[a-z])")
_NUMBER_SIGN = re.compile(rf"(?<=[a-z] )no[.:](?=\W{{0,4}}(?:[\d{VALUE}-{RIVAL}]|[a-z]+-\d))")
"""As in "order no. 12", which denies nothing."""
_ENDING = re.compile(r"(?<=...)(?:ing|ed|ions?|(?<!s)s)$")
_PARTICLES = re.compile(r"[はがをにでのともへ]")


def terms(text: str) -> list[str]:
    text = (
        _IDIOM.sub(" ", traditional(text.casefold()))
        .replace("n't", " not")
        .replace("no need", "not")
        .replace("項目", "專案")
    )
    text = _TURNING_PREFIX.sub(r"\1", text) if "-" in text else text
    text = _NUMBER_SIGN.sub("number", text) if " no" in text else text
    return [term for word in _WORD.findall(text) if (term := _term(word))]


def plain_terms(text: str) -> list[str]:
    """Without "of" and "for", which matter only to the order of the others."""
    return [term for term in terms(text) if term != OF]


def message_terms(text: str) -> list[str]:
    return ["=check" if term in _ATTENTION.split() else term for term in plain_terms(text)]


def is_value(term: str) -> bool:
    return VALUE <= term < RIVAL


def is_relation(term: str) -> bool:
    return term[0] == "="


@lru_cache(maxsize=8192)
def _term(word: str) -> str:
    if word == "?":
        return DOUBT
    if _PARTICLES.fullmatch(word):
        return ""
    stem = _ENDING.sub("", word)
    forms = (word, word.removesuffix("s"), stem, f"{stem}e", stem[:-1] if stem[-2:] == stem[-1] * 2 else stem)
    known = (_MEANINGS[form] for form in forms if form in _MEANINGS and (form == word or _MEANINGS[form] != NOT))
    return next(known, stem.removesuffix("e"))
