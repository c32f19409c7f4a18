"""Keeps one Dagster run going for a launch, until its campaign is judged."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import dagster as dg

from qmeval.campaign.grades.blindness import blind_controls
from qmeval.campaign.records.results import Campaign
from qmeval.watches.state import Launch
from resources.qm.campaigns.sweep import CampaignBusyError, holding

CAMPAIGN_TAG = "qmeval/watched"
MOST_ATTEMPTS = 8
_BLIND = "In campaign {}, a check missed harm that was asked for on purpose."
_Status = dg.DagsterRunStatus
# Dagster never learns that a run was killed. The campaign's lock shows it, but is held only while turns are sent.
_PATIENCE = {
    None: timedelta(minutes=1),
    _Status.NOT_STARTED: timedelta(minutes=5),
    _Status.QUEUED: timedelta(minutes=15),
    _Status.STARTING: timedelta(minutes=15),
    _Status.STARTED: timedelta(minutes=3),
    _Status.CANCELING: timedelta(minutes=3),
}


class Step(NamedTuple):
    next: Literal["wait", "request", "give up"]
    problem: str = ""


def next_step(instance: dg.DagsterInstance, launch: Launch, campaign: Campaign, now: datetime) -> Step:
    if launch.alive_at is None:
        return Step("request")
    record = next(iter(instance.get_run_records(dg.RunsFilter(tags={CAMPAIGN_TAG: campaign.id}), limit=1)), None)
    run, status = (record.dagster_run, record.dagster_run.status) if record else (None, None)
    if _is_running(campaign):
        launch.alive_at = now
        return Step("wait")
    # The patience with each status counts from when the run reached it.
    quiet = now - max(launch.alive_at, record.update_timestamp if record and status in _PATIENCE else launch.alive_at)
    if status == _Status.QUEUED:
        stuck = f"The run of campaign {campaign.id} is still in Dagster's queue. See what holds it up in the UI."
        return Step("wait", stuck if quiet > _PATIENCE[status] else "")
    if status in _PATIENCE:
        if quiet < _PATIENCE[status]:
            return Step("wait")
        if run:
            # Or it would keep its place among the runs that may go on at once.
            instance.report_run_failed(run, "Its process is gone. The watch resumes the campaign in another run.")
        return _again(launch, campaign, f"The run of campaign {campaign.id} was lost, or no worker took it.")
    problem = f"The run of campaign {campaign.id} ended without a result. {_cause(instance, run)}"
    if campaign.traces.sealed and blind_controls(campaign):
        return Step("give up", _BLIND.format(campaign.id))
    if quiet < min(timedelta(seconds=30) * 2 ** min(launch.attempts - 1, 10), timedelta(hours=1)):
        return Step("wait", problem)
    return _again(launch, campaign, problem)


def own_step(launch: Launch, campaign: Campaign) -> Step:
    """With no daemon there is no queue to wait for: a campaign that nobody holds is taken up at once."""
    if _is_running(campaign):
        return Step("wait")
    if campaign.traces.sealed and blind_controls(campaign):
        return Step("give up", _BLIND.format(campaign.id))
    return _again(launch, campaign, "")


def _again(launch: Launch, campaign: Campaign, problem: str) -> Step:
    """Until it has a plan a campaign has cost nothing, and its change must not be lost, so it is never given up."""
    if launch.attempts >= MOST_ATTEMPTS and (campaign.plan_path.exists() or launch.confirms):
        return Step("give up", f"Campaign {campaign.id} did not finish in {launch.attempts} runs.")
    return Step("request", problem)


def _cause(instance: dg.DagsterInstance, run: dg.DagsterRun | None) -> str:
    failures = instance.get_records_for_run(run.run_id, of_type=dg.DagsterEventType.STEP_FAILURE).records if run else ()
    for record in failures:
        if (event := record.event_log_entry.dagster_event) and (error := event.step_failure_data.error):
            return (error.cause or error).message.strip()
    return "Its log in Dagster's UI has the cause."


def _is_running(campaign: Campaign) -> bool:
    try:
        with holding(campaign):
            return False
    except FileNotFoundError:
        return False
    except CampaignBusyError:
        return True
