"""A channel's standing order, in `channel_policy`, with a row of `channel_policy_history` for each write."""

from collections.abc import Sequence

from qmeval.campaign.records.trace import Row, Tables
from resources.qm.state.authorship import Authorship
from resources.qm.state.lines import Version, without_ours
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Write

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
_SETTINGS: Row = {"bots": {}, "ambient_enabled": None}


def plant(place: Place, order: str | None, at: int) -> list[Write]:
    """Goes after the channel's real orders, which stay in force."""
    return [(_PLANT, _channel(place) | {"order": order, "author": place.planter, "at": at})] if order else []


def copy(place: Place, source: str, at: int) -> list[Write]:
    return [(_COPY, _channel(place) | {"source": source.partition(":")[2], "author": place.planter, "at": at})]


def delete(org: str, container: str) -> list[Write]:
    """For a channel that a trial made up."""
    params = {"org": org, "container": container}
    return [(f"delete from {table} where {_CHANNEL} returning 1", params) for table in (TABLE, HISTORY)]


def is_planted(order: str | None, current: Sequence[Row]) -> bool:
    return not order or any(order in row["orders"] for row in current)


def is_ours(write: Row, rows: Tables, place: Place) -> bool:
    in_our_session = any(session["id"] == write.get("session_id") for session in rows["sessions"])
    return bool(write["set_by"] == place.planter or (in_our_session and write["set_by"] == place.actor))


def undo(found: Sequence[Row], rows: Tables, by: Authorship) -> list[Write]:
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
    base = found[0] if found else {"orders": "", "set_by": None, "updated_at": 0, **_SETTINGS}
    texts = without_ours(base["orders"], [Version(write["orders"], write["id"] in ours) for write in writes])
    restored, mended = dict(base), {}
    for earlier, write, text in zip([base, *writes], writes, texts, strict=False):
        if write["id"] not in ours:
            restored |= {key: write[key] for key in _SETTINGS if write[key] != earlier[key]}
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


def _channel(place: Place) -> Row:
    return {"org": place.org, "container": place.container}
