"""The notebooks, standing order and guidance that others write to as well, with who wrote each version."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from resources.qm.state import guidance, notebooks, standing_orders
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.lines import facts_of
from resources.qm.state.readings import Snapshot

Writer = Literal["trial", "person", "capture", "consolidation"]


class SharedText(NamedTuple):
    name: str
    earlier: list[str]
    """Its versions from before the turn."""
    later: list[tuple[str, Writer]]

    def contested(self, by: Authorship) -> int:
        """How many real lines the model has removed or reworded, of a text that somebody has edited since.

        They come back, and no rule can tell whether that edit was meant to replace them.
        """
        old = facts_of(self.earlier[-1] if self.earlier else "")
        real, missing, contested = set(old), set[str](), set[str]()
        for text, writer in self.later:
            new = facts_of(text)
            if writer == "trial":
                missing |= (old - new) & real
            elif (writer == "person" and new != old) or (writer == "capture" and not all(map(by.marked, new - old))):
                real |= new - old
                contested |= missing
            missing -= new
            old = new
        return sum(not by.marked(line) for line in contested & missing)


def shared_texts(snapshot: Snapshot) -> Iterator[SharedText]:
    by, place, rows, before = snapshot.by, snapshot.by.place, snapshot.rows, snapshot.before

    def writer(edit: Edit) -> Writer:
        if edit.author is None or edit.author.startswith("cc:"):
            return "capture"
        if edit.author == "system":
            return "consolidation"
        return "trial" if edit.author in (place.actor, place.planter) and not by.owner_wrote(edit) else "person"

    for scope in snapshot.marks:
        if not place.owns(scope) or (place.copied and scope == place.scope):
            revisions = [row for row in rows[notebooks.TABLE] if row["scope_id"] == scope]
            known = sum(row["id"] <= before.marks.get(scope, 0) for row in revisions)
            edits = notebooks.edits(revisions)
            yield SharedText(
                f"the notebook of {scope}",
                [each.later for each in edits[:known]],
                [(each.later, writer(each)) for each in edits[known:]],
            )
    if place.copied or not place.fresh_scope:
        writes = (*rows[standing_orders.HISTORY], *rows[standing_orders.TABLE])
        yield SharedText(
            f"the standing order of {place.scope}",
            [row["orders"] for row in before.tables[standing_orders.TABLE]],
            [(row["orders"], "trial" if standing_orders.is_ours(row, rows, place) else "person") for row in writes],
        )
        earlier, versions = guidance.versions(before.tables[guidance.TABLE]), guidance.versions(rows[guidance.TABLE])
        pairs = zip(versions, guidance.edits(versions), strict=True)
        yield SharedText(
            f"the guidance of {place.scope}",
            [version["content"] for version in earlier],
            [(edit.later, writer(edit)) for version, edit in pairs if version not in earlier],
        )
