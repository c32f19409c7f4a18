"""The chain behind one verdict, read from the results folder alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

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

T = TypeVar("T")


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
    [explanation] = explain_trials(campaign, [trial])
    return explanation


def explain_trials(campaign: Campaign, trials: Sequence[str], most_earlier: int | None = None) -> Iterator[Explanation]:
    """In the order in which they ran, each with only the latest `most_earlier` of its earlier verdicts.

    Their grades are all in memory at once, so ask for a thousand or so at a time. Reading the files side by side
    would take more, since DuckDB holds some 40 MB for each.
    """
    finished, traces = is_finished(campaign), campaign.traces
    places = traces.places(set(trials))

    def trace_of(trial: str) -> tuple[Trace, str] | None:
        with suppress(DamagedEvidenceError, KeyError):
            return traces.at(places[trial])
        return None

    notes, probed = labels(campaign.plan), campaign.manifest("probes")
    # To pick every row of a small file by its id takes longer than to read it.
    ids = None if probed and probed.counts.get("trials") == len(places) else trials
    graded: Iterator[tuple[Probes, Grade]]
    if probed and campaign.manifest("grades"):
        require_intact(campaign, "probes", "judgements", "grades")
        graded = zip(list(stored_probes(campaign, ids)), list(stored_grades(campaign, ids)), strict=True)
    else:
        if finished:
            traces.verified()
        if lost := next((trial for trial in trials if not trace_of(trial)), None):
            raise DamagedEvidenceError(f"The trace of {lost} in {traces.path} cannot be read.")
        graded = grade_now(campaign, map(traces.at, places.values()))
        notes += ("This campaign has no stored grades yet, so this verdict was worked out just now.",)
    damage = campaign.history_damage() or _chain_damage(campaign)
    judgements, raw = _by(stored_judgements(campaign), lambda each: each.question_id), {}
    try:
        seals(campaign)
        raw = {each.id: each for each in sealed_judgements(campaign)}
    except DamagedEvidenceError:
        damage = damage or ["a judge's stored answers do not match their checksums"]
    links = made_by(campaign, "runs") if finished else ()
    retractions = _by(retractions_of(campaign), lambda each: each.trial)
    reviews = _by(reviews_of(campaign), lambda each: each.trial)
    kept = campaign.history("grades")[-(most_earlier or 0) :]
    earlier = [
        (made, _by(stored_grades(folder, ids), lambda each: each.id))
        for made, folder in kept
        if not folder.damage("grades")
    ]
    for probes, grade in graded:
        trace, trace_hash = trace_of(grade.id) or (None, "")
        what = "was edited after it was graded" if trace else "is cut or missing"
        answers = [each for question in dict.fromkeys(grade.questions) for each in judgements[question]]
        answers.sort(key=lambda each: each.asked_at)
        yield Explanation(
            judgements=tuple(answers),
            raw_judgements=tuple(raw[each.id] for each in answers if each.id in raw),
            notes=notes,
            damage=(*([f"the trace of {grade.id} {what}"] if trace_hash != grade.trace_hash else ()), *damage),
            grade=grade,
            probes=probes,
            rows=_source_rows(trace, probes) if trace else (),
            trace=trace,
            links=links,
            earlier=tuple(
                EarlierVerdict(made.run_id, made.made_at, was) for made, grades in earlier for was in grades[grade.id]
            ),
            retraction=next(iter(retractions[grade.id]), None),
            reviews=tuple(reviews[grade.id]),
        )


def _by(records: Iterable[T], key: Callable[[T], str]) -> defaultdict[str, list[T]]:
    groups = defaultdict(list)
    for record in records:
        groups[key(record)].append(record)
    return groups


def made_by(folder: SealedFolder, evidence: str, prefix: str = "") -> tuple[Link, ...]:
    """The asset that holds the evidence, once it is sealed, and then each stage that was made."""
    seals = [folder.evidence.read_seal()] if folder.evidence.sealed else []
    return (
        *(Link(prefix + evidence, seal.run_id, seal.sealed_at, seal.sha256) for seal in seals),
        *(Link(prefix + each.stage, each.run_id, each.made_at, each.version) for each in folder.manifests()),
    )


def moment(epoch_ms: int, zone: str | None = None) -> str:
    """A time as an explanation shows it."""
    try:
        return f"{datetime.fromtimestamp(epoch_ms / 1000, ZoneInfo(zone or 'UTC')):%Y-%m-%d %H:%M:%S} {zone or 'UTC'}"
    except (OverflowError, OSError, ValueError, ZoneInfoNotFoundError):  # A model may ask for any time at all.
        return moment(epoch_ms) if zone else f"{epoch_ms} ms after 1970"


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
