"""A channel's standing order, in `channel_policy`, with a row of `channel_policy_history` for each write."""

from collections.abc import Sequence
from typing import ClassVar

from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.trace import Row, Tables
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship
from resources.qm.state.kind import ALL_WRITES, Kind, Recorded, Setup, Sweeping, Undoing, uses
from resources.qm.state.leftovers import named_rows
from resources.qm.state.lines import Version, without_ours
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Write
from resources.qm.state.readings import Snapshot

TABLE = "channel_policy"
HISTORY = "channel_policy_history"

_CHANNEL = "org_id = %(org)s and container = %(container)s"

CURRENT = Lookup(TABLE, f"select * from channel_policy where {_CHANNEL}")
LAST_WRITE = Lookup(HISTORY, f"select id from channel_policy_history where {_CHANNEL} order by id + 0 desc limit 1")
WRITES = Lookup(
    HISTORY, f"select * from channel_policy_history where {_CHANNEL} and id + 0 > %(last_write)s order by id"
)

_PLANT = """
    with policy as (
        insert into channel_policy (org_id, container, orders, set_by, updated_at)
        values (%(org)s, %(container)s, %(order)s, %(author)s, %(at)s)
        on conflict (org_id, container) do update
        set orders = concat(nullif(rtrim(channel_policy.orders, E' \\n'), '') || E'\\n', excluded.orders),
            set_by = excluded.set_by, updated_at = excluded.updated_at
        where position(excluded.orders in channel_policy.orders) = 0
        returning *
    )
    insert into channel_policy_history (org_id, container, orders, bots, ambient_enabled, set_by, created_at)
    select org_id, container, orders, bots, ambient_enabled, set_by, updated_at from policy"""
_COPY = """
    insert into channel_policy (org_id, container, orders, bots, ambient_enabled, set_by, updated_at)
    select org_id, %(container)s, orders, bots, ambient_enabled, %(author)s, %(at)s from channel_policy
    where org_id = %(org)s and container = %(source)s on conflict do nothing"""
_UNCHANGED = f"{_CHANNEL} and updated_at = %(seen_at)s and orders = %(seen)s"
_DELETE = f"delete from channel_policy where {_UNCHANGED} returning 1"
_RESTORE = f"""
    update channel_policy set orders = %(orders)s, bots = %(bots)s::jsonb, ambient_enabled = %(ambient_enabled)s,
        set_by = %(set_by)s, updated_at = %(updated_at)s
    where {_UNCHANGED} returning 1"""
_WITH_HISTORY = """
    with restored as ({}), mended as (
        update channel_policy_history set orders = clean.orders
        from restored, unnest(%(ids)s::bigint[], %(texts)s::text[]) as clean (id, orders)
        where channel_policy_history.id = clean.id
    )
    delete from channel_policy_history using restored where id = any(%(ours)s::bigint[]) returning id"""
_NONE: Row = {"orders": "", "bots": {}, "ambient_enabled": None, "set_by": None, "updated_at": 0}


class StandingOrders(Kind):
    rank = 40
    table = TABLE
    schema: ClassVar = {
        TABLE: uses("org_id container orders bots ambient_enabled set_by updated_at", ALL_WRITES),
        HISTORY: uses("id org_id container orders bots ambient_enabled set_by session_id created_at", ALL_WRITES),
    }
    field = "standing_order"
    first_use = "/v1/surface-cache/policy?container=qmeval"
    before = (CURRENT, LAST_WRITE)
    after = (CURRENT, WRITES)
    rechecked = True

    @property
    def planted_in(self) -> str:
        return HISTORY

    def preview(self, state: InitialState) -> list[str]:
        return [f"a standing order: {order}" for order in self.planted(state)]

    def copy(self, place: Place, source: str, at: int) -> list[Write]:
        return [(_COPY, _channel(place) | {"source": source.partition(":")[2], "author": place.planter, "at": at})]

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        """Goes after the channel's real orders, which stay in force."""
        place, order = setup.place, setup.state.standing_order
        return [(_PLANT, _channel(place) | {"order": order, "author": place.planter, "at": setup.at})] if order else []

    def is_planted(self, setup: Setup, rows: Tables) -> bool:
        order = setup.state.standing_order
        return not order or any(order in row["orders"] for row in rows[TABLE])

    def recorded(self, seen: Snapshot) -> Recorded:
        """`shared_texts` tells people's lines from the trial's."""
        writes = [row for row in seen.rows[HISTORY] if row["id"] > seen.before.last_write]
        return Recorded({TABLE: seen.before.tables[TABLE]}, {TABLE: seen.rows[TABLE], HISTORY: writes}, private=())

    def undo(self, trial: Undoing) -> list[Write]:
        return _undo(trial.seen.found.tables[TABLE], trial.seen.rows, trial.seen.by)

    def leftovers(self, db: Database) -> list[Lookup]:
        return [named_rows(TABLE, key="container", scope="('channel:' || container)", author="set_by", at="updated_at")]

    def sweep(self, left: Sweeping) -> list[Write]:
        return [write for container in left.keys for write in delete(left.org, container)]


def delete(org: str, container: str) -> list[Write]:
    """For a channel that a trial made up."""
    params = {"org": org, "container": container}
    return [(f"delete from {table} where {_CHANNEL} returning 1", params) for table in (TABLE, HISTORY)]


def is_ours(write: Row, rows: Tables, place: Place) -> bool:
    in_our_session = any(session["id"] == write.get("session_id") for session in rows["sessions"])
    return bool(write["set_by"] == place.planter or (in_our_session and write["set_by"] == place.actor))


def _undo(found: Sequence[Row], rows: Tables, by: Authorship) -> list[Write]:
    """`found` is the channel's row from before the trial, if it had one."""
    place, writes = by.place, rows[HISTORY]
    if place.fresh_scope:
        return delete(place.org, place.container) if rows[TABLE] or writes else []
    ours = [write["id"] for write in writes if is_ours(write, rows, place)]
    if not ours or not rows[TABLE]:
        return []
    current = rows[TABLE][0]
    if current["orders"] != writes[-1]["orders"]:
        writes = [*writes, current | {"id": None, "created_at": current["updated_at"]}]  # Edited by hand, in SQL.
    base = found[0] if found else _NONE
    texts = without_ours(base["orders"], [Version(write["orders"], write["id"] in ours) for write in writes])
    restored, mended = dict(base), {}
    for earlier, write, text in zip([base, *writes], writes, texts, strict=False):
        if write["id"] not in ours:
            restored["bots"] = _with_edit(*(row["bots"] or {} for row in (restored, earlier, write)))
            if write["ambient_enabled"] != earlier["ambient_enabled"]:
                restored["ambient_enabled"] = write["ambient_enabled"]
            restored |= {"orders": text, "set_by": write["set_by"], "updated_at": write["created_at"]}
            mended[write["id"]] = text
    params = restored | _channel(place) | {"bots": restored["bots"] or {}, "ours": ours}
    params |= {
        "seen": current["orders"],
        "seen_at": current["updated_at"],
        "ids": [*mended],
        "texts": [*mended.values()],
    }
    return [(_WITH_HISTORY.format(_RESTORE if found or mended else _DELETE), params)]


def _with_edit(bots: Row, earlier: Row, later: Row) -> Row:
    """Bot by bot, since whoever changes one writes them all back, as the model left them."""
    merged = {name: (bots if earlier.get(name) == later.get(name) else later).get(name) for name in bots | later}
    return {name: rule for name, rule in merged.items() if rule is not None}


def _channel(place: Place) -> Row:
    return {"org": place.org, "container": place.container}
