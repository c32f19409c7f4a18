"""A turn in progress."""

from dataclasses import dataclass, field
from uuid import uuid4

from standin.core.completions import Leash
from standin.core.database import Json
from standin.core.request import RunRequest
from standin.core.services import Services
from standin.core.state.session import Session


class CoreStoppedError(Exception):
    """The core is going down. The turn writes nothing more, and the next core takes its run up again."""


@dataclass
class Turn:
    services: Services
    request: RunRequest
    session: Session
    leash: Leash
    answers: list[Json] = field(default_factory=list)
    """The assistant message of each of the turn's own model calls, failed ones too."""
    posts: int = 0
    reaches: int = 0
    blocked_tool: str | None = None
    """The tool that is waiting for a person's approval."""

    @property
    def here(self) -> Json | None:
        """Where a reply goes, if the turn came with such a place."""
        if self.request.delivery_target is None:
            return None
        request = self.request
        return {"type": request.surface, "target": request.delivery_target, "audienceScopeId": request.scope}

    def deliver(self, destination: Json, text: str) -> str:
        provenance = {
            "surface": self.request.surface,
            "trigger": "conversation",
            "sourceScopeId": self.request.scope,
            "sourceSessionId": self.session.id,
            "sourceThreadRef": self.request.conversation.thread_ref,
        }
        self.posts += 1
        return self.services.deliveries.add(destination, text, f"post:{self.session.id}:{uuid4()}", provenance)

    def audit(self, action: str, resource: str | None = None, **more: object) -> None:
        resource = resource or self.request.conversation.thread_ref
        self.services.database.audit(action, self.request.actor.id, resource, self.request.scope, **more)

    def stop_if_core_stopped(self) -> None:
        if self.leash.cause == "restart":
            raise CoreStoppedError
