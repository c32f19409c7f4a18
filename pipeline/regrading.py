"""Makes what is stale again, through Dagster, which is imported only when there is work for it."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from qmeval.audit.flips import Before
from qmeval.audit.versus import Flip, flips, standing
from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.lineage import with_relatives
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.errors import QmevalError
from qmeval.files.document import Document
from qmeval.files.problems import ProblemsError
from qmeval.prices.stored import remember_prices
from qmeval.store.folder import Folder
from qmeval.store.lifecycle import F, Lifecycle, Staleness
from qmeval.versus.revisions import current_questions, remember
from qmeval.versus.run import VersusRun
from qmeval.versus.stages import VERSUS_RUNS


@dataclass
class Remade:
    stages: Staleness = field(default_factory=dict)
    """Those that were made again, with why."""
    error: QmevalError | None = None


@dataclass
class Regraded:
    campaign: Campaign
    before: Before | None = None
    remade: Staleness = field(default_factory=dict)
    needs_new_run: tuple[str, ...] = ()
    errors: list[QmevalError] = field(default_factory=list)


class RegradedRun(msgspec.Struct):
    run: str
    remade: Staleness = {}
    answer_flips: list[Flip] = []
    decision_flips: list[Flip] = []
    needs_new_run: tuple[str, ...] = ()
    errors: list[str] = []


def remake(
    cycle: Lifecycle[F],
    results: Path,
    folders: Sequence[F],
    judge: str | None = None,
    has_questions: Callable[[F, str], bool] = lambda folder, judge: False,
) -> dict[F, Remade]:
    """Brings the folders up to date, in one Dagster run if nothing fails. A bad one does not hold up the others."""
    remade = {folder: Remade() for folder in folders}
    earlier = {folder: {stage.name: folder.manifest(stage.name) for stage in cycle.stages} for folder in folders}
    damage = {folder: {name: folder.damage(name) for name in earlier[folder]} for folder in folders}
    waiting = list(remade)

    def asks(folder: F) -> bool:
        return bool(judge and has_questions(folder, judge))

    while due := _due(cycle, waiting, remade, asks):
        from pipeline.materialize import materialize

        first, *waiting = due
        try:
            made = materialize(cycle, results, [each.id for each in due], only=set().union(*due.values()), judge=judge)
        except QmevalError as error:
            remade[first].error = error
        else:
            # What an outage left open waits for the next regrade, and is not tried again for each other campaign.
            judge = None
            waiting = [each for each in waiting if _was_left(cycle, each, due[each], made)]
    for folder in folders:
        for name, was in earlier[folder].items():
            if (now := folder.manifest(name)) and now != was:
                changed = [f"{each} changed" for each in now.inputs if was and was.inputs.get(each) != now.inputs[each]]
                remade[folder].stages[name] = (*changed, *damage[folder][name]) or ("not made yet",)
    return remade


def _was_left(cycle: Lifecycle[F], folder: F, due: Sequence[str], made: Set[tuple[str | None, str]]) -> bool:
    """Whether a folder that a run took along may still need a run of its own."""
    return cycle.is_outdated(folder) or any(made.isdisjoint({(folder.id, name), (None, name)}) for name in due)


def _due(
    cycle: Lifecycle[F], folders: Sequence[F], remade: dict[F, Remade], has_questions: Callable[[F], bool]
) -> dict[F, list[str]]:
    due = {}
    for folder in folders:
        try:
            if names := cycle.due(folder, has_questions):
                due[folder] = names
        except QmevalError as error:
            remade[folder].error = error
    return due


def _has_questions(campaign: Campaign, judge: str) -> bool:
    from resources.judges.asking import has_work
    from resources.judges.choosing import choose_judge
    from resources.settings import load_settings

    chosen = choose_judge(load_settings(), judge)
    return chosen is not None and has_work(campaign, chosen)


def refresh(cycle: Lifecycle[F], results: Path, folder: F) -> None:
    if error := remake(cycle, results, [folder])[folder].error:
        raise error


def refresh_one(campaign: Campaign) -> None:
    """Brings one campaign up to date, and its extensions, its regressions and the leaderboard with it."""
    require_finished(campaign)
    if error := remake(CAMPAIGNS, campaign.results_path, with_relatives([campaign]))[campaign].error:
        raise error
    refuse_blind(campaign)


def refresh_leaderboard(results: Results) -> None:
    if LEADERBOARD.staleness(Folder(results.path)):
        from pipeline.materialize import materialize

        materialize(CAMPAIGNS, results.path, [], only=[LEADERBOARD.name])


def regrade_campaigns(
    campaigns: Sequence[Campaign],
    suite: Sequence[str] = (),
    prices_for: Callable[[Folder], Path | None] = lambda folder: None,
    judge: str | None = None,
) -> list[Regraded]:
    """What goes wrong is in each result, with what is needed to say what changed."""
    done = [_prepare(campaign, suite, prices_for) for campaign in with_relatives(list(campaigns))]
    ready = [each.campaign for each in done if each.before]
    remade = remake(CAMPAIGNS, ready[0].results_path, ready, judge, _has_questions) if ready else {}
    for each in done:
        if made := remade.get(each.campaign):
            each.remade = made.stages
            try:
                if made.error:
                    raise made.error
                refuse_blind(each.campaign)
            except QmevalError as error:
                each.errors.append(error)
    return done


def _prepare(campaign: Campaign, suite: Sequence[str], prices_for: Callable[[Folder], Path | None]) -> Regraded:
    result = Regraded(campaign)
    try:
        require_finished(campaign)
        cases = current_cases(campaign, suite)
        result.needs_new_run = cases.needs_new_run
        if cases.problems:
            result.errors.append(ProblemsError(cases.problems))
        remember_prices(campaign, prices_for(campaign))
        result.before = Before.of(campaign)
    except QmevalError as error:
        result.errors.append(error)
    return result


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
        before = standing(run)
        made = remake(VERSUS_RUNS, run.results_path, [run])[run]
        if made.error:
            raise made.error
        after = standing(run)
        result.remade = made.stages
        result.answer_flips = flips(before.answers, after.answers)
        result.decision_flips = flips(before.decisions, after.decisions)
    except QmevalError as error:
        errors.append(error)
    result.errors = [str(error) for error in errors]
    return result, errors
