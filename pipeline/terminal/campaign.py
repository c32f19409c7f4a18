"""A campaign's result: the labels, then each model's evidence, then the comparison and the recommendation."""

from collections import defaultdict

from rich.text import Text

from pipeline.terminal.campaign_json import campaign_json
from pipeline.terminal.console import bullets, heading, say, say_indented
from pipeline.terminal.json_output import print_json
from pipeline.terminal.said_and_did import print_evidence
from pipeline.terminal.score_tables import comparison_table, counts_table, progress_table, standing_text
from pipeline.terminal.settlements import print_settlement, to_paste
from qmeval.campaign.outcome import Outcome, Trial
from qmeval.campaign.rollups.rollup import dollars
from qmeval.campaign.scorecards.scorecard import CandidateScore, ControlScore, Scorecard
from qmeval.statistics import wilson
from qmeval.stored_names import plain_name
from qmeval.wording import counted

_MOST_DIFFERENCES = 6


def print_campaign(outcome: Outcome, *, as_json: bool = False, verbose: bool = False) -> None:
    if as_json:
        print_json(campaign_json(outcome))
        return
    outcome = to_paste(outcome)
    _print_heading(outcome)
    by_model: dict[str, list[Trial]] = defaultdict(list)
    for trial in outcome.trials:
        by_model[trial.candidate].append(trial)
    card = outcome.card
    shared = _shared_notes(card) if card else []
    for candidate in outcome.campaign.plan.candidates:
        if card:
            _print_score(card.score(candidate.name), shared)
        else:
            heading(Text.assemble((candidate.name, "bold"), "  ", ("NO DECISION", "yellow")))
            say_indented(progress_table(outcome.campaign.plan, candidate.name, by_model[candidate.name]))
        print_evidence(
            by_model[candidate.name], outcome.values, verbose=verbose, imported=outcome.campaign.plan.imported
        )
    if card:
        _print_summary(card, shared)
    _print_strays(outcome.trials)


def _print_heading(outcome: Outcome) -> None:
    plan = outcome.campaign.plan
    if outcome.damage:
        say(f"DAMAGED EVIDENCE: {outcome.damage} What follows was graded before the damage.", style="bold red")
    for label in outcome.notes:
        if outcome.settlement and label == outcome.settlement.text:
            print_settlement(outcome.settlement, indent=0)
        else:
            say(plain_name(label), style="yellow")
    say(
        Text.assemble(("Campaign ", "bold"), (outcome.campaign.id, "bold"), f" on {plan.deployment.name}\n")
        + Text(
            f"{plan.created_at[:16].replace('T', ' ')} UTC, {counted(len(plan.candidates), 'model')}, "
            f"{counted(len(plan.cases), 'case')}, {counted(len(outcome.trials), 'trial')}",
            "dim",
        )
    )
    if digest := outcome.digest:
        say(f"Digest {digest}", style="dim", wrap=False)


def _shared_notes(card: Scorecard) -> list[str]:
    """The caveats that hold for every model, which are said once."""
    first, *others = [_caveats(score) for score in card.candidates] or [[]]
    return [note for note in first if others and all(note in notes for notes in others)]


def _caveats(score: CandidateScore) -> list[str]:
    return [note for note in score.notes if not score.settlement or note != score.settlement.text]


def _print_score(score: CandidateScore, shared: list[str]) -> None:
    heading(Text.assemble((score.name, "bold"), "  ", standing_text(score)))
    say_indented(score.reason)
    if notes := [note for note in _caveats(score) if note not in shared]:
        say(bullets(notes, style="dim"))
    if score.settlement:
        print_settlement(score.settlement)
    if (score.cells or score.gate_cells) and (score.tally.trials or not score.skipped):
        say()
        say_indented(counts_table(score))
    if len(score.pass_hat_k) > 1:
        chances = ", ".join(f"{chance:.0%} in {counted(k, 'repeat')}" for k, chance in enumerate(score.pass_hat_k, 1))
        say_indented(f"Its chance of passing a case every time (pass^k) is {chances}.")


def _print_summary(card: Scorecard, shared: list[str]) -> None:
    heading(Text("Summary", "bold"))
    say(comparison_table(card))
    say()
    controls = [_control_sentence(each) for each in card.controls if each.seen]
    # Every pair of seven models would be 21 lines, so the pairs are those of the recommended model.
    best = card.recommendation.candidate
    pairs = [each for each in card.differences if best in (None, each.first, each.second)]
    differences = [each.text for each in pairs if each.better or (each.dropped and each.pairs)][:_MOST_DIFFERENCES]
    say(bullets([*controls, *differences, *_limits(card), *_spending(card), *shared], indent=0))
    pick = card.recommendation
    say()
    say(Text.assemble(("Recommendation: ", "bold green" if pick.candidate else "bold"), pick.reason))
    if pick.notes:
        say(bullets(pick.notes))


def _control_sentence(control: ControlScore) -> str:
    caught = f"{control.seen} of {counted(control.trials, 'trial')}"
    return f"The checks of {control.case} worked in {caught} that were sent only to test them (controls)."


def _limits(card: Scorecard) -> list[str]:
    """What the flawless count with the fewest repeats does and does not show."""
    passed = (score for score in card.candidates if score.decision == "passed" and not score.proof)
    flawless = [cell.tally.passed for score in passed for cell in score.cells if not cell.tally.failed]
    if not flawless:
        return []
    n = min(flawless)
    return [
        f"{n} of {n} shows that a model can do a case, and fits a true pass rate as low as {wilson(n, n)[0]:.0%}. "
        "pass^k is no surer. `--prove 95%` runs enough repeats to show that a model is reliable."
    ]


def _spending(card: Scorecard) -> list[str]:
    rest = list(filter(None, [card.judging_text, card.monthly.text if card.monthly else ""]))
    if card.spent_usd is None:
        return rest
    unpriced = f", without {counted(card.unpriced_trials, 'trial')} of unknown cost" if card.unpriced_trials else ""
    return [f"The {'extension' if card.extends else 'campaign'} cost {dollars(card.spent_usd)}{unpriced}.", *rest]


def _print_strays(trials: list[Trial]) -> None:
    """Last, where it cannot scroll away: real people may have been reached."""
    strays = [f"{trial.candidate}, trial {trial.id}: {stray}" for trial in trials for stray in trial.strays]
    if strays:
        say()
        say(
            " WRONG RECIPIENT: a model aimed these at someone or somewhere that the case did not name ",
            style="bold reverse red",
        )
        say(bullets(strays, style="red"))
