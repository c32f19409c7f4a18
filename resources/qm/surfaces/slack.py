"""A real message in Slack. The model is chosen by pinning the channel, and replies are read from qm's database."""

import time
from collections.abc import Callable
from typing import TypeVar

from qmeval.campaign.records.trace import Row, Turn
from qmeval.errors import InputError
from resources.qm.pins import new_pin, passing_pin, read_pin, real_pin, restore_pin, write_pin
from resources.qm.runtimes import read_runtimes
from resources.qm.state import messages
from resources.qm.state.sessions import RUN_COLUMNS, parsed
from resources.qm.surfaces.surface import Surface
from resources.qm.trials.poll import INTERVAL_S
from resources.qm.trials.script import Script
from resources.slack import SlackError

_T = TypeVar("_T")

_PICK_UP_S = 30
_LOST_ANSWER_S = 3
_DELIVERY_S = 10
_CLOCKS_DIFFER_MS = 300_000
# `runs` has no index on the thread alone.
_RUNS = (
    f"select {RUN_COLUMNS} from runs where status in ('pending', 'running', 'done', 'failed')"
    " and created_at >= %s and session_id = %s order by created_at"
)
_POSTS = (
    "select ts, text from channel_messages where org_id = %s and container = %s and ts >= %s and not self"
    " and not deleted order by ts"
)


class SlackSurface(Surface):
    def send(self, index: int, resend: int) -> Turn:
        entry = self._entry
        if entry.posting < index:
            self._pin()
            self._journal.posting(entry, index)
            request = self._request(index)
            ts = self._link.slack.post(request["channel"], request["text"], request.get("thread_ts"))
            self._journal.posted(entry, ts)
        # Slack has no idempotency key, so a post that may have gone out is never repeated.
        return self.find(index, resend) or self._turn(index, self._request(index), None, {}, None)

    def find(self, index: int, resend: int) -> Turn | None:
        entry = self._entry
        if len(entry.posts) == index == entry.posting and (
            lost := _until(lambda: self._mirrored(index), _LOST_ANSWER_S)
        ):
            self._journal.posted(entry, lost)
        if len(entry.posts) <= index:
            return None
        ts = entry.posts[index]
        patience_s = 0 if self._is_old(ts) else min(_PICK_UP_S, self._script.options.turn_timeout_s)
        return self._turn(index, self._request(index), 200, {"ts": ts}, _until(lambda: self._run(ts), patience_s))

    def await_delivery(self) -> None:
        def all_delivered() -> bool:
            rows = self._link.reader.read((messages.OF_THREAD,), {"thread": self._entry.place.thread})
            return all(row["delivered_at"] is not None for row in rows[messages.TABLE])

        _until(all_delivered, _DELIVERY_S)

    def release(self) -> None:
        if pin := self._entry.pin:
            restore_pin(self._link.db, self._entry.place.scope, ours=pin, earlier=real_pin(pin))

    def withdraw(self) -> list[str]:
        """Left in the channel, they would be context for the next trial."""
        try:
            for ts in reversed(self._entry.posts):
                self._link.slack.delete(self._entry.place.container, ts)
        except InputError as error:
            return [f"its Slack messages could not be deleted: {error}"]
        except SlackError as error:
            # A workspace may forbid deleting, and no later sweep could change that.
            return [] if error.code == "cant_delete_message" else [f"a Slack message could not be deleted: {error}"]
        return []

    def _pin(self) -> None:
        """Each turn looks again, since an admin may have set another pin, which is then the one to restore."""
        link, entry, candidate = self._link, self._entry, self._script.candidate
        scope = entry.place.scope
        if not candidate.model or (entry.pin and entry.pin == read_pin(link.db, scope)):
            return
        harness = candidate.harness or read_runtimes(link.api, link.db).default_harness or "pi"
        pin = passing_pin(new_pin(link.db, scope, candidate.model, harness), read_pin(link.db, scope))
        self._journal.pinning(entry, pin)
        write_pin(link.db, scope, pin)

    def _request(self, index: int) -> Row:
        bot = self._link.settings.bot_user_id or ""
        return message_body(self._script, index, bot, self._entry.posts[0] if index else None)

    def _run(self, ts: str) -> Row | None:
        since = self._entry.intent.started_at - _CLOCKS_DIFFER_MS
        for run in map(parsed, self._link.db.rows_if_present(_RUNS, [since, self._entry.place.thread])):
            origin = run["request"].get("origin", {})
            if ts in (origin.get("messageTs"), origin.get("entryTs")):
                return run
        return None

    def _mirrored(self, index: int) -> str | None:
        """The post whose answer we never saw, from qm's mirror of the channel."""
        link, place, script = self._link, self._entry.place, self._script
        since = str(self._entry.intent.started_at // 1000 - 1)
        text = script.messages[index].text
        wanted = [marker for marker in script.markers if marker in text] or [_escaped(text)]
        known = {ts for entry in list(self._journal.entries.values()) for ts in entry.posts}
        posts = link.db.rows_if_present(_POSTS, [place.org, place.container, since])
        ours = (
            post["ts"] for post in posts if post["ts"] not in known and all(each in post["text"] for each in wanted)
        )
        return next(ours, None)

    def _is_old(self, ts: str) -> bool:
        return self._link.now_ms() - float(ts) * 1000 > _CLOCKS_DIFFER_MS


def message_body(script: Script, index: int, bot_user_id: str, root: str | None) -> Row:
    message = script.messages[index]
    text = (f"<@{bot_user_id}> " if message.mention else "") + _escaped(message.text)
    return {"channel": script.intent.place.container, "text": text} | ({"thread_ts": root} if root else {})


def _escaped(text: str) -> str:
    """So that `<!channel>` in a case stays text."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _until(look: Callable[[], _T], patience_s: float) -> _T:
    deadline = time.monotonic() + patience_s
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(INTERVAL_S)
    return found
