"""The assets of a campaign, from the top down."""

import dagster as dg

from assets.grades import grades
from assets.leaderboard import leaderboard
from assets.plans import plans
from assets.probes import probes
from assets.regressions import regressions
from assets.rollups import rollups
from assets.runs import runs
from assets.scorecards import scorecards
from assets.sources import cases, prices

GRAPH: tuple[dg.AssetsDefinition | dg.AssetSpec, ...] = (
    cases,
    prices,
    plans,
    runs,
    probes,
    grades,
    rollups,
    scorecards,
    leaderboard,
    regressions,
)
