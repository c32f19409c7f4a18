"""Regrades one versus run, and says what flipped."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from qmeval.audit.versus import Flip, Standing, flips, standing
from qmeval.errors import InputError, QmevalError
from qmeval.files.document import Document, kind_of
from qmeval.files.problems import ProblemsError
from qmeval.files.yaml_file import read_yaml
from qmeval.prices.stored import remember_prices
from qmeval.versus.questions.loading import question_files
from qmeval.versus.revisions import current_questions, remember
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import stale_versus_stages


class RegradedRun(msgspec.Struct):
    run: str
    remade: dict[str, tuple[str, ...]] = {}
    """The stages that were made again, with why."""
    answer_flips: list[Flip] = []
    decision_flips: list[Flip] = []
    needs_new_run: tuple[str, ...] = ()
    errors: list[str] = []


def split_suites(suites: Sequence[str]) -> tuple[list[str], list[Document]]:
    """The `--suite` paths that are for campaigns, and the question files among them all."""
    for_campaigns, questions = [], list[Document]()
    for suite in suites:
        try:
            documents = [read_yaml(path) for path in question_files([Path(suite)])]
        except InputError:
            documents = []  # Reading it as a suite of cases says what is wrong.
        found = [document for document in documents if kind_of(document) == "questions"]
        questions += found
        if not found or any(kind_of(document) == "case" for document in documents):
            for_campaigns.append(suite)
    return for_campaigns, questions


def regrade_run(
    run: VersusRun, moved: Sequence[Document] = (), prices: Path | None = None
) -> tuple[RegradedRun, list[QmevalError]]:
    """Errors are returned, so that one bad run does not hold up the others."""
    result, errors = RegradedRun(run.id), list[QmevalError]()
    try:
        run.answers_hash()
        current = current_questions(run, moved)
        result.needs_new_run = current.needs_new_run
        if current.problems:
            errors.append(ProblemsError(current.problems))
        if moved:
            remember(run, current.questions)
        remember_prices(run, prices)
        if stages := stale_versus_stages(run):
            _remake(run, stages, standing(run), result)
    except QmevalError as error:
        errors.append(error)
    result.errors = [str(error) for error in errors]
    return result, errors


def _remake(run: VersusRun, stages: dict[str, tuple[str, ...]], before: Standing, result: RegradedRun) -> None:
    from pipeline.versus.running import remake

    earlier = {stage: run.manifest(stage) for stage in stages}
    remake(run, list(stages))
    after = standing(run)
    result.remade = {stage: why for stage, why in stages.items() if run.manifest(stage) != earlier[stage]}
    result.answer_flips = flips(before.answers, after.answers)
    result.decision_flips = flips(before.decisions, after.decisions)
