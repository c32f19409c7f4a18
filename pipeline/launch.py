"""Starts, resumes or previews a campaign. Whatever can be refused is refused before Dagster is imported."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.terminal.console import warn
from pipeline.terminal.dry_run import print_dry_run
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.integrity import is_finished
from qmeval.campaign.records.results import Campaign, Results, new_id
from qmeval.campaign.rollups.estimate import estimate
from qmeval.errors import DamagedEvidenceError, InputError, QmevalError, UnreachableError
from qmeval.prices.price_list import load_prices
from qmeval.prices.stored import campaign_prices
from resources.judges.choosing import checked_judge, choose_judge
from resources.local_settings import price_file, results_flag
from resources.planning import Planned, check_resumable, draft_plan, plan_campaign
from resources.qm.campaigns.preview import preview
from resources.qm.trials.journal import forget_journal
from resources.settings import Settings, load_settings


def start_campaign(
    results: Results,
    request: Request,
    settings: Settings,
    *,
    as_json: bool,
    verbose: bool,
    only_env_file: Path | None = None,
) -> int:
    """Returns the exit code. `only_env_file` is for a deployment that ends with the command, and cannot be resumed."""
    prices = price_file(settings.prices)
    load_prices(prices)
    choose_judge(settings)
    campaign = results.campaign(new_id())
    planned = plan_campaign(campaign, request, settings)
    _warn_of(planned)

    from pipeline.running import conclude, execute

    with _throwaway(campaign) if only_env_file else _resume_hint(campaign, settings.judge):
        execute(campaign, planned.plan, request, prices=prices, only_env_file=only_env_file, judge=settings.judge)
    return conclude(campaign, as_json=as_json, verbose=verbose)


def extendable(campaign: Campaign, *, regrade: bool) -> Campaign:
    """What is unmeasured, and who is ruled out, is for today's grader to say."""
    if regrade and not campaign.plan.imported:
        from pipeline.regrading import refresh_one

        refresh_one(campaign)
    return campaign


def resume_campaign(campaign: Campaign, *, as_json: bool, verbose: bool, judge: str | None = None) -> int:
    judge = checked_judge(judge) or judge
    if not is_finished(campaign):
        _warn_of(check_resumable(campaign.plan, load_settings()))
    if extends := campaign.plan.extends:
        extendable(Results(campaign.results_path).find(extends.campaign), regrade=True)

    from pipeline.running import conclude, execute

    with _resume_hint(campaign, judge):
        execute(campaign, campaign.plan, judge=judge)
    return conclude(campaign, as_json=as_json, verbose=verbose)


def preview_campaign(results: Results, request: Request, settings: Settings, *, as_json: bool, verbose: bool) -> None:
    prices = load_prices(price_file(settings.prices))
    choose_judge(settings)
    campaign = results.campaign("dry-run")
    planned = draft_plan(campaign, request, settings)
    try:
        planned = plan_campaign(campaign, request, settings)
    except (InputError, UnreachableError) as error:
        warn(f"A real run would stop here: {settings.redact(str(error))}")
    _warn_of(planned)
    plan = planned.plan
    if plan.extends:
        prices = campaign_prices(results.campaign(plan.extends.campaign))
    print_dry_run(plan, preview(plan, settings), estimate(plan, prices, results), as_json=as_json, verbose=verbose)


def _warn_of(planned: Planned) -> None:
    for warning in planned.warnings:
        warn(warning)


@contextmanager
def _throwaway(campaign: Campaign) -> Iterator[None]:
    """The deployment ends with the command, and takes with it all that a later sweep would look for."""
    try:
        yield
    finally:
        forget_journal(campaign.path)


@contextmanager
def _resume_hint(campaign: Campaign, judge: str | None) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, QmevalError) as stop:
        if campaign.plan_path.exists() and not isinstance(stop, DamagedEvidenceError):
            command = f"qmeval run --resume {campaign.id}{results_flag(campaign.results_path)}"
            command += f" --judge {shlex.quote(judge)}" if judge else ""
            stop.add_note(f"The finished trials are kept. To go on: {command}")
        raise
