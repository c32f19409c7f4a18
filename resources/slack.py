"""Slack's Web API, as the person whose user token is set."""

from time import sleep
from typing import Any, NamedTuple, Self

import httpx
import msgspec
from tenacity import RetryCallState, Retrying, retry_if_result, stop_after_attempt

from qmeval.errors import InputError, UnreachableError
from resources.http import json_object, keep_alive_client, last_result
from resources.settings import Settings

_ATTEMPTS = 4
_LONGEST_WAIT_S = 120
_PASSING = frozenset({"internal_error", "fatal_error", "service_unavailable", "request_timeout", "no_answer"})
_BOT_TOKEN = (
    "QM_SLACK_USER_TOKEN is a bot token. qm ignores its own bot's messages and does not treat another bot's as a "
    "person's, so no turn would be tested. Use the User OAuth Token (xoxp-...) of a member of the channel."
)
_NEW_TOKEN = "Set QM_SLACK_USER_TOKEN to a current User OAuth Token (xoxp-...)."
_REMEDIES = {
    **dict.fromkeys(("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"), _NEW_TOKEN),
    "channel_not_found": "Set QM_SLACK_CHANNEL to the id (C...) of a channel that the token's account can see.",
    "not_in_channel": "Join the channel with the token's account.",
    "is_archived": "Set QM_SLACK_CHANNEL to a channel that is not archived.",
    "user_not_found": "Check the user id.",
    "ratelimited": "Try again later.",
    "no_answer": "Check the network and SLACK_API_URL.",
}


class SlackError(UnreachableError):
    """`code` is Slack's own `error`, or "no_answer"."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class Account(msgspec.Struct, frozen=True):
    user_id: str
    name: str
    email: str | None
    """qm's id for this person. Slack gives it only to a token with users:read.email."""
    timezone: str | None
    is_bot: bool = False


class _Reply(NamedTuple):
    answer: dict[str, Any]
    retry_after_s: int | None = None

    def may_pass(self, once: bool) -> bool:
        """A rate-limited call did nothing, so even a post may be repeated."""
        code = str(self.answer.get("error"))
        passing = code == "ratelimited" or (code in _PASSING and not once)
        return passing and (self.retry_after_s or 0) <= _LONGEST_WAIT_S


def _pause_s(state: RetryCallState) -> float:
    asked_s: int | None = last_result(state).retry_after_s
    return 0.25 * 2.0 ** (state.attempt_number - 1) if asked_s is None else asked_s


class Slack:
    def __init__(self, settings: Settings) -> None:
        self._token = settings.require("QM_SLACK_USER_TOKEN", "to post in Slack as a person")
        if self._token.removeprefix("xoxe.").startswith("xoxb-"):
            raise InputError(_BOT_TOKEN)
        if self._token.startswith("xapp-") or not (self._token.isascii() and self._token.isprintable()):
            raise InputError(f"QM_SLACK_USER_TOKEN is not a user token. {_NEW_TOKEN}")
        self._url = settings.slack_api_url
        self._client = keep_alive_client(self._url)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._client.close()

    def identity(self) -> Account:
        """Whose token this is. Posting needs no users:read, so without it the e-mail address is just unknown."""
        answer = self._call("auth.test")
        if answer.get("bot_id"):
            raise InputError(_BOT_TOKEN)
        try:
            return self.user(answer["user_id"])
        except SlackError as error:
            if error.code != "missing_scope":
                raise
        return Account(answer["user_id"], answer.get("user", ""), None, None)

    def user(self, user_id: str) -> Account:
        user = self._call("users.info", user=user_id)["user"]
        name = user.get("real_name") or user.get("name", "")
        email = user.get("profile", {}).get("email")
        return Account(user_id, name, email, user.get("tz"), bool(user.get("is_bot")))

    def members(self, channel: str) -> frozenset[str]:
        members: set[str] = set()
        cursor = None
        while True:
            page = self._call("conversations.members", channel=channel, limit="200", cursor=cursor)
            members.update(page["members"])
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return frozenset(members)

    def post(self, channel: str, text: str, thread_ts: str | None = None) -> str:
        """The new message's `ts`. A post that may have landed is never sent again: it would start a second turn."""
        return str(self._call("chat.postMessage", once=True, channel=channel, text=text, thread_ts=thread_ts)["ts"])

    def delete(self, channel: str, ts: str) -> None:
        try:
            self._call("chat.delete", channel=channel, ts=ts)
        except SlackError as error:
            if error.code != "message_not_found":
                raise

    def _call(self, method: str, /, *, once: bool = False, **arguments: str | None) -> dict[str, Any]:
        form = {name: value for name, value in arguments.items() if value is not None}
        answer: dict[str, Any] = Retrying(
            retry=retry_if_result(lambda reply: reply.may_pass(once)),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=_pause_s,
            sleep=sleep,
            retry_error_callback=last_result,
        )(self._send, method, form).answer
        if answer.get("ok"):
            return answer
        code = str(answer.get("error"))
        remedy = _REMEDIES.get(code, f"See the errors of {method} in Slack's API reference.")
        if code == "missing_scope":
            remedy = f"Add the user scope {answer.get('needed', 'that it needs')} to the Slack app, and reinstall it."
        raise SlackError(f"Slack's {method} failed: {code}. {remedy}", code)

    def _send(self, method: str, form: dict[str, str]) -> _Reply:
        try:
            response = self._client.post(
                f"{self._url}/{method}", data=form, headers={"authorization": f"Bearer {self._token}"}
            )
        except httpx.HTTPError:
            return _Reply({"error": "no_answer"})
        wait = response.headers.get("retry-after", "")
        answer = {"error": "ratelimited"} if response.status_code == 429 else json_object(response)
        return _Reply(answer or {"error": "no_answer"}, int(wait) if wait.isdecimal() else None)
