"""One request to a provider and what came back, as it is stored."""

import msgspec


class Exchange(msgspec.Struct, frozen=True):
    """One HTTP request's outcome. With no `status` nothing came back, and `body` says why."""

    status: int | None
    body: str
    seconds: float
    retry_after: float | None = None

    @property
    def ok(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    def describe(self) -> str:
        words = " ".join(self.body.split())[:300]
        return words if self.status is None else f"HTTP {self.status}: {words}"
