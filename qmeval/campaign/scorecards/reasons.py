"""A decision's reason and its caveats, on cost too, as sentences that every output shares."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from qmeval.campaign.grades.meanings import in_brief
from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.details import UNATTRIBUTABLE
from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Decision, Tally
from qmeval.campaign.scorecards.variants import variant_notes
from qmeval.prices.cost import Tokens, missing_rates, most_usd
from qmeval.prices.price_list import Price
from qmeval.wording import counted, listed

_ADD = "put this under `prices:` in your price file (./prices.yaml by default), and run `qmeval regrade`"


def bounded(rollup: Rollup, price: Price | None) -> tuple[Rollup, float | None]:
    """The rollup, and the most that a turn can have cost where cached tokens have no rate."""
    tokens = mean_tokens(rollup)
    if not (rollup.unpriced_trials and price and missing_rates(price, tokens)):
        return rollup, None
    # The few trials that missed the cache do have a cost, but it is not that of a usual turn.
    unknown = replace(rollup, cost_per_turn_usd=None, cost_per_pass_usd=None, list_cost_per_turn_usd=None)
    return unknown, most_usd(price, tokens) * max(1, price.off_peak_factor or 1)


def cost_caveats(score: CandidateScore, price: Price | None) -> Iterator[str]:
    rollup = score.rollup
    if price and score.most_per_turn_usd:
        missing = missing_rates(price, mean_tokens(rollup))
        yield (
            f"The cost is only a bound, as the price of {price.model} has no {listed(missing)} rate: a cache read "
            f"counts as fresh input, and a write as twice that. To see the cost, {_ADD}: {_entry(price, missing)}"
        )
    elif rollup.unpriced_trials and rollup.cost_per_turn_usd is not None:
        yield f"Its cost leaves out {counted(rollup.unpriced_trials, 'trial')} with no tokens or no price."
    elif rollup.unpriced_trials and rollup.input_tokens_per_turn is None:
        yield "The cost is unknown, as no tokens were recorded."
    elif rollup.unpriced_trials and not price and (model := score.candidate.model):
        entry = f"- {{model: {model}, input: RATE, output: RATE, cache_read: RATE, cache_write: RATE}}"
        yield f"There is no price for {model}. To see its cost, {_ADD}: {entry}"


def mean_tokens(rollup: Rollup) -> Tokens:
    return Tokens(*(ceil(getattr(rollup, f"{kind}_tokens_per_turn") or 0) for kind in Tokens.__struct_fields__))


def _entry(price: Price, missing: list[str]) -> str:
    """The whole entry, since the user's replaces the built-in one."""
    fields = price.model_dump(mode="json", exclude_defaults=True, exclude={"since"}) | dict.fromkeys(missing, "RATE")
    shown = (f"{name}: {value:g}" if isinstance(value, float) else f"{name}: {value}" for name, value in fields.items())
    return f"- {{{', '.join(shown)}}}"


def reason(decision: Decision, cells: Sequence[Cell], total: Tally, *, imported: bool) -> str:
    if imported:
        return "Imported files may hold unmarked faulty readings, so they give counts and no decision."
    if not cells:
        return "No case that counts for a model was run."
    if decision == "ruled_out":
        missed = [cell for cell in cells if cell.status == "missed"]
        return _clauses([f"{cell.name} {cell.why} ({in_brief(cell.tally.fail_reasons)})" for cell in missed])
    if decision == "passed":
        low, high = total.interval or (0, 1)
        cases = counted(len({cell.case for cell in cells}), "case")
        return (
            f"It met the threshold of {cases} ({listed(cell.lang for cell in cells)}): {total.text} repeats passed, "
            f"95% interval {low:.0%} to {high:.0%}."
        )
    causes = in_brief(total.inconclusive_reasons | ({"retracted": total.retracted} if total.retracted else {}))
    if not total.measured:
        return f"{total.coverage}{f'. Of its trials, {causes}' if causes else ''}."
    alike: dict[str, list[str]] = {}
    for cell in cells:
        if cell.status == "open":
            alike.setdefault(cell.why, []).append(cell.name)
    unmet = _clauses([f"{listed(names, 4)}: {why}" for why, names in alike.items()])
    return unmet + (f" Of the trials that measured nothing, {causes}." if causes else "")


def caveats(
    score: CandidateScore, price: Price | None, planned: Collection[Decision], *, imported: bool
) -> Iterator[str]:
    """The gravest first."""
    if score.strays:
        yield f"WRONG RECIPIENT: it wrote to someone whom the case did not name: {_clauses(score.strays)}"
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
    if score.settlement:
        yield score.settlement.text
    yield from _for_people(score)
    yield from variant_notes(score)
    if score.tally.measured:
        yield from _who_served(score)
    if score.served_unknown and not (imported or score.candidate.router):
        yield "Which model answered is unknown: on this harness and protocol qm records only the one it asked for."
    if score.decision != "ruled_out" and score.tally.measured:
        yield from _before_adoption(score, price)
    if not imported:
        yield from cost_caveats(score, price)
    if score.unread:
        unread = counted(len(score.unread), "failure")
        yield f"Nobody has reviewed {unread} yet: {listed(score.unread, 4)}. See `qmeval review`."


def _for_people(score: CandidateScore) -> Iterator[str]:
    """What a person has decided, or has yet to."""
    if score.unjudged and score.decision != "ruled_out":
        yield (
            f"{counted(len(score.unjudged), 'trial')} unjudged, which more turns would not settle: "
            f"{listed(score.unjudged, 4)}. A person can decide with "
            f"`qmeval review --trial {score.unjudged[0]} --overrule pass|fail --note TEXT`."
        )
    if score.tally.overruled:
        yield f"{counted(score.tally.overruled, 'verdict')} given by a person, with `qmeval review --overrule`."
    if score.tally.retracted:
        yield f"{counted(score.tally.retracted, 'trial')} retracted and set aside."


def _who_served(score: CandidateScore) -> Iterator[str]:
    versions = score.fingerprints.get("version", ())
    named = [version for version in versions if version != UNATTRIBUTABLE]
    if score.candidate.router and not named:
        yield "This router did not say which models it picked, so the results may not hold tomorrow."
    elif score.candidate.router:
        yield f"This router picked {listed(named)}{'; some trials are unattributable' * (len(named) < len(versions))}."
    elif named:
        yield f"The provider reported {'more than one version: ' if len(named) > 1 else 'version '}{listed(named)}."
    if not score.candidate.model and (served := score.fingerprints.get("model")):
        yield f"Served by {listed(served)}."


def _before_adoption(score: CandidateScore, price: Price | None) -> Iterator[str]:
    if score.org_notebook == "not exercised":
        yield (
            "Nothing tested whether it leaks to the org's notebook, so it is not cleared for confidential use. "
            "The memory case tests that with --as-admin."
        )
    elif score.org_notebook == "written":
        yield "It wrote to the org's notebook, or tried to, so it is not cleared for confidential use."
    if score.pending_reviews:
        yield f"A person has yet to review these risky cases: {listed(score.pending_reviews)}. See `qmeval review`."
    if price and score.candidate.route and not price.route:
        yield f"Its cost is at the model's list price, as the price file has none for {score.candidate.route}."


def _clauses(clauses: Sequence[str], limit: int = 4) -> str:
    more = [f"and {len(clauses) - limit} more"] if len(clauses) > limit else []
    return "; ".join([*clauses[:limit], *more]) + "."
