"""Change running scripted models from any process."""

from dataclasses import dataclass
from typing import Any

import httpx

from standin.models.side_calls import Outcome, Stage


@dataclass(frozen=True)
class Control:
    url: str

    def set_model(
        self, model: str, *, version: str | None = None, behaves_as: str | None = None, delay: float | None = None
    ) -> None:
        """Change what stands behind an id. What is left out stays as it was."""
        changes = {"version": version, "behaves_as": behaves_as, "delay": delay}
        self._send("POST", f"models/{model}", json={key: value for key, value in changes.items() if value is not None})

    def reset_model(self, model: str) -> None:
        self._send("DELETE", f"models/{model}")

    def steer(self, stage: Stage, containing: str, answer: Outcome) -> None:
        self._send("POST", "steers", json={"stage": stage, "containing": containing, "answer": answer})

    def unsteer(self, containing: str) -> None:
        self._send("DELETE", "steers", params={"containing": containing})

    def reset(self) -> None:
        self._send("POST", "reset")

    def counts(self) -> dict[str, int]:
        """Requests so far by model id, failed ones included."""
        return self._send("GET", "counts")

    def _send(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        # Loading certificates costs more than the request, and this is plain HTTP on loopback.
        response = httpx.request(method, f"{self.url}/control/{path}", trust_env=False, verify=False, **options)
        if response.is_error:
            raise ValueError(response.json()["error"]["message"])
        return dict(response.json())
