"""One call to a model over the OpenAI chat protocol, taking and giving messages in the form of qm's tape."""

import json
import re
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any
from uuid import uuid4

from standin.core.database import Json, dumps, now_ms, present
from standin.core.state.runtimes import Model
from standin.loopback import Client, NoAnswerError

LONGEST_CALL_SECONDS = 900
_RETRYABLE = re.compile(r"408|429|5\d\d|Connection error")
# Postgres stores neither of these.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Leash:
    """Ends a turn's waiting early: at its wall-clock limit, on an abort, or when the core goes down."""

    def __init__(self, limit_ms: float | None = None) -> None:
        self._deadline = time.monotonic() + (limit_ms / 1000 if limit_ms else 86_400)
        self._pulled: Future[str] = Future()

    def pull(self, cause: str) -> None:
        if not self._pulled.done():
            self._pulled.set_result(cause)

    @property
    def cause(self) -> str | None:
        if self._pulled.done():
            return self._pulled.result()
        return None if self.seconds_left else "wall-clock"

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def wait(self, *work: Future[Any], seconds: float = LONGEST_CALL_SECONDS) -> None:
        wait([self._pulled, *work], min(seconds, self.seconds_left), FIRST_COMPLETED)


class Completions:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._calls = ThreadPoolExecutor(256, "model-call")

    def close(self) -> None:
        self._calls.shutdown(wait=False)

    def ask(self, model: Model, envelope: Json, system: str, messages: list[Json], leash: Leash) -> Json:
        """The assistant message. A failed call gives one too, with `stopReason` `error` or `aborted`."""
        body = envelope | {"messages": [{"role": "system", "content": system}, *_to_openai(messages)]}
        message = {
            "role": "assistant",
            "content": [],
            "api": "openai-completions",
            "provider": model.provider,
            "model": model.id,
            "usage": _usage(model, {}),
            "timestamp": now_ms(),
        }
        # The extra second lets the leash, and not the client's timeout, end a call that hangs.
        call = self._calls.submit(self._post, model, body, min(leash.seconds_left, LONGEST_CALL_SECONDS) + 1)
        leash.wait(call)
        if not call.done():
            return message | {"stopReason": "aborted", "errorMessage": "Request aborted"}
        return message | call.result()

    def _post(self, model: Model, body: Json, timeout: float) -> Json:
        url = f"{model.base_url.rstrip('/')}/chat/completions"
        try:
            response = self._client.post(url, body, model.key, timeout)
        except NoAnswerError:
            return {"stopReason": "error", "errorMessage": "Connection error."}
        detail = response.data.decode(errors="replace")
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            answer = _storable(response.json())
            if response.status == 200 and not answer.get("error"):
                return _from_openai(model, answer)
            detail = dumps(answer["error"])
        # Some providers quote the key that they reject.
        detail = detail.replace(model.key, "[key]") if model.key and len(model.key) >= 8 else detail
        return {"stopReason": "error", "errorMessage": _storable(f"{response.status}: {detail[:500]}")}


def is_retryable(message: Json) -> bool:
    return message["stopReason"] == "error" and bool(_RETRYABLE.match(message["errorMessage"]))


def text_of(message: Json) -> str:
    return "".join(part["text"] for part in message["content"] if part["type"] == "text")


def calls_of(message: Json) -> list[Json]:
    return [part for part in message["content"] if part["type"] == "toolCall"]


def _to_openai(messages: list[Json]) -> list[Json]:
    answered = {message["toolCallId"] for message in messages if message["role"] == "toolResult"}
    converted: list[Json] = []
    for message in messages:
        if message["role"] == "user":
            converted.append({"role": "user", "content": text_of(message)})
        elif message["role"] == "toolResult":
            converted.append({"role": "tool", "tool_call_id": message["toolCallId"], "content": text_of(message)})
        elif message["content"]:
            # Providers refuse a call with no result, which a failed turn can leave on the tape.
            calls = [
                {"id": c["id"], "type": "function", "function": {"name": c["name"], "arguments": dumps(c["arguments"])}}
                for c in calls_of(message)
                if c["id"] in answered
            ]
            converted.append(present(role="assistant", content=text_of(message), tool_calls=calls or None))
    return converted


def _from_openai(model: Model, answer: Json) -> Json:
    choice = answer["choices"][0]
    text = choice["message"].get("content") or ""
    if isinstance(text, list):
        text = "".join(part.get("text", "") for part in text)
    calls = [_call(call) for call in choice["message"].get("tool_calls") or []]
    return present(
        content=[*([{"type": "text", "text": str(text)}] if text else []), *calls],
        usage=_usage(model, answer.get("usage") or {}),
        stopReason="length" if choice.get("finish_reason") == "length" else "toolUse" if calls else "stop",
        responseId=answer.get("id"),
        responseModel=answer.get("model") if answer.get("model") != model.id else None,
    )


def _call(call: Json) -> Json:
    """Arguments that are broken or cut off become none, and the model is told when they fail validation."""
    arguments = call["function"].get("arguments")
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = _storable(json.loads(arguments))
    return {
        "type": "toolCall",
        "id": str(call.get("id") or f"call_{uuid4().hex[:8]}"),
        "name": str(call["function"].get("name") or ""),
        "arguments": arguments if isinstance(arguments, dict) else {},
    }


def _usage(model: Model, reported: Json) -> Json:
    """Cached tokens are left out of `input`, and cost nothing at a custom provider."""
    cached = (reported.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
    fresh, output = max(0, (reported.get("prompt_tokens") or 0) - cached), reported.get("completion_tokens") or 0
    cost = {"input": fresh * model.price.input / 1e6, "output": output * model.price.output / 1e6}
    return {
        "input": fresh,
        "output": output,
        "cacheRead": cached,
        "cacheWrite": 0,
        "reasoning": (reported.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0,
        "totalTokens": fresh + cached + output,
        "cost": cost | {"cacheRead": 0, "cacheWrite": 0, "total": sum(cost.values())},
    }


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value
