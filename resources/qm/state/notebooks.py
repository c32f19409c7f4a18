"""Memory notebooks: the scope's, the actor's and the org's. Each row of `memory_revisions` holds a whole notebook."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import accumulate, groupby, pairwise
from typing import ClassVar

from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.trace import Row, Tables
from resources.qm.database import Database
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.kind import ALL_WRITES, Kind, Recorded, Setup, Sweeping, Undoing, uses
from resources.qm.state.leftovers import named_rows
from resources.qm.state.lines import NOTEBOOK_HEADING, Version, added, fact, without_ours
from resources.qm.state.place import Place
from resources.qm.state.reader import Lookup, Write
from resources.qm.state.readings import Snapshot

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

_EMPTY = f"{NOTEBOOK_HEADING}\n\n"
_KEEPER = "qmeval"
"""The author of a trial's line that somebody has since asked qm to remember too."""
_DOUBTER = "qmeval, in doubt"
"""The author of one that somebody may have told qm too."""
_LOCK = "select pg_advisory_xact_lock(hashtext('memory'), hashtext(%s))"
_PLANT = """
    insert into memory_revisions (scope_id, seq, op, body, author, at)
    select %(scope)s, coalesce(head.seq, 0) + 1, 'capture',
           coalesce(nullif(rtrim(head.body, E' \\n'), '') || E'\\n', %(heading)s) || %(facts)s, %(author)s, %(at)s
    from (select) one
    left join (select seq, body from memory_revisions where scope_id = %(scope)s order by seq desc limit 1) head on true
    where position(%(facts)s in coalesce(head.body, '')) = 0"""
_COPY = """
    insert into memory_revisions (scope_id, seq, op, body, author, at)
    select %(scope)s, 1, 'replace', body, %(author)s, %(at)s from memory_revisions where scope_id = %(source)s
    order by seq desc limit 1 on conflict do nothing"""
_REWRITE = """
    with unchanged as (
        select seq, at
        from (select id, seq, at from memory_revisions where scope_id = %(scope)s order by seq desc limit 1) head
        where id = %(head)s
    ), mended as (
        update memory_revisions set body = clean.body
        from unchanged, unnest(%(ids)s::bigint[], %(bodies)s::text[]) as clean (id, body)
        where memory_revisions.id = clean.id returning clean.id
    ), dropped as (
        delete from memory_revisions using unchanged where id = any(%(ours)s::bigint[]) returning id
    ), kept as (
        insert into memory_revisions (scope_id, seq, op, body, author, at)
        select %(scope)s, seq + number, 'capture', body, author, at
        from unchanged, unnest(%(kept)s::text[], %(keepers)s::text[]) with ordinality as kept (body, author, number)
        order by number
    )
    select id from mended union all select id from dropped"""
_DELETE = "delete from memory_revisions where scope_id = %s returning id"


