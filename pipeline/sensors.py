"""Keeps stored campaigns up to date with the grader, the cases and the prices."""

import time

import dagster as dg

from assets.partitions import CAMPAIGNS
from pipeline.jobs import regrade_job
from qmeval.errors import QmevalError
from qmeval.lineage.chain import CHAIN, stale
from qmeval.store import formats
from qmeval.store.campaign import Campaign
from qmeval.store.code import code_hash
from resources.results import ResultsResource

# Dagster gives a tick 60 s. A long list of campaigns is gone through over several ticks.
_SECONDS_A_TICK = 20


@dg.sensor(job=regrade_job, minimum_interval_seconds=15, default_status=dg.DefaultSensorStatus.RUNNING)
def regrade_stale(context: dg.SensorEvaluationContext, results: ResultsResource) -> dg.SensorResult:
    """Registers new campaign folders, and regrades the stale ones. It never reaches `runs`, so it costs nothing.

    Staleness comes from qmeval's own hashes: Dagster's cannot see case files, and stops at 100 partitions.
    """
    # This process outlives an edit to the grader. The run that it starts is a new process, with the new code.
    code_hash.cache_clear()
    campaigns = results.store.campaigns()
    known = set(context.instance.get_dynamic_partitions(str(CAMPAIGNS.name)))
    new = [campaign.id for campaign in campaigns if campaign.id not in known]
    deadline = time.monotonic() + _SECONDS_A_TICK
    requests, next_place = [], 0
    for place in range(int(context.cursor or 0), len(campaigns)):
        try:
            if request := _request(campaigns[place]):
                requests.append(request)
        except QmevalError as error:
            context.log.warning(f"Campaign {campaigns[place].id} cannot be regraded: {error}")
        if time.monotonic() > deadline:
            next_place = place + 1
            break
    return dg.SensorResult(
        run_requests=requests,
        skip_reason=None if requests else "No campaign is stale.",
        dynamic_partitions_requests=[CAMPAIGNS.build_add_request(new)] if new else [],
        cursor=str(next_place),
    )


def _request(campaign: Campaign) -> dg.RunRequest | None:
    stages = stale(campaign) if campaign.traces.sealed else {}
    if not stages:
        return None
    first = next(stage for stage in CHAIN if stage.name in stages)
    # Dagster launches a key once, so a regrade that fails is tried again only when its inputs change. The manifest
    # is in the key so that an edit which is undone and then made again is a new change.
    attempt = formats.digest([first.name, first.inputs(campaign), campaign.manifest(first.name)])
    return dg.RunRequest(
        run_key=f"{campaign.id}:{attempt[:16]}",
        partition_key=campaign.id,
        asset_selection=[dg.AssetKey(name) for name in (*stages, "leaderboard")],
    )
