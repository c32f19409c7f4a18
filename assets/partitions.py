"""One partition per campaign. The results folder is the truth, and the partitions are registered from it."""

import warnings

import dagster as dg

CAMPAIGNS = dg.DynamicPartitionsDefinition(name="campaigns")


def campaign_check(name: str, asset: str, description: str) -> dg.AssetCheckSpec:
    """A check that the instrument works, kept per campaign. It blocks what is below it in that campaign only."""
    with warnings.catch_warnings(category=dg.PreviewWarning, action="ignore"):
        return dg.AssetCheckSpec(name, asset=asset, description=description, blocking=True, partitions_def=CAMPAIGNS)
