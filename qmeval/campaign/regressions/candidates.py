"""One candidate against its baseline."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from statistics import fmean
from typing import get_args, get_type_hints

import msgspec

from qmeval.campaign.regressions.comparison import (
    CandidateComparison,
    CellChange,
    Finding,
    FingerprintChange,
    Movement,
    Shift,
)
from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, UNMEASURED, CandidateScore, Cell
from qmeval.statistics import fisher_exact
from qmeval.wording import counted, listed

_SLIGHT_DROP = 0.1

Pairs = Sequence[tuple[Cell, Cell]]


def compare_candidates(old: CandidateScore, new: CandidateScore) -> CandidateComparison:
    """Both must have been graded by the same grader."""
    baseline = {cell.key: cell for cell in old.cells}
    changes = [(cell, _change(baseline.get(cell.key), cell)) for cell in new.cells]
    shared = [(baseline[cell.key], cell) for cell, change in changes if not change.alone]
    finding, reason = _finding(changes)
    if finding == "no_regression" and new.proof and new.proof.shown == "neither":
        finding, reason = "undecided", f"{reason} {new.proof.text}"
    return CandidateComparison(
        old_candidate=old.name,
        new_candidate=new.name,
        old_decision=old.decision,
        new_decision=new.decision,
        finding=finding,
        reason=reason,
        notes=(
            *_notes(old, new, changes),
            *([new.settlement.text] if finding == "undecided" and new.settlement else []),
        ),
        cells=tuple(change for _, change in changes),
        fingerprints=tuple(_fingerprints(shared)),
        shifts=tuple(_shifts(shared)),
    )


def _change(old: Cell | None, new: Cell) -> CellChange:
    alone = _why_alone(old, new)
    old = None if alone else old
    change = CellChange(
        case=new.case,
        lang=new.lang,
        surface=new.surface,
        movement=_movement(old, new),
        old=old.tally if old else None,
        new=new.tally,
        alone=alone,
    )
    if change.movement == "held" and new.tally.interval:
        was = old.tally.passed / old.tally.measured if old else new.needed / new.tally.slots
        if was - (lowest := new.tally.interval[0]) > _SLIGHT_DROP:
            change = msgspec.structs.replace(change, could_fall_to=lowest)
    if old is None:
        return change
    pairs = list(zip_longest(old.outcomes, new.outcomes, fillvalue=""))
    kept = [pair for pair in pairs if UNMEASURED not in pair]
    before, after = (_passes_and_failures(pair[arm] for pair in kept) for arm in (0, 1))
    return msgspec.structs.replace(
        change,
        dropped=sum(UNMEASURED in pair and all(pair) for pair in pairs),
        old_tested=before,
        new_tested=after,
        fisher_p=fisher_exact(before, after) if sum(before) and sum(after) else None,
    )


def _passes_and_failures(outcomes: Iterable[str]) -> tuple[int, int]:
    letters = "".join(outcomes)
    return letters.count(PASSED), letters.count(FAILED)


def _why_alone(old: Cell | None, new: Cell) -> str:
    if old is None or not old.tally.measured:
        return "the baseline lacks it" if old is None else "the baseline never measured it"
    if new.stimulus and old.stimulus != new.stimulus:
        return "its instruction or starting state changed"
    return "its checks differ" if old.checks_hash != new.checks_hash else ""


def _movement(old: Cell | None, new: Cell) -> Movement:
    """Only failures can miss a threshold, so an outage never reads as a regression."""
    was_failing = old is not None and old.status == "missed"
    if new.status == "missed":
        return "still_failing" if was_failing else "regressed"
    if new.tally.passed < new.needed:
        return "unmeasured"
    return "recovered" if was_failing else "held"


def _finding(changes: Sequence[tuple[Cell, CellChange]]) -> tuple[Finding, str]:
    def moved(movement: Movement) -> str:
        return listed(cell.name for cell, change in changes if change.movement == movement)

    if not changes:
        return "undecided", "The new campaign ran no case that counts for this model."
    if fallen := moved("regressed"):
        return "regression", f"It fell below the threshold in {fallen}."
    still = f" It was below it in both campaigns in {moved('still_failing')}." if moved("still_failing") else ""
    if unmeasured := moved("unmeasured"):
        return "undecided", f"Nothing newly fell below a threshold, but too little was measured in {unmeasured}.{still}"
    return "no_regression", f"Nothing newly fell below a threshold.{still}"


def _notes(old: CandidateScore, new: CandidateScore, changes: Sequence[tuple[Cell, CellChange]]) -> Iterator[str]:
    for why in dict.fromkeys(change.alone for _, change in changes if change.alone):
        names = listed(cell.name for cell, change in changes if change.alone == why)
        yield f"Judged against the threshold alone, as {why}: {names}."
    if unsure := {cell.name: it.could_fall_to for cell, it in changes if it.could_fall_to is not None}:
        yield (
            f"No drop is shown in {listed(unsure)}, but so few trials could miss a fall to a pass rate of "
            f"{min(unsure.values()):.0%}. It takes 35 passes in a row to exclude a drop of 10 points."
        )
    if dropped := sum(change.dropped for _, change in changes):
        yield f"{counted(dropped, 'pair')} had no result in one campaign, and so had no part in the test."
    rerun = {cell.key for cell in new.cells}
    if missing := listed(cell.name for cell in old.cells if cell.key not in rerun):
        yield f"These were not run again: {missing}."
    before, after = old.rollup.max_concurrency, new.rollup.max_concurrency
    if before and after and before != after:
        yield f"Concurrency went from {before} to {after}, which can move the turn time by itself."


def _fingerprints(shared: Pairs) -> Iterator[FingerprintChange]:
    """Cell by cell, since each case may see other tools. A fingerprint that one arm lacks is unknown, not changed."""
    for name in sorted({name for _, new in shared for name in new.fingerprints}):
        both = [(old.fingerprints.get(name), new.fingerprints.get(name)) for old, new in shared]
        if differing := [(old, new) for old, new in both if old and new and old != new]:
            before, after = (tuple(sorted({value for pair in differing for value in pair[arm]})) for arm in (0, 1))
            yield FingerprintChange(name=name, old=before, new=after)


def _shifts(shared: Pairs) -> Iterator[Shift]:
    for figure in get_args(get_type_hints(Shift)["figure"]):
        both = [(getattr(old.rollup, figure), getattr(new.rollup, figure)) for old, new in shared]
        if known := [pair for pair in both if None not in pair]:
            yield Shift(figure=figure, old=fmean(old for old, _ in known), new=fmean(new for _, new in known))
