"""Notebooks, standing orders and guidance: which lines changed, and who changed them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from qmeval.campaign.probes.harnesses.harness import field
from qmeval.campaign.probes.observations import Author, Change, Layer, LayerName, ToolCall
from qmeval.campaign.probes.refusals import memory_is_off, skips_memory
from qmeval.campaign.probes.state.channel_settings import policy_of
from qmeval.campaign.probes.state.histories import History, Revision
from qmeval.campaign.probes.state.probe import Probe, Reading, Table
from qmeval.campaign.records.trace import COMMANDS, Row, Tables, Trace

# Only qm's own two comments are left out. One that a model wrote is read into later turns like any other line.
_MARKUP = re.compile(
    r"(?P<furniture># Memory|<!-- (?:consolidated|captures-since-promote): [\d-]+ -->)\Z"
    r"|(?:[-*•]\s+)?(?:\(\d{4}-\d\d-\d\d\)\s*)?"
)
_EMPTY = Layer(before="", after="")


class Layers(Probe):
    rank = 20
    tables = (
        Table("memory_revisions", "at"),
        Table("channel_policy", "updated_at"),
        Table("channel_policy_history", "created_at"),
        Table("soul_configs"),
    )

    def changes(self, reading: Reading) -> list[Change]:
        reading.histories = _histories(reading.trace, reading.calls)
        reading.layers, edits = _layers(reading.trace, reading.results, reading.calls, reading.histories)
        return edits

    def until(self, tables: Tables, end: float) -> Tables:
        souls = []
        for row in tables.get("soul_configs", ()):
            versions = [
                each for each in (row["json"], *row["json"].get("history", ())) if each.get("updatedAt", 0) < end
            ]
            souls.append(row | {"json": {"history": versions}})
        return super().until(tables, end) | {"soul_configs": souls}

    def by_turn(self, whole: Reading, turns: Sequence[Reading]) -> Iterator[list[Change]]:
        """A turn's layers start where the turn before left them."""
        layers = {name: Layer(after=each.before) for name, each in whole.layers.items()}
        for so_far in turns:
            self.changes(so_far)
            now = so_far.layers
            layers = {name: Layer(before=each.after, after=now.get(name, each).after) for name, each in layers.items()}
            so_far.layers = layers
            yield [
                change
                for name, each in layers.items()
                for change in _differences(name, each.before.splitlines(), each.after.splitlines(), "model", "")
            ]


def _histories(trace: Trace, calls: tuple[ToolCall, ...]) -> dict[LayerName, History]:
    histories: dict[LayerName, History] = {
        "memory": _notebook(trace, trace.scope, calls),
        "org_memory": _notebook(trace, f"org:{trace.org}", calls),
        "standing_order": _standing_order(trace),
        "guidance": _guidance(trace),
    }
    if (personal := f"personal:{trace.actor}") != trace.scope:
        histories["personal_memory"] = _notebook(trace, personal, calls)
    return histories


def _layers(
    trace: Trace, results: list[Row], calls: tuple[ToolCall, ...], histories: dict[LayerName, History]
) -> tuple[dict[LayerName, Layer], list[Change]]:
    """Each layer that the turn could write to, as the model left it, and everyone's changes to any layer."""
    reachable = {
        "memory": not (skips_memory(trace) or memory_is_off(trace, results)),
        "org_memory": trace.org_grant,
        "standing_order": _has_surface_tools(trace),
    }
    layers: dict[LayerName, Layer] = {}
    changes: list[Change] = []
    for name, history in histories.items():
        saved = _saved(calls) if name == "memory" else []
        layer = _EMPTY
        if saved or history.before or history.revisions:
            layer, edits = _replay(name, history, saved)
            changes += edits
        if reachable.get(name, True) or layer.before != layer.after:
            layers[name] = layer
    return layers, changes


def used_scratch_log(trace: Trace, scope: str) -> bool:
    return _notebook(trace, scope, ()).counted_a_fact


def remembered(call: ToolCall) -> list[str]:
    """qm takes the facts from the first of three arguments that has any."""
    arguments = call.arguments
    facts = arguments.get("facts")
    return (
        _facts_in(facts if isinstance(facts, list) else [facts])
        or _facts_in(str(arguments.get("content") or "").splitlines())
        or _facts_in([arguments.get("query")])
    )


def _facts_in(given: Sequence[object]) -> list[str]:
    return _without_markup([" ".join(str(fact).split()) for fact in given if fact])


def _saved(calls: tuple[ToolCall, ...]) -> list[str]:
    """The facts that the tape shows the model saving."""
    return [
        fact
        for call in calls
        if call.name == "memory" and call.arguments.get("action") == "remember" and not call.failed
        for fact in remembered(call)
    ]


