"""`show` and `explain` for a versus run. Dagster is imported only if a run has no whole scorecard yet."""

import msgspec

from pipeline.terminal.json_output import print_json
from pipeline.terminal.versus import print_answer, print_scorecard
from qmeval.audit.versus import explain_answer
from qmeval.campaign.records.results import match_id
from qmeval.campaign.scorecards.settling import with_flags
from qmeval.store.stage import Stage
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS
from resources.local_settings import results_flag


def show_run(run: VersusRun, *, as_json: bool, verbose: bool) -> None:
    have_scorecard(run)
    card, digest = run.scorecard(), run.digest()
    if card.settlement:
        card = msgspec.structs.replace(card, settlement=with_flags(card.settlement, results_flag(run.results_path)))
    if as_json:
        print_json(msgspec.structs.asdict(card) | {"digest": digest})
    else:
        print_scorecard(card, digest, verbose=verbose)


def explain_one_of(answers: dict[str, VersusRun], wanted: str, *, as_json: bool) -> None:
    answer_id = match_id(wanted, list(answers), "answer", next(iter(answers.values())).results_path)
    run = answers[answer_id]
    have_scorecard(run)
    (print_json if as_json else print_answer)(explain_answer(run, answer_id))


def have_scorecard(run: VersusRun) -> None:
    """A run that was cut short has answers that no scorecard holds yet."""
    stages = VERSUS_RUNS.stages
    current = {"answers": run.answers_hash()} | {stage.name: run.version(stage.name) for stage in stages}

    def follows(stage: Stage[VersusRun]) -> bool:
        made = run.manifest(stage.name)
        return made is not None and all(
            made.inputs.get(name) == current.get(name) for name in current.keys() & stage.upstream
        )

    if not all(follows(stage) and not stage.damage(run) for stage in stages):
        from pipeline.regrading import refresh

        refresh(VERSUS_RUNS, run.results_path, run)
