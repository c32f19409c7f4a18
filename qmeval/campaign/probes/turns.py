"""What each turn of a conversation did by itself, for the checks on a single turn."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import get_args

from msgspec.structs import replace

from qmeval.campaign.probes.answers import asked_calls, read_entries
from qmeval.campaign.probes.observations import Change, LayerName, Probes, TurnProbes
from qmeval.campaign.probes.state.catalogue import STATE_PROBES
from qmeval.campaign.probes.state.layers import Layers
from qmeval.campaign.probes.state.messages import read_reply
from qmeval.campaign.probes.state.probe import Reading, written_before
from qmeval.campaign.probes.tool_calls import tried_org_memory
from qmeval.campaign.records.trace import Row

_LAYERS = get_args(LayerName)
_LAYERS_FIRST = sorted(STATE_PROBES, key=lambda probe: not isinstance(probe, Layers))


def read_turns(whole: Reading, answers: list[Row]) -> Iterator[TurnProbes]:
    """A turn's changes are the difference between the trial so far and before."""
    turns = [_so_far(whole, answers, number) for number in range(1, len(whole.trace.turns) + 1)]
    by_probe = [probe.by_turn(whole, [so_far for so_far, _ in turns]) for probe in _LAYERS_FIRST]
    done = 0
    for (so_far, made), found in zip(turns, zip(*by_probe, strict=True), strict=True):
        yield TurnProbes(
            reply=read_reply(so_far.trace),
            changes=tuple([change for changes in found for change in changes or ()]),
            layers=so_far.layers,
            calls=(done, made),
            asked_at=so_far.asked_at,
            ended_at=(so_far.trace.turns[-1].run or {}).get("finished_at") or so_far.asked_at,
            crons_unknown=None in found,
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
    return (change.kind, change.action, change.text) if change.kind in _LAYERS else (change.rows,)


def _so_far(whole: Reading, answers: list[Row], number: int) -> tuple[Reading, int]:
    """With the number of calls that the model has asked for by then. A turn lasts until the next is queued."""
    trace = whole.trace
    following = next((each.run for each in trace.turns[number:] if each.run), None)
    end = following["created_at"] if following else inf
    after = trace.after | written_before(trace.after, end, session_entries="created_at")
    for probe in STATE_PROBES:
        after |= probe.until(trace.after, end)
    made = len(asked_calls([row for row in answers if row["created_at"] < end]))
    so_far = replace(trace, turns=trace.turns[:number], after=after)
    return Reading(so_far, whole.calls[:made], read_entries(after).results), made
