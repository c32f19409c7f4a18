"""What a provider says of a model: its entries in the model list, and the answer to a short request."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from itertools import product
from typing import Any, NamedTuple

from qmeval.answers.exchange import Exchange
from qmeval.answers.versions import named, snapshots
from qmeval.errors import QmevalError, UnreachableError
from qmeval.files.inert_text import cut
from qmeval.watches.signals import Reading
from qmeval.watches.watch_list import WatchedProvider
from resources.providers.catalogue import PROVIDERS
from resources.providers.http import ProviderClient
from resources.providers.requests import headers
from resources.settings import Settings

# Dagster gives a tick 60 s.
_PATIENCE_S = 15
# Some models refuse a limit under 16 tokens, and some one that leaves no room to think. A refusal costs nothing.
_TOKEN_LIMITS = (16, 1024)
_LIMIT_NAMES = {"anthropic": ("max_tokens",), "openai": ("max_tokens", "max_completion_tokens")}


class Answers(NamedTuple):
    readings: list[Reading]
    problems: list[str]


def provider_signal(name: str, model: str) -> str:
    return f"{name} of {model} at its provider"


def ask_providers(settings: Settings, due: Sequence[tuple[WatchedProvider, str]]) -> Answers:
    """Each model is asked once, with no retry: a provider that is down gives a problem and no reading."""
    answers = Answers([], [])
    pool = ThreadPoolExecutor(max(len(due), 1))
    asked = [(model, pool.submit(_ask, settings, provider, model)) for provider, model in due]
    wait([future for _, future in asked], timeout=_PATIENCE_S)
    pool.shutdown(wait=False)
    for model, future in asked:
        try:
            readings, problems = future.result(timeout=0)
            answers.readings.extend(readings)
            answers.problems.extend(problems)
        except (QmevalError, TimeoutError) as error:
            answers.problems.append(f"The provider of {model} could not be asked: {error or 'it did not answer'}")
    return answers


def _ask(settings: Settings, provider: WatchedProvider, model: str) -> Answers:
    key = settings.require(provider.key_setting, f"to ask for the version of {model}")
    if not (key.isascii() and key.isprintable()):
        raise UnreachableError(f"{provider.key_setting} holds a line break or a character that is not ASCII.")
    base = provider.base_url or PROVIDERS[provider.protocol].base_url
    if provider.protocol == "anthropic":
        base = f"{base.removesuffix('/v1')}/v1"
        chat_url, list_url = f"{base}/messages", f"{base}/models?limit=1000"
    else:
        chat_url, list_url = f"{base}/chat/completions", f"{base}/models"
    body = {"model": model, "messages": [{"role": "user", "content": "Hi"}]}
    for limit, name in product(_TOKEN_LIMITS, _LIMIT_NAMES[provider.protocol]):
        reply = _send(provider, key, chat_url, body | {name: limit})
        if reply.meant_status(None) not in (400, 422):
            break
    listing = _send(provider, key, list_url)
    listed = snapshots(listing, model)
    # A bare id in the list shows no version, and must not hide that the request failed.
    if reply.failed(None) and set(listed or ()) <= {model}:
        raise UnreachableError(reply.describe())
    problems = [f"The provider of {model} refused the request: {reply.describe()}"] if reply.failed(None) else []
    # Many hosts have no model list at all.
    if listed is None and listing.status not in (404, 405):
        problems.append(f"The model list at the provider of {model} could not be read: {listing.describe()}")
    values = {"version": named(reply, "model"), "fingerprint": named(reply, "system_fingerprint"), "listing": listed}
    readings = [
        Reading(
            name=provider_signal(name, model),
            kind="sample",
            values=tuple(cut(each, 100) for each in found),
            subject=model,
            model=model,
            lags=name == "listing",
        )
        for name, found in values.items()
        if found
    ]
    return Answers(readings, problems)


def _send(provider: WatchedProvider, key: str, url: str, body: dict[str, Any] | None = None) -> Exchange:
    no_retry = threading.Event()
    no_retry.set()
    with closing(ProviderClient(url, headers(provider.protocol, key), key, no_retry)) as client:
        return client.send("POST" if body else "GET", body)[-1]
