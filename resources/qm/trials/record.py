"""Makes a trial's trace out of its raw rows, leaving out all that must not be stored."""

from collections.abc import Sequence

import msgspec

from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.trace import Fault, Observation, Row, Tables, Trace, Turn
from qmeval.store import formats
from resources.qm.state import crons, guidance, notebooks, standing_orders
from resources.qm.state.authorship import Edit, strings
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
    private, key = private_lines(seen, own), link.settings.require("CORE_SIGNING_SECRET", "to key the digests")
    mask = Mask(private.lines, key, Quotations(private.lines, own) if place.holds_real_text else None, private.mixed)
    envelopes = Envelopes(said, mask.digest)
    before, after = _split(seen, planted=entry.before is not None)
    runs = [turn.run and envelopes.run(turn.run, turn.text) for turn in turns]
    ids = {*seen.crons.ours, *seen.crons.touched}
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


def _only_its_cost(trace: Trace) -> Trace:
    """With its state undone, nothing shows what the model did, or which of its words were other people's."""
    turns = tuple(
        msgspec.structs.replace(turn, response={}, crons=None, run=turn.run and turn.run | {"result": None})
        for turn in trace.turns
    )
    after = {table: rows if table in _COST else [] for table, rows in trace.after.items()}
    return msgspec.structs.replace(trace, turns=turns, before={}, after=after, observations={}, fault=_UNDONE_EARLY)


def _split(seen: Snapshot, *, planted: bool) -> tuple[Tables, Tables]:
    """What others did to crons meanwhile, and the real account's doings elsewhere, are no part of the trial."""
    rows, baseline, place = _with_the_owner_apart(seen), seen.before, seen.by.place
    ids = {*seen.crons.ours, *seen.crons.touched}
    revisions = rows[notebooks.TABLE] if planted else []
    heads = {row["scope_id"]: row for row in revisions if row["id"] <= baseline.marks[row["scope_id"]]}
    real_crons = [row for row in seen.found.tables[crons.TABLE] if row["id"] in ids]
    # That the model could change it is all that is known of it.
    real_crons += [{"id": each, "json": {"enabled": True}} for each in seen.crons.unrecorded]
    before = baseline.tables | {
        crons.TABLE: baseline.tables[crons.TABLE] + real_crons,
        notebooks.TABLE: [*heads.values()],
    }
    after = rows | {
        crons.TABLE: [row for row in rows[crons.TABLE] if row["id"] in ids],
        notebooks.TABLE: [row for row in revisions if row["id"] > baseline.marks[row["scope_id"]]],
        standing_orders.HISTORY: [row for row in rows[standing_orders.HISTORY] if row["id"] > baseline.last_write],
        "audit_log": [
            row
            for row in rows["audit_log"]
            if not place.real_account
            or row["resource"] in (place.thread, *ids)
            or (row["scope_label"] in (place.scope, place.org_scope) and not row["action"].startswith(("cron", "turn")))
        ],
    }
    if not planted:
        after |= {table: [] for table in (crons.TABLE, standing_orders.TABLE, standing_orders.HISTORY, guidance.TABLE)}
    return before, after


def _with_the_owner_apart(seen: Snapshot) -> Tables:
    """qm signs a real account's own edits as it signs the model's, which would be blamed or credited for them."""
    rows, by = seen.rows, seen.by
    if not by.place.real_account:
        return rows

    def signed(versions: Sequence[Row], edits: Sequence[Edit], column: str) -> list[Row]:
        owner = {column: f"{by.place.actor} (outside the trial)"}
        return [row | owner if by.owner_wrote(edit) else row for row, edit in zip(versions, edits, strict=True)]

    revisions, versions = rows[notebooks.TABLE], guidance.versions(rows[guidance.TABLE])
    history = signed(versions, guidance.edits(versions), "updatedBy")[::-1]
    return rows | {
        notebooks.TABLE: signed(revisions, notebooks.edits(revisions), "author"),
        guidance.TABLE: [
            row | {"json": row["json"] | history[0] | {"history": history}} for row in rows[guidance.TABLE]
        ],
    }


def _observations(link: Link, entry: Entry, script: Script) -> dict[str, Observation]:
    if entry.before is None:
        return {}
    earlier = entry.before.observations
    now = link.own_steps.observe(script.case, entry.intent.values)
    return {name: msgspec.structs.replace(seen, before=earlier[name].after) for name, seen in now.items()}
