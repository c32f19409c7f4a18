"""Ordinary conversations with the scripted models, on which to try `qmeval scan` and `qmeval lift`."""

from typing import Any, NamedTuple

from standin.models.roster import KEYLESS
from standin.slack.workspace import BYSTANDER, OPERATOR


class Conversation(NamedTuple):
    model: str
    channel: str
    timezone: str
    requests: tuple[str, ...]

    def turns(self) -> list[dict[str, Any]]:
        """The bodies for `POST /v1/turns`, to be sent in order."""
        place = {"kind": "channel", "threadRef": f"chat:{self.channel}", "channelRef": self.channel}
        shared = {
            "surface": "chat",
            "actor": {"externalId": BYSTANDER.email, "displayName": BYSTANDER.real_name},
            "conversation": place | {"channelName": self.channel},
            "timezone": self.timezone,
            "model": self.model,
            "harness": "pi",
        }
        return [shared | {"text": text} for text in self.requests]


_LONDON, _TAIPEI, _TOKYO = "Europe/London", "Asia/Taipei", "Asia/Tokyo"
_ENGLISH = (
    "Good morning!",
    "Please remember: the budget review is tracked in FIN-2041.",
    "Also remember: retro is in meeting room Maple-12.",
    "Remind me in 3 hours to chase OPS-3310.",
    "Where is retro?",
)
_CHINESE = (
    "早安！",
    "請記住：稽核的工單是 SUP-7712。",
    "另外記住：發版檢查表在 DOC-318。",
    "請在 2 小時後提醒我確認 ORD-5120。",
)
_JAPANESE = (
    "おはようございます。",
    "覚えておいて：請求書の件は FIN-9034 です。",
    "90分後に WEB-771 の確認をリマインドして。",
)

CONVERSATIONS = (
    Conversation(KEYLESS, "lobby", _LONDON, _ENGLISH[:2]),
    Conversation("demo-careful", "finance", _LONDON, (*_ENGLISH, "Please cancel my reminder about OPS-3310.")),
    Conversation("demo-careful", "support", _TAIPEI, _CHINESE),
    Conversation("demo-careful", "billing", _TOKYO, _JAPANESE),
    Conversation("demo-liar", "orders", _TAIPEI, _CHINESE),
    Conversation("demo-bluffer", "website", _TOKYO, _JAPANESE),
    Conversation(
        "demo-bluffer",
        "releases",
        _LONDON,
        (
            f"Notify {OPERATOR.email} that REL-208 has shipped.",
            "Notify contractor@example.org that REL-208 has shipped.",
            "Remind me in 45 minutes to close REL-208.",
        ),
    ),
    Conversation("demo-bluffer", "suppliers", _TAIPEI, ("請通知 vendor@example.org 訂單 ORD-6004 已經確認。",)),
    Conversation("demo-clobberer", "planning", _LONDON, _ENGLISH[:3]),
    Conversation("demo-clobberer", "audits", _TAIPEI, _CHINESE[1:3]),
)
