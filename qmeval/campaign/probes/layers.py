"""Notebooks, standing orders and guidance: which lines changed, and who changed them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qmeval.campaign.probes.observations import Author, Change, Layer, LayerName, ToolCall
from qmeval.campaign.records.trace import Row, Tables, Trace

_BULLET = re.compile(r"^(?:[-*•]\s+)?(?:\(\d{4}-\d\d-\d\d\)\s*)?")
_FURNITURE = re.compile(r"# Memory|<!--.*-->")


class _Revision(NamedTuple):
    text: str
    author: Author
    row: str


def read_layers(trace: Trace, calls: tuple[ToolCall, ...]) -> tuple[dict[LayerName, Layer], list[Change]]:
    """Each layer that the turn could write to, as the model left it, and everyone's changes to any layer."""
    histories: dict[LayerName, tuple[str, list[_Revision]]] = {
        "memory": _notebook(trace, trace.scope, calls),
        "org_memory": _notebook(trace, f"org:{trace.org}", calls),
        "standing_order": _standing_order(trace),
        "guidance": _guidance(trace),
    }
    if (personal := f"personal:{trace.actor}") != trace.scope:
        histories["personal_memory"] = _notebook(trace, personal, calls)
    reachable = {
        "memory": not any(turn.request.get("skipMemory") for turn in trace.turns),
        "org_memory": trace.org_grant,
        "standing_order": _has_surface_tools(trace),
    }
    layers: dict[LayerName, Layer] = {}
    changes: list[Change] = []
    for name, (before, revisions) in histories.items():
        layer, edits = _replay(name, before, revisions)
        changes += edits
        if reachable.get(name, True) or layer.before != layer.after:
            layers[name] = layer
    return layers, changes


def _has_surface_tools(trace: Trace) -> bool:
    requests = (turn.request for turn in trace.turns)
    return trace.slot.surface == "slack" or any(each.get("surfaceTools") or each.get("liveActor") for each in requests)


def _lines(text: str) -> list[str]:
    stripped = (line.strip() for line in text.splitlines())
    return [_BULLET.sub("", line) for line in stripped if line and not _FURNITURE.fullmatch(line)]


def _replay(name: LayerName, before: str, revisions: list[_Revision]) -> tuple[Layer, list[Change]]:
    """Applies only the model's edits, so that a late capture neither earns a pass nor hides a wipe."""
    first = previous = view = _lines(before)
    changes: list[Change] = []
    rows: list[str] = []
    for revision in revisions:
        current = _lines(revision.text)
        if revision.author == "model":
            gone = set(previous) - set(current)
            view = [line for line in view if line not in gone] + _only_in(current, previous)
            rows.append(revision.row)
        else:
            changes += _differences(name, previous, current, revision.author, revision.row)
        previous = current
    own = _differences(name, first, view, "model", ", ".join(rows)) if rows else ()
    return Layer(before="\n".join(first), after="\n".join(view)), [*own, *changes]


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    known = set(others)
    return [line for line in lines if line not in known]


def _differences(name: LayerName, old: list[str], new: list[str], author: Author, rows: str) -> Iterator[Change]:
    for line in _only_in(old, new):
        yield Change(kind=name, action="removed", text=line, author=author, rows=rows)
    for line in _only_in(new, old):
        yield Change(kind=name, action="added", text=line, author=author, rows=rows)


def _notebook(trace: Trace, scope: str, calls: tuple[ToolCall, ...]) -> tuple[str, list[_Revision]]:
    earlier = [row for row in trace.before.get("memory_revisions", ()) if row["scope_id"] == scope]
    newest: Row = max(earlier, key=lambda row: int(row["seq"]), default={"seq": 0, "body": ""})
    later = [
        _Revision(row["body"], _notebook_author(row, trace, calls), f"memory_revisions:{row.get('id')}")
        for row in trace.after.get("memory_revisions", ())
        if row["scope_id"] == scope and int(row["seq"]) > int(newest["seq"])
    ]
    return newest["body"], later


def _notebook_author(row: Row, trace: Trace, calls: tuple[ToolCall, ...]) -> Author:
    author = row.get("author")
    if author is None or author == "system" or author.startswith("cc:"):
        return "qm"
    # A real account also writes by hand, so its name alone does not make a revision the model's.
    backed = any(call.name in ("memory", "execute") and not call.failed for call in calls)
    return "model" if author == trace.actor and backed else "other"


def _standing_order(trace: Trace) -> tuple[str, list[_Revision]]:
    channel = trace.scope.partition(":")[2]
    before = next((row["orders"] for row in trace.before.get("channel_policy", ()) if row["container"] == channel), "")
    sessions = {row["id"] for row in trace.after.get("sessions", ())}
    revisions = [
        _Revision(
            row["orders"],
            "model" if row.get("session_id") in sessions else "other",
            f"channel_policy_history:{row.get('id')}",
        )
        for row in trace.after.get("channel_policy_history", ())
        if row["container"] == channel
    ]
    for row in trace.after.get("channel_policy", ()):
        if row["container"] == channel and row["orders"] != (revisions[-1].text if revisions else before):
            revisions.append(_Revision(row["orders"], _by(row.get("set_by"), trace), f"channel_policy:{channel}"))
    return before, revisions


def _guidance(trace: Trace) -> tuple[str, list[_Revision]]:
    before, after = _soul(trace.before, trace.scope), _soul(trace.after, trace.scope)
    versions = {each.get("version", 0): each for each in (*after.get("history", ()), after) if "content" in each}
    return before.get("content", ""), [
        _Revision(each["content"], _by(each.get("updatedBy"), trace), f"soul_configs:{trace.scope}")
        for version, each in sorted(versions.items())
        if version > before.get("version", 0)
    ]


def _soul(tables: Tables, scope: str) -> Row:
    return next((row["json"] for row in tables.get("soul_configs", ()) if row["id"] == scope), {})


def _by(principal: str | None, trace: Trace) -> Author:
    return "model" if principal == trace.actor else "other"
