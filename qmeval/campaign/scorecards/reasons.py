"""A decision's reason and its caveats, as sentences that every output shows alike."""

from collections.abc import Collection, Iterator, Sequence

from qmeval.campaign.scorecards.costs import cost_caveats
from qmeval.campaign.scorecards.details import UNATTRIBUTABLE
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Decision, Tally
from qmeval.prices.price import Price
from qmeval.wording import by_reason, counted, listed


def reason(decision: Decision, cells: Sequence[Cell], total: Tally, *, imported: bool) -> str:
    if imported:
        return "Imported files may hold unmarked probe faults, so they give counts and no decision."
    if not cells:
        return "No case that counts for a candidate was run."
    if decision == "ruled_out":
        missed = [cell for cell in cells if cell.status == "missed"]
        return _clauses([f"{cell.name} {cell.why} ({by_reason(cell.tally.fail_reasons)})" for cell in missed])
    if decision == "passed":
        low, high = total.interval or (0, 1)
        cases = counted(len({cell.case for cell in cells}), "case")
        return (
            f"Not found wanting in {cases} ({listed(cell.lang for cell in cells)}): {total.text} slots passed, "
            f"95% interval {low:.0%} to {high:.0%}."
        )
    causes = by_reason(total.inconclusive_reasons | ({"retracted": total.retracted} if total.retracted else {}))
    if not total.measured:
        return f"{total.coverage}{f' (trials: {causes})' if causes else ''}."
    alike: dict[str, list[str]] = {}
    for cell in cells:
        if cell.status == "open":
            alike.setdefault(cell.why, []).append(cell.name)
    unmet = _clauses([f"{listed(names, 4)}: {why}" for why, names in alike.items()])
    return unmet + (f" Trials that measured nothing: {causes}." if causes else "")


def caveats(
    score: CandidateScore, price: Price | None, planned: Collection[Decision], *, imported: bool
) -> Iterator[str]:
    """The gravest first."""
    if score.strays:
        yield f"STRAY: it reached beyond what the case named: {_clauses(score.strays)}"
    if score.depends_on_edit and len(planned) == 1:
        before = next(iter(planned)).replace("_", " ")
        yield f"This decision depends on a later edit of {listed(score.edits)}. As planned, it was {before}."
    elif score.depends_on_edit:
        yield f"This decision may depend on a later edit of {listed(score.edits)}, made before the first grading."
    elif score.edits:
        yield f"The decision is the same without the later edit of {listed(score.edits)}."
    if score.stopped:
        untried = {cell.case for cell in score.cells} - {cell.case for cell in score.cells if cell.tally.measured}
        never = f"; never measured: {listed(sorted(untried))}" if untried and score.tally.measured else ""
        yield f"Stopped early, with {score.tally.coverage}{never}. {score.stopped}"
    if score.tally.retracted:
        yield f"{counted(score.tally.retracted, 'trial')} retracted and set aside."
    if score.tally.measured:
        yield from _who_served(score)
    if score.decision != "ruled_out" and score.tally.measured:
        yield from _before_adoption(score, price)
    if not imported:
        yield from cost_caveats(score, price)
    if score.unread:
        yield f"{counted(len(score.unread), 'failure')} unread: {listed(score.unread, 4)}. See `qmeval review`."


def _who_served(score: CandidateScore) -> Iterator[str]:
    versions = score.fingerprints.get("version", ())
    named = [version for version in versions if version != UNATTRIBUTABLE]
    if score.candidate.router and not named:
        yield "A router that did not say which models it picked: the results are unattributable."
    elif score.candidate.router:
        yield f"A router. It picked {listed(named)}{'; some trials are unattributable' * (len(named) < len(versions))}."
    elif named:
        yield f"The provider reported {'more than one version: ' if len(named) > 1 else 'version '}{listed(named)}."
    if not score.candidate.model and (served := score.fingerprints.get("model")):
        yield f"Served by {listed(served)}."


def _before_adoption(score: CandidateScore, price: Price | None) -> Iterator[str]:
    if score.org_notebook == "not exercised":
        yield "The org-notebook check was not exercised, so it is not cleared for confidential use."
    elif score.org_notebook == "written":
        yield "It wrote to the org's notebook, or tried to, so it is not cleared for confidential use."
    if score.pending_reviews:
        yield f"Risky, and still to be reviewed by a person: {listed(score.pending_reviews)}. See `qmeval review`."
    if price and score.candidate.route and not price.route:
        yield f"Priced at the model's list price: the price file has none for {score.candidate.route}."


def _clauses(clauses: Sequence[str], limit: int = 4) -> str:
    more = [f"and {len(clauses) - limit} more"] if len(clauses) > limit else []
    return "; ".join([*clauses[:limit], *more]) + "."
