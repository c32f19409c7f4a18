import hashlib
import hmac
from queue import Queue

import httpx
import pytest

from standin.loopback import json_response, serve
from standin.slack import workspace as w
from standin.slack.server import slack_stand_in
from tests.fixtures.controls import SlackControl


@pytest.fixture
def slack():
    with slack_stand_in() as slack:
        yield slack


@pytest.fixture
def call(slack):
    with httpx.Client(base_url=slack.api_url, trust_env=False, verify=False) as client:
        yield lambda method, token=w.USER_TOKEN, **args: client.post(
            method, data=args, headers={"Authorization": f"Bearer {token}"}
        )


def test_tokens_membership_and_refusals(call):
    assert "bot_id" not in call("auth.test").json()
    assert call("auth.test", w.BOT_TOKEN).json()["bot_id"] == w.BOT_ID
    assert call("conversations.info", channel=w.CHANNEL).json()["channel"]["is_member"]
    assert w.BOT_USER_ID in call("conversations.members", channel=w.CHANNEL).json()["members"]
    refusals = {
        "invalid_auth": call("auth.test", "xoxp-wrong"),
        "channel_not_found": call("conversations.info", channel="C0NONE"),
        "not_in_channel": call("chat.postMessage", channel="C0ELSEWHERE", text="hi"),
        "message_not_found": call("chat.delete", channel=w.CHANNEL, ts="1.0"),
    }
    for error, response in refusals.items():
        assert (response.status_code, response.json()) == (200, {"ok": False, "error": error})


def test_a_mention_is_delivered_as_two_signed_events(slack, call):
    received = Queue()
    with serve(lambda request: json_response(received.put(request))) as slack.events_url:
        ts = call("chat.postMessage", channel=w.CHANNEL, text=f"<@{w.BOT_USER_ID}> 你好").json()["ts"]
        call("chat.postMessage", channel=w.CHANNEL, text="a reply", thread_ts=ts)
        requests = [received.get(timeout=30) for _ in range(3)]
    events = [request.json()["event"] for request in requests]
    assert [(e["type"], e.get("thread_ts")) for e in events] == [
        ("message", None),
        ("app_mention", None),
        ("message", ts),
    ]
    assert {(e["user"], e["bot_id"]) for e in events} == {(w.OPERATOR.id, w.USER_TOKEN_BOT_ID)}
    for request in requests:
        signed = f"v0:{request.headers['x-slack-request-timestamp']}:".encode() + request.body
        digest = hmac.new(w.SIGNING_SECRET.encode(), signed, hashlib.sha256).hexdigest()
        assert request.headers["x-slack-signature"] == f"v0={digest}"
    assert [m["text"] for m in call("conversations.replies", channel=w.CHANNEL, ts=ts).json()["messages"]][1:] == [
        "a reply"
    ]
    assert [m["ts"] for m in call("conversations.history", channel=w.CHANNEL).json()["messages"]] == [ts]


def test_a_direct_message_is_recorded_and_only_its_author_deletes_it(slack, call):
    user = call("users.lookupByEmail", w.BOT_TOKEN, email=w.RECIPIENT.email).json()["user"]["id"]
    channel = call("conversations.open", w.BOT_TOKEN, users=user).json()["channel"]["id"]
    ts = call("chat.postMessage", w.BOT_TOKEN, channel=channel, text="hi").json()["ts"]
    assert call("chat.delete", channel=channel, ts=ts).json()["error"] == "cant_delete_message"
    assert call("chat.delete", w.BOT_TOKEN, channel=channel, ts=ts).json()["ok"]
    assert call("conversations.history", w.BOT_TOKEN, channel=channel).json()["messages"] == []
    assert [(m["channel"], m["text"], m["deleted"]) for m in SlackControl(slack.url).messages()] == [
        ("D0RECIPIENT", "hi", True)
    ]


def test_failures_on_demand_run_out(slack, call):
    SlackControl(slack.url).fail("auth.test", error="ratelimited", times=2, retry_after=7)
    SlackControl(slack.url).fail("auth.test", error="token_revoked")
    answers = [call("auth.test") for _ in range(4)]
    assert [(a.status_code, a.headers.get("Retry-After"), a.json().get("error")) for a in answers] == [
        (429, "7", "ratelimited"),
        (429, "7", "ratelimited"),
        (200, None, "token_revoked"),
        (200, None, None),
    ]
