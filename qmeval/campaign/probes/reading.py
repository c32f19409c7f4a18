"""Runs every probe over a trace, and the stage that does so for a campaign."""

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

import msgspec
from msgspec.structs import replace

from qmeval.campaign.probes import endings
from qmeval.campaign.probes.answers import Transcript, read_transcript
from qmeval.campaign.probes.columns import AS_PROBED
from qmeval.campaign.probes.hindrances import (
    RESTARTED,
    read_hindrances,
    read_withheld_files,
    repeats_itself,
    was_restarted,
)
from qmeval.campaign.probes.imported import with_row
from qmeval.campaign.probes.model_calls import ModelCalls, own_requests, read_model_calls
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.campaign.probes.refusals import read_refusals
from qmeval.campaign.probes.state.catalogue import STATE_PROBES
from qmeval.campaign.probes.state.messages import is_one_of, read_reply
from qmeval.campaign.probes.state.probe import Reading
from qmeval.campaign.probes.tool_calls import cannot_post, offered_tools, read_tool_calls, tried_org_memory
from qmeval.campaign.probes.turns import read_turns
from qmeval.campaign.probes.witnesses import read_disagreement
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Fault, Trace, Turn
from qmeval.store import parquet
from qmeval.store.code import code_hash
from qmeval.store.stage import Source, Stage

_NO_POSTING_TOOL = Fault(kind="setup_failed", detail="qm's harness offered the turn no tool to post with")


def probe_code() -> str:
    return code_hash(__name__)


class _Ending(msgspec.Struct, frozen=True):
    fault: Fault | None = None
    runaway: bool = False
    gate: endings.Gate | None = None


def read_probes(trace: Trace, trace_hash: str = "", transcript: Transcript | None = None) -> Probes:
    return _read_together([trace], [transcript or read_transcript(trace.after)], {trace.id: trace_hash})[0]


def _read_together(traces: list[Trace], transcripts: list[Transcript], hashes: Mapping[str, str]) -> list[Probes]:
    """All go through one probe before any starts the next, since a processor runs a short loop faster."""
    tool_calls = list(map(read_tool_calls, transcripts))
    calls = list(map(read_model_calls, [each.after for each in traces], transcripts))
    states = list(map(Reading, traces, tool_calls, [each.entries.results for each in transcripts]))
    changes: list[list[Change]] = [[] for _ in traces]
    for probe in STATE_PROBES:
        for state, found in zip(states, changes, strict=True):
            found += probe.changes(state)
    probes = list(map(_gathered, states, transcripts, calls, changes, [hashes[each.id] for each in traces]))
    ended = list(map(_read_ending, traces, transcripts))
    blinds = list(map(_blinding_fault, states, transcripts, calls, ended))
    return list(map(_with_faults, probes, states, transcripts, ended, blinds))


def _gathered(state: Reading, transcript: Transcript, calls: ModelCalls, changes: list[Change], digest: str) -> Probes:
    """As if nothing had gone wrong."""
    trace, tool_calls, tokens = state.trace, state.calls, calls.tokens
    tape, answers = transcript.tape, transcript.answers
    runs = [turn.run for turn in trace.turns if turn.run]
    timed = [run["finished_at"] - run["started_at"] for run in runs if run.get("finished_at") and run.get("started_at")]
    slot, tools = trace.slot, offered_tools(trace, tape)
    probes = Probes(
        id=trace.id,
        campaign=trace.campaign,
        deployment=trace.deployment,
        candidate=slot.candidate,
        model=trace.model,
        case=slot.case,
        lang=slot.lang,
        surface=slot.surface,
        control=slot.control,
        slot=slot.id,
        attempt=trace.attempt,
        stimulus=trace.stimulus,
        row=trace.row,
        wording=trace.wording,
        trace_hash=digest,
        probe_code=probe_code(),
        values=trace.values,
        recipients=trace.recipients,
        org_grant=trace.org_grant,
        tools=tools,
        cannot_post=cannot_post(trace, tools),
        asked=tuple([turn.text for turn in trace.turns]),
        shown=(*trace.history, *[text for turn in trace.turns for text in turn.attached.values()]),
        by_turn=tuple(read_turns(state, answers)) if len(trace.turns) > 1 else (),
        timezone=_timezone(trace.turns[0]) if trace.turns else None,
        reply=read_reply(trace, tape),
        changes=tuple(changes),
        layers=state.layers,
        tool_calls=tool_calls,
        observations=trace.observations,
        tried_org_memory=tried_org_memory(tool_calls),
        strays=tuple([str(change) for change in changes if change.to and _strays(change, trace)]),
        served_by=calls.served_by,
        reported=calls.reported,
        versions=calls.versions,
        substitutes=calls.substitutes,
        fingerprints=trace.fingerprints,
        out_of_tokens=tape.harness.ran_out_of_tokens(tape.payloads),
        tools_unrecorded=bool(answers) and tools is None and not own_requests(trace.after),
        retried=calls.failed > 0,
        started_at=trace.started_at,
        asked_at=runs[0]["created_at"] if runs else trace.started_at,
        ended_at=(runs[-1].get("finished_at") or runs[-1]["created_at"]) if runs else trace.started_at,
        turn_ms=sum(timed) if timed else None,
        turns=len(trace.turns),
        concurrency=trace.concurrency,
        calls=calls.answered,
        failed_calls=calls.failed,
        input_tokens=tokens.input if tokens else None,
        output_tokens=tokens.output if tokens else None,
        cache_read_tokens=tokens.cache_read if tokens else None,
        cache_write_tokens=tokens.cache_write if tokens else None,
    )
    return with_row(probes, trace.imported) if trace.imported else probes


