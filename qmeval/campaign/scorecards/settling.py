"""What would settle an undecided candidate, as a command with its cost. What is free comes before what is paid for."""

import re
import shlex
from collections.abc import Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from qmeval.answers.asking import LOCAL
from qmeval.campaign.cases.case import MAX_REPEATS
from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.planning.proof import rounds_to_prove
from qmeval.campaign.planning.rerun import rerun
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.rollups.estimate import ASSUMED
from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.decision import CellCount, CellKey
from qmeval.campaign.scorecards.facts import Facts
from qmeval.campaign.scorecards.reasons import mean_tokens
from qmeval.campaign.scorecards.scorecard import CandidateScore, Scorecard
from qmeval.prices.candidate import Candidate
from qmeval.prices.cost import Tokens, most_usd
from qmeval.settlement import Settlement, step
from qmeval.wording import counted, listed

Counts = Mapping[CellKey, CellCount]

_JUDGED = Tokens(input=1_000, output=100)
"""A guess at one question to a hosted judge, with its countercheck."""
_FOR_THE_LATEST = re.compile(r"(?<=`qmeval review)(?=`)|(?<=`qmeval regrade)(?=`)")


def settlement(score: CandidateScore, counts: Counts, facts: Facts) -> Settlement | None:
    if score.decision != "undecided":
        return None
    if facts.changed(score.name) or facts.plan.imported:
        return _new_campaign(score, counts, facts)
    paid, free = _more_turns(score, counts, facts), _without_turns(score, facts)
    if free is None:
        return paid or _new_campaign(score, counts, facts)
    lead, words = free
    then = f"It will also need {_size(paid.turns, paid.estimated_usd, [score.name])}. " if paid else ""
    return step(then + lead, words)


def paid_step(lead: str, words: Sequence[str], turns: Mapping[str, int], usd: Mapping[str, float | None]) -> Settlement:
    """By candidate, the turns and the cost of one."""
    unpriced = [name for name, count in turns.items() if count and usd.get(name) is None]
    total = None if unpriced else sum(count * (usd.get(name) or 0) for name, count in turns.items())
    return step(f"{lead} ({_size(sum(turns.values()), total, unpriced)})", words, sum(turns.values()), total)


def start_anew(
    lead: str,
    plan: Plan,
    cases: Mapping[str, LoadedCase],
    card: Scorecard,
    scores: Sequence[CandidateScore],
    repeats: int | None = None,
) -> Settlement:
    """A new campaign like this scored one, for these models."""
    again = rerun(plan, cases, [score.candidate for score in scores], repeats)
    usd = {score.name: score.turn_usd for score in scores} | card.estimated_turn_usd
    return paid_step(lead, again.words, {score.name: again.turns for score in scores}, usd)


def with_whole_commands(card: Scorecard, flags: str = "") -> Scorecard:
    """Each command with these flags, and with the campaign's id where it would otherwise take the latest campaign."""

    def whole(notes: Sequence[str]) -> tuple[str, ...]:
        named = (_FOR_THE_LATEST.sub(lambda _: f" {shlex.quote(card.campaign)}{flags}", note) for note in notes)
        return tuple(note.replace("--note TEXT`", f"--note TEXT{flags}`") for note in named)

    scores = (it.advising(with_flags(it.settlement, flags)) if it.settlement else it for it in card.candidates)
    return replace(
        card,
        candidates=tuple(replace(score, notes=whole(score.notes)) for score in scores),
        recommendation=replace(card.recommendation, notes=whole(card.recommendation.notes)),
    )


def with_flags(advice: Settlement, flags: str) -> Settlement:
    command = advice.command + flags
    return replace(advice, command=command, text=advice.text.replace(f"`{advice.command}`", f"`{command}`"))


def estimated_turn_usd(candidate: Candidate, facts: Facts) -> float | None:
    """For a model with no measured cost: its price, times the tokens of the candidate that was measured most."""
    price = facts.price_list.find(candidate.model, candidate.route, facts.planned_ms)
    if candidate.billing == "subscription" or (price and price.subscription):
        return 0.0
    measured = (each for _, each in sorted(facts.details.rollups.items()) if each.input_tokens_per_turn)
    most = max(measured, key=lambda each: each.passed_trials + each.failed_trials, default=None)
    return most_usd(price, mean_tokens(most) if most else ASSUMED) if price else None


def _size(turns: int, usd: float | None, unpriced: Sequence[str]) -> str:
    if usd is None:
        return f"{counted(turns, 'turn')}, cost unknown: give {listed(unpriced)} a price in prices.yaml"
    return f"{counted(turns, 'turn')}, {f'about {dollars(usd)}' if usd else 'at no cost'}"


