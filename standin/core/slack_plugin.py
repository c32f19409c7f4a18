"""The stand-in for qm's Slack plugin: events in, messages out, and a mirror of both."""

from contextlib import suppress
from functools import partial

from standin.core.database import Database, Json, now_ms
from standin.core.request import Conversation, Sender, TurnRequest
from standin.core.routes.call import is_fresh, is_signed
from standin.core.runs import Runs
from standin.core.services import Services
from standin.loopback import NoAnswerError, RefusalError, Request
from standin.options import ORG_ID
from standin.slack import workspace

MENTION = f"<@{workspace.BOT_USER_ID}>"
_PEOPLE = {person.id: person for person in workspace.PEOPLE}
_CHANNELS = {channel.id: channel for channel in workspace.CHANNELS}


class Bot:
    def __init__(self, services: Services, api_url: str) -> None:
        self._http = services.http
        self._database = services.database
        self._api_url = api_url

    def fill_directory(self) -> None:
        people = {person.id: person for person in workspace.PEOPLE}
        for person in people.values():
            self._database.insert(
                "directory_members",
                org_id=ORG_ID,
                principal_id=person.email,
                display_name=person.real_name,
                display_name_lc=person.real_name.lower(),
                type="internal",
                slack_id=person.id,
            )
        for channel in workspace.CHANNELS:
            if workspace.BOT_USER_ID in channel.members:
                ids = {"org_id": ORG_ID, "channel_id": channel.id}
                self._database.insert(
                    "directory_channels", **ids, name=channel.name, name_lc=channel.name, roster_known=True
                )
                for member in people.keys() & channel.members:
                    self._database.insert("directory_channel_members", **ids, principal_id=people[member].email)

    def call(self, method: str, **arguments: object) -> Json:
        """A refusal's status is 503 when the call is worth trying again."""
        try:
            response = self._http.post(self._api_url + method, arguments, workspace.BOT_TOKEN)
        except NoAnswerError as error:
            raise RefusalError("unreachable", str(error), 503) from None
        answer: Json = response.json()
        if not answer["ok"]:
            raise RefusalError(answer["error"], status=400 if response.status == 200 else 503)
        return answer

    def post(self, channel: str, text: str, thread: str | None = None) -> str:
        return str(
            self.call("chat.postMessage", channel=channel, text=text, **({"thread_ts": thread} if thread else {}))["ts"]
        )

    def mirror(self, /, channel: str, ts: str, thread: str | None, text: str, **columns: object) -> None:
        self._database.insert(
            "channel_messages",
            org_id=ORG_ID,
            container=channel,
            ts=ts,
            sub=thread,
            text=text,
            created_at=now_ms(),
            **columns,
        )

    def post_deliveries(self) -> None:
        waiting = """select id, destination, text from deliveries
            where destination->>'type' in ('slack', 'principal') and delivered_at is null
            and not shadow order by created_at"""
        for delivery in self._database.rows(waiting):
            direct = None
            try:
                direct = self._deliver(delivery["destination"], delivery["text"])
            except RefusalError as error:
                if error.status == 503:
                    return
            delivered = "update deliveries set delivered_at = %s, recipient_thread_ref = %s where id = %s"
            self._database.rows(delivered, now_ms(), direct, delivery["id"])

    def _deliver(self, destination: Json, text: str) -> str | None:
        """Gives the recipient's thread, if it was a direct message."""
        direct = destination["type"] == "principal"
        channel, _, thread = (
            self._direct_channel(destination["target"]) if direct else destination["target"]
        ).partition(":")
        self.mirror(channel, self.post(channel, text, thread), thread or None, text, self=True)
        return f"dm:{channel}" if direct else None

    def _direct_channel(self, principal: str) -> str:
        person = self._database.row("select slack_id from directory_members where principal_id = %s", principal)
        if person is None:
            raise RefusalError("users_not_found")
        return str(self.call("conversations.open", users=person["slack_id"])["channel"]["id"])

    def show_result(self, channel: str, thread: str, ts: str, actor: str, result: Json) -> None:
        """What the thread hears of a turn that did not speak for itself. None of it is mirrored, as in qm."""
        with suppress(RefusalError):
            for name in result.get("reactions", ()):
                self.call("reactions.add", channel=channel, timestamp=ts, name=name)
            if result["status"] == "pending_approval":
                self.post(channel, "This needs your approval; see your direct messages.", thread)
                self.post(self._direct_channel(actor), f"Approve {result['pendingApprovals'][0]['command']}?")
            elif result.get("refusalKind") == "security_quarantine":
                self.post(channel, "The security screen held this message.", thread)
            elif result["status"] in ("refused", "failed"):
                self.post(channel, f"That did not work: {result['reason']}", thread)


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
