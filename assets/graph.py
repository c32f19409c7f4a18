"""Every asset, by life cycle."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import dagster as dg

from assets.campaign import derived_assets
from assets.flow import SOURCES, Flow
from assets.plans import plans_asset
from assets.regressions import regressions_asset
from assets.runs import runs_asset
from assets.scans import scan_assets
from assets.versus import versus_assets
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Campaign
from qmeval.scans.flags import SCANS
from qmeval.store.lifecycle import Lifecycle
from qmeval.versus.stages import VERSUS_RUNS


def _campaign_assets(flow: Flow[Campaign]) -> list[dg.AssetsDefinition]:
    derived = list(derived_assets(flow))
    return [plans_asset(flow), runs_asset(flow), *derived, regressions_asset(flow, derived)]


LIFECYCLES: dict[Lifecycle[Any], Callable[[Flow[Any]], Iterable[dg.AssetsDefinition]]] = {
    CAMPAIGNS: _campaign_assets,
    VERSUS_RUNS: versus_assets,
    SCANS: scan_assets,
}


@cache
def assets_of(flow: Flow[Any]) -> Sequence[dg.AssetsDefinition]:
    return list(LIFECYCLES[flow.cycle](flow))


def source_assets(prefix: tuple[str, ...]) -> list[dg.AssetSpec]:
    """Nothing materialises these: a stage reads them, and its manifest holds their hashes."""
    group = "_".join((*prefix, "sources"))
    return [dg.AssetSpec([*prefix, name], group_name=group, description=text) for name, text in SOURCES.items()]
