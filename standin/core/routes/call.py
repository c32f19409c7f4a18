"""An authenticated request, as a route sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from standin.core.database import Json
from standin.core.refusal import RefusalError
from standin.core.runs import Runs
from standin.core.services import Services

Body = TypeVar("Body")


@dataclass(frozen=True)
class Call:
    services: Services
    runs: Runs
    query: Mapping[str, str]
    content: bytes
    principal: str | None
    """From the portal identity or, outside production, from `x-admin-actor`."""

    def body(self, shape: type[Body]) -> Body:
        try:
            return msgspec.json.decode(self.content, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise RefusalError("bad_request", str(error)) from None

    def require_to_be(self, named: str | None) -> None:
        """In production a caller may act only as the person that the portal vouched for."""
        if self.services.options.production and named != self.principal:
            raise RefusalError("forbidden", "portal identity does not match the requested actor", 403)


Route = Callable[..., Json | tuple[int, Json]]
"""Takes the call and the path's variable parts, and gives a body, or a status and a body."""
