"""Turns Slack's events into turns."""

from functools import partial

from standin.core.database import Database, Json
from standin.core.refusal import RefusalError
from standin.core.request import Conversation, Sender, TurnRequest
from standin.core.routes.auth import is_fresh, is_signed
from standin.core.runs import Runs
from standin.core.slack.bot import Bot
from standin.loopback import Request
from standin.options import ORG_ID
from standin.slack import workspace

MENTION = f"<@{workspace.BOT_USER_ID}>"
_PEOPLE = {person.id: person for person in workspace.PEOPLE}
_CHANNELS = {channel.id: channel for channel in workspace.CHANNELS}


class SlackEvents:
    def __init__(self, database: Database, runs: Runs, bot: Bot) -> None:
        self._database = database
        self._runs = runs
        self._bot = bot

    def receive(self, request: Request) -> Json:
        timestamp, signature = (
            request.headers.get(f"x-slack-{name}", "") for name in ("request-timestamp", "signature")
        )
        if not (is_fresh(timestamp) and is_signed(workspace.SIGNING_SECRET, timestamp, request.body, signature)):
            raise RefusalError("unauthorized", "bad Slack signature", 401)
        event = request.json().get("event", {})
        if event.get("subtype") == "message_deleted":
            erase = "update channel_messages set deleted = true where org_id = %s and container = %s and ts = %s"
            self._database.rows(erase, ORG_ID, event["channel"], event["deleted_ts"])
        elif event.get("user") in _PEOPLE and event.get("channel") in _CHANNELS and "text" in event:
            self._hear(event)
        return {}

    def _hear(self, event: Json) -> None:
        """A mention arrives twice, as `app_mention` and as `message`; only the first kind starts its turn."""
        channel, thread, mentioned = event["channel"], event.get("thread_ts"), MENTION in event["text"]
        follows_up = not mentioned and thread is not None and self._has_spoken(channel, thread)
        self._bot.mirror(
            *(channel, event["ts"], thread, event["text"].replace(MENTION, f"@{workspace.BOT_NAME}")),
            author_id=event["user"],
            bot="bot_id" in event,
            mentions={workspace.BOT_USER_ID: workspace.BOT_NAME} if mentioned else None,
            mentions_self=mentioned,
            handled=mentioned or follows_up,
        )
        if event["type"] == "app_mention" or follows_up:
            self._start_turn(event, mentioned)

    def _has_spoken(self, channel: str, thread: str) -> bool:
        spoken = "select ts from channel_messages where org_id = %s and container = %s and %s in (sub, ts) and self"
        return bool(self._database.rows(spoken, ORG_ID, channel, thread))

    def _surroundings(self, channel: workspace.Channel, thread: str, ts: str) -> str:
        """What the security screen sees: the place and what was said there before, but not the message itself."""
        earlier = self._database.rows(
            """select text from channel_messages where org_id = %s and container = %s and %s in (sub, ts) and ts <> %s
            and not deleted and not self order by ts""",
            *(ORG_ID, channel.id, thread, ts),
        )
        people = ", ".join(f"@{_PEOPLE[user].real_name} (<@{user}>)" for user in channel.members if user in _PEOPLE)
        return "\n".join([f"In #{channel.name}, with {people}.", *(row["text"] for row in earlier)])

    def _start_turn(self, event: Json, mentioned: bool) -> None:
        person, channel, ts = _PEOPLE[event["user"]], _CHANNELS[event["channel"]], event["ts"]
        thread, text = event.get("thread_ts") or ts, event["text"].replace(MENTION, "").strip()
        conversation = Conversation(
            kind="channel",
            thread_ref=f"ch:{channel.id}:{thread}",
            channel_ref=channel.id,
            channel_name=channel.name,
            publish_members=tuple(
                {"externalId": _PEOPLE[member].email} for member in channel.members if member in _PEOPLE
            ),
        )
        turn = TurnRequest(
            surface="slack",
            actor=Sender(external_id=person.email, display_name=person.real_name),
            conversation=conversation,
            text=text,
            delivery_target=f"{channel.id}:{thread}",
            conversation_header=self._surroundings(channel, thread, ts),
            timezone=person.tz,
            live_actor=mentioned or "bot_id" not in event,
            unprompted=not mentioned,
            trigger_ts=ts,
            entry_ts=ts,
        )
        show = partial(self._bot.show_result, channel.id, thread, ts, person.email)
        if (result := self._runs.submit(turn, show))["status"] != "queued":
            show(result)
