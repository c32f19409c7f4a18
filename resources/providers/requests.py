"""What each protocol is sent. A request is built from the question and the compiled text, and nothing else."""

from typing import Any

from qmeval.answers.asking import AskedQuestion, Protocol
from qmeval.campaign.judgements.prompt import ASKED

OPTIONAL_CHAT_FIELDS = {
    "logprobs": ("logprobs", "top_logprobs"),
    "response_format": ("response_format",),
    "max_completion_tokens": ("max_completion_tokens",),
}
"""What an OpenAI-compatible endpoint may refuse and we can do without, by the word that its refusal would use."""

_ABOUT_A_USER = "You will be given a record of what a user did. Answer this question about it."
# Room for a model that thinks before it answers.
_MAX_TOKENS = 4096


def headers(protocol: Protocol, key: str) -> dict[str, str]:
    if protocol == "anthropic":
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})
    return {"Authorization": f"Bearer {key}"} if key else {}


def jev_request(model: str, question: AskedQuestion, state: str) -> dict[str, Any]:
    asked: dict[str, Any] = {"type": "choice" if question.kind == "choice" else "noul", "instructions": question.text}
    if question.kind == "choice":
        asked["criteria"] = question.options
    elif question.options:
        asked["criteria"] = {"true": question.options["yes"], "false": question.options["no"]}
    return {"model": model, "state": state, "questions": {question.id: asked}}


def chat_request(model: str, question: AskedQuestion, state: str) -> dict[str, Any]:
    schema = {
        "type": "object",
        "properties": {"answer": {"type": "string", "enum": list(question.labels)}},
        "required": ["answer"],
        "additionalProperties": False,
    }
    return {
        "model": model,
        "messages": [{"role": "system", "content": _instructions(question)}, {"role": "user", "content": state}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}},
        "logprobs": True,
        # Some hosts allow at most 5, and OpenAI 20.
        "top_logprobs": 5 if len(question.labels) <= 5 else 20,
        "max_completion_tokens": _MAX_TOKENS,
    }


def anthropic_request(model: str, question: AskedQuestion, state: str) -> dict[str, Any]:
    return {
        "model": model,
        "max_tokens": _MAX_TOKENS,
        "system": _instructions(question),
        "messages": [{"role": "user", "content": state}],
    }


def _instructions(question: AskedQuestion) -> str:
    options = [
        f"- {label}: {question.options[label]}" if question.options else f"- {label}" for label in question.labels
    ]
    return "\n".join(
        [
            *([] if question.own_prompt or question in ASKED.values() else [_ABOUT_A_USER]),
            question.text,
            "The possible answers:",
            *options,
            'Reply with JSON only: {"answer": "<one of the possible answers>"}',
        ]
    )
