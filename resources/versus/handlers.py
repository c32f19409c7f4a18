"""A handler takes a question and a compiled case, and returns what was sent and what came back."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import msgspec

from qmeval.answers.asking import LOCAL, AskedQuestion, Target
from qmeval.answers.exchange import Exchange
from qmeval.versus.questions.compile.browser import Compiled
from resources.judges.local import answer
from resources.providers import requests
from resources.providers.catalogue import key_for
from resources.providers.http import ProviderClient
from resources.settings import Settings

Asked = tuple[dict[str, Any], list[Exchange]]
Handler = Callable[[AskedQuestion, Compiled], Asked]

STUB = Target(provider="stub", protocol="handler", model="stub-signal")


@contextmanager
def open_handler(target: Target, settings: Settings, stop: threading.Event) -> Iterator[Handler]:
    if target == STUB:
        yield stub_signal
        return
    if target.provider == LOCAL:
        yield lambda question, case: (_handler_request(target, question, case), [answer(target, question, case.text)])
        return
    key = key_for(settings, target)
    with closing(
        ProviderClient(target.url, requests.headers(target.protocol, key), key, stop, target.protocol)
    ) as client:
        yield _HttpHandler(target, client)


def stub_signal(question: AskedQuestion, case: Compiled) -> Asked:
    """Answers from the signals alone: yes when any fired, or one fixed option for each set of signals."""
    if question.kind == "situation":
        answer: dict[str, object] = {"probability": 0.9 if case.signals else 0.1}
    else:
        answer = {"answer": question.labels[sum("".join(case.signals).encode()) % len(question.labels)]}
    return _handler_request(STUB, question, case), [Exchange(200, json.dumps(answer), 0)]


class _HttpHandler:
    """Calls a provider, or the user's own handler."""

    def __init__(self, target: Target, client: ProviderClient) -> None:
        self._target = target
        self._client = client
        self._refused: set[str] = set()

    def __call__(self, question: AskedQuestion, case: Compiled) -> Asked:
        target = self._target
        if target.protocol == "openai":
            return self._chat(requests.chat_request(target.model, question, case.text))
        if target.protocol == "handler":
            request = _handler_request(target, question, case)
        else:
            build = requests.jev_request if target.protocol == "jev" else requests.anthropic_request
            request = build(target.model, question, case.text)
        return request, self._client.send("POST", request)

    def _chat(self, full: dict[str, Any]) -> Asked:
        """Leaves out the optional fields that the endpoint refuses, and remembers that once it has helped."""
        refused = set(self._refused)
        exchanges: list[Exchange] = []
        while True:
            request = {name: value for name, value in full.items() if name not in refused}
            exchanges += self._client.send("POST", request)
            if not exchanges[-1].failed("openai"):
                self._refused |= refused
            if not (more := _fields_to_drop(exchanges[-1], refused)):
                return request, exchanges
            refused |= more


def _fields_to_drop(exchange: Exchange, dropped: set[str]) -> set[str]:
    left = {word: set(fields) for word, fields in requests.OPTIONAL_CHAT_FIELDS.items() if word not in dropped}
    named = [fields for word, fields in left.items() if word in exchange.body]
    # OpenAI refuses log-probabilities on some models with a 403.
    status = exchange.meant_status("openai")
    if status in {400, 422} or (status == 403 and named):
        return set().union(*(named or left.values()))
    return set()


def _handler_request(target: Target, question: AskedQuestion, case: Compiled) -> dict[str, Any]:
    return {
        "question": msgspec.to_builtins(question),
        "state": case.text,
        "signals": list(case.signals),
        "model": target.model or None,
    }
