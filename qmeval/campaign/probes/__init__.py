"""Observations read from a trace. They know nothing of the case's checks."""
