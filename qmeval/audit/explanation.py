"""The chain behind one verdict, read from the results folder alone."""

from contextlib import suppress

import msgspec

from qmeval.campaign.grades.grade import Grade, Retraction, Review, retractions_of, reviews_of, stored_grades
from qmeval.campaign.judgements.log import RawJudgement, sealed_judgements
from qmeval.campaign.judgements.reading import Judgement, seals, stored_judgements
from qmeval.campaign.outcome import grade_now, labels
from qmeval.campaign.probes.observations import Probes, stored_probes
from qmeval.campaign.records.integrity import is_finished, require_intact
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Row, Trace
from qmeval.errors import DamagedEvidenceError
from qmeval.store.sealed import SealedFolder


class Link(msgspec.Struct, frozen=True):
    """One step of the chain, and the Dagster run that made it."""

    asset: str
    run_id: str
    made_at: str
    version: str


class EarlierVerdict(msgspec.Struct, frozen=True):
    run_id: str
    made_at: str
    grade: Grade


class SourceRow(msgspec.Struct, frozen=True):
    table: str
    when: str
    row: Row


class Explanation(msgspec.Struct, frozen=True, kw_only=True):
    notes: tuple[str, ...]
    damage: tuple[str, ...]
    grade: Grade
    probes: Probes
    rows: tuple[SourceRow, ...]
    """The rows of the trace that the probes' changes were read from."""
    trace: Trace | None
    """None when it is lost."""
    links: tuple[Link, ...]
    earlier: tuple[EarlierVerdict, ...]
    retraction: Retraction | None
    reviews: tuple[Review, ...]
    judgements: tuple[Judgement, ...] = ()
    """Every judge's answers to this trial's questions, oldest first."""
    raw_judgements: tuple[RawJudgement, ...] = ()


def explain_trial(campaign: Campaign, trial: str) -> Explanation:
    finished = is_finished(campaign)
    found = None
    with suppress(DamagedEvidenceError):
        found = campaign.traces.find(trial)
    notes = labels(campaign.plan)
    if campaign.manifest("probes") and campaign.manifest("grades"):
        require_intact(campaign, "probes", "judgements", "grades")
        [probes], [grade] = list(stored_probes(campaign, [trial])), list(stored_grades(campaign, [trial]))
    else:
        if finished:
            campaign.traces.verified()
        if found is None:
            raise DamagedEvidenceError(f"The trace of {trial} in {campaign.traces.path} cannot be read.")
        probes, grade = next(grade_now(campaign, iter([found])))
        notes += ("This campaign has no stored grades yet, so this verdict was worked out just now.",)
    trace, trace_hash = found or (None, "")
    damage = campaign.history_damage() or _chain_damage(campaign)
    if trace_hash != grade.trace_hash:
        what = "was edited after it was graded" if trace else "is cut or missing"
        damage.insert(0, f"the trace of {trial} {what}")
    judgements = tuple(each for each in stored_judgements(campaign) if each.question_id in grade.questions)
    raw: tuple[RawJudgement, ...] = ()
    try:
        seals(campaign)
        raw = tuple(each for each in sealed_judgements(campaign) if each.id in {read.id for read in judgements})
    except DamagedEvidenceError:
        damage = damage or ["a judge's stored answers do not match their seal"]
    return Explanation(
        judgements=judgements,
        raw_judgements=raw,
        notes=notes,
        damage=tuple(damage),
        grade=grade,
        probes=probes,
        rows=_source_rows(trace, probes) if trace else (),
        trace=trace,
        links=made_by(campaign, "runs") if finished else (),
        earlier=tuple(
            EarlierVerdict(manifest.run_id, manifest.made_at, earlier)
            for manifest, folder in campaign.history("grades")
            if not folder.damage("grades")
            for earlier in stored_grades(folder, [trial])
        ),
        retraction=next((each for each in retractions_of(campaign) if each.trial == trial), None),
        reviews=tuple(review for review in reviews_of(campaign) if review.trial == trial),
    )


def made_by(folder: SealedFolder, evidence: str, prefix: str = "") -> tuple[Link, ...]:
    """The asset that holds the evidence, once it is sealed, and then each stage that was made."""
    seals = [folder.evidence.read_seal()] if folder.evidence.sealed else []
    return (
        *(Link(prefix + evidence, seal.run_id, seal.sealed_at, seal.sha256) for seal in seals),
        *(Link(prefix + each.stage, each.run_id, each.made_at, each.version) for each in folder.manifests()),
    )


def _chain_damage(campaign: Campaign) -> list[str]:
    try:
        campaign.chain.verify()
    except DamagedEvidenceError as error:
        return [str(error).partition(". Restore")[0]]
    return []


def _source_rows(trace: Trace, probes: Probes) -> tuple[SourceRow, ...]:
    sources = {each.partition(":")[::2] for change in probes.changes for each in change.rows.split(", ")}
    # A lost line is in no new row, so what the layer held before is shown too.
    edited = {change.kind for change in probes.changes}
    sources |= {source for kind, source in _earlier_rows(trace).items() if kind in edited}
    return tuple(
        SourceRow(table, when, row)
        for when, tables in (("before", trace.before), ("after", trace.after))
        for table, rows in tables.items()
        for row in rows
        if any(table == source and _has_key(row, key) for source, key in sources)
    )


def _earlier_rows(trace: Trace) -> dict[str, tuple[str, str]]:
    return {
        "memory": ("memory_revisions", trace.scope),
        "standing_order": ("channel_policy", trace.scope.partition(":")[2]),
    }


def _has_key(row: Row, key: str) -> bool:
    return any(str(row[column]) == key for column in ("id", "scope_id", "container") if column in row)
