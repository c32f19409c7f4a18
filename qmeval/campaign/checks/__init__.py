"""Predicates over the probes, one class in one file."""
