"""The results folder, as a Dagster resource."""

from pathlib import Path

import dagster as dg

from qmeval.campaign.records.results import Campaign, Results


class ResultsResource(dg.ConfigurableResource["ResultsResource"]):
    """The folder that holds the campaigns."""

    path: str

    @property
    def store(self) -> Results:
        return Results(Path(self.path))

    def campaign(self, context: dg.AssetExecutionContext) -> Campaign:
        """The campaign that a step's partition names."""
        return self.store.campaign(context.partition_key)
