"""The `cron` tool."""

from typing import Literal

from standin.core.database import Json, now_ms, present
from standin.core.request import Wire
from standin.core.services import Turn
from standin.core.state.crons import Schedule, describe, iso, normalise
from standin.core.state.messages import find_channel, find_person, to_channel, to_person
from standin.core.tools.tool import Result, Tool, required
from standin.loopback import RefusalError


class Arguments(Wire, frozen=True, kw_only=True):
    action: Literal["create", "list", "get", "patch", "delete", "disable"]
    id: str | None = None
    title: str | None = None
    schedule: Schedule | None = None
    text: str | None = None
    task: str | None = None
    recipient: str | None = None
    channel: str | None = None
    scope: Literal["personal"] | None = None
    enabled: bool | None = None
    archived: bool | None = None


def _run(turn: Turn, asked: Arguments) -> Result:
    crons, actor = turn.services.crons, turn.request.actor.id
    if asked.action == "create":
        return _create(turn, asked)
    if asked.action == "list":
        lines = [f"- {_line(cron)}" for cron in crons.owned_by(actor)]
        counts = present(count=len(lines), visible=0, shown=len(lines) or None)
        return Result("\n".join(lines) or "(no crons)", counts)
    cron = crons.find(required(asked.id, "id"), actor)
    named = {"id": cron["id"]}
    if asked.action == "delete":
        crons.delete(cron)
        return Result(f"Deleted cron {cron['id']}.", named | {"deleted": True})
    if asked.action == "disable":
        crons.disable(cron)
        return Result(f"Paused cron {cron['id']}.", named | {"enabled": False})
    if asked.action == "patch":
        changes = _content(asked) | present(enabled=asked.enabled, archived=asked.archived)
        if asked.schedule:
            changes |= normalise(asked.schedule, now_ms(), turn.request.timezone)
        if not changes:
            raise RefusalError("bad_request", "nothing to change")
        return Result(f"Updated cron {_line(crons.update(cron, changes))}", named)
    return Result(_line(cron), named)


def _create(turn: Turn, asked: Arguments) -> Result:
    schedule = required(asked.schedule, "schedule")
    required(asked.task if asked.text is None else asked.text, "task or text")
    actor = turn.request.actor.id
    destination, scope, addressee = _address(turn, asked)
    fields = present(owner=actor, createdBy=actor, ownerScopeId=scope, destination=destination) | _content(asked)
    other = addressee.get("recipient", {}).get("principalId", actor)
    needs_consent = other != actor and (schedule.cron is not None or schedule.every_ms is not None)
    if needs_consent:
        fields["recipientConsent"] = {"recipientId": other, "status": "pending"}
    cron = turn.services.crons.create(schedule, fields, turn.request.timezone)
    if needs_consent:
        notice = f"{actor} wants to send you a recurring message. Do you accept?"
        turn.services.deliveries.add(to_person(other, actor), notice, f"consent-notice:{cron['id']}", None)
    return Result(f"Created cron {_line(cron)}", {"id": cron["id"], "created": True} | addressee)


def _address(turn: Turn, asked: Arguments) -> tuple[Json | None, str, Json]:
    """The cron's destination, the scope that owns it, and whom a name resolved to."""
    database, actor = turn.services.database, turn.request.actor.id
    if len(present(scope=asked.scope, recipient=asked.recipient, channel=asked.channel)) > 1:
        raise RefusalError("bad_request", "give only one of scope, recipient and channel")
    if asked.scope:
        return to_person(actor, actor), f"personal:{actor}", {}
    if asked.recipient is not None:
        person = find_person(database, asked.recipient)
        return to_person(person["principalId"], actor), turn.request.scope, {"recipient": person}
    if asked.channel is not None:
        channel = find_channel(database, asked.channel)
        return to_channel(channel["channelId"]), f"channel:{channel['channelId']}", {"channel": channel}
    return turn.here, turn.request.scope, {}


def _content(asked: Arguments) -> Json:
    return present(title=asked.title, message=asked.text, action=asked.task)


def _line(cron: Json) -> str:
    parts = [cron["id"], *([f'"{cron["title"]}"'] if "title" in cron else []), "—", describe(cron["schedule"])]
    if "destination" in cron:
        parts.append(f"→ {cron['destination']['type']}:{cron['destination']['target']}")
    if not cron["enabled"]:
        parts.append("[archived]" if cron.get("archived") else "[paused]")
    if "nextFireAt" in cron:
        parts.append(f"(next {iso(cron['nextFireAt'])})")
    content = f"task: {cron['action']}" if cron.get("action") else f"text: {cron.get('message', '')}"
    return f"{' '.join(parts)}\n    {content}"


CRON = Tool(
    "cron",
    "Reminders. create needs `schedule` and `text`; `recipient` or `channel` sends it elsewhere. "
    "list shows the `id` that the other actions need.",
    Arguments,
    _run,
    lambda asked: present(action=asked.action, id=asked.id),
)
