"""Memory notebooks: the scope's, the actor's and the org's. Each row of `memory_revisions` holds a whole notebook."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from qmeval.campaign.records.trace import Row
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship
from resources.qm.state.lines import NOTEBOOK_HEADING, Version, added, without_ours
from resources.qm.state.place import EVAL_THREAD, Place
from resources.qm.state.reader import Lookup, Write

TABLE = "memory_revisions"

HEADS = Lookup(
    TABLE,
    "select head.* from unnest(array[%(scope)s, %(personal_scope)s, %(org_scope)s]) wanted, lateral ("
    " select id, scope_id, case when scope_id = %(scope)s then body end as body from memory_revisions"
    " where scope_id = wanted order by seq desc limit 1) head",
)
SINCE_MARKS = Lookup(
    TABLE,
    "select revision.* from unnest(%(notebooks)s::text[], %(marks)s::bigint[]) as mark (scope_id, id), lateral ("
    " select * from memory_revisions where scope_id = mark.scope_id and seq >= coalesce(("
    "  select seq from memory_revisions where scope_id = mark.scope_id and id + 0 <= mark.id order by seq desc limit 1"
    " ), 0) offset 0) revision order by revision.scope_id, revision.seq",
)
"""The revision at each mark, and all after it. The `+ 0` and `offset 0` keep the planner on the scope's own index."""

_LOCK = "select pg_advisory_xact_lock(hashtext('memory'), hashtext(%s))"
_PLANT = """
    insert into memory_revisions (scope_id, seq, op, body, author, at)
    select %(scope)s, coalesce(head.seq, 0) + 1, 'capture',
           coalesce(nullif(rtrim(head.body, E' \\n'), '') || E'\\n', %(heading)s) || %(facts)s, %(author)s, %(at)s
    from (select) one
    left join (select seq, body from memory_revisions where scope_id = %(scope)s order by seq desc limit 1) head on true
    where position(%(facts)s in coalesce(head.body, '')) = 0"""
_REWRITE = """
    with unchanged as (
        select from (select id from memory_revisions where scope_id = %(scope)s order by seq desc limit 1) head
        where id = %(head)s
    ), mended as (
        update memory_revisions set body = clean.body
        from unchanged, unnest(%(ids)s::bigint[], %(bodies)s::text[]) as clean (id, body)
        where memory_revisions.id = clean.id
    )
    delete from memory_revisions using unchanged where id = any(%(ours)s::bigint[]) returning id"""
_DELETE = "delete from memory_revisions where scope_id = %s returning id"
# qm logs a turn as it begins and captures it after it ends, so a long one is found by its run.
_OTHERS_TALKED = """
    select 1 from audit_log
    where scope_label = %(scope)s and at between %(began)s and %(until)s and action = 'turn'
      and not starts_with(resource, %(prefix)s) and resource <> all(%(ours)s::text[])
      and (at >= %(ended)s or resource in (
          select session_id from runs where status in ('pending', 'running', 'done', 'failed')
          and created_at >= %(began)s and coalesce(finished_at, %(until)s) >= %(ended)s))
    limit 1"""
_LONGEST_TURN_MS = 6 * 3_600_000
_MARGIN_MS = 300_000
"""Longer than qm waits before a capture, and than two clocks that it accepts can differ."""


class Captures(NamedTuple):
    """When qm may capture from the trial, and whether anybody else has talked in its scope."""

    since: int
    until: int
    alone: bool


def plant(place: Place, facts: Sequence[str], at: int) -> list[Write]:
    if not facts:
        return []
    day = datetime.fromtimestamp(at / 1000, UTC).date()
    lines = "".join(f"- ({day}) {_one_line(fact)}\n" for fact in facts)
    params = {"scope": place.scope, "heading": f"{NOTEBOOK_HEADING}\n\n", "facts": lines, "author": place.planter}
    return [(_LOCK, [place.scope]), (_PLANT, params | {"at": at})]


def is_planted(place: Place, facts: Sequence[str], heads: Sequence[Row]) -> bool:
    body = next((head["body"] for head in heads if head["scope_id"] == place.scope), "")
    return all(_one_line(fact) in body for fact in facts)


def captures(
    db: Database, place: Place, since: int, until: int, *, window_ms: int, our_threads: Collection[str]
) -> Captures:
    """`window_ms` is how long after its end a turn may still be captured."""
    ended = since - max(window_ms, _MARGIN_MS)
    params = {"scope": place.scope, "began": ended - _LONGEST_TURN_MS, "ended": ended, "until": until}
    params |= {"prefix": EVAL_THREAD, "ours": list(our_threads)}
    others = not place.fresh_scope and db.rows_if_present(_OTHERS_TALKED, params)
    return Captures(since - _MARGIN_MS, until, alone=not others)


def undo(revisions: Sequence[Row], marks: Mapping[str, int], by: Authorship, late: Captures) -> list[Write]:
    writes: list[Write] = []
    for scope, rows in groupby(revisions, key=lambda row: str(row["scope_id"])):
        if by.place.owns(scope):
            writes += [(_LOCK, [scope]), (_DELETE, [scope])]
        else:
            writes += _undo_shared(scope, list(rows), marks[scope], by, late)
    return writes


def delete_whole(db: Database, scopes: Sequence[str]) -> int:
    """For scopes that trials made up. Gives the number of revisions."""
    if not scopes or TABLE not in db.tables():
        return 0
    # A statement for each, since a long list of scopes makes the planner scan the table.
    return sum(map(len, db.transaction([(_DELETE, [scope]) for scope in scopes])))


def _undo_shared(scope: str, rows: list[Row], mark: int, by: Authorship, late: Captures) -> list[Write]:
    """Drops our revisions, and our lines from everyone else's, so that no restore in qm can bring them back."""
    base = rows[0]["body"] if rows[0]["id"] <= mark else ""
    later = [row for row in rows if row["id"] > mark]
    versions: list[Version] = []
    for row in later:
        polluted = any(version.ours or version.our_lines for version in versions)
        versions.append(_version(row, versions[-1].text if versions else base, by, late, polluted=polluted))
    clean = without_ours(base, versions)
    ours = [row["id"] for row, version in zip(later, versions, strict=True) if version.ours]
    mended = {
        row["id"]: text for row, text in zip(later, clean, strict=True) if row["id"] not in ours and text != row["body"]
    }
    if not ours and not mended:
        return []
    params = {"scope": scope, "head": rows[-1]["id"], "ours": ours, "ids": [*mended], "bodies": [*mended.values()]}
    return [(_LOCK, [scope]), (_REWRITE, params)]


def _version(row: Row, earlier: str, by: Authorship, late: Captures, *, polluted: bool) -> Version:
    place, body, author = by.place, row["body"], row["author"]
    if not late.since <= row["at"] <= late.until:
        return Version(body, ours=author == place.planter or (author == place.actor and not place.real_account))
    new = added(earlier, body)
    marked = frozenset(filter(by.marked, new))
    if author == "system":
        # Consolidation may have merged our line with a real one, so all of it goes. qm will consolidate again.
        return Version(body, ours=polluted or bool(marked))
    if author == f"cc:{place.scope}" or (author is None and row["scope_id"] == place.scope):
        # One capture draws on one actor's turns, so a marked line vouches for the paraphrases beside it.
        whole = late.alone or (bool(marked) and (not place.real_account or len(marked) == len(new)))
        return Version(body, ours=whole, our_lines=marked)
    return Version(body, ours=by.wrote(author, earlier, body))


def _one_line(fact: str) -> str:
    return " ".join(fact.split())
