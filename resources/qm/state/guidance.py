"""A scope's conversation guidance: one row of `soul_configs`, with its versions inside, newest first."""

from collections.abc import Sequence
from itertools import pairwise

from qmeval.campaign.records.trace import Row
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.lines import Version, without_ours
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Write, raise_version

TABLE = "soul_configs"

CURRENT = Lookup(TABLE, "select * from soul_configs where id = %(scope)s")

_UNCHANGED = "id = %(scope)s and json = %(seen)s::jsonb"
_REPLACE = f"update soul_configs set json = %(json)s::jsonb where {_UNCHANGED} returning id"
_INSERT = "insert into soul_configs (id, json) values (%(scope)s, %(json)s::jsonb) on conflict (id) do nothing"
_COPY = """
    insert into soul_configs (id, json)
    select %(scope)s, version || jsonb_build_object('history', jsonb_build_array(version))
    from (select %(version)s::jsonb || jsonb_build_object('content', json->'content') as version
          from soul_configs where id = %(source)s) newest
    on conflict (id) do nothing"""


def copy(place: Place, source: str, at: int) -> list[Write]:
    """Without its earlier versions."""
    version = {"scopeId": place.scope, "version": 1, "updatedAt": at, "updatedBy": place.planter}
    return [raise_version(TABLE), (_COPY, {"scope": place.scope, "source": source, "version": version})]


def plant(place: Place, text: str | None, at: int, found: Sequence[Row]) -> list[Write]:
    if not text:
        return []
    earlier = found[0]["json"] if found else {}
    version = {
        "scopeId": place.scope,
        "content": "\n".join(filter(None, (earlier.get("content", "").rstrip(), text))),
        "version": earlier.get("version", 0) + 1,
        "updatedAt": at,
        "updatedBy": place.planter,
    }
    params = {"scope": place.scope, "seen": earlier, "json": version | {"history": [version, *versions(found)[::-1]]}}
    return [raise_version(TABLE), (_REPLACE if found else _INSERT, params)]


def is_planted(text: str | None, current: Sequence[Row]) -> bool:
    return not text or any(text in row["json"]["content"] for row in current)


def versions(rows: Sequence[Row]) -> list[Row]:
    """Oldest first. A row from before qm kept history is its own only version."""
    kept = [version for row in rows for version in row["json"].get("history") or [row["json"]]]
    return sorted(kept, key=lambda version: version["version"])


def edits(in_order: Sequence[Row], base: str = "") -> list[Edit]:
    pairs = pairwise([{"content": base}, *in_order])
    return [Edit(new.get("updatedBy"), new.get("updatedAt", 0), old["content"], new["content"]) for old, new in pairs]


def undo(found: Sequence[Row], current: Sequence[Row], by: Authorship) -> list[Write]:
    """`found` is the scope's row from before the trial, if it had one."""
    if not current:
        return []
    base: Row = found[0]["json"] if found else {"content": "", "version": 0}
    later = [version for version in versions(current) if version["version"] > base["version"]]
    steps = [Version(edit.later, by.place.fresh_scope or by.wrote(edit)) for edit in edits(later, base["content"])]
    if not any(step.ours for step in steps):
        return []
    texts = without_ours(base["content"], steps)
    theirs = [new | {"content": text} for new, step, text in zip(later, steps, texts, strict=True) if not step.ours]
    params = {"scope": by.place.scope, "seen": current[0]["json"]}
    if not found and not theirs:
        return [raise_version(TABLE), (f"delete from soul_configs where {_UNCHANGED} returning id", params)]
    restored = theirs[-1] | {"history": [*versions(found), *theirs][::-1]} if theirs else base
    return [raise_version(TABLE), (_REPLACE, params | {"json": restored})]
