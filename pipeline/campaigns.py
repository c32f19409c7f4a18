"""Materialises a campaign's assets for a command."""

from collections.abc import Sequence
from pathlib import Path

import dagster as dg

from assets.campaign_config import CampaignConfig
from assets.graph import GRAPH
from pipeline.materialize import materialize
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.records.results import Campaign, Results
from resources.deployment import DeploymentResource, Listener


def materialize_campaign(
    campaign: Campaign,
    *,
    only: Sequence[str] | None = None,
    config: CampaignConfig | None = None,
    only_env_file: Path | None = None,
    listener: Listener | None = None,
) -> None:
    """A blocking check that fails is raised as the error that says what to do about it."""
    deployment = DeploymentResource(only_env_file=str(only_env_file) if only_env_file else None)
    try:
        materialize(
            Results(campaign.results_path),
            GRAPH,
            campaign.id,
            only=only,
            config={"plans": config} if config else None,
            resources={"deployment": deployment, "listener": listener or Listener()},
        )
    except dg.DagsterError:
        if campaign.traces.sealed:
            campaign.traces.verified()
        refuse_blind(campaign)
        raise


def materialize_leaderboard(results: Results) -> None:
    resources = {"deployment": DeploymentResource(), "listener": Listener()}
    materialize(results, GRAPH, None, only=["leaderboard"], resources=resources)