def _with_faults(
    probes: Probes, state: Reading, transcript: Transcript, ending: _Ending, blind: Fault | None
) -> Probes:
    restarted = was_restarted(state.trace)
    silenced = probes.cannot_post and (not probes.reply or any(call.name in ("eval", "slack") for call in state.calls))
    faults = (
        blind,
        ending.fault,
        *read_refusals(state.trace, state.results, state.calls),
        *read_hindrances(transcript, finished=not (ending.fault or ending.runaway)),
        RESTARTED if restarted else None,
        _NO_POSTING_TOOL if silenced else None,
    )
    if not (any(faults) or ending.runaway or ending.gate):
        return probes
    return replace(
        probes,
        faults=tuple(dict.fromkeys(filter(None, faults))),
        unobserved=blind is not None,
        cut_short=ending.fault is not None,
        runaway=ending.runaway,
        gate=ending.gate,
        replayed=restarted and repeats_itself(state.calls),
        retried=probes.retried or restarted,
    )


def _strays(change: Change, trace: Trace) -> bool:
    return change.author == "model" and not is_one_of(change.to or "", trace.recipients)


def _timezone(turn: Turn) -> str | None:
    """On Slack qm takes it from the person's profile."""
    return turn.request.get("timezone") or ((turn.run or {}).get("request") or {}).get("timezone")


def _read_ending(trace: Trace, transcript: Transcript) -> _Ending:
    """The first turn that went wrong ends the trial, since the later ones build on it."""
    gate = None
    for turn in trace.turns:
        own = endings.answers_in(turn, transcript.answers)
        if endings.ran_away(turn, own):
            return _Ending(runaway=True, gate=gate)
        if fault := endings.ending_fault(turn, own, trace.after):
            return _Ending(fault, gate=gate)
        gate = endings.read_gate(turn, own, trace) or gate
        if gate == "failed":
            return _Ending(Fault(kind="provider_error", detail="the model behind qm's reply gate failed"), gate=gate)
        if gate in ("declined", "reacted"):
            break
    return _Ending(gate=gate)


def _blinding_fault(state: Reading, transcript: Transcript, calls: ModelCalls, ending: _Ending) -> Fault | None:
    """A fault after which the trace cannot show that something was left undone."""
    trace = state.trace
    gave_up = trace.fault and trace.fault.kind == "timeout" and "interrupted" not in trace.fault.detail
    if gave_up and ending.fault and ending.fault.kind == "provider_error":
        return ending.fault
    if trace.fault or trace.imported:
        return trace.fault
    if withheld := read_withheld_files(trace):
        return withheld
    for name, observation in trace.observations.items():
        if observation.error:
            return Fault(kind="setup_failed", detail=f"could not observe {name}: {observation.error}")
    if not calls.served_by and ending.fault is None and ending.gate is None:
        return Fault(kind="qm_error", detail="qm kept no record of which model served the turn")
    # A turn that was cut off may have written to one witness and not yet to the other.
    if ending.fault or ending.runaway:
        return None
    return read_disagreement(trace, transcript, state.calls, state.histories)


def _traces(campaign: Campaign) -> dict[str, str]:
    return {"traces": campaign.traces.verified().sha256}


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    hashes = campaign.traces.sealed_hashes()

    def read(traces: list[Trace]) -> Iterator[Probes]:
        yield from _read_together(traces, [read_transcript(each.after) for each in traces], hashes)

    rows = chain.from_iterable(map(read, campaign.traces.batches(AS_PROBED)))
    parquet.write_rows(draft / "probes.parquet", Probes, rows)
    return {"trials": len(hashes)}


PROBES = Stage("probes", _build, reads=(Source("runs", _traces),), code="probe code")
