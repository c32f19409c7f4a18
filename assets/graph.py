"""Every asset, by life cycle."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import dagster as dg

from assets.campaign import derived_assets
from assets.flow import Flow
from assets.plans import plans_asset
from assets.regressions import regressions_asset
from assets.runs import runs_asset
from assets.versus import versus_assets
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.records.results import Campaign
from qmeval.versus.stages import VERSUS_RUNS

LIFECYCLES = (CAMPAIGNS, VERSUS_RUNS)

_SOURCES = {
    "cases": "The case files and their plugins, read again from where each campaign found them.",
    "judge": "The judge that was last named for each campaign, with --judge or QMEVAL_JUDGE.",
    "prices": "The built-in prices, with each campaign's own price file over them.",
    "questions": "The files of labelled cases and rules, read again from where each versus run found them.",
    "reviews": "What people decided about trials, with `qmeval review` and `qmeval regrade --retract`.",
}


@cache
def assets_of(flow: Flow[Any]) -> Sequence[dg.AssetsDefinition]:
    return _campaign_assets(flow) if flow.cycle is CAMPAIGNS else list(versus_assets(flow))


def _campaign_assets(flow: Flow[Campaign]) -> list[dg.AssetsDefinition]:
    derived = list(derived_assets(flow))
    return [plans_asset(flow), runs_asset(flow), *derived, regressions_asset(flow, derived)]


def source_assets(prefix: tuple[str, ...]) -> list[dg.AssetSpec]:
    """Nothing materialises these: a stage reads them, and its manifest holds their hashes."""
    group = "_".join((*prefix, "sources"))
    return [dg.AssetSpec([*prefix, name], group_name=group, description=text) for name, text in _SOURCES.items()]
