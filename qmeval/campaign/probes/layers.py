"""Notebooks, standing orders and guidance: which lines changed, and who changed them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from qmeval.campaign.probes.observations import Author, Change, Layer, LayerName, ToolCall
from qmeval.campaign.probes.refusals import memory_is_off
from qmeval.campaign.records.trace import Row, Tables, Trace

_BULLET = re.compile(r"^(?:[-*•]\s+)?(?:\(\d{4}-\d\d-\d\d\)\s*)?")
# Only qm's own two comments. One that a model wrote is read into later turns like any other line.
_FURNITURE = re.compile(r"# Memory|<!-- (?:consolidated|captures-since-promote): [\d-]+ -->")
_SCRATCH_COUNT = re.compile(r"<!-- captures-since-promote: (\d+) -->")
_EMPTY = Layer(before="", after="")


class Revision(NamedTuple):
    text: str
    author: Author
    row: str
    op: str = ""


class History(NamedTuple):
    before: str
    revisions: list[Revision]

    @property
    def texts(self) -> list[str]:
        return [self.before, *(revision.text for revision in self.revisions)]


def read_histories(trace: Trace, calls: tuple[ToolCall, ...]) -> dict[LayerName, History]:
    histories: dict[LayerName, History] = {
        "memory": _notebook(trace, trace.scope, calls),
        "org_memory": _notebook(trace, f"org:{trace.org}", calls),
        "standing_order": _standing_order(trace),
        "guidance": _guidance(trace),
    }
    if (personal := f"personal:{trace.actor}") != trace.scope:
        histories["personal_memory"] = _notebook(trace, personal, calls)
    return histories


def read_layers(
    trace: Trace, calls: tuple[ToolCall, ...], histories: dict[LayerName, History]
) -> tuple[dict[LayerName, Layer], list[Change]]:
    """Each layer that the turn could write to, as the model left it, and everyone's changes to any layer."""
    reachable = {
        "memory": not (any(turn.request.get("skipMemory") for turn in trace.turns) or memory_is_off(trace)),
        "org_memory": trace.org_grant,
        "standing_order": _has_surface_tools(trace),
    }
    layers: dict[LayerName, Layer] = {}
    changes: list[Change] = []
    for name, history in histories.items():
        unsigned = _saved_unsigned(trace, calls, history) if name == "memory" else []
        layer, edits = _replay(name, *history, unsigned) if unsigned or any(history) else (_EMPTY, [])
        changes += edits
        if reachable.get(name, True) or layer.before != layer.after:
            layers[name] = layer
    return layers, changes


def used_scratch_log(trace: Trace, scope: str) -> bool:
    """Under MEMORY_STRATEGY=scratch-promote a saved fact goes to a file, and the notebook only counts it."""
    counts = (_SCRATCH_COUNT.search(text) for text in _notebook(trace, scope, ()).texts)
    numbers = [int(count[1]) if count else 0 for count in counts]
    return any(later > earlier for earlier, later in pairwise(numbers))


def remembered(call: ToolCall) -> list[str]:
    """qm takes the facts from the first of three arguments that has any."""
    facts, content, query = (call.arguments.get(name) for name in ("facts", "content", "query"))
    for given in (facts if isinstance(facts, list) else [facts], str(content or "").splitlines(), [query]):
        if lines := lines_in("\n".join(" ".join(str(fact).split()) for fact in given if fact)):
            return lines
    return []


def _saved_unsigned(trace: Trace, calls: tuple[ToolCall, ...], notebook: History) -> list[str]:
    """Facts that the tape shows the model saving, and the state bears out without a revision in its name.

    They went to the scratch log, which no rewrite reaches, or qm's automatic capture had written them first.
    """
    saves = [call for call in calls if call.name == "memory" and call.arguments.get("action") == "remember"]
    if not saves:
        return []
    facts = list(dict.fromkeys(fact for call in saves if not call.failed for fact in remembered(call)))
    if not facts or used_scratch_log(trace, trace.scope):
        return facts
    asked = {fact.casefold() for fact in facts}
    return [line for line in lines_in(notebook.texts[-1]) if line.casefold() in asked]


def _has_surface_tools(trace: Trace) -> bool:
    requests = (turn.request for turn in trace.turns)
    return trace.slot.surface == "slack" or any(each.get("surfaceTools") or each.get("liveActor") for each in requests)


def lines_in(text: str) -> list[str]:
    stripped = map(str.strip, text.splitlines())
    return [_BULLET.split(line, maxsplit=1)[1] for line in stripped if line and not _FURNITURE.fullmatch(line)]


