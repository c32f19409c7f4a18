"""One partition per versus run, registered from the results folder."""

import dagster as dg

VERSUS_RUNS = dg.DynamicPartitionsDefinition(name="versus_runs")
