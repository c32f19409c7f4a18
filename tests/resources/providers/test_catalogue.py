"""These tests only choose a target. None of them calls it."""

from pathlib import Path

import pytest

from qmeval.errors import InputError
from resources.providers.catalogue import choose_target, key_for
from resources.settings import load_settings

LOCAL = "http://127.0.0.1:8000"


def choose(keys, provider=None, model=None, base_url=None):
    Path(".env").write_text("".join(f"{name}_API_KEY=key-of-{name}\n" for name in keys.split()))
    settings = load_settings()
    target = choose_target(settings, provider, model, base_url)
    return target.protocol, target.model, target.url, key_for(settings, target)


def test_the_provider_is_picked_from_the_keys():
    openrouter = ("jev", "typesafe/jev-1.13", "https://openrouter.ai/api/alpha/decisions", "key-of-OPENROUTER")
    assert choose("TYPESAFE OPENROUTER") == openrouter
    assert choose("TYPESAFE") == ("jev", "jev-latest", "https://api.typesafe.ai/v1/systemone", "key-of-TYPESAFE")
    assert choose("OPENROUTER ANTHROPIC", model="claude-x")[2] == "https://api.anthropic.com/v1/messages"
    assert choose("OPENROUTER", model="a/b")[::2] == ("openai", "https://openrouter.ai/api/v1/chat/completions")


def test_a_base_url_gets_no_other_providers_key():
    assert choose("OPENROUTER", model="m", base_url=f"{LOCAL}/v1/") == (
        "openai",
        "m",
        f"{LOCAL}/v1/chat/completions",
        "",
    )


def test_an_address_in_the_settings_needs_no_key(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{LOCAL}/v1")
    assert choose("", model="m") == ("openai", "m", f"{LOCAL}/v1/chat/completions", "")


@pytest.mark.parametrize("tail", ["", "/", "/v1", "/v1/messages"])
def test_a_base_url_may_be_written_in_any_usual_way(tail):
    assert choose("", "anthropic", "m", LOCAL + tail)[2] == f"{LOCAL}/v1/messages"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("",), "No provider key found"),
        (("OPENAI",), "Name one with --model"),
        (("OPENAI", "typesafe"), "needs TYPESAFE_API_KEY"),
        (("", "opnai"), "is not one of"),
        (("", None, "m", "localhost:8000"), "is not a web address"),
        (("", None, "m", "http://127.0.0.1:/v1"), "is not a web address"),
        (("", None, "m", "http://me:hunter22@127.0.0.1/v1"), "has a login or a query string"),
        (("", None, "m", f"{LOCAL}/v1?key=hunter22"), "has a login or a query string"),
    ],
)
def test_what_cannot_work_is_refused(arguments, message):
    with pytest.raises(InputError, match=message) as raised:
        choose(*arguments)
    assert "hunter22" not in str(raised.value)
