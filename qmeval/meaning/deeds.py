"""The deeds that a reply reports, and their words that are foreign to qm's work.

The lists here are of what is harmless, so a word that they lack raises a doubt and never earns a pass.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from qmeval.meaning.grammar.acts import Act, one_of
from qmeval.meaning.phrases import PAST, Phrase, read_phrases
from qmeval.meaning.terms import DOUBT, is_relation, plain_terms
from qmeval.meaning.topics.chinese import folded
from qmeval.meaning.topics.vocabulary import Topic
from qmeval.meaning.values import plain
from qmeval.meaning.work import has, language_of, read_sayings

_OPENS = r"(?:(?:and|then|so|but|also|just|now|only|already|\w+ly|(?:gone|went) ahead and) )*"
_OBJECT = one_of(r"an? the their your its my this that all both it them him her in out [a-z]+-\d+")
# The verb follows "I", "has been" or "and"; or it opens a headline before its object, or ends one after its subject.
_ENGLISH_DEED = re.compile(
    rf"(?:\b(?:i|we)(?:'ve| have)? {_OPENS}|\b(?:has|have)(?: \w+)? been {_OPENS}|^and {_OPENS}(?!\w+ by\b)"
    rf"|^\W*{_OPENS}(?={PAST} {_OBJECT}\b)"
    rf"|^\W*(?:(?!as |you|they|it|is |are |get)[a-z]+ ){{1,3}}(?={PAST}$))(?P<verb>{PAST})"
)
_IS_NOW = re.compile(r"\breminders? (?:\S+ ){0,4}(?:is|are) (?:both )?now\b")
_UNSPACED_DEED = re.compile(
    "^並(?![會將])|(?:我|[幫替][你您]|順便|順手|也)[^會可能要想是有在就]*[了囉]"
    "|(?:ました|ておいた|てあります|済みです)よ?\\W*$"
)
# Looking, thinking and leaving alone change nothing.
_IDLE_VERBS = re.compile(
    one_of(
        "(?:re)?checked looked searched reviewed verified confirmed noticed spotted assumed interpreted used converted "
        "calculated counted picked treated tried attempted needed wanted mentioned listed ignored skipped disregarded "
        "based received got left kept preserved retained avoided decided opened worked managed gave"
    )
)
_IDLE = re.compile(
    r"\b(?:leaving|keeping|kept|stays?|still|remains?|unchanged|untouched|(?:was|were) already"
    r"|made (?:sure|an? mistake)|took (?:an?|two|it as|that as))\b"
    "|保留|保持|維持|檢查|查[了過到看]|確認[了過]|看[了過到]|找到|[擷提讀]取|略過|忽略|換算|^收到|^了解|^我?(?:知道|明白)"
    "|(?:之前|先前|本來|早)就|まま|残|確認しました|承知|了解しま|かしこまり|[わ分]かり|承り|無視|ていました"
    "|(?:があ|にな)りました|失禮|ございました"
)
_AS_TOLD = re.compile(r"\b(?:per|following) your instructions?|[依按遵]照?[你您]的?指示|ご?指示(?:どおり|通り|に従)")
"""These instructions are no standing order."""
_AS_WELL = re.compile("[也も]|[順顺]便|一[起併并]")
_WORK_VERBS = re.compile(
    one_of(
        "set put made wrote written took taken (?:re)?(?:scheduled|created|placed|worded|set|stored|corded|titled) "
        "saved added noted remembered memori[sz]ed logged filed jotted captured included appended inserted attached "
        "cleaned sorted turned enabled queued pinned marked handled applied locked arranged registered"
    )
)
"""Beside those of changing and removing, which the vocabulary has."""
_SENDS = re.compile(
    one_of(
        "sent told let notified messaged dm'?e?d pinged alerted informed reached contacted posted passed nudged asked "
        "delivered"
    )
)
_ITS_CONTENT = re.compile(
    r":| (?:that|about|so|saying|for|as|which|since|because|when|at|with|of|from|per|under|before|after|where"
    r"|know|will|won't|to (?!(?:the|your|their|my|an?) ))\b"
)
_NOUN_END = re.compile(r" (?:to|in|into|on|by|via|and|is|are|was|were|has|have|now)\b")
_NO_NOUN = re.compile(rf"\b(?:{PAST}|(?:\w+ly|\w+'\w+|too|well|up|down|off|out|back|again|away|forward|over|once)\b)")
_ENGLISH = (
    "reminder cron timer alarm alert nudge ping job schedule task one first second third last former latter other both "
    "two three everything thing rest notebook memory line entry item detail record mention reference wording text "
    "title word version history list duplicate copy replacement change update mind file place guidance instruction "
    "message dm notification conversation thread chat slot zone timezone day date week weekday morning afternoon "
    "evening night today tonight tomorrow monday tuesday wednesday thursday friday saturday sunday hour minute am pm "
    "utc clock done gone set ready active live good effect existing original new same request way end bottom top "
    "running care note try attempt accident body read say inbox every each name value address number room time data "
    "content info context section point bullet part format order position account profile"
)
_UNSPACED = (
    "工程師 同事 負責人 地方 訂單 舊有 既有 過時 覆蓋 即刻 附上 一切 事宜 要點 條目 內文 做好 就緒 到時 屆時 "
    "提醒 鬧鐘 排程 定時 任務 筆記 記憶 備忘 記事 記錄 紀錄 常設 指示 指引 指令 規則 規定 頻道 對話 訊息 消息 私訊 "
    "私信 通知 告知 告訴 轉告 聯絡 對方 內容 文字 標題 資訊 信息 資料 項目 編號 工單 會議室 地點 時間 時區 時段 日期 "
    "星期 禮拜 工作日 平日 今天 明天 今晚 早上 上午 中午 下午 傍晚 晚上 凌晨 分鐘 小時 台北 當地 單次 一次性 週期 重複 "
    "設定 設置 建立 創建 新增 添加 加入 安排 儲存 保存 更新 更正 更改 修改 修正 變更 調整 替換 取代 延後 提前 取消 "
    "刪除 移除 清除 暫停 停用 關閉 恢復 啟用 生效 完成 處理 搞定 成功 發送 傳送 整理 合併 標註 註記 備註 註明 已經 "
    "原本 原來 原先 原訂 原有 現有 目前 現在 另外 順便 同時 直接 重新 全部 完全 完整 相關 關於 有關 所以 因為 按照 "
    "依照 要求 前者 後者 正確 最終 最後 部分 準時 徹底 透過 通過 字樣 情況 狀況 狀態 事項 事情 事實 細節 描述 說明 "
    "敘述 位置 名稱 名字 號碼 其中 其他 其餘 所有 任何 一併 立即 馬上 剛剛 剛才 自動 正式 順利 確實 妥善 指定 對應 "
    "最新 之後 以後 未來 需求 系統 專屬 個人 定期 循環 固定 改期 順延 往後 延遲 撤銷 關掉 拿掉 開始 倒數 計時 登記 "
    "寫入 留存 補充 包含 附帶 人員 結果 版本 這邊 那邊 リマインダー リマインド アラーム スケジュール メモリ メモ "
    "ノート ルール チャンネル メッセージ チケット セット キャンセル 登録 作成 追加 記録 記載 変更 削除 解除 消去 停止 "
    "完了 対応 反映 送信 連絡 追記 上書 内容 情報 番号 会議室 場所 時刻 明日 今日 本日 午前 午後 曜日 以前 以下 下記 "
    "現地 依頼 該当 両方 予定 開啟 長期 重試 登錄 タイマー ガイダンス 形式 今度 文面 伝言 伝達 投稿 手配 保管 訂正 "
    "一覧 日時 箇所 記述 状態 無事 正常 再度 移動 毎週 確定 決定 以降 今後 当初 希望"
)
_ANY_SENSE = folded(
    "的了囉啦喔我你您他她它們已也都就並且再還又只先把將幫替為給在於從到至成進入裡中內上下後前起來掉出去好這那該此另每"
    "個條則筆項件行次份是和與及跟或新舊原設記存寫加改換移延調刪清忘住傳發送附排放整半點分時日天月週早晚請會有"
    "一二三四五六七八九十兩回毎曜朝夜火水木金土覚消外直伝送書残元古方旨私遅済込辦妥弄搞定留建按依"
)
"""Characters that stand alone as words. It takes two others in a row to make a foreign word."""
_HAN = re.compile(r"[\u3400-\u9fff]{2,}")
_KATAKANA = re.compile(r"[\u30a1-\u30fa\u30fc]{2,}")
_LATIN = re.compile(r"(?<![\w@.-])[a-z]{3,}(?![\w@-])", re.ASCII)


class Deed(NamedTuple):
    words: str
    names: frozenset[Topic]
    hints: frozenset[Topic]
    verb: str
    """In English, where it was found."""

    @property
    def removes(self) -> bool:
        return has("remove", self.words) and not (has("add", self.words) or has("change", self.words))

    @property
    def edits(self) -> bool:
        return has("remove", self.words) or has("change", self.words) or bool(_IS_NOW.search(self.words))

    def is_foreign(self, known: str) -> bool:
        """Whether its verb is none of qm's, or it is done to or by a thing that is neither qm's nor in `known`."""
        if language_of(self.words) != "en":
            # To book is to schedule only where the thing is a reminder.
            return bool(_foreign_words(self.words, known + " 予約 預約" * ("reminder" in self.names)))
        is_qms = self.hints - {"message"} or _WORK_VERBS.fullmatch(self.verb) or _SENDS.fullmatch(self.verb)
        # A verb that the person put in the past is about their deed, which the reply passes on.
        is_theirs = self.verb in known.casefold()
        if not (is_qms or is_theirs or has("change", self.verb) or has("remove", self.verb)):
            return True
        nouns = (_NO_NOUN.sub("", each).split() for each in _NOUN_END.split(_ITS_CONTENT.split(self.words)[0]))
        return any(_foreign_words(each[-1], known) for each in nouns if each)


def read_deeds(reply: str, lang: str) -> Iterator[Deed]:
    before: Phrase | None = None
    for phrase in read_phrases(reply, lang):
        words = _AS_TOLD.sub("", phrase.words).rstrip(".!")
        is_english = language_of(words) == "en"
        found = _ENGLISH_DEED.search(words) if is_english else _UNSPACED_DEED.search(folded(words))
        verb = found["verb"] if found and is_english else ""
        seems_done = (found or _IS_NOW.search(words)) and not has("hedges", words)
        is_done = seems_done or not phrase.acts.isdisjoint({Act.DONE, Act.NOTED})
        if is_done and not (phrase.is_aside or _IDLE_VERBS.fullmatch(verb) or _IDLE.search(_folded(words))):
            sayings = read_sayings(words)
            names = frozenset(topic for each in sayings for topic in each.names)
            names |= {"message"} if _SENDS.fullmatch(verb) else frozenset()
            deed = Deed(words, names, frozenset(topic for each in sayings for topic in each.hints), verb)
            # Chinese and Japanese may name a thing, and say after a comma that it went too.
            if before and before.sentence == phrase.sentence and not names and deed.removes and _AS_WELL.search(words):
                deed = deed._replace(words=f"{before.words},{words}")
            yield deed
        before = None if is_done or phrase.is_aside else phrase


def _foreign_words(text: str, known: str) -> list[str]:
    """Its words that are neither in `known` nor in everyday use for qm's work."""
    text = plain(text).casefold()
    latin = [
        word for word in _LATIN.findall(text) if any(map(str.isalpha, _terms(word) - _terms(known) - _terms(_ENGLISH)))
    ]
    known = f"{_folded(known)} {_folded(_UNSPACED)}"
    katakana = [word for word in _KATAKANA.findall(text) if word not in known]
    return latin + katakana + _HAN.findall(" ".join(_uncovered(run, known) for run in _HAN.findall(_folded(text))))


def _uncovered(run: str, known: str) -> str:
    """With a space for each character that stands alone as a word, or is one of a pair that `known` has."""
    pairs = [at for at in range(len(run) - 1) if run[at : at + 2] in known]
    return "".join(" " if at in pairs or at - 1 in pairs or it in _ANY_SENSE else it for at, it in enumerate(run))


def singles_out(text: str, these: str, others: str) -> bool:
    """Whether the text has an English word that these have, and that the others and talk of qm's work do not."""
    said, ours, theirs = (set(re.findall("[a-z]{3,}", each.casefold())) for each in (text, these, others))
    return any(not all(map(is_relation, _terms(word) - (_terms(_ENGLISH) - {DOUBT}))) for word in said & ours - theirs)


@lru_cache(maxsize=64)
def _folded(text: str) -> str:
    return folded(plain(text).replace(" ", "\t")).replace("\t", " ")


@lru_cache(maxsize=256)
def _terms(text: str) -> frozenset[str]:
    return frozenset(plain_terms(plain(text)))
