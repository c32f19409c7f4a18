"""What has been changed through the control routes, and how often each model was called."""

import threading
from collections import Counter
from typing import Annotated

import msgspec

from standin.loopback import Request, Response, json_response
from standin.models.roster import MODEL_IDS
from standin.models.side_calls import Steer


class Override(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What stands behind a model id, where that is not what the id says."""

    version: str | None = None
    behaves_as: str | None = None
    delay: Annotated[float, msgspec.Meta(ge=0)] | None = None

    def __post_init__(self) -> None:
        if self.behaves_as not in (None, *MODEL_IDS):
            raise ValueError(f"there is no scripted model {self.behaves_as!r}")


class Switchboard:
    def __init__(self) -> None:
        self.overrides: dict[str, Override] = {}
        self.steers: tuple[Steer, ...] = ()
        self._counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def count(self, model: str) -> int:
        with self._lock:
            self._counts[model] += 1
            return self._counts[model]

    def route(self, request: Request) -> Response:
        with self._lock:
            match request.method, request.path.split("/")[2:]:
                case "GET", ["counts"]:
                    return json_response(self._counts)
                case "POST", ["models", model]:
                    before = msgspec.structs.asdict(self.overrides.get(model, Override()))
                    self.overrides[model] = msgspec.convert(before | request.json(), Override)
                case "DELETE", ["models", model]:
                    self.overrides.pop(model, None)
                case "POST", ["steers"]:
                    self.steers = (msgspec.convert(request.json(), Steer), *self.steers)
                case "DELETE", ["steers"]:
                    self.steers = tuple(s for s in self.steers if s.containing != request.query["containing"])
                case "POST", ["reset"]:
                    self.overrides, self.steers, self._counts = {}, (), Counter()
                case _:
                    return json_response({"error": {"message": "no such control route"}}, 404)
        return json_response({})