class Notebooks(Kind):
    rank = 30
    table = TABLE
    schema: ClassVar = {TABLE: uses("id scope_id seq op body author at", ALL_WRITES)}
    field = "memory"
    before = (HEADS,)
    after = (SINCE_MARKS,)
    rechecked = True

    def preview(self, state: InitialState) -> list[str]:
        return [f"a line in the scope's notebook: {each}" for each in state.memory]

    def copy(self, place: Place, source: str, at: int) -> list[Write]:
        return [(_COPY, {"scope": place.scope, "source": source, "author": place.planter, "at": at})]

    def plant(self, setup: Setup, earlier: Tables) -> list[Write]:
        place, facts, at = setup.place, setup.state.memory, setup.at
        if not facts:
            return []
        day = datetime.fromtimestamp(at / 1000, UTC).date()
        lines = "".join(f"- ({day}) {_one_line(each)}\n" for each in facts)
        params = {"scope": place.scope, "heading": _EMPTY, "facts": lines, "author": place.planter, "at": at}
        return [(_LOCK, [place.scope]), (_PLANT, params)]

    def is_planted(self, setup: Setup, rows: Tables) -> bool:
        body = next((head["body"] for head in rows[TABLE] if head["scope_id"] == setup.place.scope), "")
        return all(_one_line(each) in body for each in setup.state.memory)

    def recorded(self, seen: Snapshot) -> Recorded:
        """`shared_texts` tells people's lines from the trial's."""
        revisions, marks = seen.rows[TABLE] if seen.planted else [], seen.before.marks
        if seen.by.place.real_account:
            revisions = seen.by.with_the_owner_apart(revisions, edits(revisions), "author")
        heads = {row["scope_id"]: row for row in revisions if row["id"] <= marks[row["scope_id"]]}
        later = [row for row in revisions if row["id"] > marks[row["scope_id"]]]
        return Recorded({TABLE: [*heads.values()]}, {TABLE: later}, private=())

    def undo(self, trial: Undoing) -> list[Write]:
        return undo(trial.seen.rows[TABLE], trial.seen.marks, trial.seen.by)

    def doubts(self, trial: Undoing) -> list[str]:
        rows, by = trial.seen.rows[TABLE], trial.seen.by
        shared = groupby((edit for edit in edits(rows) if not by.place.owns(edit.notebook)), lambda edit: edit.notebook)
        return [doubt for scope, each in shared for doubt in by.doubts(f"the notebook of {scope}", each)]

    def leftovers(self, db: Database) -> list[Lookup]:
        return [named_rows(TABLE, key="id", scope="scope_id", author="author", at="at")]

    def sweep(self, left: Sweeping) -> list[Write]:
        return [write for scope in sorted({row.scope for row in left.rows}) for write in delete(scope)]


def undo(revisions: Sequence[Row], marks: Mapping[str, int], by: Authorship) -> list[Write]:
    writes: list[Write] = []
    for scope, rows in groupby(revisions, key=lambda row: str(row["scope_id"])):
        if by.place.owns(scope):
            writes += delete(scope)
        else:
            writes += _undo_shared(scope, list(rows), marks[scope], by)
    return writes


def in_doubt(revisions: Sequence[Row], marks: Mapping[str, int], by: Authorship, until: int) -> dict[str, list[int]]:
    """By scope, the numbers of the lines that an undo has left although they may come from a trial.

    Those are what qm captured up to `until`, its rewordings of that, a fresh value in a person's line, and a line of
    ours that somebody may have told qm too.
    """
    found = {}
    for scope, group in groupby(revisions, key=lambda row: str(row["scope_id"])):
        rows = list(group)
        doubtful: set[str] = set()
        for earlier, row in zip(["", *(row["body"] for row in rows)], rows, strict=False):
            if row["id"] > marks[scope]:
                reworded = row["author"] == "system" and not doubtful.isdisjoint(added(row["body"], earlier))
                suspect = reworded or row["author"] == _DOUBTER or (row["at"] <= until and _is_captured(row, by.place))
                new = (line for line in added(earlier, row["body"]) if not line.startswith("<!--"))
                doubtful.update(line for line in new if suspect or by.marked(line))
        if numbers := [number for number, line in enumerate(rows[-1]["body"].split("\n"), 1) if line in doubtful]:
            found[scope] = numbers
    return found


def edits(revisions: Sequence[Row]) -> list[Edit]:
    """Each revision against the one before it in its notebook."""
    return [
        _edit(row, old["body"] if old.get("scope_id") == row["scope_id"] else "")
        for old, row in pairwise([{}, *revisions])
    ]


def delete(scope: str) -> list[Write]:
    return [(_LOCK, [scope]), (_DELETE, [scope])]


def delete_whole(db: Database, scopes: Sequence[str]) -> int:
    """For scopes that trials made up. Gives the number of revisions."""
    if not scopes or TABLE not in db.tables():
        return 0
    # A statement for each, since a long list of scopes makes the planner scan the table.
    return sum(map(len, db.transaction([(_DELETE, [scope]) for scope in scopes])))


