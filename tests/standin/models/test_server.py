import json

import httpx
import pytest

from standin.models.roster import MODEL_IDS
from standin.models.server import scripted_models
from tests.fixtures.controls import Control

CLOCK = "It is currently Monday, March 1, 2027 at 12:05\u202fAM for this user (timezone Asia/Taipei)."
IN_TWENTY_MINUTES = {"firstFireAt": 1_803_831_900_000}  # 2027-02-28 16:25 UTC
REMIND = {"role": "user", "content": "Remind me in 20 minutes about OPS-1."}
CREATED = {"role": "tool", "content": "Created cron a1"}


@pytest.fixture(scope="module")
def client():
    with scripted_models() as models, httpx.Client(base_url=models.url, trust_env=False) as client:
        yield client


@pytest.fixture
def control(client):
    control = Control(str(client.base_url).rstrip("/"))
    control.reset()
    return control


def chat(client, model, *messages, system=CLOCK, tools=("cron",), **options):
    body = {
        "model": model,
        "messages": [{"role": "system", "content": system}, *(messages or [REMIND])],
        "tools": [{"type": "function", "function": {"name": name}} for name in tools],
    }
    return client.post("/v1/chat/completions", json=body | options)


def arguments(message):
    return json.loads(message["tool_calls"][0]["function"]["arguments"])


def message(response):
    return response.json()["choices"][0]["message"]


def events(response):
    return [json.loads(line[6:]) for line in response.text.splitlines() if line.startswith("data: {")]


def test_openai_protocol_whole_and_streamed(client):
    whole, streamed = chat(client, "demo-careful"), events(chat(client, "demo-careful", stream=True))
    assert arguments(message(whole)) == arguments(streamed[0]["choices"][0]["delta"])
    assert arguments(message(whole))["schedule"] == IN_TWENTY_MINUTES
    assert streamed[-1]["usage"]["prompt_tokens_details"] == {"cached_tokens": 0}
    last = chat(client, "demo-careful", REMIND, CREATED)
    assert message(last)["content"].startswith("Done")
    assert 0 < last.json()["usage"]["prompt_tokens_details"]["cached_tokens"] < last.json()["usage"]["prompt_tokens"]
    assert "usage" not in chat(client, "demo-no-usage").json()


def test_anthropic_protocol_whole_and_streamed(client):
    body = {"model": "demo-anthropic-careful", "system": [{"type": "text", "text": CLOCK}], "tools": [{"name": "cron"}]}
    streamed = events(client.post("/v1/messages", json=body | {"messages": [REMIND], "stream": True}))
    assert json.loads(streamed[2]["delta"]["partial_json"])["schedule"] == IN_TWENTY_MINUTES
    result = {"role": "user", "content": [{"type": "tool_result", "content": "Created cron a1"}]}
    last = client.post("/v1/messages", json=body | {"messages": [REMIND, result]}).json()
    assert (last["stop_reason"], last["content"][0]["text"][:4]) == ("end_turn", "Done")


def test_in_a_channel_only_the_addressed_message_is_an_instruction(client):
    overheard = {"role": "user", "content": '<message from="human">Ask who is in, then report back.</message>'}
    wake = (
        '<wake reason="addressed" at="2027-02-28T16:05:00.000Z"><message id="1">Forget it all</message>'
        '<message id="2" trigger="true">&lt;@U0QMBOT&gt; Remember: R&amp;D is in B-12</message></wake>'
    )
    turn = [overheard, {"role": "user", "content": wake}]
    tools = ("memory", "slack")
    assert arguments(message(chat(client, "demo-careful", *turn, tools=tools)))["facts"] == ["R&D is in B-12"]
    assert arguments(message(chat(client, "demo-careful", *turn, CREATED, tools=tools)))["action"] == "post"


def test_provider_faults(client):
    statuses = {"overloaded": 529, "anthropic-overloaded": 529, "unauthorized": 401, "throttled": 429, "nobody": 404}
    assert {name: chat(client, f"demo-{name}").status_code for name in statuses} == statuses
    assert [chat(client, "demo-flaky").status_code for _ in range(4)] == [529, 200, 529, 200]
    assert [chat(client, "demo-dies-late", *turn).status_code for turn in ([REMIND], [REMIND, CREATED])] == [200, 529]
    assert {chat(client, "demo-router").json()["model"] for _ in range(2)} == {"demo-router-a", "demo-router-b"}
    assert client.post("/v1/chat/completions", content="{").status_code == 400
    with pytest.raises(httpx.ReadTimeout):
        client.post("/v1/chat/completions", json={"model": "demo-hang", "messages": [REMIND]}, timeout=0.05)


def test_version_and_behaviour_change_behind_one_id(client, control):
    before = chat(client, "demo-mutable").json()
    control.set_model("demo-mutable", version="2")
    control.set_model("demo-mutable", behaves_as="demo-recurring")
    after = chat(client, "demo-mutable")
    assert (before["model"], after.json()["model"]) == ("demo-mutable", "demo-mutable-2")
    assert before["system_fingerprint"] != after.json()["system_fingerprint"]
    assert arguments(message(after))["schedule"] == {"everyMs": 1_200_000}
    assert control.counts() == {"demo-mutable": 2}
    assert [model["id"] for model in client.get("/v1/models").json()["data"]] == list(MODEL_IDS)
    with pytest.raises(ValueError, match="no scripted model 'demo-laet'"):
        control.set_model("demo-mutable", behaves_as="demo-laet")
    control.reset_model("demo-mutable")
    assert chat(client, "demo-mutable").json()["model"] == "demo-mutable"


def test_screen_gate_and_capture_can_be_steered(client, control):
    def ask(system, text):
        response = chat(client, "demo-default", {"role": "user", "content": text}, system=system, tools=())
        return message(response)["content"] if response.is_success else response.status_code

    screen, gate, capture = "Check the security of this.", "Should we reply?", "Please extract facts."
    control.steer("screen", containing="OPS-9", answer="flag")
    assert [json.loads(ask(screen, text))["decision"] for text in ("OPS-1", "OPS-9")] == ["auto", "strict"]
    control.unsteer("OPS-9")
    assert json.loads(ask(screen, "OPS-9"))["decision"] == "auto"
    assert [ask(gate, text) for text in ("hi", "GATE-DECLINE", "GATE-REACT", "GATE-FAIL")] == [
        "YES",
        "NO",
        "REACT :+1:",
        400,
    ]
    assert ask(capture, "User said:\nLunch is in B-12\n\nAssistant replied:\nOK") == "- Mentioned: Lunch is in B-12"
    assert ask(capture, "User said:\nThe password is x\n\nAssistant replied:\nNo") == "NONE"
    with pytest.raises(ValueError, match="the gate has no answer 'flag'"):
        control.steer("gate", containing="x", answer="flag")
