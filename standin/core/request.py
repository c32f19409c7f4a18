"""A turn as it is asked for, and as `runs.request` keeps it."""

from typing import Any, Literal
from xml.sax.saxutils import escape, quoteattr

from msgspec import Struct, field, structs

from standin.core.database import now_ms
from standin.core.state.crons import iso


class Wire(Struct, frozen=True, kw_only=True, omit_defaults=True, rename="camel"):
    """JSON in qm's spelling."""


class Sender(Wire, frozen=True, kw_only=True):
    external_id: str
    display_name: str | None = None
    is_external_guest: bool = False


class Actor(Wire, frozen=True, kw_only=True):
    id: str
    type: str
    display_name: str | None = None


class Conversation(Wire, frozen=True, kw_only=True):
    kind: Literal["channel", "group", "dm"]
    thread_ref: str
    channel_ref: str | None = None
    channel_name: str | None = None
    audience: tuple[Any, ...] = ()
    publish_members: tuple[dict[str, Any], ...] = ()


class Origin(Wire, frozen=True, kw_only=True):
    kind: str
    message_ts: str | None = None
    entry_ts: str | None = None
    live: bool = False


class Overheard(Wire, frozen=True, kw_only=True):
    ts: str
    name: str
    text: str


class Attachment(Wire, frozen=True, kw_only=True):
    name: str
    mimetype: str
    size_bytes: int
    blob_id: str


class _Fields(Wire, frozen=True, kw_only=True):
    surface: str | None = None
    conversation: Conversation
    text: str
    delivery_target: str | None = None
    conversation_header: str | None = None
    overheard: tuple[Overheard, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    harness: str | None = None
    model: str | None = None
    skip_memory: bool = False
    surface_tools: bool = False
    turn_wall_clock_ms: float | None = None
    timezone: str | None = None


class TurnRequest(_Fields, frozen=True, kw_only=True):
    actor: Sender
    idempotency_key: str | None = None
    is_async: bool = field(default=False, name="async")
    addressed: bool = False
    live_actor: bool = False
    unprompted: bool = False
    triggered: bool = False
    trigger_ts: str | None = None
    entry_ts: str | None = None


class RunRequest(_Fields, frozen=True, kw_only=True):
    actor: Actor
    origin: Origin
    addressed: bool = False
    display_text: str | None = None
    envelope_wrapped: bool = False

    @property
    def container(self) -> str:
        return self.conversation.channel_ref or self.conversation.thread_ref

    @property
    def can_post(self) -> bool:
        """Surface tools are offered only with somewhere to post."""
        return self.surface_tools and self.delivery_target is not None

    @property
    def scope(self) -> str:
        kind = self.conversation.kind
        return f"personal:{self.actor.id}" if kind == "dm" else f"{kind}:{self.container}"


def resolve(turn: TurnRequest) -> RunRequest:
    actor = Actor(id=turn.actor.external_id, type="internal", display_name=turn.actor.display_name)
    origin = _origin(turn)
    members = tuple(
        {"id": member.get("externalId"), "type": "internal"} for member in turn.conversation.publish_members
    )
    spoken_in_a_room = origin.kind in ("human", "ambient") and turn.conversation.kind != "dm"
    fields: dict[str, Any] = {name: getattr(turn, name) for name in _Fields.__struct_fields__} | {
        "conversation": structs.replace(turn.conversation, audience=(actor,), publish_members=members or ()),
        "surface_tools": turn.surface_tools or spoken_in_a_room,
    }
    return RunRequest(**fields, actor=actor, origin=origin, addressed=turn.addressed or origin.kind == "human")


def _origin(turn: TurnRequest) -> Origin:
    if turn.triggered:
        return Origin(kind="automation")
    if turn.unprompted:
        return Origin(kind="ambient", entry_ts=turn.entry_ts, live=turn.live_actor)
    return Origin(kind="human", message_ts=turn.trigger_ts) if turn.live_actor else Origin(kind="direct")


def wrap(request: RunRequest, orders: str) -> RunRequest:
    """Put what a person said in a channel into the envelope that a model sees it in."""
    at = quoteattr(iso(now_ms()))
    author = quoteattr(request.actor.display_name or request.actor.id)
    place = f"surface={quoteattr(request.surface or '')} channel={quoteattr(request.container)}"
    lines = [
        f'<wake reason="addressed" {place} at={at}>',
        *([f"<standing-orders>\n{escape(orders)}\n</standing-orders>"] if orders.strip() else []),
        "<addressed-messages>",
        f'<message from="human" author={author} sent-at={at} trigger="true">{escape(request.text)}</message>',
        "</addressed-messages>",
        "</wake>",
    ]
    return structs.replace(request, text="\n".join(lines), display_text=request.text, envelope_wrapped=True)
