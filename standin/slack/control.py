"""Read a running Slack stand-in, and make it fail, from any process."""

from dataclasses import dataclass
from typing import Any

import httpx


@dataclass(frozen=True)
class Control:
    url: str

    def messages(self) -> list[dict[str, Any]]:
        """Every message ever posted, oldest first. A deleted one stays, marked so."""
        return [{"thread_ts": None, **message} for message in self._send("GET", "messages")["messages"]]

    def fail(self, method: str, error: str, times: int = 1, retry_after: int = 1) -> None:
        """Refuse the next calls of a method: `ratelimited` with HTTP 429, any other error with `ok: false`."""
        self._send("POST", "failures", {"method": method, "error": error, "times": times, "retry_after": retry_after})

    def _send(self, method: str, path: str, body: object = None) -> Any:
        base = self.url.rstrip("/").removesuffix("/api")
        # Loading certificates costs more than the request, and this is plain HTTP on loopback.
        response = httpx.request(method, f"{base}/control/{path}", json=body, trust_env=False, verify=False)
        return response.raise_for_status().json()
