"""One answer in the OpenAI chat protocol or the Anthropic protocol, streamed or whole."""

import json
import time
import uuid
from dataclasses import dataclass
from typing import Any

from standin.loopback import Response, json_response
from standin.models.script import ToolCall

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_STREAM = {"Content-Type": "text/event-stream"}


@dataclass(frozen=True)
class Usage:
    fresh: int
    cached: int
    output: int


@dataclass(frozen=True)
class Answer:
    model: str
    fingerprint: str
    step: ToolCall | str
    usage: Usage | None


def error(status: int, message: str) -> Response:
    """A body that clients of both protocols read."""
    body = {"type": "error", "error": {"type": _ERROR_TYPES[status], "message": message}}
    return json_response(body, status, {"Retry-After": "1"} if status == 429 else None)


def openai(answer: Answer, stream: bool) -> Response:
    step, usage = answer.step, answer.usage
    message: dict[str, Any] = {"role": "assistant", "content": step}
    if isinstance(step, ToolCall):
        function = {"name": step.tool, "arguments": json.dumps(step.arguments, ensure_ascii=False)}
        call = {"index": 0, "id": _new_id("call"), "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call]}
    ending = {"index": 0, "finish_reason": "tool_calls" if isinstance(step, ToolCall) else "stop"}
    head = {
        "id": _new_id("chatcmpl"),
        "object": "chat.completion.chunk" if stream else "chat.completion",
        "created": int(time.time()),
        "model": answer.model,
        "system_fingerprint": answer.fingerprint,
    }
    counts = {"usage": _openai_usage(usage)} if usage else {}
    if not stream:
        return json_response({**head, "choices": [{**ending, "message": message}], **counts})
    chunks = [
        {**head, "choices": [{"index": 0, "delta": message, "finish_reason": None}]},
        {**head, "choices": [{**ending, "delta": {}}]},
        {**head, "choices": [], **counts},
    ]
    events = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
    return Response(200, f"{events}data: [DONE]\n\n".encode(), _STREAM)


def anthropic(answer: Answer, stream: bool) -> Response:
    step, usage = answer.step, answer.usage or Usage(0, 0, 0)
    block: dict[str, Any]
    if isinstance(step, ToolCall):
        block = {"type": "tool_use", "id": _new_id("toolu"), "name": step.tool, "input": step.arguments}
        opening = {**block, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step.arguments)}
    else:
        block = {"type": "text", "text": step}
        opening = {**block, "text": ""}
        delta = {"type": "text_delta", "text": step}
    ending = {"stop_reason": "tool_use" if isinstance(step, ToolCall) else "end_turn", "stop_sequence": None}
    counts = {"input_tokens": usage.fresh, "cache_read_input_tokens": usage.cached, "output_tokens": usage.output}
    head = {"id": _new_id("msg"), "type": "message", "role": "assistant", "model": answer.model, "usage": counts}
    if not stream:
        return json_response({**head, "content": [block], **ending})
    events: dict[str, dict[str, Any]] = {
        "message_start": {"message": {**head, "content": [], "stop_reason": None}},
        "content_block_start": {"index": 0, "content_block": opening},
        "content_block_delta": {"index": 0, "delta": delta},
        "content_block_stop": {"index": 0},
        "message_delta": {"delta": ending, "usage": counts},
        "message_stop": {},
    }
    text = "".join(f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n" for kind, data in events.items())
    return Response(200, text.encode(), _STREAM)


def _openai_usage(usage: Usage) -> dict[str, Any]:
    return {
        "prompt_tokens": usage.fresh + usage.cached,
        "completion_tokens": usage.output,
        "total_tokens": usage.fresh + usage.cached + usage.output,
        "prompt_tokens_details": {"cached_tokens": usage.cached},
    }


def _new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex[:20]}"
