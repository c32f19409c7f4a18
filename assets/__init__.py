"""Dagster's assets: wiring and metadata, no logic."""
