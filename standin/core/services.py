"""What the parts of one running core share, and what those of one turn do."""

from dataclasses import dataclass, field
from uuid import uuid4

from standin.core.completions import Completions, Leash
from standin.core.database import Database, Json, digest, dumps, now_ms
from standin.core.request import RunRequest
from standin.core.state.crons import Crons
from standin.core.state.layers import Notebooks
from standin.core.state.messages import Deliveries
from standin.core.state.runtimes import McpServers, Runtimes
from standin.core.state.session import Session
from standin.loopback import Client
from standin.options import Options, Wiring


class Services:
    def __init__(self, options: Options, wiring: Wiring, keys: dict[str, str]) -> None:
        self.options = options
        self.wiring = wiring
        self.database = Database(wiring.database_url)
        self.http = Client()
        self.completions = Completions(self.http)
        self.runtimes = Runtimes(self.database, options, keys)
        self.crons = Crons(self.database)
        self.notebooks = Notebooks(self.database)
        self.deliveries = Deliveries(self.database)
        self.mcp_servers = McpServers(self.database, self.http)
        self.blobs: dict[str, bytes] = {}
        self.files: dict[str, dict[str, str]] = {}
        """By scope and path."""
        self._prompt_hashes: set[str] = set()

    def prompt_hash(self, envelope: Json) -> str:
        """Store a request without its messages, once, and name it."""
        name = digest(envelope)
        if name not in self._prompt_hashes:
            self.database.insert("llm_prompt_envelopes", hash=name, body=dumps(envelope), created_at=now_ms())
            self._prompt_hashes.add(name)
        return name

    def close(self) -> None:
        self.completions.close()
        self.http.close()
        self.database.close()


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
