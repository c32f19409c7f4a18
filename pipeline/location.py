"""qmeval as a Dagster code location: the assets, jobs, sensors, schedules and resources."""

import os
from collections.abc import Sequence
from pathlib import Path

import dagster as dg

from assets.flow import Flow
from assets.graph import assets_of, source_assets
from pipeline.automation import regrade_job, regrade_sensor, whole_job
from pipeline.materialize import default_resources
from pipeline.watching.automation import loaded_watch_lists, watch_schedule, watch_sensor
from pipeline.watching.scans import scan_sensor
from pipeline.watching.sweeping import sweep_job, sweep_late_captures
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.scans.flags import SCANS
from qmeval.versus.stages import VERSUS_RUNS
from resources.local_settings import results_path
from resources.results import ResultsResource


def qmeval_definitions(
    *,
    key_prefix: str | Sequence[str] = (),
    folder: str | os.PathLike[str] | None = None,
    results: str | os.PathLike[str] | None = None,
) -> dg.Definitions:
    """Reads the watch list and changes nothing.

    `folder` is where the `qmeval` command would be run: it holds `.env` and `watch.yaml`, and steps and ticks work in
    it. `results` is by default what the command would use there.
    """
    prefix = (key_prefix,) if isinstance(key_prefix, str) else tuple(key_prefix)
    here = Path(folder or ".").expanduser().absolute()
    campaigns, versus, scans = Flow(CAMPAIGNS, prefix), Flow(VERSUS_RUNS, prefix), Flow(SCANS, prefix)
    campaign_job = whole_job(campaigns, "campaign", "Tests models on your qm deployment, as `qmeval run` does.")
    regrade, versus_regrade = regrade_job(campaigns, "regrade"), regrade_job(versus, "versus_regrade")
    scan_job, scan_regrade = (
        whole_job(scans, "scan", "Scans real traffic.", "turns"),
        regrade_job(scans, "scan_regrade"),
    )
    watches = loaded_watch_lists(here)
    store = ResultsResource(
        path=str(results_path(Path(results) if results else None, here)), folder=str(here) if folder else None
    )
    return dg.Definitions(
        assets=[*source_assets(prefix), *assets_of(campaigns), *assets_of(versus), *assets_of(scans)],
        jobs=[
            campaign_job,
            regrade,
            whole_job(versus, "versus", "Compares a model with a simple rule, on labelled cases."),
            versus_regrade,
            scan_job,
            scan_regrade,
            sweep_job,
        ],
        sensors=[
            regrade_sensor(campaigns, "regrade_stale", regrade, every_s=15),
            regrade_sensor(versus, "regrade_stale_versus", versus_regrade, every_s=30),
            regrade_sensor(scans, "regrade_stale_scans", scan_regrade, every_s=60),
            watch_sensor(campaigns, campaign_job, watches),
            scan_sensor(scans, scan_job),
        ],
        schedules=[
            sweep_late_captures,
            *(watch_schedule(campaigns, campaign_job, each) for each in watches if each.schedule),
        ],
        resources={"results": store, **default_resources()},
        # The steps run one after another, and a process for each would spend seconds on importing Dagster.
        executor=dg.in_process_executor,
    )
