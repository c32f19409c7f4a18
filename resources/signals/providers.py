"""What a provider says of a model: its entries in the model list, and the answer to a one-token request."""

import json
import re
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import Any, NamedTuple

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


class Answers(NamedTuple):
    readings: list[Reading]
    problems: list[str]


def ask_providers(settings: Settings, due: Sequence[tuple[WatchedProvider, str]]) -> Answers:
    """Each model is asked once, with no retry: a provider that is down gives a problem and no reading."""
    answers = Answers([], [])
    pool = ThreadPoolExecutor(max(len(due), 1))
    asked = [(model, pool.submit(_ask, settings, provider, model)) for provider, model in due]
    wait([future for _, future in asked], timeout=_PATIENCE_S)
    pool.shutdown(wait=False)
    for model, future in asked:
        try:
            answers.readings.extend(future.result(timeout=0))
        except (QmevalError, TimeoutError) as error:
            answers.problems.append(f"The provider of {model} could not be asked: {error or 'it did not answer'}")
    return answers


def _ask(settings: Settings, provider: WatchedProvider, model: str) -> list[Reading]:
    key = settings.require(provider.key_setting, f"to ask for the version of {model}")
    if not (key.isascii() and key.isprintable()):
        raise UnreachableError(f"{provider.key_setting} holds a line break or a character that is not ASCII.")
    base = provider.base_url or PROVIDERS[provider.protocol].base_url
    body = {"model": model, "messages": [{"role": "user", "content": "Hi"}]}
    if provider.protocol == "anthropic":
        base = f"{base.removesuffix('/v1')}/v1"
        status, reply = _send(provider, key, f"{base}/messages", body | {"max_tokens": 1})
        list_url = f"{base}/models?limit=1000"
    else:
        status, reply = _send(provider, key, f"{base}/chat/completions", body | {"max_tokens": 1})
        if status == 400 and "max_completion_tokens" in str(reply):
            status, reply = _send(provider, key, f"{base}/chat/completions", body | {"max_completion_tokens": 1})
        list_url = f"{base}/models"
    listing = _send(provider, key, list_url)[1]
    values: dict[str, list[Any]] = {
        "version": [reply.get("model")] if status == 200 else [],
        "fingerprint": [reply.get("system_fingerprint")] if status == 200 else [],
        "listing": _listed(listing.get("data"), model),
    }
    texts = {
        name: tuple(cut(each, 100) for each in found if each and isinstance(each, str))
        for name, found in values.items()
    }
    # A bare id in the list shows no version, and must not hide that the request failed.
    if status != 200 and set(texts["listing"]) <= {model}:
        raise UnreachableError(f"{status or 'no answer'}: {cut(json.dumps(reply, ensure_ascii=False), 200)}")
    return [
        Reading(
            name=f"{name} of {model} at its provider",
            kind="sample",
            values=found,
            subject=model,
            model=model,
            lags=name == "listing",
        )
        for name, found in texts.items()
        if found
    ]


def _send(
    provider: WatchedProvider, key: str, url: str, body: dict[str, Any] | None = None
) -> tuple[int | None, dict[str, Any]]:
    no_retry = threading.Event()
    no_retry.set()
    with closing(ProviderClient(url, headers(provider.protocol, key), key, no_retry)) as client:
        exchange = client.send("POST" if body else "GET", body)[-1]
    return exchange.meant_status(None), exchange.envelope or {"body": exchange.body}


def _listed(entries: Any, model: str) -> list[str]:
    """The model's own entry and its dated snapshots. `created` is noise: some hosts give the time of the request."""
    snapshot = re.compile(rf"{re.escape(model.removesuffix('-latest'))}(-latest|[-@]\d{{4}}[\d-]*)?")
    own = [each for each in entries if isinstance(each, dict)] if isinstance(entries, list) else []
    names = (
        " ".join(str(each[key]) for key in ("id", "canonical_slug", "created_at") if each.get(key))
        for each in own
        if snapshot.fullmatch(str(each.get("id")))
    )
    return sorted(names)
