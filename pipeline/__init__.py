"""Dagster definitions, jobs, schedules and sensors, and the command."""
