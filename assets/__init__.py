"""One short module per Dagster asset: wiring and metadata, no logic."""
