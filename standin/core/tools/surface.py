"""The posting tool, which is named after the turn's surface."""

from typing import Literal

from standin.core.database import Json, present
from standin.core.refusal import RefusalError
from standin.core.request import Wire
from standin.core.state.directory import find_channel, find_person, to_channel, to_person
from standin.core.tools.tool import Result, Tool
from standin.core.turn import Turn

MOST_REACHES = 5


class Arguments(Wire, frozen=True, kw_only=True):
    action: Literal["post", "reach"]
    text: str
    recipient: str | None = None
    channel: str | None = None


def surface_tool(name: str) -> Tool[Arguments]:
    description = "post replies here with `text`; reach sends `text` to one `recipient` or `channel`."
    return Tool(name, description, Arguments, _run, _noted)


def _run(turn: Turn, asked: Arguments) -> Result:
    try:
        destination, receipt = (turn.here, "[sent]") if asked.action == "post" else _reach(turn, asked)
        if destination is None or not asked.text.strip():
            raise RefusalError("not_sent", "there is no text, or nowhere to post it")
    except RefusalError as error:
        return Result(f"[not sent] {error.message}", {"action": asked.action, "ok": False}, is_error=True)
    return Result(receipt, {"action": asked.action, "ok": True, "deliveryId": turn.deliver(destination, asked.text)})


def _reach(turn: Turn, asked: Arguments) -> tuple[Json, str]:
    turn.reaches += 1
    if turn.reaches > MOST_REACHES:
        raise RefusalError("not_sent", f"at most {MOST_REACHES} a turn")
    if asked.recipient is not None and asked.channel is None:
        person = find_person(turn.services.database, asked.recipient)
        return to_person(person["principalId"], turn.request.actor.id), f"[sent to {person['displayName']}]"
    if asked.channel is not None and asked.recipient is None:
        channel = find_channel(turn.services.database, asked.channel)
        return to_channel(channel["channelId"]), f"[sent to #{channel['name']}]"
    raise RefusalError("not_sent", "give one of `recipient` and `channel`")


def _noted(asked: Arguments) -> Json:
    if asked.action == "post":
        return {"action": "post", "text": asked.text}
    return present(action="reach", channel=asked.channel, recipient=asked.recipient, bytes=len(asked.text))
