"""Materialises a versus run from a command."""

from pipeline.materialize import materialize
from pipeline.terminal.console import note, warn
from pipeline.terminal.progress import Report, progress
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS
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
        materialize(VERSUS_RUNS, run.results_path, [run.id], resources={"answer_listener": _Terminal(report)})
    outcomes = {answer.slot: answer.exchanges[-1] for answer in run.answers}.values()
    if failures := [outcome for outcome in outcomes if outcome.failed(run.plan.target.protocol)]:
        warn(f"The provider failed {len(failures)} of {len(outcomes)} calls, last with {failures[-1].describe()}")
