"""The providers, and which of them the flags and the keys in the settings choose."""

import re
from dataclasses import dataclass

import httpx

from qmeval.answers.asking import Protocol, Target
from qmeval.errors import InputError
from resources.settings import Settings


@dataclass(frozen=True)
class Provider:
    key_name: str
    protocol: Protocol
    base_url: str
    path: str
    model_prefix: str
    default_model: str = ""

    @property
    def base_url_name(self) -> str:
        """The setting that the vendor's own SDK reads for another address."""
        return self.key_name.replace("API_KEY", "BASE_URL")


PROVIDERS = {
    "openrouter": Provider(
        "OPENROUTER_API_KEY", "jev", "https://openrouter.ai", "/api/alpha/decisions", "typesafe/", "typesafe/jev-1.13"
    ),
    "typesafe": Provider("TYPESAFE_API_KEY", "jev", "https://api.typesafe.ai", "/v1/systemone", "jev", "jev-latest"),
    "openai": Provider("OPENAI_API_KEY", "openai", "https://api.openai.com/v1", "/chat/completions", "gpt-"),
    "anthropic": Provider("ANTHROPIC_API_KEY", "anthropic", "https://api.anthropic.com", "/v1/messages", "claude-"),
}
HANDLER_KEY_NAME = "QMEVAL_HANDLER_KEY"


def choose_target(settings: Settings, provider: str | None, model: str | None, base_url: str | None) -> Target:
    name = provider or ("openai" if base_url else _from_keys(settings, model))
    if name not in PROVIDERS:
        raise InputError(f"--provider {name!r} is not one of {', '.join(PROVIDERS)}.")
    chosen = PROVIDERS[name]
    model = model or chosen.default_model
    if not model:
        raise InputError(f"The {name} provider has no default model. Name one with --model.")
    where = "--base-url" if base_url else chosen.base_url_name
    base_url = base_url or settings.value(chosen.base_url_name)
    if not base_url and not settings.value(chosen.key_name):
        raise InputError(f"The {name} provider needs {chosen.key_name}, in the environment or in .env.")
    protocol, path = chosen.protocol, chosen.path
    base = checked_url(base_url or chosen.base_url, where).rstrip("/")
    if name == "openrouter":
        base = base.removesuffix("/api/v1")
        if "jev" not in model:
            protocol, path = "openai", "/api/v1/chat/completions"
    base = base.removesuffix(path)
    if path.startswith("/v1/"):
        base = base.removesuffix("/v1")
    return Target(provider=name, protocol=protocol, model=model, url=base + path)


def checked_url(url: str, where: str) -> str:
    """The address goes into the plan, so it may hold nothing that could be a secret. Errors do not repeat it."""
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        parsed = httpx.URL()
    # `http://127.0.0.1:$PORT` with the variable unset would send the key to whatever is on port 80.
    bad_port = re.match(r"\w+://[^/]*:(/|$)", url) or (parsed.port or 0) > 65535
    if parsed.scheme not in {"http", "https"} or not parsed.host or bad_port:
        raise InputError(f"{where} is not a web address. Write it as http://127.0.0.1:8080/v1 or https://…")
    if parsed.userinfo or parsed.query or parsed.fragment:
        raise InputError(
            f"{where} has a login or a query string, and the address is stored with the results. "
            "Remove that part, and put the key in the environment or in .env."
        )
    return url


def key_name(target: Target) -> str:
    return PROVIDERS[target.provider].key_name if target.provider in PROVIDERS else HANDLER_KEY_NAME


def key_for(settings: Settings, target: Target) -> str:
    """Empty where there is none: a local server needs no key."""
    key = (settings.value(key_name(target)) or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{key_name(target)} holds a line break or a character that is not ASCII. Paste it again.")
    return key


def _from_keys(settings: Settings, model: str | None) -> str:
    """The first provider with a key, else with an address, unless the model's name points to another such."""
    keyed = [name for name, provider in PROVIDERS.items() if settings.value(provider.key_name)]
    keyed += [name for name, provider in PROVIDERS.items() if settings.value(provider.base_url_name)]
    if not keyed:
        raise InputError(
            f"No provider key found. Set one of {', '.join(each.key_name for each in PROVIDERS.values())} in the "
            "environment or in .env, or give --base-url or --handler. --stub-signal and --dry-run need no key."
        )
    return next((name for name in keyed if (model or "").startswith(PROVIDERS[name].model_prefix)), keyed[0])
