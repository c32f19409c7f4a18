"""Reads each protocol's response into one shape."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec

from qmeval.answers.asking import AskedQuestion, Protocol
from qmeval.answers.exchange import Exchange
from qmeval.answers.logprobs import Token, label_probabilities
from qmeval.answers.text import UnparseableError, as_label, final_answer

Status = Literal["answered", "provider_error", "unparseable"]
Probability = Annotated[float, msgspec.Meta(ge=0, le=1)]

TOKEN_LIMIT = "cut off at the token limit"
REFUSAL = "a refusal"
_CUT_OFF = {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"}
_REFUSED = {
    "refusal",
    "content_filter",
    "safety",
    "prohibited_content",
    "recitation",
    "sensitive",
    "guardrail_intervened",
}


class Reading(msgspec.Struct, frozen=True):
    """What a response says. `said` is the label that it names, if any; `problem` is why it cannot be used."""

    status: Status
    said: str | None = None
    probabilities: dict[str, float] | None = None
    problem: str | None = None


def read(exchange: Exchange, protocol: Protocol, question: AskedQuestion) -> Reading:
    if exchange.failed(protocol):
        return Reading("provider_error", problem=exchange.describe())
    envelope = exchange.envelope
    try:
        if protocol == "handler":
            return _decision(envelope or final_answer(exchange.body), question)
        if protocol == "jev":
            return _jev(envelope["answers"][question.id], question)
        if protocol == "anthropic":
            text = _text_of(envelope.get("content"))
            _require_ended(envelope.get("stop_reason"), text)
            return _written(text, [], question)
        return _chat(envelope["choices"][0], question)
    except (UnparseableError, msgspec.ValidationError) as error:
        return Reading("unparseable", problem=str(error))
    except (LookupError, TypeError, AttributeError, ValueError):
        return Reading("unparseable", problem=f"not an answer in the {protocol} protocol: {exchange.describe()}")


def _jev(answer: dict[str, Any], question: AskedQuestion) -> Reading:
    if question.kind == "situation":
        return _decision({"probability": answer["noul"]}, question)
    return _decision({"answer": answer["choice"], "probabilities": answer.get("probabilities")}, question)


def _chat(choice: dict[str, Any], question: AskedQuestion) -> Reading:
    try:
        tokens = msgspec.convert(choice["logprobs"]["content"], list[Token])
    except (LookupError, TypeError, msgspec.ValidationError):
        tokens = []
    message = choice.get("message") or {}
    text = _text_of(message.get("content"))
    blocks = message["content"] if isinstance(message.get("content"), list) else []
    if refusal := message.get("refusal") or next((each["refusal"] for each in blocks if each.get("refusal")), None):
        _require_ended("refusal", str(refusal))
    # A gateway gives its own word for the ending, and may pass on the host's beside it.
    for name in ("finish_reason", "native_finish_reason"):
        _require_ended(choice.get(name), text)
    return _written(text, tokens, question)


def _require_ended(reason: object, text: str) -> None:
    """What a model wrote before it was cut off is a draft, and a refusal that opens with "No" is not a no."""
    word = str(reason).partition(":")[0].casefold()
    if word in _CUT_OFF:
        raise UnparseableError(TOKEN_LIMIT)
    if word in _REFUSED:
        raise UnparseableError(f"{REFUSAL}: {text[:200]!r}" if text else REFUSAL)


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(block["text"] for block in content if block.get("type") == "text" and not block.get("thought"))
    return "" if content is None else str(content)


def _written(text: str, tokens: Sequence[Token], question: AskedQuestion) -> Reading:
    """A probability that a chat model writes beside its answer is ignored: it may as well mean "how sure I am"."""
    written = final_answer(text)
    named = written.get("answer", written.get("choice"))
    if named is None:
        return _decision(written, question)
    said = as_label(named, question.labels)
    return Reading("answered", said, label_probabilities(tokens, said, question.labels))


def _decision(fields: dict[str, Any], question: AskedQuestion) -> Reading:
    named = fields.get("answer", fields.get("choice"))
    said = None if named is None else as_label(named, question.labels)
    probabilities = None
    if question.kind == "situation" and fields.get("probability") is not None:
        yes: float = msgspec.convert(fields["probability"], Probability)
        probabilities = {"yes": yes, "no": 1 - yes}
    elif fields.get("probabilities"):
        given = msgspec.convert(fields["probabilities"], dict[str, Probability])
        shares = {as_label(label, question.labels): share for label, share in given.items()}
        # Jev rounds to two decimals, so its total may be 0.99. But `{"yes": 0.2}` scaled up would be a sure yes.
        if 0.9 <= (total := sum(shares.values())) <= 1.1:
            probabilities = {label: shares.get(label, 0) / total for label in question.labels}
    if said is None and probabilities is None:
        raise UnparseableError("the JSON has no `answer`, and no probabilities that total 1")
    return Reading("answered", said, probabilities)
