import pytest

from qmeval.watches.watch_list import WatchedProvider
from resources.settings import load_settings
from resources.signals.providers import ask_providers
from standin.loopback import json_response, serve
from standin.models.server import scripted_models
from tests.fixtures.controls import Control

KEY = "made-up-provider-key-0123456789"


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setenv("MADE_UP_KEY", KEY)

    def ask(url, model, protocol="openai"):
        provider = WatchedProvider(models=model, protocol=protocol, base_url=url, key_setting="MADE_UP_KEY")
        answers = ask_providers(load_settings(), [(provider, model)])
        return {each.name.split()[0]: each.values for each in answers.readings}, answers.problems

    return ask


def test_both_protocols_show_a_version_and_an_outage_shows_nothing(ask):
    with scripted_models() as models:
        control, url = Control(models.url), f"{models.url}/v1"
        before, _ = ask(url, "demo-mutable")
        control.set_model("demo-mutable", version="2")
        after, _ = ask(url, "demo-mutable")
        anthropic, _ = ask(models.url, "demo-mutable", "anthropic")
        readings, [problem] = ask(url, "demo-overloaded")

        assert control.counts() == {"demo-mutable": 3, "demo-overloaded": 1}
    assert (before["version"], after["version"]) == (("demo-mutable",), ("demo-mutable-2",))
    assert before["fingerprint"] != after["fingerprint"]
    assert anthropic["version"] == ("demo-mutable-2",)
    assert readings == {}
    assert "529" in problem


def test_few_tokens_are_asked_for_and_only_the_model_s_own_snapshots_are_read(ask):
    sent = []

    def route(request):
        if request.method == "GET":
            names = ["m", "m-2027-01-01", "m-mini", "other-2027-01-01"]
            return json_response({"data": [None, *({"id": name, "created": len(sent)} for name in names)]})
        sent.append(request.json())
        if "max_tokens" in sent[-1]:
            return json_response({"error": {"message": "Use max_completion_tokens instead."}}, 400)
        return json_response({"model": "m-2027-01-01", "system_fingerprint": None})

    with serve(route, 0) as url:
        assert ask(url, "m") == ({"version": ("m-2027-01-01",), "listing": ("m", "m-2027-01-01")}, [])
    assert (sent[0]["max_tokens"], sent[1]["max_completion_tokens"]) == (16, 16)


def test_a_refusal_that_quotes_the_key_does_not_pass_it_on(ask):
    with serve(lambda request: json_response({"error": f"bad key {KEY}"}, 401), 0) as url:
        assert "bad key [redacted]" in ask(url, "m")[1][0]


@pytest.mark.parametrize(
    ("protocol", "name", "least", "status"),
    [
        ("openai", "max_completion_tokens", 16, 400),
        ("openai", "max_tokens", 256, 422),
        ("anthropic", "max_tokens", 17, 200),
    ],
)
def test_the_version_is_learnt_from_a_provider_that_refuses_a_small_limit(ask, protocol, name, least, status):
    def route(request):
        if request.method == "GET":
            return json_response({}, 404)
        if request.json().get(name, 0) < least:
            return json_response({"error": {"type": "invalid_request_error"}, "model": "m"}, status)
        return json_response({"model": "m-0408"})

    with serve(route) as url:
        assert ask(url, "m", protocol) == ({"version": ("m-0408",)}, [])


def test_a_model_list_that_cannot_be_read_is_named(ask):
    with serve(lambda request: json_response({"model": "m-0408"})) as url:
        readings, [problem] = ask(url, "m")
    assert readings == {"version": ("m-0408",)}
    assert "model list" in problem
