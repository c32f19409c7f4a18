"""A candidate: the thing that is tried, and that has a price."""

from typing import Literal

import msgspec


class Candidate(msgspec.Struct, frozen=True, kw_only=True):
    """A model as it would be run."""

    name: str
    model: str
    """The id that qm knows. Empty for the org's default or a scope's pin, when only a turn can tell which that is."""
    harness: str | None = None
    route: str | None = None
    """Who hosts the model. The same weights at another host are another candidate."""
    billing: Literal["metered", "subscription"] = "metered"
    data_location: str | None = None
    served_as: str | None = None
    """A shell-style pattern that the version reported by the provider must match."""
    router: bool = False

    @property
    def scripted(self) -> bool:
        return self.model.startswith("demo-")