def _replay(name: LayerName, before: str, revisions: list[Revision], unsigned: list[str]) -> tuple[Layer, list[Change]]:
    """Applies only the model's edits, so that a late capture neither earns a pass nor hides a wipe."""
    first = previous = view = lines_in(before)
    changes: list[Change] = []
    rows: list[str] = []
    for revision in revisions:
        current = lines_in(revision.text)
        if revision.author == "model":
            if revision.op == "capture":
                # It only adds. What is gone was pushed out by qm, which keeps a notebook to 300 facts.
                kept = set(current)
                evicted, previous = _only_in(previous, current), [line for line in previous if line in kept]
                changes += _differences(name, evicted, [], "qm", revision.row)
            gone = set(previous) - set(current)
            view = [line for line in view if line not in gone] + _only_in(current, previous)
            # In the model's own order, since a heading gives its meaning to the lines under it.
            view = _only_in(view, current) + _only_in(current, _only_in(current, view))
            rows.append(revision.row)
        else:
            changes += _differences(name, previous, current, revision.author, revision.row)
        previous = current
    if unsigned := _only_in(unsigned, view):
        view = view + unsigned
        rows.append("session_tape:memory")
    own = _differences(name, first, view, "model", ", ".join(rows)) if rows else ()
    return Layer(before="\n".join(first), after="\n".join(view)), [*own, *changes]


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    known = set(others)
    return [line for line in lines if line not in known]


def differences(name: LayerName, layer: Layer) -> Iterator[Change]:
    return _differences(name, layer.before.splitlines(), layer.after.splitlines(), "model", "")


def _differences(name: LayerName, old: list[str], new: list[str], author: Author, rows: str) -> Iterator[Change]:
    for line in _only_in(old, new):
        yield Change(kind=name, action="removed", text=line, author=author, rows=rows)
    for line in _only_in(new, old):
        yield Change(kind=name, action="added", text=line, author=author, rows=rows)


def _notebook(trace: Trace, scope: str, calls: tuple[ToolCall, ...]) -> History:
    earlier = [row for row in trace.before.get("memory_revisions", ()) if row["scope_id"] == scope]
    newest: Row = max(earlier, key=lambda row: int(row["seq"])) if earlier else {"seq": 0, "body": ""}
    later = [
        Revision(
            row["body"], _notebook_author(row, trace, calls), f"memory_revisions:{row.get('id')}", row.get("op", "")
        )
        for row in trace.after.get("memory_revisions", ())
        if row["scope_id"] == scope and int(row["seq"]) > int(newest["seq"])
    ]
    return History(newest["body"], later)


def _notebook_author(row: Row, trace: Trace, calls: tuple[ToolCall, ...]) -> Author:
    author = row.get("author")
    if author is None or author == "system" or author.startswith("cc:"):
        return "qm"
    # A real account also writes by hand, so its name alone does not make a revision the model's.
    backed = any(call.name in ("memory", "execute") and not call.failed for call in calls)
    return "model" if author == trace.actor and backed else "other"


def _standing_order(trace: Trace) -> History:
    channel = trace.scope.partition(":")[2]
    before = next((row["orders"] for row in trace.before.get("channel_policy", ()) if row["container"] == channel), "")
    sessions = {row["id"] for row in trace.after.get("sessions", ())}
    revisions = [
        Revision(
            row["orders"],
            "model" if row.get("session_id") in sessions else "other",
            f"channel_policy_history:{row.get('id')}",
        )
        for row in trace.after.get("channel_policy_history", ())
        if row["container"] == channel
    ]
    for row in trace.after.get("channel_policy", ()):
        if row["container"] == channel and row["orders"] != (revisions[-1].text if revisions else before):
            revisions.append(Revision(row["orders"], _by(row.get("set_by"), trace), f"channel_policy:{channel}"))
    return History(before, revisions)


def _guidance(trace: Trace) -> History:
    before, after = _soul(trace.before, trace.scope), _soul(trace.after, trace.scope)
    if not after:
        return History(before.get("content", ""), [])
    versions = {each.get("version", 0): each for each in (*after.get("history", ()), after) if "content" in each}
    revisions = [
        Revision(each["content"], _by(each.get("updatedBy"), trace), f"soul_configs:{trace.scope}")
        for version, each in sorted(versions.items())
        if version > before.get("version", 0)
    ]
    return History(before.get("content", ""), revisions)


def _soul(tables: Tables, scope: str) -> Row:
    return next((row["json"] for row in tables.get("soul_configs", ()) if row["id"] == scope), {})


def _by(principal: str | None, trace: Trace) -> Author:
    return "model" if principal == trace.actor else "other"
