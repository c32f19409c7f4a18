"""One request to a provider and what came back, and whether that was a failure, whatever its HTTP status says."""

import json
from typing import Any

import msgspec

from qmeval.answers.asking import Protocol

_BAD_GATEWAY = 502
# Anthropic's errors have a type and no code. OpenAI's have a word for a code.
_STATUS_OF_ERROR = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "billing_error": 402,
    "insufficient_quota": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "model_not_found": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}
# OpenRouter's and Mistral's, DeepSeek's, vLLM's and Z.ai's words for a reply that the host broke off.
_BROKEN_OFF = ("error", "insufficient_system_resource", "abort", "network_error")


class Exchange(msgspec.Struct, frozen=True):
    """One HTTP request's outcome. With no `status` nothing came back, and `body` says why."""

    status: int | None
    body: str
    seconds: float
    retry_after: float | None = None

    @property
    def envelope(self) -> dict[str, Any]:
        """The response as a JSON object, or an empty one."""
        try:
            value = json.loads(self.body)
        except (ValueError, RecursionError):
            return {}
        return value if isinstance(value, dict) else {}

    def meant_status(self, protocol: Protocol | None) -> int | None:
        """The status that the response amounts to: gateways send errors, and bodies with no reply, inside a 200."""
        if self.status is None or not 200 <= self.status < 300:
            return self.status
        envelope = self.envelope
        match envelope:
            case {"error": error} if error:
                return _status_of(error)
            case {"object": "error"} | {"type": "error"}:
                return _status_of(envelope)
            case {"choices": [{"error": dict() as error}, *_]} if error:
                return _status_of(error)
            case {"choices": [{"finish_reason": reason}, *_]} if reason in _BROKEN_OFF:
                return _BAD_GATEWAY
        return 200 if _holds_a_reply(envelope, protocol) else _BAD_GATEWAY

    def failed(self, protocol: Protocol | None) -> bool:
        return self.meant_status(protocol) != 200

    def describe(self) -> str:
        words = " ".join(self.body.split())[:300]
        return words if self.status is None else f"HTTP {self.status}: {words}"


def _status_of(error: object) -> int:
    fields = error if isinstance(error, dict) else {}
    for name in ("code", "status_code", "status", "type"):
        given = str(fields.get(name))
        if given.isdecimal() and len(given) == 3 and given[0] in "45":
            return int(given)
        if given in _STATUS_OF_ERROR:
            return _STATUS_OF_ERROR[given]
    return _BAD_GATEWAY


def _holds_a_reply(envelope: dict[str, Any], protocol: Protocol | None) -> bool:
    """A model that ends its turn with no words has replied. A body in which no model took a turn has not."""
    match protocol, envelope:
        case "openai", {"choices": [{"finish_reason": None, "message": dict() as message}, *_]}:
            return any(value for name, value in message.items() if name != "role")
        case "openai", {"choices": [dict() as choice, *_]}:
            return bool(choice.get("message") or choice.get("finish_reason"))
        case "anthropic", _:
            return bool(envelope.get("content") or envelope.get("stop_reason"))
        case "jev", _:
            return bool(envelope.get("answers"))
    return protocol != "openai"
