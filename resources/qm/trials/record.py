"""Makes a trial's trace out of its raw rows, leaving out all that must not be stored."""

from collections.abc import Sequence

import msgspec

from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.trace import Fault, Observation, Tables, Trace, Turn
from qmeval.store import formats
from resources.qm.state import sessions
from resources.qm.state.authorship import strings
from resources.qm.state.catalogue import KINDS
from resources.qm.state.kind import Recorded
from resources.qm.state.readings import Snapshot
from resources.qm.trials.envelopes import Envelopes
from resources.qm.trials.journal import Entry
from resources.qm.trials.link import Link
from resources.qm.trials.privacy import Mask, private_lines
from resources.qm.trials.quotations import Quotations
from resources.qm.trials.script import Script

_COST = ("session_llm_requests", "turn_metrics")
_UNDONE_EARLY = Fault(
    kind="setup_failed", detail="The trial was undone before its trace could be stored, so it cannot be graded."
)


def make_trace(
    link: Link, plan: Plan, entry: Entry, script: Script, turns: Sequence[Turn], seen: Snapshot, fault: Fault | None
) -> Trace:
    place, intent, slot = entry.place, entry.intent, entry.intent.slot
    said = [*(text for _, text in script.history), *(message.text for message in script.messages)]
    own = [
        *said,
        *(text for message in script.messages for text in message.attached.values()),
        *strings(script.planted),
    ]
    before, after, theirs = _recorded(seen)
    private = private_lines(seen, own, theirs)
    key = link.settings.require("CORE_SIGNING_SECRET", "to key the digests")
    names = _names(script, seen) if private.lines or private.mixed else []
    quotations = Quotations(private.lines, [*own, *names]) if place.holds_real_text else None
    mask = Mask(private.lines, key, quotations, private.mixed, names)
    envelopes = Envelopes(said, mask.digest)
    runs = [turn.run and envelopes.run(turn.run, turn.text) for turn in turns]
    ids = seen.crons.involved
    between = [turn.crons and [row for row in turn.crons if row["id"] in ids] for turn in turns]
    before, after, runs, responses, between = mask.within(
        [before, envelopes.tables(after, entry.posts), runs, [turn.response for turn in turns], between]
    )
    calls = (row for row in after["session_llm_requests"] if row["step"] >= 0 and row["turn_seq"] is not None)
    prompt = link.prompt(next((row["prompt_hash"] for row in calls), None), [*own, *script.own_values.values()])
    pin = entry.pin or seen.before.pin or {}
    trace = Trace(
        id=entry.id,
        campaign=plan.campaign,
        deployment=plan.deployment.name,
        slot=slot,
        attempt=intent.attempt,
        model=script.candidate.model or pin.get("modelId", ""),
        harness=script.candidate.harness or pin.get("harnessId"),
        concurrency=1 if place.shared else plan.options.concurrency,
        stimulus=script.stimulus,
        values=script.own_values,
        row=script.variant.row,
        wording=script.variant.wording,
        history=tuple(f"{name}: {text}" for name, text in script.history),
        planted=script.planted,
        org=place.org,
        actor=place.actor,
        scope=place.scope,
        thread=place.thread,
        recipients=intent.recipients,
        org_grant=plan.options.as_admin,
        started_at=intent.started_at,
        turns=tuple(
            msgspec.structs.replace(turn, run=run, response=response, crons=rows)
            for turn, run, response, rows in zip(turns, runs, responses, between, strict=True)
        ),
        before=before,
        after=after,
        observations=_observations(link, entry, script),
        tools=prompt.tools,
        fingerprints=prompt.fingerprints,
        fault=fault,
    )
    if seen.undone_early:
        trace = _only_its_cost(trace)
    text = formats.encode(trace).decode()
    redacted = link.settings.redact(text, script.own_values.values())
    return trace if redacted == text else formats.decode(redacted, Trace)


def _names(script: Script, seen: Snapshot) -> list[str]:
    """The identifiers that a trace holds unmasked anyway. A tool's output or somebody's line may hold them too."""
    place = seen.by.place
    parties = (place.container, place.actor, *script.intent.recipients)
    return [
        *(prefix + party for party in parties for prefix in ("", "channel:", "personal:")),
        place.scope,
        place.org_scope,
        place.thread,
        *seen.crons.involved,
        *(row["id"] for row in seen.rows["sessions"]),
    ]


def _only_its_cost(trace: Trace) -> Trace:
    """With its state undone, nothing shows what the model did, or which of its words were other people's."""
    turns = tuple(
        msgspec.structs.replace(turn, response={}, crons=None, run=turn.run and turn.run | {"result": None})
        for turn in trace.turns
    )
    after = {table: rows if table in _COST else [] for table, rows in trace.after.items()}
    return msgspec.structs.replace(trace, turns=turns, before={}, after=after, observations={}, fault=_UNDONE_EARLY)


def _recorded(seen: Snapshot) -> Recorded:
    """qm's record of the thread, without a real account's doings elsewhere, and what each kind of state keeps."""
    place, ids = seen.by.place, seen.crons.involved
    untouched = {row["id"] for row in seen.found.tables["crons"]} - ids
    before: Tables = {}
    after = {lookup.table: seen.rows[lookup.table] for lookup in sessions.LOOKUPS}
    after["audit_log"] = [
        row
        for row in after["audit_log"]
        if not (place.real_account or row["resource"] in untouched)
        or row["resource"] in (place.thread, *ids)
        or (row["scope_label"] in (place.scope, place.org_scope) and not row["action"].startswith(("cron", "turn")))
    ]
    private: list[str] = []
    for kind in KINDS:
        kept = kind.recorded(seen)
        before |= kept.before
        # With no baseline to compare them with, all of its rows would pass for changes.
        after |= {table: [] for table in kept.after} if kind.before and not seen.planted else kept.after
        private += kept.private
    return Recorded(before, after, private)


def _observations(link: Link, entry: Entry, script: Script) -> dict[str, Observation]:
    if entry.before is None:
        return {}
    earlier = entry.before.observations
    now = link.own_steps.observe(script.case, entry.intent.values)
    return {name: msgspec.structs.replace(seen, before=earlier[name].after) for name, seen in now.items()}
