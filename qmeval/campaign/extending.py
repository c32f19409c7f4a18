"""The plan of a campaign that extends another, and the signs that the two did not measure the same thing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.revisions import CampaignCases, current_cases
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.grades.grade import Grade, stored_grades
from qmeval.campaign.graph import stale
from qmeval.campaign.planning.order import Coverage, order_slots
from qmeval.campaign.planning.request import MAX_SLOTS, Request, check_repeats
from qmeval.campaign.probes.observations import Probes, stored_probes
from qmeval.campaign.records.lineage import earlier, extensions, lineage
from qmeval.campaign.records.plan import Deployment, Extension, Plan, Slot
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.scorecards.decision import is_open
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.errors import InputError, QmevalError
from qmeval.store.formats import FORMAT, now
from qmeval.wording import listed

_ANEW = "so the trials could not be pooled. Start a new campaign."


def extend_plan(campaign_id: str, parent: Campaign, request: Request, deployment: Deployment) -> Plan:
    """The old plan's slots and the added ones. Of the request's options, only the limits are taken."""
    check_repeats(request.repeats)
    cases, card = _extendable(parent, deployment)
    old, asked = parent.plan, request.options
    scores = _chosen(card, request.models)
    _refuse_newer_versions(parent, scores)
    by_id = {name: loaded.case for name, loaded in cases.cases.items()}
    slots = (*old.slots, *_added(old, by_id, [score.name for score in scores], request.repeats))
    settled = {grade.slot for each in lineage(parent) for grade in stored_grades(each) if not is_open(grade)}
    named = {score.name: score for score in scores}
    due = [slot for slot in slots if slot.id not in settled and _needs(named.get(slot.candidate), slot)]
    if not any(request.models or not named[slot.candidate].skipped for slot in due):
        raise InputError(
            f"Campaign {parent.id} has nothing left to measure. To add repeats, give --repeats the new total"
            + ("; to measure a model that was not tried, name it." if any(each.skipped for each in scores) else ".")
        )
    limits = ("concurrency", "turn_timeout_s", "max_cost_usd", "max_turns", "turns_per_month")
    return replace(
        old,
        format=FORMAT,
        created_at=now(),
        campaign=campaign_id,
        extends=Extension(
            campaign=parent.id,
            digest=parent.digest() or "",
            sizes=(*(old.extends.sizes if old.extends else ()), len(old.slots)),
            named=tuple(named) if request.models else (),
            due=tuple(slot.id for slot in due),
        ),
        deployment=deployment,
        trigger=request.trigger,
        options=replace(old.options, **{name: getattr(asked, name) for name in limits}),
        cases=tuple(loaded.revision for loaded in cases.cases.values()),
        slots=slots,
    )


def _extendable(parent: Campaign, deployment: Deployment) -> tuple[CampaignCases, Scorecard]:
    if parent.plan.imported:
        raise InputError(f"Campaign {parent.id} is an import, which has no trials to add to. Start a new campaign.")
    if parent.id != parent.origin[1]:
        raise InputError(f"{parent.id} is a copy of campaign {parent.origin[1]}. Extend that one, under its own name.")
    # Or an extension that went badly could be dropped for another.
    if later := extensions(Results(parent.results_path)).get(parent.id):
        step = "extend" if later.traces.sealed else "resume"
        raise InputError(f"Campaign {parent.id} was extended already. Go on with `qmeval run --{step} {later.id}`.")
    if stale(parent):
        raise InputError(f"Campaign {parent.id} is stale. Run `qmeval regrade {parent.id}` first.")
    refuse_blind(parent)
    cases, was = current_cases(parent), parent.plan.deployment
    if cases.needs_new_run:
        raise InputError(f"Campaign {parent.id} cannot be extended. {cases.needs_new_run[0]}")
    if edits := listed(f"the {part} of {case}" for case, parts in cases.edited.items() for part in parts):
        raise InputError(f"Since campaign {parent.id} was planned, {edits} changed, {_ANEW}")
    for name in ("name", "core_url", "org", "label"):
        before, after = getattr(was, name), getattr(deployment, name)
        # Until qm is asked, the org may be unknown.
        if before != after and (name != "org" or (before and after)):
            raise InputError(f"The deployment's {name} was {before!r} in {parent.id} and is now {after!r}, {_ANEW}")
    return cases, read_scorecard(parent)


def _chosen(card: Scorecard, models: Sequence[str]) -> list[CandidateScore]:
    scores = [card.score(name.strip()) for name in dict.fromkeys(models)] or list(card.candidates)
    closed = [f"{score.name} {score.closed}" for score in scores if score.closed]
    if closed and (models or len(closed) == len(scores)):
        raise InputError(f"Campaign {card.campaign} cannot be extended: {'; '.join(closed)}. Start a new campaign.")
    return [score for score in scores if not score.closed]


def _refuse_newer_versions(parent: Campaign, scores: Sequence[CandidateScore]) -> None:
    """A later campaign may have shown already what the first new turn would."""
    for later in Results(parent.results_path).campaigns():
        seen: tuple[CandidateScore, ...] = ()
        if later.origin > parent.origin:
            with suppress(QmevalError):
                card = read_scorecard(later)
                seen = card.candidates if card.deployment == parent.plan.deployment.name else ()
        for score, other in ((a, b) for a in scores for b in seen if a.candidate == b.candidate):
            before, after = (set(each.fingerprints.get("version", ())) for each in (score, other))
            if before and after - before and not score.candidate.router:
                raise InputError(
                    f"{score.name} was served as {listed(sorted(before))} in {parent.id}, and as "
                    f"{listed(sorted(after - before))} in {later.id}, {_ANEW}"
                )


def refuse_other_build(parent: Campaign, build: str | None) -> None:
    builds = {each for score in read_scorecard(parent).candidates for each in score.fingerprints.get("build", ())}
    if build and builds and build not in builds:
        raise InputError(f"qm's build was {listed(sorted(builds))} in {parent.id} and is now {build}, {_ANEW}")


def _needs(score: CandidateScore | None, slot: Slot) -> bool:
    if score is None or not slot.spare:
        return score is not None
    if score.proof is None:
        return False
    # A risky case is held to its threshold in every round that was begun, even once the rate is shown.
    return score.proof.shown == "neither" or (score.decision == "undecided" and slot.round <= score.proof.rounds)


def _added(old: Plan, cases: Mapping[str, Case], names: Sequence[str], repeats: int | None) -> Iterator[Slot]:
    cells: defaultdict[str, set[Slot]] = defaultdict(set)
    for slot in old.slots:
        if not slot.control:
            cells[slot.case].add(replace(slot, id=0))
    coverages = [
        Coverage(
            cases[case],
            langs=tuple(sorted({slot.lang for slot in slots})),
            surfaces=tuple(sorted({slot.surface for slot in slots})),
            repeats=cases[case].slots(repeats),
        )
        for case, slots in (cells.items() if repeats else ())
    ]
    if len(names) * sum(len(each.langs) * len(each.surfaces) * each.repeats for each in coverages) > MAX_SLOTS:
        raise InputError(f"The plan would be over the limit of {MAX_SLOTS:,} slots. Lower --repeats.")
    whole = (replace(slot, id=0) for slot in order_slots(names, coverages, old.seed, proof=bool(old.options.prove)))
    new = (slot for slot in whole if not slot.control and slot not in cells[slot.case])
    return (replace(slot, id=place) for place, slot in enumerate(new, len(old.slots)))


def earlier_trials(campaign: Campaign) -> Iterator[tuple[Grade, Probes]]:
    """The trials of the campaigns that this one extends, as they are graded now."""
    for each in earlier(campaign):
        each.verify()
        yield from zip(list(stored_grades(each)), stored_probes(each), strict=True)


class Served:
    """Who answered the earlier trials, and what qm gave them. Only a turn can show that either has changed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._known: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)

    def add(self, grade: Grade, probes: Probes) -> None:
        for key, values in self._signs(grade, probes):
            self._known[key].update(values)

    def change(self, grade: Grade, probes: Probes) -> str:
        """What this trial shows to have changed, as a sentence, if anything."""
        for key, values in self._signs(grade, probes):
            if (known := self._known.get(key)) and (new := set(values) - known):
                before, after = (listed(value[:40] for value in sorted(each)) for each in (known, new))
                return f"{grade.candidate} was stopped: {key[0]} was {before} and is now {after}, {_ANEW}"
        return ""

    def _signs(self, grade: Grade, probes: Probes) -> Iterator[tuple[tuple[object, ...], Sequence[str]]]:
        if is_open(grade):
            return
        if not self._plan.candidate(grade.candidate).router:
            yield ("the served model", grade.candidate), probes.served_by
            yield ("the served version", grade.candidate), probes.versions
        # Another case, row or wording may be given other tools or another prompt.
        trial = (grade.candidate, grade.case, grade.lang, grade.surface, grade.control, grade.row)
        for name, value in probes.fingerprints.items():
            yield (f"qm's {name.replace('_', ' ')}", *(() if name == "build" else trial)), [value]
