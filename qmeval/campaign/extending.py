"""The plan of a campaign that extends another, and the signs that the two did not measure the same thing."""

import shlex
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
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
from qmeval.campaign.records.lineage import earlier, last_extension, lineage
from qmeval.campaign.records.plan import Deployment, Extension, Plan, Slot
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.scorecards.decision import is_open
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard, read_scorecard
from qmeval.campaign.scorecards.settling import start_anew, with_flags
from qmeval.errors import InputError, QmevalError
from qmeval.store.formats import FORMAT, now
from qmeval.wording import listed

UNLIKE = "so the trials could not be pooled"


def extend_plan(campaign_id: str, parent: Campaign, request: Request, deployment: Deployment) -> Plan:
    """The old plan's slots and the added ones. Of the request's options, only the limits are taken."""
    check_repeats(request.repeats)
    cases, card = _extendable(parent, deployment, request)
    old, asked = parent.plan, request.options
    scores = _chosen(parent, card, request)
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
    _refuse_newer_versions(parent, {slot.candidate for slot in due}, request)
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
        trigger=replace(request.trigger, command=old.trigger.command),
        options=replace(old.options, **{name: getattr(asked, name) for name in limits}),
        cases=tuple(loaded.revision for loaded in cases.cases.values()),
        slots=slots,
    )


def _extendable(parent: Campaign, deployment: Deployment, request: Request) -> tuple[CampaignCases, Scorecard]:
    here = _results_words(parent)
    if parent.id != parent.origin[1]:
        raise InputError(f"{parent.id} is a copy of campaign {parent.origin[1]}. Extend that one, under its own name.")
    # Or an extension that went badly could be dropped for another.
    if (last := last_extension(parent)) != parent:
        command = shlex.join(["qmeval", "run", "--extend" if last.traces.sealed else "--resume", last.id, *here])
        raise InputError(f"Campaign {parent.id} was extended already. Go on with `{command}`.")
    if parent.plan.imported:
        raise refusal(parent, request, f"Campaign {parent.id} is an import, which has no trials to add to.")
    if stale(parent):
        raise InputError(
            f"Campaign {parent.id} is out of date. Run `{shlex.join(['qmeval', 'regrade', parent.id, *here])}`."
        )
    refuse_blind(parent)
    cases, was = current_cases(parent), parent.plan.deployment
    if parent.plan.is_demo:
        raise refusal(parent, request, f"Campaign {parent.id} is a demo, whose deployment ended with it.")
    if cases.needs_new_run:
        raise refusal(parent, request, f"Campaign {parent.id} cannot be extended. {cases.needs_new_run[0]}")
    if edits := listed(cases.edits(cases.edited)):
        raise refusal(parent, request, f"Since campaign {parent.id} was planned, {edits} changed, {UNLIKE}.")
    for name in ("name", "core_url", "org", "label"):
        before, after = getattr(was, name), getattr(deployment, name)
        # Until qm is asked, the org may be unknown.
        if before != after and (name != "org" or (before and after)):
            why = f"The deployment's {name} was {before!r} in {parent.id} and is now {after!r}, {UNLIKE}."
            raise refusal(parent, request, why)
    return cases, read_scorecard(parent)


def refusal(parent: Campaign, request: Request, why: str) -> InputError:
    """The cause, and the new campaign to run instead."""
    card, cases = read_scorecard(parent), current_cases(parent).cases
    lead = f"{why} Start a new campaign"
    anew = start_anew(lead, parent.plan, cases, card, _named(card, request.models), request.repeats)
    return InputError(with_flags(anew, f" {shlex.join(_results_words(parent))}").text)


def _results_words(parent: Campaign) -> list[str]:
    return ["--results", str(parent.results_path)]


def _named(card: Scorecard, models: Sequence[str]) -> list[CandidateScore]:
    return [card.score(name) for name in dict.fromkeys(map(str.strip, models))] or list(card.candidates)


def _chosen(parent: Campaign, card: Scorecard, request: Request) -> list[CandidateScore]:
    scores = _named(card, request.models)
    closed = [f"{score.name} {score.closed}" for score in scores if score.closed]
    if closed and (request.models or len(closed) == len(scores)):
        raise refusal(parent, request, f"Campaign {card.campaign} cannot be extended: {'; '.join(closed)}.")
    return [score for score in scores if not score.closed]


def _refuse_newer_versions(parent: Campaign, due: Collection[str], request: Request) -> None:
    """A later campaign may have shown already what the first new turn would."""
    for later in Results(parent.results_path).campaigns():
        seen: tuple[CandidateScore, ...] = ()
        if later.origin > parent.origin:
            with suppress(QmevalError):
                card = read_scorecard(later)
                seen = card.candidates if card.deployment == parent.plan.deployment.name else ()
        alike = (each for each in seen if each.name in due and each.candidate in parent.plan.candidates)
        if versions := {each.name: each.fingerprints.get("version", ()) for each in alike}:
            refuse_other_versions(parent, request, versions, f"in {later.id}")


def refuse_other_versions(
    parent: Campaign, request: Request, versions: Mapping[str, Collection[str]], where: str
) -> None:
    """`versions` are by candidate, as seen since the parent ended."""
    for score in read_scorecard(parent).candidates:
        ids = score.fingerprints.get("model", ())
        # A provider that gave the bare id has named its version too, unless qm kept no record of the answer.
        before = score.fingerprints.get("version") or (() if score.served_unknown else ids)
        new = set(versions.get(score.name, ())).difference(before, ids)
        if before and new and not score.candidate.router:
            served = f"as {listed(before)} in {parent.id}, and as {listed(sorted(new))} {where}"
            raise refusal(parent, request, f"{score.name} was served {served}, {UNLIKE}.")


def unseen_versions(parent: Campaign, plan: Plan) -> list[str]:
    """A warning for the models of which no turn can show a change."""
    due = {slot.candidate for slot in plan.due}
    names = listed(each.name for each in read_scorecard(parent).candidates if each.name in due and each.served_unknown)
    warning = (
        f"qm keeps no record of which version of {names} answers, so no turn can show that it has changed since "
        f"{parent.id}. If it may have, start a new campaign."
    )
    return [warning] if names else []


def refuse_other_build(parent: Campaign, request: Request, build: str | None) -> None:
    builds = {each for score in read_scorecard(parent).candidates for each in score.fingerprints.get("build", ())}
    if build and builds and build not in builds:
        why = f"qm's build was {listed(sorted(builds))} in {parent.id} and is now {build}, {UNLIKE}."
        raise refusal(parent, request, why)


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
        raise InputError(f"The plan would be over the limit of {MAX_SLOTS:,} trials. Lower --repeats.")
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
                return f"{grade.candidate} was stopped: {key[0]} was {before} and is now {after}, {UNLIKE}."
        return ""

    def _signs(self, grade: Grade, probes: Probes) -> Iterator[tuple[tuple[object, ...], Sequence[str]]]:
        if is_open(grade):
            return
        if not self._plan.candidate(grade.candidate).router:
            yield ("the served model", grade.candidate), probes.served_by
            yield ("the served version", grade.candidate), probes.reported
        # Another case, row or wording may be given other tools or another prompt.
        trial = (grade.candidate, grade.case, grade.lang, grade.surface, grade.control, grade.row)
        for name, value in probes.fingerprints.items():
            yield (f"qm's {name.replace('_', ' ')}", *(() if name == "build" else trial)), [value]
