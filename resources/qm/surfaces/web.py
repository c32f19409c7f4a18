"""A signed turn, sent straight to qm's core."""

import mimetypes

from qmeval.campaign.records.trace import Row, Turn
from resources.qm.pins import Pin
from resources.qm.state.sessions import RUN_COLUMNS, parsed
from resources.qm.surfaces.surface import Surface
from resources.qm.trials.script import Script


class WebSurface(Surface):
    resends = 3

    def send(self, index: int, resend: int) -> Turn:
        body = self._body(index, resend)
        for file, text in zip(body.get("attachments", ()), self._script.messages[index].attached.values(), strict=True):
            file["blobId"] = self._link.api.upload(text.encode())
        answer = self._link.api.send_turn(body)
        # A key whose run has already ended is answered with the result, and no run id.
        run = {"id": answer.run_id} if answer.run_id else self._run(body)
        return self._turn(index, body, answer.status, answer.body, run)

    def find(self, index: int, resend: int) -> Turn | None:
        body = self._body(index, resend)
        run = self._run(body)
        return self._turn(index, body, None, {}, run) if run else None

    def _body(self, index: int, resend: int) -> Row:
        before = self._entry.before
        return turn_body(self._script, index, resend, before.pin if before else None)

    def _run(self, body: Row) -> Row | None:
        sql = f"select {RUN_COLUMNS} from runs where idempotency_key = %s"
        return next(map(parsed, self._link.db.rows_if_present(sql, [body["idempotencyKey"]])), None)


def turn_body(script: Script, index: int, resend: int = 0, pin: Pin | None = None) -> Row:
    place, candidate, message = script.intent.place, script.candidate, script.messages[index]
    conversation: Row = {
        "kind": place.scope.partition(":")[0],
        "threadRef": place.thread,
        "channelRef": place.container,
    }
    body: Row = {
        # qm gives the names `web` and `slack` meanings of their own.
        "surface": "eval",
        "actor": {"externalId": place.actor} | ({} if place.real_account else {"displayName": "Eval"}),
        "conversation": conversation,
        "text": message.text,
        "timezone": script.case.timezone,
        "turnWallClockMs": round(script.options.turn_timeout_s * 1000),
        # A refusal sticks to its key, so each resend needs a new one.
        "idempotencyKey": f"qmeval:{place.trial}:{index}:{resend}",
    }
    if script.case.place == "dm":
        body["conversation"] = {"kind": "dm", "threadRef": place.thread}
    elif place.fresh_scope:
        conversation["channelName"] = "eval"
    if script.history and index == 0:
        body["overheard"] = _overheard(script)
    if message.attached:
        body["attachments"] = [
            {"name": name, "mimetype": _media_type(name), "sizeBytes": len(text.encode())}
            for name, text in message.attached.items()
        ]
    # Naming the pinned model would leave the pin itself untested.
    if not pin or pin.get("modelId") != candidate.model or candidate.harness not in (None, pin.get("harnessId")):
        body |= {key: value for key, value in (("model", candidate.model), ("harness", candidate.harness)) if value}
    if not script.uses_memory:
        body["skipMemory"] = True
    in_conversation = not all(each.mention for each in script.messages) or script.case.charged_to == "gate"
    if script.case.surface_tools or in_conversation or script.options.as_admin:
        body |= {"surfaceTools": True, "deliveryTarget": place.container}
        if message.mention:
            # As for a person's mention, qm then posts a plain answer for a model that does not use the posting tool.
            body["addressed"] = True
    if in_conversation or script.options.as_admin:
        body["liveActor"] = True
    if script.options.as_admin:
        # With `liveActor`, this is what makes qm grant an admin's turn the org's notebook.
        conversation["publishMembers"] = [{"externalId": place.actor}]
    if not message.mention:
        body["unprompted"] = True
    return body


def _overheard(script: Script) -> list[Row]:
    """As qm's Slack plugin hands over a thread's earlier messages: a second apart, and ending just before the turn."""
    first = script.intent.started_at // 1000 - len(script.history)
    return [
        {"ts": f"{first + place}.000000", "role": "user", "name": name, "text": text}
        for place, (name, text) in enumerate(script.history)
    ]


def _media_type(name: str) -> str:
    """Python's own table, since the machine's would make one case two stimuli."""
    guess = mimetypes.MimeTypes().guess_type(name)[0] or ""
    return guess if guess.startswith("text/") or guess == "application/json" else "text/plain"
