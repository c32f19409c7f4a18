"""The core: cases, traces, probes, checks, scoring and the result store. No Dagster and no network."""
