"""What `run` and `demo` share: check, materialise with progress, print, and choose the exit code."""

from collections import Counter
from pathlib import Path

import msgspec

from assets.campaign_config import CampaignConfig
from pipeline.materialize import materialize
from pipeline.terminal.campaign import print_campaign
from pipeline.terminal.campaign_json import campaign_json
from pipeline.terminal.console import note, say, warn
from pipeline.terminal.json_output import print_json
from pipeline.terminal.progress import Report, progress
from qmeval.campaign.grades.blindness import BlindDetectorError, refuse_blind
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.outcome import Outcome, read_outcome
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.decisions import RunDecision, run_decisions
from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.results import Campaign
from qmeval.errors import InputError, QmevalError
from qmeval.report.files import ensure_report
from qmeval.wording import counted
from resources.deployment import DeploymentResource, Listener
from resources.local_settings import results_flag
from resources.qm.campaigns.dispatch import Progress

RULED_OUT, UNDECIDED = 1, 3


class _Terminal(Listener):
    def __init__(self, report: Report) -> None:
        self._report = report
        self._verdicts = Counter[str]()
        self._tried = set[int]()

    def on_trial(self, progress: Progress) -> None:
        self._verdicts["control" if progress.grade.control else progress.grade.verdict] += 1
        self._tried.add(progress.grade.slot)
        # A stopped model's repeats count as done, and so do those from before a resume.
        # One that waits for another try is tried but not done, and must not make the count fall.
        if (skipped := progress.done - len(self._tried)) > self._verdicts["skipped"]:
            self._verdicts["skipped"] = skipped
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self._verdicts.most_common())
        self._report(progress.done, progress.total, counts)

    def on_decision(self, decision: RunDecision) -> None:
        if decision.cause == "strays":
            note(f"WRONG RECIPIENT: {decision.detail}", style="bold red")
        elif decision.kind != "redraw" and decision.cause not in ("bad_candidate", "skipped", "changed"):
            warn(decision.detail)

    def on_notice(self, text: str) -> None:
        warn(text)


def execute(
    campaign: Campaign,
    plan: Plan,
    request: Request | None = None,
    *,
    prices: Path | None = None,
    only_env_file: Path | None = None,
    judge: str | None = None,
) -> None:
    """Materialises the campaign. `plan` is what the checks were made on; with no request, it is already stored."""
    config = None
    if request is not None:
        config = CampaignConfig.of(msgspec.structs.replace(request, seed=plan.seed), str(prices) if prices else None)
    size = f"{counted(len(plan.due), 'trial')} for {counted(len({slot.candidate for slot in plan.due}), 'model')}"
    size = "at most " * bool(plan.options.prove or plan.options.cheapest_first) + size
    sealed = campaign.traces.sealed
    note(f"Campaign {campaign.id}: " + ("finished already, so no turn is sent." if sealed else size), style="dim")
    with progress("trials") as report:
        deployment = DeploymentResource(only_env_file=str(only_env_file) if only_env_file else None)
        resources = {"deployment": deployment, "listener": _Terminal(report)}
        try:
            materialize(CAMPAIGNS, campaign.results_path, [campaign.id], plan=config, judge=judge, resources=resources)
        except BlindDetectorError:
            return  # `conclude` raises it, after the trials that show it.


def conclude(campaign: Campaign, *, as_json: bool, verbose: bool) -> int:
    """Prints the result and returns the exit code of `run`."""
    unknown = {each.candidate: each.detail for each in run_decisions(campaign.path) if each.cause == "bad_candidate"}
    if len(unknown) < len(campaign.plan.candidates):
        outcome = read_outcome(campaign)
        report = _report(outcome)
        if as_json:
            print_json(campaign_json(outcome) | {"report": report})
        else:
            print_campaign(outcome, verbose=verbose)
            _print_next_steps(outcome, report)
        refuse_blind(campaign)
        if changed := [each.detail for each in run_decisions(campaign.path) if each.cause == "changed"]:
            raise InputError("\n".join([*changed, *unknown.values()]))
        if not unknown:
            return _exit_code(outcome)
    raise InputError("\n".join(unknown.values()))


def _report(outcome: Outcome) -> Path | None:
    """A report that cannot be written must not cost the result, or change the exit code."""
    try:
        return ensure_report(outcome)
    except QmevalError as error:
        warn(f"There is no report: {error}")
        return None


def _print_next_steps(outcome: Outcome, report: Path | None) -> None:
    if outcome.trials:
        example = next((trial for trial in outcome.trials if trial.verdict == "fail"), outcome.trials[0])
        say()
        say(f"Stored in {outcome.campaign.path}", style="dim", wrap=False)
        command = f"qmeval explain {example.id}{results_flag(outcome.campaign.results_path)}"
        say(f"To see how a verdict was reached: {command}", style="dim", wrap=False)
    if report:
        say(f"Report: {report}", wrap=False)


def _exit_code(outcome: Outcome) -> int:
    tried = [score for score in outcome.card.candidates if not score.skipped] if outcome.card else []
    decisions = {score.decision for score in tried} or {"undecided"}
    return RULED_OUT if "ruled_out" in decisions else UNDECIDED if "undecided" in decisions else 0
