"""Materialises a versus run from a command."""

from collections.abc import Sequence

from assets.versus.graph import GRAPH
from pipeline.materialize import materialize
from pipeline.terminal.console import note, warn
from pipeline.terminal.progress import Report, progress
from qmeval.campaign.records.results import Results
from qmeval.versus.run import VersusRun
from resources.deployment import DeploymentResource
from resources.versus.runner import AnswerListener


class _Terminal(AnswerListener):
    def __init__(self, report: Report) -> None:
        self._report = report

    def on_answer(self, done: int, total: int, failing: bool) -> None:
        self._report(done, total, "the provider is failing" if failing else "")

    def on_interrupt(self) -> None:
        note("Waiting for the calls under way, which are paid for. Press Ctrl-C again to drop them.")


def ask(run: VersusRun) -> None:
    """Asks whatever has no answer yet, then grades and scores."""
    if run.answers.sealed:
        note(f"Versus run {run.id} is finished, so nothing is sent. Asking a failed case again takes a new run.")
    with progress("answers") as report:
        _materialize(run, None, _Terminal(report))
    outcomes = {answer.slot: answer.exchanges[-1] for answer in run.answers}.values()
    if failures := [outcome for outcome in outcomes if outcome.failed(run.plan.target.protocol)]:
        warn(f"The provider failed {len(failures)} of {len(outcomes)} calls, last with {failures[-1].describe()}")


def remake(run: VersusRun, stages: Sequence[str]) -> None:
    _materialize(run, [f"versus/{stage}" for stage in stages], AnswerListener())


def _materialize(run: VersusRun, only: Sequence[str] | None, listener: AnswerListener) -> None:
    resources = {"deployment": DeploymentResource(), "answer_listener": listener}
    materialize(Results(run.results_path), GRAPH, run.id, only=only, resources=resources)
