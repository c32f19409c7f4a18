"""The notebooks, standing order and guidance that others write to as well, with who wrote each version."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from resources.qm.state import guidance, notebooks, standing_orders
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.lines import facts_of, is_reworded
from resources.qm.trials.snapshot import Snapshot

Writer = Literal["trial", "person", "capture", "consolidation"]


class SharedText(NamedTuple):
    name: str
    earlier: list[str]
    """Its versions from before the turn."""
    later: list[tuple[str, Writer]]

    def lost_a_rewording(self, by: Authorship) -> bool:
        """Whether a person has changed or deleted what the model wrote in place of a real line."""
        replaced: dict[str, frozenset[str]] = {}
        old = facts_of(self.earlier[-1] if self.earlier else "")
        for text, writer in self.later:
            new = facts_of(text)
            if writer == "trial":
                replaced |= dict.fromkeys(new - old, frozenset(each for each in old - new if not by.marked(each)))
            elif writer == "person" and any(
                is_reworded(real, ours) for ours in old - new for real in replaced.get(ours, ()) if real not in new
            ):
                return True
            old = new
        return False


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
        yield SharedText(
            f"the guidance of {place.scope}",
            [version["content"] for version in guidance.versions(before.tables[guidance.TABLE])],
            [(each.later, writer(each)) for each in guidance.edits(guidance.versions(rows[guidance.TABLE]))],
        )
