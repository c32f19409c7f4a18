"""Slack's Web API methods, over messages kept in memory."""

import json
import time
from collections.abc import Callable
from typing import Any

from standin.slack import workspace as w

Json = dict[str, Any]


class RefusedError(Exception):
    """An `ok: false` answer; the argument is Slack's error code."""


class WebApi:
    def __init__(self, publish: Callable[[Json], None]) -> None:
        self.messages: list[Json] = []
        self._publish = publish
        self._last_microsecond = 0
        self._methods: dict[str, Callable[[str, Json], Json]] = {
            "auth.test": _identity,
            "users.list": lambda *_: {"members": _USERS},
            "users.info": lambda _, args: {"user": _user(args.get("user"))},
            "users.lookupByEmail": _user_by_email,
            "conversations.list": _channel_list,
            "conversations.info": lambda caller, args: {"channel": _describe(_channel(args), caller)},
            "conversations.members": lambda _, args: {"members": _channel(args).members},
            "conversations.open": lambda _, args: {"channel": {"id": _channel({"channel": args.get("users")}).id}},
            "conversations.history": self._history,
            "conversations.replies": self._replies,
            "chat.postMessage": self._post,
            "chat.update": self._update,
            "chat.delete": self._delete,
            "reactions.add": self._react,
            "reactions.remove": self._unreact,
            "reactions.get": lambda _, args: {"message": self._message(args)},
            "emoji.list": lambda *_: {"emoji": {}},
            "pins.list": lambda *_: {"items": []},
        }

    def call(self, method: str, token: str, args: Json) -> Json:
        caller = {w.BOT_TOKEN: w.BOT_USER_ID, w.USER_TOKEN: w.OPERATOR.id}.get(token)
        if caller is None:
            raise RefusedError("invalid_auth" if token else "not_authed")
        if method not in self._methods:
            raise RefusedError("unknown_method")
        return self._methods[method](caller, args)

    def _visible(self, args: Json) -> list[Json]:
        channel = _channel(args).id
        return [message for message in self.messages if message["channel"] == channel and not message["deleted"]]

    def _message(self, args: Json) -> Json:
        for message in self._visible(args):
            if message["ts"] == args.get("ts", args.get("timestamp")):
                return message
        raise RefusedError("message_not_found")

    def _history(self, _: str, args: Json) -> Json:
        roots = [message for message in self._visible(args) if "thread_ts" not in message]
        return _page(roots[::-1], args)

    def _replies(self, _: str, args: Json) -> Json:
        thread = [m for m in self._visible(args) if m.get("thread_ts", m["ts"]) == args.get("ts")]
        if not thread:
            raise RefusedError("thread_not_found")
        return _page(thread, args)

    def _post(self, caller: str, args: Json) -> Json:
        channel = _channel(args)
        if caller not in channel.members:
            raise RefusedError("not_in_channel")
        if not (args.get("text") or args.get("blocks")):
            raise RefusedError("no_text")
        self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
        ts = "{}.{:06}".format(*divmod(self._last_microsecond, 1_000_000))
        message = {"type": "message", "channel": channel.id, "user": caller, "text": args.get("text", ""), "ts": ts}
        message |= {"bot_id": w.BOT_ID if caller == w.BOT_USER_ID else w.USER_TOKEN_BOT_ID, "app_id": w.APP_ID}
        if args.get("thread_ts"):
            message["thread_ts"] = args["thread_ts"]
        if metadata := args.get("metadata"):
            message["metadata"] = json.loads(metadata) if isinstance(metadata, str) else metadata
        self.messages.append({**message, "deleted": False, "reactions": []})
        self._announce(channel, message)
        if channel.name and f"<@{w.BOT_USER_ID}>" in message["text"]:
            self._announce(channel, {**message, "type": "app_mention"})
        return {"channel": channel.id, "ts": ts, "message": message}

    def _update(self, caller: str, args: Json) -> Json:
        message = self._message(args)
        if message["user"] != caller:
            raise RefusedError("cant_update_message")
        message["text"] = args.get("text", "")
        return {"channel": message["channel"], "ts": message["ts"]}

    def _delete(self, caller: str, args: Json) -> Json:
        message = self._message(args)
        if message["user"] != caller:
            raise RefusedError("cant_delete_message")
        event = {"type": "message", "subtype": "message_deleted", "ts": message["ts"], "deleted_ts": message["ts"]}
        self._announce(_channel(args), {**event, "previous_message": dict(message)})
        message["deleted"] = True
        return {"channel": message["channel"], "ts": message["ts"]}

    def _react(self, caller: str, args: Json) -> Json:
        self._message(args)["reactions"].append({"name": args.get("name"), "users": [caller], "count": 1})
        return {}

    def _unreact(self, caller: str, args: Json) -> Json:
        message = self._message(args)
        mine = (args.get("name"), [caller])
        message["reactions"] = [given for given in message["reactions"] if (given["name"], given["users"]) != mine]
        return {}

    def _announce(self, channel: w.Channel, event: Json) -> None:
        kind = "channel" if channel.name else "im"
        self._publish(
            {**event, "channel": channel.id, "channel_type": kind, "team": w.TEAM_ID, "event_ts": event["ts"]}
        )


