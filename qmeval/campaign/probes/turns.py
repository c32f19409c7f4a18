"""What each turn of a conversation did by itself, for the checks on a single turn."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from qmeval.campaign.probes.answers import asked_calls, read_entries
from qmeval.campaign.probes.observations import Change, Layer, LayerName, Probes, ToolCall, TurnProbes
from qmeval.campaign.probes.state.channel_settings import read_channel_settings
from qmeval.campaign.probes.state.crons import READS, read_cron_changes
from qmeval.campaign.probes.state.layers import differences, read_histories, read_layers
from qmeval.campaign.probes.state.messages import read_messages, read_reply
from qmeval.campaign.probes.tool_calls import tried_org_memory
from qmeval.campaign.records.trace import Row, Tables, Trace

_WRITTEN_AT = {
    "memory_revisions": "at",
    "audit_log": "at",
    "channel_policy": "updated_at",
    "channel_policy_history": "created_at",
    "deliveries": "created_at",
    "session_entries": "created_at",
}


def read_turns(trace: Trace, answers: list[Row], calls: tuple[ToolCall, ...]) -> Iterator[TurnProbes]:
    """A turn lasts until the next is queued. Its changes are the difference between the trial so far and before."""
    layers = {name: Layer(after=each.before) for name, each in _layers(trace, calls).items()}
    crons: list[Row] | None = trace.before.get("crons", [])
    told: list[Change] = []
    done = 0
    for index, turn in enumerate(trace.turns):
        following = next((each.run for each in trace.turns[index + 1 :] if each.run), None)
        end = following["created_at"] if following else inf
        so_far = replace(trace, turns=trace.turns[: index + 1], after=_until(trace.after, end))
        made = len(asked_calls([row for row in answers if row["created_at"] < end]))
        now = _layers(so_far, calls[:made])
        layers = {name: Layer(before=each.after, after=now.get(name, each).after) for name, each in layers.items()}
        # qm keeps no earlier versions of a cron, so the trial reads them between its turns.
        untouched = not any(each.name == "cron" and each.arguments.get("action") not in READS for each in calls[made:])
        was, crons = crons, turn.crons if turn.crons is not None or not untouched else trace.after.get("crons", [])
        changes = [change for name, each in layers.items() for change in differences(name, each)]
        if was is not None and crons is not None:
            audits = [row for row in so_far.after.get("audit_log", ()) if row.get("at", 0) >= _start(turn.run)]
            between = replace(trace, before={"crons": was}, after={"crons": crons, "audit_log": audits})
            changes += read_cron_changes(between, calls[done:made])
        new = [each for each in (*read_channel_settings(so_far), *read_messages(so_far)) if each not in told]
        told += new
        yield TurnProbes(
            reply=read_reply(so_far),
            changes=(*changes, *new),
            layers=layers,
            calls=(done, made),
            asked_at=_start(turn.run),
            ended_at=(turn.run or {}).get("finished_at") or _start(turn.run),
            crons_unknown=was is None or crons is None,
        )
        done = made


def on_turn(probes: Probes, number: int) -> Probes:
    """The probes as if this turn, counted from 1, were the whole trial."""
    if not probes.by_turn:
        return probes
    turn = probes.by_turn[number - 1]
    calls = probes.tool_calls[slice(*turn.calls)]
    return replace(
        probes,
        reply=turn.reply,
        changes=turn.changes,
        layers=turn.layers,
        tool_calls=calls,
        tried_org_memory=tried_org_memory(calls),
        asked_at=turn.asked_at or probes.ended_at,
        ended_at=turn.ended_at or probes.ended_at,
    )


def lasting_changes(probes: Probes, number: int, changes: Sequence[Change]) -> list[Change]:
    """The trial's changes that these, of one turn, amount to. What a later turn changed again is not among them."""
    later = {_subject(each) for turn in probes.by_turn[number:] for each in turn.changes if each.author == "model"}
    subjects = set(map(_subject, changes)) - later
    return [each for each in probes.changes if _subject(each) in subjects]


def _subject(change: Change) -> tuple[str, ...]:
    return (change.rows,) if change.kind in ("cron", "message") else (change.kind, change.action, change.text)


def _start(run: Row | None) -> int:
    return int(run["created_at"]) if run else 0


def _until(tables: Tables, end: float) -> Tables:
    cut = {
        name: [row for row in tables.get(name, ()) if row.get(column, 0) < end] for name, column in _WRITTEN_AT.items()
    }
    souls = []
    for row in tables.get("soul_configs", ()):
        versions = [each for each in (row["json"], *row["json"].get("history", ())) if each.get("updatedAt", 0) < end]
        souls.append(row | {"json": {"history": versions}})
    return tables | cut | {"soul_configs": souls}


def _layers(trace: Trace, calls: tuple[ToolCall, ...]) -> dict[LayerName, Layer]:
    return read_layers(trace, read_entries(trace.after).results, calls, read_histories(trace, calls))[0]
