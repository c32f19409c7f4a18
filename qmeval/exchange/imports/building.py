"""From rows to a plan and its traces."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loaded import bar_hash, checks_hash
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.records.plan import CaseRevision, Deployment, ImportedFile, Options, Plan, Slot, Trigger
from qmeval.campaign.records.trace import Trace
from qmeval.errors import InputError
from qmeval.exchange.imports.rows import Subject, subject_of
from qmeval.exchange.imports.sheet import Sheet
from qmeval.prices.candidate import Candidate
from qmeval.store.formats import digest, now

DEPLOYMENT = Deployment(
    name="imported",
    label="Turn times in an import are the Node harness's wall time, with queueing and retries in them.",
)


def build_campaign(campaign_id: str, files: Sequence[tuple[Sheet, ImportedFile]]) -> tuple[Plan, list[Trace]]:
    """Each row is the one trial of a slot of its own: the old harness never tried a slot again."""
    rows = [(row, subject_of(row, file)) for sheet, file in files for row in sheet.rows]
    candidates = _candidates([subject for _, subject in rows])
    created_at = now()
    started_at = int(datetime.fromisoformat(created_at).timestamp() * 1000)
    repeats: Counter[tuple[object, ...]] = Counter()
    traces = []
    for place, (row, (model, harness, case, lang, surface, control)) in enumerate(rows):
        name = candidates[model, harness].name
        repeats[cell := (name, case, lang, surface, control)] += 1
        slot = Slot(
            id=place, candidate=name, case=case, lang=lang, surface=surface, repeat=repeats[cell], control=control
        )
        trace = Trace(
            id=digest([campaign_id, place])[:12],
            campaign=campaign_id,
            deployment=DEPLOYMENT.name,
            slot=slot,
            model=model,
            harness=harness,
            # The old harness's wording was not ours, so this must never equal the hash of a case.
            stimulus=digest(["imported", *cell[1:]]),
            started_at=started_at,
            imported=row,
        )
        traces.append(trace)
    plan = Plan(
        created_at=created_at,
        campaign=campaign_id,
        deployment=DEPLOYMENT,
        trigger=Trigger(kind="import", files=tuple(file for _, file in files)),
        options=Options(concurrency=1, max_attempts=1),
        seed=0,
        candidates=tuple(dict.fromkeys(candidates.values())),
        cases=tuple(map(_revision, dict.fromkeys(subject.case for _, subject in rows))),
        slots=tuple(trace.slot for trace in traces),
    )
    return plan, traces


def _candidates(subjects: Sequence[Subject]) -> dict[tuple[str, str | None], Candidate]:
    """Most files do not name the harness, so a model is split only where its rows name more than one."""
    harnesses: defaultdict[str, dict[str | None, None]] = defaultdict(dict)
    for subject in subjects:
        harnesses[subject.model][subject.harness] = None
    candidates = {}
    for model, found in harnesses.items():
        split = sum(harness is not None for harness in found) > 1
        for harness in found:
            candidates[model, harness] = Candidate(
                name=f"{model} ({harness})" if split and harness else model,
                model=model,
                harness=harness if split or len(found) == 1 else None,
            )
    return candidates


def _revision(case_id: str) -> CaseRevision:
    try:
        return builtin_case(case_id).revision
    except InputError:
        case = Case.model_validate({"id": case_id, "instruction": {"en": "Not recorded."}})
    return CaseRevision(
        id=case_id,
        source="",
        body=case.body(),
        checks_hash=checks_hash(case, (), ""),
        bar_hash=bar_hash(case),
    )