_USERS: list[Json] = [
    {"id": w.BOT_USER_ID, "team_id": w.TEAM_ID, "name": w.BOT_NAME, "is_bot": True, "profile": {"bot_id": w.BOT_ID}},
    *(
        {
            "id": person.id,
            "team_id": w.TEAM_ID,
            "name": person.name,
            "real_name": person.real_name,
            "is_bot": False,
            "tz": person.tz,
            "profile": {"display_name": person.real_name, "email": person.email},
        }
        for person in w.PEOPLE
    ),
]


def _user(user_id: object) -> Json:
    for user in _USERS:
        if user["id"] == user_id:
            return user
    raise RefusedError("user_not_found")


def _user_by_email(_: str, args: Json) -> Json:
    for person in w.PEOPLE:
        if person.email == args.get("email", "").lower():
            return {"user": _user(person.id)}
    raise RefusedError("users_not_found")


def _identity(caller: str, _: Json) -> Json:
    bot = {"bot_id": w.BOT_ID} if caller == w.BOT_USER_ID else {}
    return {"team": "Example", "team_id": w.TEAM_ID, "user": _user(caller)["name"], "user_id": caller, **bot}


def _channel(args: Json) -> w.Channel:
    """As in Slack, a person's id stands for the direct messages with them."""
    for channel in (*w.CHANNELS, *w.DIRECT):
        if args.get("channel") in (channel.id, *(() if channel.name else channel.members[1:])):
            return channel
    raise RefusedError("channel_not_found")


def _describe(channel: w.Channel, caller: str) -> Json:
    kind = {"is_channel": bool(channel.name), "is_im": not channel.name, "is_private": False, "is_archived": False}
    return {"id": channel.id, "name": channel.name, "is_member": caller in channel.members, **kind}


def _channel_list(caller: str, args: Json) -> Json:
    public = "public_channel" in args.get("types", "public_channel")
    return {"channels": [_describe(channel, caller) for channel in w.CHANNELS if public]}


def _page(messages: list[Json], args: Json) -> Json:
    oldest, latest = float(args.get("oldest") or 0), float(args.get("latest") or "inf")
    inclusive = args.get("inclusive") in (True, "true", "1")
    within = [m for m in messages if oldest < (ts := float(m["ts"])) < latest or (inclusive and ts in (oldest, latest))]
    start = int(args.get("cursor") or 0)
    end = start + int(args.get("limit") or 100)
    more = end < len(within)
    return {"messages": within[start:end], "has_more": more, "response_metadata": {"next_cursor": str(end) * more}}
