"""One partition per campaign. The results folder is the truth, and the partitions are registered from it."""

import dagster as dg

CAMPAIGNS = dg.DynamicPartitionsDefinition(name="campaigns")
