"""What the parts of one running core share."""

from standin.core.client import Client
from standin.core.completions import Completions
from standin.core.database import Database, Json, digest, dumps, now_ms
from standin.core.state.crons import Crons
from standin.core.state.deliveries import Deliveries
from standin.core.state.mcp_servers import McpServers
from standin.core.state.notebooks import Notebooks
from standin.core.state.runtimes import Runtimes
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
