"""`show` and `explain` for a versus run. Dagster is imported only if a run has no whole scorecard yet."""

from pipeline.terminal.json_output import print_json
from pipeline.terminal.versus import print_answer, print_scorecard
from qmeval.audit.versus import explain_answer
from qmeval.campaign.records.results import match_id
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS

STAGES = tuple(stage.name for stage in VERSUS_RUNS.stages)


def show_run(run: VersusRun, *, as_json: bool, verbose: bool) -> None:
    have_scorecard(run)
    if as_json:
        print_json(run.scorecard())
    else:
        print_scorecard(run.scorecard(), verbose=verbose)


def explain_one_of(answers: dict[str, VersusRun], wanted: str, *, as_json: bool) -> None:
    answer_id = match_id(wanted, list(answers), "answer", next(iter(answers.values())).results_path)
    run = answers[answer_id]
    have_scorecard(run)
    (print_json if as_json else print_answer)(explain_answer(run, answer_id))


def have_scorecard(run: VersusRun) -> None:
    """A run that was cut short has answers that no scorecard holds yet."""
    answers = run.answers_hash()
    grades, scores = map(run.manifest, STAGES)
    current = grades and scores and (grades.inputs["answers"], scores.inputs["grades"]) == (answers, grades.version)
    if not current or any(map(run.damage, STAGES)):
        from pipeline.regrading import refresh

        refresh(VERSUS_RUNS, run.results_path, run)