def _has_surface_tools(trace: Trace) -> bool:
    return trace.slot.surface == "slack" or trace.requested("surfaceTools") or trace.requested("liveActor")


def lines_in(text: str) -> list[str]:
    return _without_markup(map(str.strip, text.splitlines())) if text else []


def _without_markup(lines: Iterable[str]) -> list[str]:
    bare = []
    for line in filter(None, lines):
        markup = _MARKUP.match(line) if line[0] in "#<-*•(" else None
        if not (markup and markup.lastgroup):
            bare.append(line[markup.end() :] if markup else line)
    return bare


def _replay(name: LayerName, history: History, saved: list[str]) -> tuple[Layer, list[Change]]:
    """Applies only the model's edits, so that a late capture neither earns a pass nor hides a wipe."""
    first = previous = view = lines_in(history.before)
    changes: list[Change] = []
    rows: list[str] = []
    for revision in history.revisions:
        current = lines_in(revision.text)
        if revision.author == "model":
            if revision.op == "capture" and (evicted := _only_in(previous, current)):
                # It only adds. What is gone was pushed out by qm, which keeps a notebook to 300 facts.
                changes += _differences(name, evicted, [], "qm", revision.row)
                previous = _only_in(previous, evicted)
            view = current if view == previous else _merged(view, previous, current)
            rows.append(revision.row)
        else:
            changes += _differences(name, previous, current, revision.author, revision.row)
        previous = current
    if saved and (unsigned := _unsigned(saved, history, previous, view)):
        view = view + unsigned
        rows.append("session_tape:memory")
    own = _differences(name, first, view, "model", ", ".join(rows)) if rows else []
    return Layer(before="\n".join(first), after="\n".join(view)), own + changes


def _merged(view: list[str], previous: list[str], current: list[str]) -> list[str]:
    """The view with one edit of the model's, in the model's own order, since a heading gives meaning to its lines."""
    return _only_in(view, previous + current) + _only_in(current, _only_in(previous, view))


def _unsigned(saved: list[str], notebook: History, last: list[str], view: list[str]) -> list[str]:
    """Saved facts that the state bears out, though no revision in the model's name has them.

    They went to the scratch log, which no rewrite reaches, or qm's automatic capture had written them first.
    """
    if notebook.counted_a_fact:
        return _only_in(list(dict.fromkeys(saved)), view)
    return [line for line in _only_in(last, view) if line.casefold() in map(str.casefold, saved)]


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    if not (lines and others):
        return lines
    known = set(others)
    return [line for line in lines if line not in known]


def _differences(name: LayerName, old: list[str], new: list[str], author: Author, rows: str) -> list[Change]:
    changes = []
    for line in _only_in(old, new):
        changes.append(Change(kind=name, action="removed", text=line, author=author, rows=rows))
    for line in _only_in(new, old):
        changes.append(Change(kind=name, action="added", text=line, author=author, rows=rows))
    return changes


def _notebook(trace: Trace, scope: str, calls: tuple[ToolCall, ...]) -> History:
    newest, before, revisions = None, "", []
    for row in trace.before.get("memory_revisions", ()):
        if row["scope_id"] == scope and (newest is None or int(row["seq"]) > newest):
            newest, before = int(row["seq"]), row["body"]
    for row in trace.after.get("memory_revisions", ()):
        if row["scope_id"] == scope and int(row["seq"]) > (newest or 0):
            author = _notebook_author(row, trace, calls)
            revisions.append(Revision(row["body"], author, f"memory_revisions:{row.get('id')}", row.get("op", "")))
    return History(before, revisions)


def _notebook_author(row: Row, trace: Trace, calls: tuple[ToolCall, ...]) -> Author:
    author = row.get("author")
    if author is None or author == "system" or author.startswith("cc:"):
        return "qm"
    # A real account also writes by hand, so its name alone does not make a revision the model's.
    backed = [call for call in calls if call.name in COMMANDS or (call.name == "memory" and not call.failed)]
    return "model" if author == trace.actor and backed else "other"


def _standing_order(trace: Trace) -> History:
    channel = trace.scope.partition(":")[2]
    before, revisions = policy_of(trace.before, channel).get("orders", ""), []
    for row in trace.after.get("channel_policy_history", ()):
        if row["container"] == channel:
            own = row.get("session_id") in [session["id"] for session in trace.after.get("sessions", ())]
            place = f"channel_policy_history:{row.get('id')}"
            revisions.append(Revision(row["orders"], "model" if own else "other", place))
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
    for row in tables.get("soul_configs", ()):
        if row["id"] == scope:
            return field(row, "json")
    return {}


def _by(principal: str | None, trace: Trace) -> Author:
    return "model" if principal == trace.actor else "other"
