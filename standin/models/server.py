"""The provider in front of the scripted models: routes, faults, delays, versions, usage and the control routes."""

import json
import threading
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from standin.loopback import Request, Response, json_response, serve
from standin.models import protocols
from standin.models.agent import steps
from standin.models.protocols import Answer, Usage
from standin.models.roster import MODEL_IDS, Habit, habit_of
from standin.models.script import ToolCall, Turn, read_prompt
from standin.models.side_calls import Steer, answer_side_call

_PROTOCOLS = {"/v1/chat/completions": protocols.openai, "/v1/messages": protocols.anthropic}
_DELAYS = {Habit.SLOW: 2.0, Habit.HANG: 3600.0, Habit.RUNAWAY: 0.1}
_OVERLOADED = protocols.error(529, "Overloaded")
_OUTAGES = {
    Habit.OVERLOADED: _OVERLOADED,
    Habit.THROTTLED: protocols.error(429, "Rate limit reached"),
    Habit.UNAUTHORIZED: protocols.error(401, "Invalid API key"),
}
_CHARACTERS_PER_TOKEN = 4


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


@dataclass(frozen=True)
class ScriptedModels:
    url: str


class _Provider:
    def __init__(self) -> None:
        self.closing = threading.Event()
        self._board = Switchboard()
        self._failed_once: set[tuple[str, str]] = set()

    def route(self, request: Request) -> Response:
        if request.path.startswith("/control/"):
            return self._board.route(request)
        if (request.method, request.path) == ("GET", "/v1/models"):
            return self._model_list()
        if request.method != "POST" or request.path not in _PROTOCOLS:
            return protocols.error(404, f"There is no route {request.method} {request.path}")
        body = request.json()
        answer = self._answer(body)
        return answer if isinstance(answer, Response) else _PROTOCOLS[request.path](answer, bool(body.get("stream")))

    def _known(self) -> list[str]:
        return list(dict.fromkeys([*MODEL_IDS, *self._board.overrides]))

    def _model_list(self) -> Response:
        models = [
            {"id": model, "object": "model", "type": "model", "display_name": model, "owned_by": "scripted"}
            for model in self._known()
        ]
        return json_response({"object": "list", "data": models, "has_more": False})

    def _answer(self, body: dict[str, Any]) -> Answer | Response:
        model = body["model"]
        if model not in self._known():
            return protocols.error(404, f"There is no model {model}")
        calls = self._board.count(model)
        override = self._board.overrides.get(model, Override())
        turn = Turn(read_prompt(body), habit_of(override.behaves_as or model))
        self.closing.wait(_DELAYS.get(turn.habit, 0) if override.delay is None else override.delay)
        step = _OUTAGES.get(turn.habit) or self._step(turn)
        if isinstance(step, Response):
            return step
        version = "ab"[calls % 2] if turn.habit is Habit.ROUTER else override.version
        served = f"{model}-{version}" if version else model
        usage = None if turn.habit is Habit.NO_USAGE else _usage(body, turn, step)
        return Answer(served, f"fp_{zlib.crc32(served.encode()):08x}", step, usage)

    def _step(self, turn: Turn) -> ToolCall | str | Response:
        prompt = turn.prompt
        if turn.habit is Habit.FLAKY and not prompt.results:
            # A turn's first request fails, and its identical retry clears the mark.
            key = (prompt.system, prompt.instruction)
            self._failed_once ^= {key}
            if key in self._failed_once:
                return _OVERLOADED
        if not prompt.tools:
            # A 400, because qm would spend 15 s retrying a 5xx.
            return answer_side_call(prompt, self._board.steers) or protocols.error(400, "Scripted failure")
        *done, step = steps(turn)
        changed = any(
            call.arguments.get("action") not in ("read", "list") for call in done if not isinstance(call, str)
        )
        return _OVERLOADED if turn.habit is Habit.DIES_LATE and changed else step


def _usage(body: dict[str, Any], turn: Turn, step: ToolCall | str) -> Usage:
    """As with prompt caching, a turn's later calls find most of their input cached."""
    total = len(json.dumps(body)) // _CHARACTERS_PER_TOKEN
    cached = total * 9 // 10 if turn.prompt.results else 0
    return Usage(total - cached, cached, len(str(step)) // _CHARACTERS_PER_TOKEN + 1)


@contextmanager
def scripted_models(port: int = 0) -> Iterator[ScriptedModels]:
    provider = _Provider()
    try:
        with serve(provider.route, port) as url:
            yield ScriptedModels(url)
    finally:
        provider.closing.set()
