"""Keeps stored campaigns up to date with the grader, the cases and the prices."""

import dagster as dg

from assets.partitions import CAMPAIGNS
from pipeline.jobs import regrade_job
from pipeline.regrade_tick import regrade_tick
from qmeval.campaign.graph import CHAIN, stale
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.regressions import baselines
from qmeval.store import formats
from resources.results import ResultsResource


@dg.sensor(job=regrade_job, minimum_interval_seconds=15, default_status=dg.DefaultSensorStatus.RUNNING)
def regrade_stale(context: dg.SensorEvaluationContext, results: ResultsResource) -> dg.SensorResult:
    """Registers new campaign folders, and regrades the stale ones. It never reaches `runs`, so it costs nothing.

    Staleness comes from qmeval's own hashes: Dagster's cannot see case files, and stops at 100 partitions.
    """
    return regrade_tick(context, results.store.campaigns(), CAMPAIGNS, _request)


def _request(campaign: Campaign) -> dg.RunRequest | None:
    stages = stale(campaign) if campaign.traces.sealed else {}
    if first := next((stage for stage in CHAIN if stage.name in stages), None):
        # The key names the change. The manifest is in it so that an edit which is undone and made again is a new one.
        attempt = formats.digest([first.name, first.inputs(campaign), campaign.manifest(first.name)])
    elif baselines.is_outdated(campaign):
        attempt = formats.digest((campaign.path / baselines.FILE).stat().st_mtime_ns)
    else:
        return None
    return dg.RunRequest(
        run_key=f"{campaign.id}:{attempt[:16]}",
        partition_key=campaign.id,
        asset_selection=[dg.AssetKey(name) for name in (*stages, "leaderboard", "regressions")],
    )
