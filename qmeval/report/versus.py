"""The versus runs that a report shows."""

from typing import NamedTuple

from qmeval.audit.explanation import Link
from qmeval.campaign.records.results import Results
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import VersusPlan
from qmeval.versus.run import VersusRun, versus_runs
from qmeval.versus.scorecard import VersusScorecard

_STAGES = ("grades", "scorecards")
_MOST_RUNS = 4


class ShownRun(NamedTuple):
    card: VersusScorecard
    plan: VersusPlan
    answers: dict[str, AnswerGrade]
    links: list[Link]


def read_run(run: VersusRun) -> ShownRun:
    run.answers_hash()
    manifests = [manifest for stage in _STAGES if (manifest := run.manifest(stage)) and not run.damage(stage)]
    if len(manifests) < len(_STAGES):
        raise DamagedEvidenceError(f"Versus run {run.id} has no whole scorecard. `qmeval show {run.id}` makes it.")
    links = [Link(f"versus/{each.stage}", each.run_id, each.made_at, each.version) for each in manifests]
    if run.answers.sealed:
        seal = run.answers.read_seal()
        links.insert(0, Link("versus/answers", seal.run_id, seal.sealed_at, seal.sha256))
    return ShownRun(run.scorecard(), run.plan, {grade.id: grade for grade in run.grades()}, links)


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
