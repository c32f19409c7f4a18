"""The versus runs that a report shows."""

from typing import NamedTuple

from qmeval.audit.explanation import Link, made_by
from qmeval.campaign.records.results import Results
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import VersusPlan
from qmeval.versus.run import VersusRun, versus_runs
from qmeval.versus.scorecard import VersusScorecard
from qmeval.versus.stages import VERSUS_RUNS

_MOST_RUNS = 4


class ShownRun(NamedTuple):
    card: VersusScorecard
    plan: VersusPlan
    answers: dict[str, AnswerGrade]
    links: tuple[Link, ...]
    digest: str | None


def read_run(run: VersusRun) -> ShownRun:
    run.answers_hash()
    if any(not run.manifest(stage.name) or stage.damage(run) for stage in VERSUS_RUNS.stages):
        raise DamagedEvidenceError(f"Versus run {run.id} has no whole scorecard. `qmeval show {run.id}` makes it.")
    grades = {grade.id: grade for grade in run.grades()}
    return ShownRun(run.scorecard(), run.plan, grades, made_by(run, "answers", "versus/"), run.digest())


def latest_runs(results: Results) -> tuple[list[ShownRun], int]:
    """The latest run of each model on each set of questions, newest first, and how many runs that leaves out."""
    runs = versus_runs(results)
    shown: dict[object, ShownRun] = {}
    for run in reversed(runs):
        try:
            target = run.plan.target
            key = (target.provider, target.model, frozenset(each.asked.id for each in run.plan.questions))
            if key not in shown:
                shown[key] = read_run(run)
        except (QmevalError, OSError):
            continue
        if len(shown) == _MOST_RUNS:
            break
    return list(shown.values()), len(runs) - len(shown)
