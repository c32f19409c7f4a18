"""The agent loop against the mistakes that small models and their servers make."""

import json

import pytest

from standin.deployment import embedded_deployment
from standin.loopback import Response, json_response, serve
from standin.options import Options, Provider
from tests.fixtures.turns import calling

KEY = "made-up-endpoint-key"


def answer(finish="stop", **message):
    return json_response({"model": "small.gguf", "choices": [{"message": message, "finish_reason": finish}]})


def call(name, arguments, finish="tool_calls"):
    text = json.dumps(arguments) if isinstance(arguments, dict) else arguments
    return answer(finish, content=None, tool_calls=[{"function": {"name": name, "arguments": text}}])


def create(**schedule):
    return call("cron", {"action": "create", "text": "stretch", "schedule": schedule})


DONE = answer(content="Done.")


class Endpoint:
    """Gives its answers in order, and the last one for ever."""

    def __init__(self):
        self.answers, self.requests = [], []

    def route(self, request):
        self.requests.append(request)
        return self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]

    def play(self, *answers):
        self.answers, self.requests = list(answers), []
        thread = self.qm.thread(model="small")
        return thread, thread.say("Remind me to stretch.")


@pytest.fixture(scope="module")
def endpoint(postgres):
    endpoint = Endpoint()
    with serve(endpoint.route) as url:
        options = Options(provider=Provider(f"{url}/v1/", "small", KEY))
        with embedded_deployment(options, postgres) as deployment, calling(deployment) as endpoint.qm:
            yield endpoint


def test_the_endpoint_gets_its_key_and_only_the_turns_own_calls(endpoint):
    thread, result = endpoint.play(create(firstFireAt="4102444800000"), DONE)
    assert result["reply"] == "Done."
    assert [cron["nextFireAt"] for cron in thread.crons()] == [4102444800000]
    assert [(sent.path, sent.headers["authorization"]) for sent in endpoint.requests] == [
        ("/v1/chat/completions", f"Bearer {KEY}")
    ] * 2
    assert thread.payloads("session_tape")[1]["responseModel"] == "small.gguf"
    assert KEY not in str(endpoint.qm.rows("select * from custom_model_providers"))


def test_a_call_written_as_text_is_only_a_reply(endpoint):
    written = '<tool_call>{"name": "cron", "arguments": {"action": "create"}}</tool_call>'
    thread, result = endpoint.play(answer(content=written))
    assert (result["reply"], thread.crons()) == (written, [])


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (call("cron", '{"action": "create", "schedule": {"first', "length"), "Validation failed"),
        (call("cron", "[1, 2]"), "Validation failed"),
        (call("cron", {"action": "make"}), "Validation failed"),
        (call("set_reminder", {}), "not found"),
        (call("cron", {"action": "create"}), "needs `schedule`"),
        (call("cron", {"action": "delete", "id": "1"}), "no cron 1"),
        (create(firstFireAt="in 20 minutes"), "Validation failed"),
        (create(firstFireAt=10**30), "epoch milliseconds"),
        (create(cron="99 * * * *"), "never fires"),
        (create(cron="0 9 * * 1", timezone="../Mars"), "unknown timezone"),
        (create(everyMs=20), "from a minute"),
    ],
)
def test_a_bad_call_is_explained_to_the_model_and_the_turn_goes_on(endpoint, mistake, told):
    thread, result = endpoint.play(mistake, DONE)
    *_, asked, explained = endpoint.requests[-1].json()["messages"]
    assert (result["status"], thread.crons()) == ("ok", [])
    assert told in explained["content"]
    assert isinstance(json.loads(asked["tool_calls"][0]["function"]["arguments"]), dict)


def test_text_that_postgres_cannot_store_and_a_far_date_are_survived(endpoint):
    note = call("memory", {"action": "remember", "facts": "a\x00b\ud800"})
    thread, result = endpoint.play(note, create(firstFireAt=1_800_000_000_000_000), answer(content="\x00"))
    assert (result["reply"], len(thread.crons())) == ("\ufffd", 1)
    assert "a\ufffdb\ufffd" in thread.revisions()[0]["body"]


def test_a_call_repeated_without_end_is_stopped_with_the_provider_still_answering(endpoint):
    thread, result = endpoint.play(create(firstFireAt=4102444800000))
    assert "wall-clock limit" in result["reason"]
    assert (len(thread.served_by()), len(thread.crons())) == (6, 1)


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (Response(200, b"<html>Welcome</html>"), "200: <html>Welcome</html>"),
        (json_response({"error": {"message": f"bad key {KEY}"}}, 401), '401: {"message":"bad key [key]"}'),
    ],
)
def test_an_answer_that_is_no_completion_fails_the_run_without_the_key(endpoint, response, reason):
    assert endpoint.play(response)[1]["reason"] == reason
