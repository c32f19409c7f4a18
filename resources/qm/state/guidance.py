"""A scope's conversation guidance: one row of `soul_configs`, with its versions inside, newest first."""

from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar

from qmeval.campaign.records.trace import Row, Tables
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.kind import ALL_WRITES, Kind, Recorded, Setup, Sweeping, Undoing, uses
from resources.qm.state.leftovers import named_rows
from resources.qm.state.lines import Version, without_ours
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Write, raise_version
from resources.qm.state.readings import Snapshot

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


class Guidance(Kind):
    rank = 20
    table = TABLE
    schema: ClassVar = {TABLE: uses("id json", ALL_WRITES)}
    field = "guidance"
    before = after = (CURRENT,)
    rechecked = True

    def copy(self, place: Place, source: str, at: int) -> list[Write]:
        """Without its earlier versions."""
        version = {"scopeId": place.scope, "version": 1, "updatedAt": at, "updatedBy": place.planter}
        return [raise_version(TABLE), (_COPY, {"scope": place.scope, "source": source, "version": version})]

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        return _plant(setup.place, setup.state.guidance, setup.at, earlier.get(TABLE, []))

    def is_planted(self, setup: Setup, rows: Tables) -> bool:
        text = setup.state.guidance
        return not text or any(text in row["json"]["content"] for row in rows[TABLE])

    def recorded(self, seen: Snapshot) -> Recorded:
        """`shared_texts` tells people's lines from the trial's."""
        rows = seen.rows[TABLE]
        if seen.by.place.real_account:
            in_order = versions(rows)
            history = seen.by.with_the_owner_apart(in_order, edits(in_order), "updatedBy")[::-1]
            rows = [row | {"json": row["json"] | history[0] | {"history": history}} for row in rows]
        return Recorded({TABLE: seen.before.tables[TABLE]}, {TABLE: rows}, private=())

    def undo(self, trial: Undoing) -> list[Write]:
        return _undo(trial.seen.found.tables[TABLE], trial.seen.rows[TABLE], trial.seen.by)

    def doubts(self, trial: Undoing) -> list[str]:
        by, in_order = trial.seen.by, versions(trial.seen.rows[TABLE])
        return [] if by.place.fresh_scope else by.doubts(f"the guidance of {by.place.scope}", edits(in_order))

    def leftovers(self, db: Database) -> list[Lookup]:
        return [named_rows(TABLE, key="id", scope="id", author="(json->>'updatedBy')", at="json->>'updatedAt'")]

    def sweep(self, left: Sweeping) -> list[Write]:
        return [raise_version(TABLE), ("delete from soul_configs where id = any(%s) returning 1", [left.keys])]


def _plant(place: Place, text: str | None, at: int, found: Sequence[Row]) -> list[Write]:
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


def versions(rows: Sequence[Row]) -> list[Row]:
    """Oldest first. A row from before qm kept history is its own only version."""
    kept = [version for row in rows for version in row["json"].get("history") or [row["json"]]]
    return sorted(kept, key=lambda version: version["version"])


def edits(in_order: Sequence[Row], base: str = "") -> list[Edit]:
    pairs = pairwise([{"content": base}, *in_order])
    return [Edit(new.get("updatedBy"), new.get("updatedAt", 0), old["content"], new["content"]) for old, new in pairs]


def _undo(found: Sequence[Row], current: Sequence[Row], by: Authorship) -> list[Write]:
    """`found` is the scope's row from before the trial, if it had one."""
    if not current:
        return []
    base: Row = found[0]["json"] if found else {"content": "", "version": 0}
    later = [version for version in versions(current) if version["version"] > base["version"]]
    steps = [
        Version(edit.later, by.place.fresh_scope or by.wrote(edit), disputed=by.disputed(edit))
        for edit in edits(later, base["content"])
    ]
    texts = without_ours(base["content"], steps)
    if not any(step.ours or text != step.text for step, text in zip(steps, texts, strict=True)):
        return []
    theirs = [new | {"content": text} for new, step, text in zip(later, steps, texts, strict=True) if not step.ours]
    params = {"scope": by.place.scope, "seen": current[0]["json"]}
    if not found and not theirs:
        return [raise_version(TABLE), (f"delete from soul_configs where {_UNCHANGED} returning id", params)]
    restored = theirs[-1] | {"history": [*versions(found), *theirs][::-1]} if theirs else base
    return [raise_version(TABLE), (_REPLACE, params | {"json": restored})]
