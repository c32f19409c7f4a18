"""Writes through qm's own API, reads the write back as a trial would, and removes it.

A qm that keeps some state elsewhere still has the old, empty table, in which every correct model looks like a liar.
"""

import secrets
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple
from urllib.parse import quote

from qmeval.campaign.records.trace import Row, StateKind
from resources.qm.api import Answer, QmApi
from resources.qm.database import Database
from resources.qm.doctor.deployment import check_version
from resources.qm.doctor.finding import Finding, Status
from resources.qm.state import crons, guidance, notebooks, standing_orders
from resources.qm.state.place import EVAL_ACTOR
from resources.qm.state.reader import Lookup, Reader, Write, raise_version

_DAY_MS = 86_400_000
_UNVOUCHED = (
    "A model's writes are still compared with its transcript, but nothing shows that qm reads what a case plants."
)


class _Trip(NamedTuple):
    name: str
    state: StateKind
    write: Callable[[str], Answer]
    lookups: tuple[Lookup, ...]
    deletes: dict[str, str]
    """By table, the condition that finds our rows."""


def round_trips(api: QmApi, db: Database, org: str, states: Collection[str]) -> Iterator[tuple[StateKind, Finding]]:
    """All is written as an actor that only qmeval uses, so that a sweep knows it after a kill."""
    trips = _Trips(api, db, org)
    for trip in trips.all():
        if trip.state in states:
            yield trip.state, trips.make(trip)


class _Trips:
    def __init__(self, api: QmApi, db: Database, org: str) -> None:
        self._api, self._db, self._reader = api, db, Reader(db)
        name = f"check-{secrets.token_hex(6)}"
        self._actor, self._container = EVAL_ACTOR + name, f"qmeval-{name}"
        self._scope = f"personal:{self._actor}"
        self._text = f"qmeval {name}: a test write, which is safe to delete."
        self._params: Row = {"org": org, "scope": self._scope, "container": self._container, "last_write": 0}
        self._params |= {"notebooks": [self._scope], "marks": [0], "crons": []}

    def all(self) -> list[_Trip]:
        channel = "org_id = %(org)s and container = %(container)s"
        orders = (standing_orders.CURRENT, standing_orders.WRITES)
        return [
            _Trip(
                "notebook", "memory", self._note, (notebooks.SINCE_MARKS,), {notebooks.TABLE: "scope_id = %(scope)s"}
            ),
            _Trip("cron", "cron", self._remind, (crons.BY_ID,), {crons.TABLE: "id = any(%(crons)s::text[])"}),
            _Trip("standing order", "guidance", self._order, orders, {each.table: channel for each in orders}),
            _Trip("guidance", "guidance", self._guide, (guidance.CURRENT,), {guidance.TABLE: "id = %(scope)s"}),
        ]

    def make(self, trip: _Trip) -> Finding:
        check, answer = f"{trip.name} write", trip.write(self._text)
        if answer.status >= 300:
            return self._untried(check, answer)
        missing = [lookup.table for lookup in trip.lookups]
        try:
            rows = self._reader.read(trip.lookups, self._params)
            missing = [table for table in missing if self._text not in str(rows[table])]
        finally:
            if missing:
                trip.write("")  # Only qm can reach the place where it went.
            self._delete(trip)
        if missing:
            detail = f"qm accepted a test {trip.name}, and it is not in the table {missing[0]}, where trials look."
            remedy = "This qm keeps that state elsewhere, so cases that need it cannot be measured."
            return Finding(check, "failed", detail, remedy)
        return Finding(check, "ok", "Test state was written through qm, read back from the database, and removed.")

    def _untried(self, check: str, answer: Answer) -> Finding:
        """The tape shows only what a model writes, so on an unknown qm nothing would vouch for the planted state."""
        cause = answer.body.get("message") or answer.body.get("error") or "no cause given"
        detail = f"qm did not take a test {check} (HTTP {answer.status}: {cause})."
        remedy = "Set PORTAL_IDENTITY_SECRET to have it tried. " if answer.needs_identity else ""
        if check_version(self._db).status != "ok":
            return Finding(check, "failed", detail, f"{remedy}On a newer qm, that state cannot be measured without it.")
        status: Status = "skipped" if answer.needs_identity else "warning"
        return Finding(check, status, detail, f"{remedy}{_UNVOUCHED}")

    def _delete(self, trip: _Trip) -> None:
        writes: list[Write] = []
        for table in filter(self._reader.has, trip.deletes):
            writes += [raise_version(table)] if table in (crons.TABLE, guidance.TABLE) else []
            writes.append((f"delete from {table} where {trip.deletes[table]}", self._params))
        if writes:
            self._db.transaction(writes)

    def _send(self, method: str, path: str, **body: Any) -> Answer:
        return self._api.request(method, path, body or None, principal=self._actor)

    def _note(self, text: str) -> Answer:
        return self._send("PUT", "/v1/memory", principalId=self._actor, content=text)

    def _guide(self, text: str) -> Answer:
        return self._send("POST", "/v1/soul", scopeId=self._scope, actorId=self._actor, content=text)

    def _order(self, text: str) -> Answer:
        return self._send("POST", "/v1/surface-cache/policy", container=self._container, orders=text, setBy=self._actor)

    def _remind(self, text: str) -> Answer:
        if not text:
            return self._send("DELETE", f"/v1/crons/{quote(self._params['crons'][0])}?principalId={quote(self._actor)}")
        # It has no destination, so it would reach nobody if it were left to fire.
        owners = {"owner": self._actor, "createdBy": self._actor, "ownerScopeId": self._scope}
        schedule = {"firstFireAt": self._db.now_ms() + _DAY_MS}
        answer = self._send("POST", "/v1/crons", schedule=schedule, message=text, **owners)
        self._params["crons"] = [str((answer.body.get("cron") or {}).get("id"))]
        return answer