def _undo_shared(scope: str, rows: list[Row], mark: int, by: Authorship) -> list[Write]:
    """Drops our revisions, and our lines from everyone else's, so that no restore in qm can bring them back."""
    base = rows[0]["body"] if rows[0]["id"] <= mark else ""
    later = [row for row in rows if row["id"] > mark]
    versions: list[Version] = []
    our_lines: set[str] | None = None
    for earlier, row in zip([base, *(row["body"] for row in later)], later, strict=False):
        versions.append(version := _version(row, earlier, by, our_lines))
        if version.ours or version.our_lines:
            our_lines = {*(our_lines or ()), *(added(earlier, version.text) if version.ours else version.our_lines)}
    clean = without_ours(base, versions)
    ours = [row["id"] for row, version in zip(later, versions, strict=True) if version.ours]
    mended = {
        row["id"]: text for row, text in zip(later, clean, strict=True) if row["id"] not in ours and text != row["body"]
    }
    if not ours and not mended:
        return []
    params = {"scope": scope, "head": rows[-1]["id"], "ours": ours, "ids": [*mended], "bodies": [*mended.values()]}
    stays = {*map(fact, clean[-1].split("\n"))}
    going = [line for line in added("", rows[-1]["body"]) if fact(line) not in stays and scope == by.place.scope]
    consolidated = {line for each in edits(rows) if each.author == "system" for line in added(each.earlier, each.later)}
    kept = [line for line in going if by.retold(line) or (line not in consolidated and by.may_be_retold(line))]
    start = f"{clean[-1].rstrip()}\n" if clean[-1].strip() else _EMPTY
    params["kept"] = [*accumulate((f"{line}\n" for line in kept), initial=start)][1:]
    params["keepers"] = [_KEEPER if by.retold(line) else _DOUBTER for line in kept]
    return [(_LOCK, [scope]), (_REWRITE, params)]


def _version(row: Row, earlier: str, by: Authorship, our_lines: set[str] | None) -> Version:
    """`our_lines` are those that the trial has brought in so far. None until it has changed the notebook."""
    place, body, author = by.place, row["body"], row["author"]
    new = added(earlier, body)
    if author == "system":
        # Consolidation may have merged our line with a real one, and adds no fact of its own. So all of it is taken
        # back, and qm consolidates again.
        ours = our_lines is not None or any(map(by.only_ours, new))
        return Version(body, ours, frozenset(filter(by.marked, new) if ours else ()), rewords=ours)
    # In a full notebook each captured line pushes out the oldest, which our lines must not cost anybody.
    appended = row["op"] == "capture"
    if place.fresh_scope and author == f"cc:{place.scope}":
        return Version(body, ours=True)  # qm's copy for a real account, from a scope where nobody else speaks.
    if _is_captured(row, place):
        # qm does not record whose turns it drew on, so only a fresh value shows that a line is ours.
        marked = frozenset(filter(by.only_ours, new))
        return Version(body, bool(new) and marked == set(new), marked, only_adds=appended or bool(marked))
    if by.wrote(edit := _edit(row, earlier)):
        return Version(body, ours=True)
    # Somebody who restores an earlier revision brings our lines back with it.
    back = frozenset(filter(by.marked, new)).intersection(our_lines or ())
    return Version(body, ours=False, our_lines=back, only_adds=appended, disputed=by.disputed(edit))


def _edit(row: Row, earlier: str) -> Edit:
    return Edit(
        row["author"], row["at"], earlier, row["body"], appends=row["op"] == "capture", notebook=row["scope_id"]
    )


def _is_captured(row: Row, place: Place) -> bool:
    return row["author"] == f"cc:{place.scope}" or (row["author"] is None and row["scope_id"] == place.scope)


def _one_line(text: str) -> str:
    return " ".join(text.split())
