"""Reads each protocol's response into one shape."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec

from qmeval.answers.asking import AskedQuestion, Protocol
from qmeval.answers.exchange import Exchange
from qmeval.answers.logprobs import Token, label_probabilities
from qmeval.answers.text import UnparseableError, as_label, final_answer

Status = Literal["answered", "provider_error", "unparseable"]
Probability = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Reading(msgspec.Struct, frozen=True):
    """What a response says. `said` is the label that it names, if any; `problem` is why it cannot be used."""

    status: Status
    said: str | None = None
    probabilities: dict[str, float] | None = None
    problem: str | None = None


def read(exchange: Exchange, protocol: Protocol, question: AskedQuestion) -> Reading:
    if failed(exchange):
        return Reading("provider_error", problem=exchange.describe())
    envelope = envelope_of(exchange)
    try:
        if protocol == "handler":
            return _decision(envelope or final_answer(exchange.body), question)
        if protocol == "jev":
            return _jev(envelope["answers"][question.id], question)
        if protocol == "anthropic":
            return _written(_text_of(envelope["content"]), [], question)
        return _chat(envelope["choices"][0], question)
    except (UnparseableError, msgspec.ValidationError) as error:
        return Reading("unparseable", problem=str(error))
    except (LookupError, TypeError, AttributeError, ValueError):
        return Reading("unparseable", problem=f"not an answer in the {protocol} protocol: {exchange.describe()}")


def failed(exchange: Exchange) -> bool:
    """OpenRouter and some gateways report a failure inside a 200, at the top or in the first choice."""
    envelope = envelope_of(exchange)
    match envelope.get("choices"):
        case [{"finish_reason": "error"} | {"error": dict()}, *_]:
            return True
    return not exchange.ok or bool(envelope.get("error"))


def envelope_of(exchange: Exchange) -> dict[str, Any]:
    """The response as a JSON object, or an empty one."""
    try:
        value = json.loads(exchange.body)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _jev(answer: dict[str, Any], question: AskedQuestion) -> Reading:
    if question.kind == "situation":
        return _decision({"probability": answer["noul"]}, question)
    return _decision({"answer": answer["choice"], "probabilities": answer.get("probabilities")}, question)


def _chat(choice: dict[str, Any], question: AskedQuestion) -> Reading:
    try:
        tokens = msgspec.convert(choice["logprobs"]["content"], list[Token])
    except (LookupError, TypeError, msgspec.ValidationError):
        tokens = []
    return _written(_text_of(choice["message"].get("content")), tokens, question)


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(block["text"] for block in content if block.get("type") == "text")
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
