"""The results folder, as a Dagster resource."""

import os
from pathlib import Path

import dagster as dg
from pydantic import Field

from qmeval.campaign.records.results import Results


class ResultsResource(dg.ConfigurableResource["ResultsResource"]):
    """The folder that holds the campaigns."""

    path: str = Field(description="The results folder.")
    folder: str | None = Field(
        default=None, description="Where .env, watch.yaml and relative paths are. By default the working directory."
    )
    along: list[str] = Field(default=[], description="Further partitions that a regrade takes along in the same run.")

    def setup_for_execution(self, context: dg.InitResourceContext) -> None:
        # Dagster starts its processes elsewhere, and a step or a tick must find the files that the command would.
        if self.folder:
            os.chdir(self.folder)

    @property
    def store(self) -> Results:
        return Results(Path(self.path))
