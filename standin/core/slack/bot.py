"""What the plugin does as the Slack bot."""

from contextlib import suppress

from standin.core.client import NoAnswerError
from standin.core.database import Json, now_ms
from standin.core.refusal import RefusalError
from standin.core.services import Services
from standin.options import ORG_ID
from standin.slack import workspace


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
