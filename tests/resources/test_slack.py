from urllib.parse import parse_qs

import pytest

from qmeval.errors import InputError
from resources.slack import Slack, SlackError

POSTED = (200, {"ok": True, "ts": "1.000100", "warning": "superfluous_charset"})


def refused(error, **more):
    return 200, {"ok": False, "error": error, **more}


@pytest.fixture
def slack_answering(canned_server, make_settings):
    def start(*answers):
        server = canned_server(*answers)
        return Slack(make_settings(QM_SLACK_USER_TOKEN="xoxp-made-up", SLACK_API_URL=f"{server.url}/api/")), server

    return start


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("resources.slack.sleep", seconds.append)
    return seconds


def test_a_bot_token_is_refused_with_the_reason(make_settings, slack_answering):
    for token in ("xoxb-made-up", "xoxe.xoxb-made-up"):
        with pytest.raises(InputError, match=r"is a bot token\. qm ignores"):
            Slack(make_settings(QM_SLACK_USER_TOKEN=token))
    slack, _ = slack_answering((200, {"ok": True, "user_id": "U1", "bot_id": "B1"}))
    with pytest.raises(InputError, match="is a bot token"):
        slack.identity()


def test_a_token_that_may_only_post_still_has_an_identity(slack_answering):
    slack, _ = slack_answering((200, {"ok": True, "user_id": "U1", "user": "operator"}), refused("missing_scope"))
    account = slack.identity()
    assert (account.user_id, account.email) == ("U1", None)


def test_a_rate_limited_post_waits_as_told(slack_answering, waits):
    slack, server = slack_answering((429, "", {"retry-after": "7"}), POSTED)
    assert slack.post("C1", "提醒 & <@U1>", thread_ts="1.0") == "1.000100"
    assert waits == [7]
    sent = server.requests[1]
    assert (sent.path, sent.headers["authorization"]) == ("/api/chat.postMessage", "Bearer xoxp-made-up")
    assert parse_qs(sent.body.decode()) == {"channel": ["C1"], "text": ["提醒 & <@U1>"], "thread_ts": ["1.0"]}


@pytest.mark.parametrize(
    ("answer", "requests", "cause"),
    [
        ((429, "", {"retry-after": "1"}), 4, "ratelimited"),
        ((429, "", {"retry-after": "3600"}), 1, "ratelimited"),
        (None, 1, "no_answer"),
        (refused("internal_error"), 1, "internal_error"),
        (refused("not_in_channel"), 1, "Join the channel"),
        (refused("missing_scope", needed="chat:write"), 1, "Add the user scope chat:write"),
    ],
)
def test_a_post_is_repeated_only_if_it_surely_did_not_land(slack_answering, waits, answer, requests, cause):
    slack, server = slack_answering(answer)
    with pytest.raises(SlackError, match=cause):
        slack.post("C1", "hello")
    assert len(server.requests) == requests


def test_members_are_read_to_the_last_page_through_an_outage(slack_answering, waits):
    slack, server = slack_answering(
        (200, {"ok": True, "members": ["U1"], "response_metadata": {"next_cursor": "next"}}),
        (503, "<html>"),
        (200, {"ok": True, "members": ["U2"], "response_metadata": {"next_cursor": ""}}),
    )
    assert slack.members("C1") == {"U1", "U2"}
    assert b"cursor=next" in server.requests[2].body


def test_deleting_twice_is_fine(slack_answering):
    slack, _ = slack_answering(refused("message_not_found"), refused("cant_delete_message"))
    slack.delete("C1", "1.0")
    with pytest.raises(SlackError, match="cant_delete_message"):
        slack.delete("C1", "1.0")
