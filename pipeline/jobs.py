"""The jobs that the UI, the sensors and the schedules launch."""

import dagster as dg

from assets.grades import grades
from assets.leaderboard import leaderboard
from assets.plans import plans
from assets.probes import probes
from assets.regressions import regressions
from assets.rollups import rollups
from assets.runs import runs
from assets.scorecards import scorecards

_DERIVED = [probes, grades, rollups, scorecards, leaderboard, regressions]

campaign_job = dg.define_asset_job(
    "campaign",
    selection=[plans, runs, *_DERIVED],
    description="Runs a campaign. Add a partition to name it, and give `plans` its config.",
)
regrade_job = dg.define_asset_job(
    "regrade",
    selection=_DERIVED,
    description="Makes again whatever is stale below `runs`. It cannot send a turn.",
)
