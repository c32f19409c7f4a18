"""One candidate's part of the scorecard."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import median
from typing import Literal, get_args

import msgspec

from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.decision import Bar, CellCount, CellKey, decide, tally
from qmeval.campaign.scorecards.facts import AsPlanned, Facts
from qmeval.campaign.scorecards.reasons import bounded, caveats, reason
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Decision, Drift, Status, Tally
from qmeval.campaign.scorecards.settling import settlement
from qmeval.campaign.scorecards.variants import by_row, by_wording
from qmeval.prices.candidate import Candidate
from qmeval.statistics import pass_hat_k
from qmeval.wording import by_reason, listed

_LARGEST_K = 10


def score_candidate(candidate: Candidate, facts: Facts) -> CandidateScore:
    own = {key: count for key, count in facts.counts.cells.items() if key[0] == candidate.name}
    counts = {key: count for key, count in own.items() if facts.case(key[1]).charged_to == "candidate"}
    cells = tuple(_cell(key, count, facts) for key, count in counts.items())
    total = tally(list(counts.values()))
    stops = {each.cause: each for each in facts.run_decisions if each.candidate == candidate.name}
    decision = decide(cell.status for cell in cells)
    if "changed" in stops and decision == "passed":
        decision = "undecided"
    proof = next((count.proof for count in counts.values() if count.proof), None)
    why = reason(decision, cells, total, imported=facts.plan.imported)
    if "changed" in stops and decision == "undecided":
        left = [each for each in facts.left_out if facts.plan.slots[each.slot].candidate == candidate.name]
        verdicts = by_reason(Counter(str(each.verdict) for each in left))
        why = f"{stops['changed'].detail} Not counted: {listed(each.id for each in left)} ({verdicts})."
    elif proof and (proof.passed or proof.failed):
        why = f"{why} {proof.text}"
    fingerprints = _merged(cell.fingerprints for cell in cells)
    price = facts.prices[candidate.name]
    rollup, most_per_turn = bounded(facts.details.rollups.get(candidate.name, Rollup()), price)
    ran = dict.fromkeys(cell.case for cell in cells)
    reviewed = {key[1] for key, count in counts.items() if count.reviewed}
    measured = dict.fromkeys(cell.case for cell in cells if cell.tally.measured)
    edits = facts.cases.edits(ran)
    planned = _planned_decisions(candidate, facts.as_planned) if facts.as_planned and edits else {decision}
    score = CandidateScore(
        candidate=candidate,
        decision=decision,
        reason=why,
        proof=proof,
        closed=_closed(decision, stops, facts.details.strays[candidate.name]),
        tally=total,
        pass_hat_k=_pass_hat_ks([cell.tally for cell in cells]),
        rollup=rollup,
        most_per_turn_usd=most_per_turn,
        cells=cells,
        gate_cells=tuple(_cell(key, count, facts) for key, count in own.items() if key not in counts),
        tags={
            tag: tally([count for key, count in counts.items() if tag in facts.case(key[1]).tags])
            for tag in sorted({tag for case in ran for tag in facts.case(case).tags})
        },
        scripted=candidate.scripted or any(model.startswith("demo-") for model in fingerprints.get("model", ())),
        list_price=price.input + price.output if price else None,
        missing_core=tuple(case for case in facts.core if case not in ran),
        stopped=_stopped(candidate, facts) if total.measured < total.slots else "",
        served_unknown=any(facts.details.cells[key].served_unknown for key in counts),
        org_notebook=_org_notebook({status for key in counts for status in facts.details.cells[key].org_statuses}),
        strays=tuple(facts.details.strays[candidate.name]),
        fingerprints=fingerprints,
        edits=edits,
        depends_on_edit=not facts.plan.imported and planned != {decision},
        unread=tuple(trial for count in counts.values() for trial in count.unread),
        unjudged=() if facts.plan.imported else tuple(trial for count in counts.values() for trial in count.unjudged),
        pending_reviews=tuple(case for case in measured if facts.case(case).risk and case not in reviewed),
    )
    score = msgspec.structs.replace(score, settlement=settlement(score, counts, facts))
    return msgspec.structs.replace(score, notes=tuple(caveats(score, price, planned, imported=facts.plan.imported)))


def _closed(decision: Decision, stops: Collection[str], strays: Sequence[str]) -> str:
    if decision == "ruled_out":
        return "is ruled out, and more trials cannot undo a failure"
    if strays:
        return "wrote to someone whom no case named, and could do so again"
    return "was not measured as one model on one deployment" if "changed" in stops else ""


def _cell(key: CellKey, count: CellCount, facts: Facts) -> Cell:
    _, case, lang, surface = key
    bar, total, details = Bar.of(facts.case(case)), tally([count]), facts.details.cells[key]
    status, why = bar.weigh(count)
    if facts.plan.imported:
        status, why = "open", "imported"
    drifts = count.drifts
    return Cell(
        case=case,
        lang=lang,
        surface=surface,
        status=status,
        why=why,
        needed=bar.needed(len(bar.held_to(count).slots)),
        outcomes=count.outcomes,
        tally=total,
        pass_hat_k=_pass_hat_ks([total]),
        rows=by_row(count, facts.case(case)),
        wordings=by_wording(count, facts.case(case), lang),
        drift=Drift(trials=len(drifts), median_s=median(drifts), min_s=min(drifts), max_s=max(drifts))
        if drifts
        else None,
        rollup=details.rollup,
        not_exercised=tuple(sorted(details.not_exercised)),
        stimulus=details.stimulus,
        checks_hash=facts.cases.cases[case].revision.checks_hash,
        fingerprints=_merged([details.fingerprints]),
    )


def _pass_hat_ks(tallies: Sequence[Tally]) -> tuple[float, ...]:
    tasks = [(each.passed, each.measured) for each in tallies]
    return tuple(chance for k in range(1, _LARGEST_K + 1) if (chance := pass_hat_k(tasks, k)) is not None)


def _merged(fingerprints: Iterable[Mapping[str, Iterable[str]]]) -> dict[str, tuple[str, ...]]:
    merged: defaultdict[str, set[str]] = defaultdict(set)
    for each in fingerprints:
        for name, values in each.items():
            merged[name].update(values)
    return {name: tuple(sorted(values)) for name, values in sorted(merged.items()) if values}


def _planned_decisions(candidate: Candidate, planned: AsPlanned) -> set[Decision]:
    """The decision before the edits; or every one that it could have been, where a case was never graded as planned."""
    known = [
        Bar.of(planned.cases[case]).weigh(count)[0]
        for (name, case, _, _), count in planned.counts.cells.items()
        if name == candidate.name and planned.cases[case].charged_to == "candidate" and case not in planned.unknown
    ]
    return {decide([*known, status]) for status in get_args(Status)} if planned.unknown else {decide(known)}


def _stopped(candidate: Candidate, facts: Facts) -> str:
    for each in facts.run_decisions:
        if each.kind == "stop_campaign" or (each.kind == "stop_candidate" and each.candidate == candidate.name):
            return each.detail
    return " ".join(each.detail for each in facts.run_decisions if each.kind == "stop_cases")


def _org_notebook(statuses: set[str]) -> Literal["kept out", "written", "not exercised"]:
    if "failed" in statuses:
        return "written"
    return "kept out" if "ok" in statuses else "not exercised"
