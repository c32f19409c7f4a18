"""What a campaign would send, write and cost."""

from collections import defaultdict

from rich.text import Text

from pipeline.terminal.console import fields, say, say_indented, table
from pipeline.terminal.json_output import print_json
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.rollups.estimate import Estimate
from qmeval.campaign.rollups.rollup import dollars
from qmeval.stored_names import plain_name
from qmeval.wording import counted
from resources.qm.campaigns.preview import TrialPreview


def print_dry_run(plan: Plan, trials: list[TrialPreview], cost: Estimate, *, as_json: bool, verbose: bool) -> None:
    if as_json:
        print_json(
            {
                "dry_run": True,
                "deployment": plan.deployment.name,
                "notes": [plan.deployment.label] if plan.deployment.label else [],
                "seed": plan.seed,
                "turns": cost.turns,
                "estimated_usd": cost.usd,
                "models": [
                    {"model": each.candidate, "turns": each.turns, "estimated_usd": each.usd, "basis": each.basis}
                    for each in cost.candidates
                ],
                "trials": [_trial_json(trial) for trial in trials],
            }
        )
        return
    if plan.deployment.label:
        say(plain_name(plan.deployment.label), style="yellow")
    say(f"Dry run on {plan.deployment.name}: no turn was sent, and nothing was stored.", style="bold")
    groups = defaultdict(list)
    for trial in trials:
        slot = trial.slot
        groups[slot.id if verbose else (slot.control, slot.case, slot.lang, slot.surface)].append(trial)
    for key in sorted(groups):
        _print_example(groups[key], verbose)
    say()
    rows = ([each.candidate, each.turns, dollars(each.usd), each.basis] for each in cost.candidates)
    say(table(["model", "turns", "estimate", "basis"], rows, right=("turns", "estimate")))
    say()
    say(cost.text)


def _print_example(group: list[TrialPreview], verbose: bool) -> None:
    trial, slot = group[0], group[0].slot
    which = slot.candidate if verbose else f"{counted(len(group), 'trial')} like this"
    say()
    say(
        Text.assemble(
            (slot.case, "bold"), f" ({slot.lang}, {slot.surface}{', control' * slot.control})  ", (which, "dim")
        )
    )
    rows: list[tuple[str, object]] = [("in", f"{trial.scope}, as {trial.actor}")]
    rows += [("after", f"{each['name']}: {each['text']}") for each in trial.turns[0].get("overheard", ())]
    rows += [("sends", turn.get("text", "")) for turn in trial.turns]
    rows += [("" if index else "writes", write) for index, write in enumerate(trial.writes)]
    say_indented(fields(rows))


def _trial_json(trial: TrialPreview) -> dict[str, object]:
    slot = trial.slot
    which = {"model": slot.candidate, "case": slot.case, "lang": slot.lang, "surface": slot.surface}
    return which | {"control": slot.control, "scope": trial.scope, "turns": trial.turns, "writes": trial.writes}