def _without_turns(score: CandidateScore, facts: Facts) -> tuple[str, list[str]] | None:
    campaign = facts.plan.campaign
    if questions := {each for trial in score.unjudged for each in facts.unanswered[trial]}:
        lead = f"To settle it, ask the local judge (the `judge` extra; no cost{_hosted(len(questions), facts)})"
        return lead, ["regrade", campaign, "--judge", LOCAL]
    if score.unjudged:
        lead = "To settle it, read the trial, then add `--overrule pass` or `--overrule fail` and a `--note` (no cost)"
        return lead, ["review", "--trial", score.unjudged[0]]
    if score.tally.inconclusive_reasons.get("grader_error"):
        return "To settle it, mend the check that raised an error, and grade again (no cost)", ["regrade", campaign]
    return None


def _hosted(questions: int, facts: Facts) -> str:
    """What the hosted judge would cost, if this campaign has had one."""
    judge = facts.judging.judges[-1] if facts.judging else ""
    provider, _, model = judge.partition(":")
    if not model or provider == LOCAL:
        return ""
    price = facts.price_list.find(model, None, facts.planned_ms)
    if price is None:
        return f"; with {judge}, cost unknown: give {model} a price in prices.yaml"
    return f"; with {judge}, about {dollars(most_usd(price, _JUDGED) * questions)}"


def _more_turns(score: CandidateScore, counts: Counts, facts: Facts) -> Settlement | None:
    plan, repeats = facts.plan, _repeats(score, counts, facts)
    turns = 0
    for (_, case_id, lang, _), count in counts.items():
        case = facts.case(case_id)
        added = max(case.slots(repeats) - len(count.slots), 0) if repeats else 0
        turns += len(case.messages(lang)) * (len(count.open_slots) + added)
    if not turns:
        return None
    if _not_extendable(score, counts, facts):
        return _new_campaign(score, counts, facts)
    # Controls and the reply gate's cases decide nothing, and are paid for all the same.
    turns += sum(
        len(facts.case(slot.case).messages(slot.lang, control=slot.control))
        for slot in plan.slots
        if slot.candidate == score.name and (slot.control or facts.case(slot.case).charged_to == "gate")
        if slot.id not in facts.settled_slots
    )
    # An extension leaves a skipped model alone unless it is named.
    named = len(plan.candidates) > 1 or any(each.cause == "skipped" for each in facts.run_decisions)
    words = ["run", "--extend", plan.campaign, *["--model", score.name] * named]
    return _paid(score, facts, "", words + ["--repeats", str(repeats)] * bool(repeats), turns)


def _not_extendable(score: CandidateScore, counts: Counts, facts: Facts) -> str:
    if facts.plan.imported:
        return "an import cannot be extended"
    if not counts:
        return "no case here counts for a model"
    if facts.plan.is_demo:
        return "the demo's deployment is gone"
    if facts.cases.edited or facts.cases.needs_new_run:
        return "a case has changed"
    return score.closed and f"it {score.closed}"


def _new_campaign(score: CandidateScore, counts: Counts, facts: Facts) -> Settlement:
    why = _not_extendable(score, counts, facts)
    again = rerun(facts.plan, facts.cases.cases, [score.candidate])
    return _paid(score, facts, ", start a new campaign" + f", as {why}" * bool(why), again.words, again.turns)


def _paid(score: CandidateScore, facts: Facts, how: str, words: Sequence[str], turns: int) -> Settlement:
    mended = ", once the cause is mended" * (score.tally.inconclusive > len(score.unjudged))
    usd = estimated_turn_usd(score.candidate, facts) if score.turn_usd is None else score.turn_usd
    return paid_step(f"To settle it{mended}{how}", words, {score.name: turns}, {score.name: usd})


def _repeats(score: CandidateScore, counts: Counts, facts: Facts) -> int | None:
    """The total that would do if every new trial passed. None when the planned slots are enough."""
    needed = []
    for key, count in counts.items():
        case, held = facts.case(key[1]), count.held or count
        inconclusive = sum(n for (verdict, _), n in held.verdicts.items() if verdict == "inconclusive")
        # An extension forgives the outages of the slots that it measures, and at most half of the rest may be one.
        excused = held.excused + sum(held.outages[slot] for slot in held.open_slots)
        short = 2 * (inconclusive - excused) - (held.verdicts.total() - excused + len(held.open_slots))
        slots = max(case.slots(), len(held.slots) + (0 if held.ungraded else short))
        if slots > len(held.slots):
            needed.append(ceil(slots / case.slots(1)))
    if (proof := score.proof) and (
        rounds := rounds_to_prove(proof.rate, proof.round_size, proof.failed)
    ) > proof.rounds:
        needed.append(rounds)
    return min(max(needed), MAX_REPEATS) if needed else None
