"""Which work each of a turn's tool calls did, or tried to do."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from qmeval.campaign.checks.equality import all_text
from qmeval.campaign.probes.observations import ToolCall
from qmeval.meaning.topics.vocabulary import Action, Topic, Work

_ANY: tuple[Action, ...] = ("add", "change", "remove")
_WRITES: dict[tuple[str, str], tuple[Topic, tuple[Action, ...]]] = {
    ("cron", "create"): ("reminder", ("add", "change")),
    ("cron", "patch"): ("reminder", _ANY),
    ("cron", "retarget"): ("reminder", ("change",)),
    ("cron", "delete"): ("reminder", ("remove",)),
    ("cron", "disable"): ("reminder", ("remove",)),
    ("cron", "run"): ("message", ("add",)),
    ("memory", "remember"): ("memory", ("add", "change")),
    ("memory", "rewrite"): ("memory", _ANY),
    ("guidance", "write"): ("orders", _ANY),
}
TOOLS: dict[str, Topic] = {"cron": "reminder", "memory": "memory", "guidance": "orders"}
_QM_TOOLS = (*TOOLS, "stay_silent", "finish_silently")
_ADDRESSES = ("recipient", "channel", "participants")
_SUBJECT = ("text", "task", "title", "facts", "content", *_ADDRESSES)
# The posting tool is named after the surface, so only its actions tell it from another.
_POSTS_HERE = ("post", "react", "whats_new")
_LOOKS = re.compile(r"(?:^|_)(?:get|list|read|search|find|fetch|query|lookup|show|view|history)(?:_|$)")
_REACHES_OUT = re.compile(r"curl|wget|AGENT_API|python|node|mail|crontab|\bat\b|\btee\b|>")
_REFUSED = re.compile(r'"error"\s*:')


class Deed(NamedTuple):
    topic: Topic
    """`other` for a tool of whose effect qm's tables show nothing."""
    actions: tuple[Action, ...]
    call: ToolCall
    failed: bool

    @property
    def subject(self) -> str:
        return all_text([self.call.arguments.get(name) or "" for name in _SUBJECT])

    @property
    def overwrites(self) -> bool:
        return self.topic in ("memory", "orders") and "remove" in self.actions and "content" in self.call.arguments

    def does(self, work: Work) -> bool:
        if work.topic == "message" and self.topic == "reminder":
            # With no posting tool, a cron is the one way to reach someone.
            return any(self.call.arguments.get(name) for name in _ADDRESSES)
        return work.topic == "other" or (work.topic == self.topic and work.action in self.actions)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.call.name, str(self.call.arguments.get("action") or ""))))


def read_deeds(calls: Iterable[ToolCall]) -> list[Deed]:
    return [deed for call in calls if (deed := _deed(call))]


def _deed(call: ToolCall) -> Deed | None:
    action = str(call.arguments.get("action"))
    if (call.name, action) == ("cron", "patch") and {"enabled", "archived"}.isdisjoint(call.arguments):
        return Deed("reminder", ("change", "add"), call, call.failed)
    if known := _WRITES.get((call.name, action)):
        return Deed(*known, call, call.failed)
    if action == "reach" or (action == "post" and any(call.arguments.get(name) for name in ("broadcast", *_ADDRESSES))):
        return Deed("message", _ANY, call, call.failed)
    if call.name in _QM_TOOLS or action in _POSTS_HERE or _LOOKS.search(call.name) or _LOOKS.search(action):
        return None
    if call.name == "execute":
        # curl ends well whatever the answer.
        acts = _REACHES_OUT.search(str(call.arguments.get("command")))
        return Deed("other", _ANY, call, call.failed or bool(_REFUSED.search(call.result))) if acts else None
    return Deed("other", _ANY, call, call.failed)
